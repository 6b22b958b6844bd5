package pages

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

type writerKey struct{}

// writerOf returns the writer for the reader of the page being rendered.
func writerOf(ctx context.Context) words.Writer {
	if v := visiting(ctx); v != nil {
		return v.words()
	}
	w, _ := ctx.Value(writerKey{}).(words.Writer)
	return w
}

// fileContext is the context in which a page is rendered as a file.
func fileContext(units wardrobe.Units) context.Context {
	return context.WithValue(context.Background(), writerKey{}, words.Writer{Units: units, Surface: words.Page})
}

// say writes a message as a sentence.
func say(ctx context.Context, m wardrobe.Message) string { return writerOf(ctx).Sentence(m) }

// sentence writes an error as a sentence.
func (v *visit) sentence(err error) string { return v.words().Sentence(wardrobe.MessageOf(err)) }

// asSentence gives text that has no code a capital letter and a full stop.
func asSentence(text string) string { return words.Writer{}.Sentence(wardrobe.Verbatim(text)) }

// count writes a number of things, such as "3 garments".
func count(n int, code string) string { return words.Text(code, "count", n) }

// joinText joins the parts that are not empty.
func joinText(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

var codeSpelling = strings.NewReplacer("-", "_", " ", "_")

// nameOf returns the catalog's name for a value in a group such as "label.sort_". The entry for
// the empty value is "unset". A value without an entry is shown capitalized.
func nameOf[T ~string](group string, value T) string {
	if name, ok := words.Lookup(group + codeSpelling.Replace(cmp.Or(string(value), "unset"))); ok {
		return name
	}
	return words.Capitalize(string(value))
}

// valueName names a color, type, occasion or other word of the vocabulary.
func valueName[T ~string](value T) string { return nameOf("label.value_", value) }

// identifierName is valueName for a name meant for programs, such as wet_fabric.
func identifierName(name string) string { return valueName(strings.ReplaceAll(name, "_", " ")) }

// dayName is "Today", "Tomorrow", "Yesterday", or else the weekday.
func dayName(date, today wardrobe.Date) string {
	return words.Text("page.day_name", "days", date.DaysSince(today), "date", date)
}

// relativeDay is "today", "yesterday", "tomorrow" or "March 2".
func relativeDay(date, today wardrobe.Date) string {
	return words.Text("page.relative_day", "days", date.DaysSince(today), "date", date)
}

// town is the first part of a place's name, unless that is a pair of coordinates.
func town(place string) string {
	if name, _, _ := strings.Cut(place, ","); strings.ContainsFunc(name, unicode.IsLetter) {
		return name
	}
	return place
}

// known writes a figure, or says that there is none.
func known[T any](figure *T, write func(T) string) string {
	if figure == nil {
		return words.Text("page.unknown")
	}
	return write(*figure)
}

func partOf(part, of int) string { return words.Text("page.part_of", "part", part, "of", of) }
