// Package words writes for people. It turns messages and errors into text when they are
// shown, in the reader's units and with the names that garments have then.
//
// The text is in en/AREA.toml, and a translation is another such folder:
//
//	saved = "Saved {{.garment.Name}}."
//	outfits.one = "{{.count}} outfit for {{degrees .low_c .high_c}}"
//	outfits.other = "{{.count}} outfits for {{degrees .low_c .high_c}}"
//	no_run.text = "there is no run {{quote .id}}"
//	no_run.hint = "check the id"
//	no_run.cli = "`wardrobe runs list` shows the ids"
//
// The argument "count" picks the plural form. A hint says what to do about an error;
// "cli", "page" or "api" replaces it on that surface. Texts are text/template templates
// with the functions of templateFuncs.
package words

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"wardrobe/internal/wardrobe"
)

// Surface is where text is read. It decides which hints can be followed.
type Surface int

// The surfaces.
const (
	CommandLine Surface = iota
	Page
	API
)

// String returns the surface's key in the catalog.
func (s Surface) String() string { return [...]string{"cli", "page", "api"}[s] }

// Writer writes for one reader. The zero value writes metric units for the command line.
type Writer struct {
	Units   wardrobe.Units
	Surface Surface
	// Garment returns a garment as it is now, or nil if it is gone. Without it, garments
	// keep the names that they had when the message was made.
	Garment func(id string) *wardrobe.Garment
}

// Text writes a message that has no units or hints. Arguments are as for wardrobe.Msg.
func Text(code string, args ...any) string { return Writer{}.Text(code, args...) }

// Text writes a message. Arguments are as for wardrobe.Msg.
func (w Writer) Text(code string, args ...any) string { return w.Say(wardrobe.Msg(code, args...)) }

// Lookup writes a message that has no arguments, and reports whether the catalog has it.
func Lookup(code string) (string, bool) {
	text, err := current.Load().render(code, nil)
	return text, err == nil
}

// Say writes a message, followed by its hint if it has one. It writes a code that the
// catalog lacks, such as one stored by a later version, with its arguments.
func (w Writer) Say(m wardrobe.Message) string {
	if m.IsZero() {
		return ""
	}
	data := w.templateData(m.Args)
	text, err := current.Load().render(m.Code, data)
	if err != nil {
		return fmt.Sprint(m.Code, " ", map[string]any(m.Args))
	}
	if hint := w.ownHint(m.Code, data); hint != "" {
		return Text("common.with_hint", "text", text, "hint", hint)
	}
	return text
}

// SayAll writes each of the messages.
func (w Writer) SayAll(messages []wardrobe.Message) []string {
	var texts []string
	for _, m := range messages {
		texts = append(texts, w.Say(m))
	}
	return texts
}

// Sentence is Say with a capital letter and a full stop.
func (w Writer) Sentence(m wardrobe.Message) string { return Capitalize(endSentence(w.Say(m))) }

// Error writes err with its hint, and joined errors on a line each.
func (w Writer) Error(err error) string { return w.Say(wardrobe.MessageOf(err)) }

// Hint returns the message's hint for this surface, or else that of its "cause", or "".
func (w Writer) Hint(m wardrobe.Message) string {
	hint := w.ownHint(m.Code, w.templateData(m.Args))
	if cause, ok := m.Args["cause"].(wardrobe.Message); ok && hint == "" {
		return w.Hint(cause)
	}
	return hint
}

func (w Writer) ownHint(code string, data map[string]any) string {
	for _, key := range [...]string{w.Surface.String(), "hint"} {
		if hint, err := current.Load().render(hintID(code, key), data); err == nil {
			return hint
		}
	}
	return ""
}

// Capitalize puts the first letter in upper case.
func Capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// endSentence adds a full stop to text that has no final punctuation.
func endSentence(text string) string {
	if last, _ := utf8.DecodeLastRuneInString(text); text == "" || unicode.Is(unicode.Sentence_Terminal, last) {
		return text
	}
	return Text("common.sentence", "text", text)
}

// List joins items as a sentence does: "a, b and c".
func List[T any](items []T) string { return join(items, "common.list_and") }

// Either joins alternatives: "a, b or c".
func Either[T any](items []T) string { return join(items, "common.list_or") }

func join[T any](items []T, code string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	last := len(texts) - 1
	if last < 1 {
		return strings.Join(texts, "")
	}
	return Text(code, "first", texts[:last], "last", texts[last])
}
