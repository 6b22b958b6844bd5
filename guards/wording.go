package guards

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// Plain makes outside text safe to show and store: one line, with no control
// or invisible characters, cut to at most limit bytes.
func Plain(text string, limit int) string {
	const ellipsis = "…"
	text = strings.Join(strings.Fields(strings.Map(printable, text)), " ")
	if len(text) <= limit {
		return text
	}
	if limit < len(ellipsis) {
		return ""
	}
	return strings.ToValidUTF8(text[:limit-len(ellipsis)], "") + ellipsis
}

func printable(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == utf8.RuneError:
		return -1
	}
	return r
}

// The names the garment as a sentence does: "the navy wool peacoat".
func (p *Piece) The() string { return "the " + label(p.Garment) }

// Verb picks the form that agrees with the garment: boots are, a coat is.
func (p *Piece) Verb(singular, plural string) string { return agree(p.Garment, singular, plural) }

func label(g *wardrobe.Garment) string { return Plain(lexicon.Label(g), 80) }

func agree(g *wardrobe.Garment, singular, plural string) string {
	words := wordsOf(lexicon.Label(g))
	for i, word := range words {
		if i > 0 && (word == "with" || word == "from" || word == "in") {
			words = words[:i]
			break
		}
	}
	if n := len(words); n > 0 && strings.HasSuffix(words[n-1], "s") && !strings.HasSuffix(words[n-1], "ss") {
		return plural
	}
	return singular
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), partsWords)
}

func partsWords(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// mentions reports whether a garment's name, type or material has one of the words.
func mentions(p *Piece, words ...string) bool {
	for _, text := range [...]string{p.Name, p.Type, p.Material} {
		for word := range strings.FieldsFuncSeq(text, partsWords) {
			if slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) }) {
				return true
			}
		}
	}
	return false
}

func sentence(format string, args ...any) string {
	text := fmt.Sprintf(format, args...)
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func listed(pieces []*Piece) string {
	names := make([]string, len(pieces))
	for i, p := range pieces {
		names[i] = p.The()
	}
	return wardrobe.JoinWords(names, "and")
}

func idsOf(pieces []*Piece) []string {
	ids := make([]string, len(pieces))
	for i, p := range pieces {
		ids[i] = p.ID
	}
	return ids
}

// slotNoun names what goes in a slot, after "no" or "one".
func slotNoun(slot wardrobe.Category) string {
	switch slot {
	case wardrobe.Mid, wardrobe.Outer:
		return string(slot) + " layer"
	case wardrobe.Shoes:
		return "pair of shoes"
	}
	return string(slot)
}

func (c *Checker) temperatures() string {
	return c.brief.Units.TempRange(c.brief.Forecast.LowC, c.brief.Forecast.HighC)
}

// wordAt returns "" past either end.
func wordAt(words []string, i int) string {
	if i < 0 || i >= len(words) {
		return ""
	}
	return words[i]
}

// oneOf reports whether a word is in a list that is parted by spaces.
func oneOf(word, list string) bool {
	for candidate := range strings.FieldsSeq(list) {
		if word == candidate {
			return true
		}
	}
	return false
}
