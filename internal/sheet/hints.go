package sheet

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// A span is the steps of a scale that some words allow. The zero span says nothing.
type span struct{ least, most int }

func (s span) join(o span) span {
	if s == (span{}) {
		return o
	} else if o == (span{}) {
		return s
	}
	return span{min(s.least, o.least), max(s.most, o.most)}
}

func spanIn(text string, spans map[string]string) (s span, ok bool) {
	text = strings.ReplaceAll(translate(text), "smart casual", "smartcasual")
	text = strings.ReplaceAll(text, "business casual", "businesscasual")
	for word := range strings.FieldsSeq(text) {
		if key := spans[word]; key != "" { // such as "3-4"
			s = s.join(span{int(key[0] - '0'), int(key[2] - '0')})
		}
	}
	return s, s != span{}
}

func warmthHint(text string) (span, bool)    { return spanIn(text, known().Seasons) }
func formalityHint(text string) (span, bool) { return spanIn(text, known().Styles) }

func isHint(text string) bool {
	_, warmth := warmthHint(text)
	_, formality := formalityHint(text)
	return warmth || formality
}

// levelHint reads words in a column of warmth or formality.
func levelHint(m meaning, cell string) (span, bool) {
	switch m {
	case wardrobe.FieldWarmth:
		return spanIn(cell, known().Thickness)
	case wardrobe.FieldFormality:
		if s, ok := formalityHint(cell); ok {
			return s, true
		}
		return spanIn(cell, known().Degrees)
	}
	return span{}, false
}

// clamp moves a value that nobody stated into the span.
func (s span) clamp(g *wardrobe.Garment, f wardrobe.Field, value *int) {
	if s == (span{}) || slices.Contains(g.Stated, f) {
		return
	}
	*value = min(max(*value, s.least), s.most)
	if s.least == s.most {
		g.Assumed = except(g.Assumed, f)
	}
}

// except returns a copy of fields without f.
func except(fields []wardrobe.Field, f wardrobe.Field) []wardrobe.Field {
	return slices.DeleteFunc(slices.Clone(fields), func(other wardrobe.Field) bool { return other == f })
}
