package sheet

import (
	"slices"
	"strings"
	"sync"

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

var (
	// seasonSpans are of the weather: "warm" is a warm day.
	seasonSpans = sync.OnceValue(func() map[string]span {
		return byWord(map[span]string{
			{1, 1}: "hot", {2, 2}: "warm", {3, 3}: "mild", {3, 4}: "cool chilly", {4, 5}: "cold winter aw fw", {5, 5}: "freezing",
			{1, 2}: "summer ss", {2, 3}: "spring", {2, 4}: "fall autumn transitional", {1, 5}: "all any year allseason",
		})
	})
	// thicknessSpans are of the garment: "warm" is a warm coat.
	thicknessSpans = sync.OnceValue(func() map[string]span {
		return byWord(map[span]string{
			{1, 2}: "light lightweight thin low cool summer", {3, 3}: "medium med mid midweight moderate",
			{4, 5}: "warm heavy heavyweight thick high winter",
		})
	})
	degreeSpans = sync.OnceValue(func() map[string]span {
		return byWord(map[span]string{{1, 2}: "low", {3, 3}: "medium med mid moderate", {4, 5}: "high"})
	})
	styleSpans = sync.OnceValue(func() map[string]span {
		return byWord(map[span]string{
			{1, 1}: "athletic active activewear sport sports sporty gym running workout lounge loungewear deporte",
			{1, 2}: "home outdoor outdoors hiking beach",
			{2, 3}: "casual everyday weekend streetwear informal freizeit alltag decontracte diario",
			{3, 3}: "smartcasual", {3, 4}: "work office smart businesscasual date dinner party dressy buro arbeit bureau travail trabajo oficina",
			{4, 5}: "formal business wedding cocktail festlich",
		})
	})
)

func spanIn(text string, spans map[string]span) (s span, ok bool) {
	text = strings.ReplaceAll(translate(text), "smart casual", "smartcasual")
	text = strings.ReplaceAll(text, "business casual", "businesscasual")
	for word := range strings.FieldsSeq(text) {
		s = s.join(spans[word])
	}
	return s, s != span{}
}

func warmthHint(text string) (span, bool)    { return spanIn(text, seasonSpans()) }
func formalityHint(text string) (span, bool) { return spanIn(text, styleSpans()) }

func isHint(text string) bool {
	_, warmth := warmthHint(text)
	_, formality := formalityHint(text)
	return warmth || formality
}

// levelHint reads words in a column of warmth or formality.
func levelHint(m meaning, cell string) (span, bool) {
	switch m {
	case wardrobe.FieldWarmth:
		return spanIn(cell, thicknessSpans())
	case wardrobe.FieldFormality:
		if s, ok := formalityHint(cell); ok {
			return s, true
		}
		return spanIn(cell, degreeSpans())
	}
	return span{}, false
}

// bend moves a value that nobody stated into the span.
func (s span) bend(g *wardrobe.Garment, f wardrobe.Field, value *int) {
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
