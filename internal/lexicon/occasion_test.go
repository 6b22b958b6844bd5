package lexicon

import (
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestParseOccasion(t *testing.T) {
	for _, kind := range wardrobe.Occasions() {
		if o := ParseOccasion(kind); o.Kind != kind || o.Name != kind {
			t.Errorf("%s gives %+v", kind, o)
		}
	}
	for text, want := range map[string]struct {
		kind  string
		least int
	}{
		"": {wardrobe.Casual, 1}, "Job Interview": {wardrobe.Work, 4}, "my sister's wedding": {wardrobe.Formal, 4}, "gym": {wardrobe.Sport, 1},
		"weekend hike": {wardrobe.Outdoors, 1}, "date night": {wardrobe.Dinner, 3}, "casual Friday": {wardrobe.Work, 2}, "yard work": {wardrobe.Outdoors, 1},
		"work then gym": {wardrobe.Work, 3}, "morning run": {wardrobe.Sport, 1}, "running errands": {wardrobe.Errands, 1}, "moon landing": {wardrobe.Casual, 1},
		"work from home": {wardrobe.Casual, 1}, "school run": {wardrobe.Casual, 1},
	} {
		if o := ParseOccasion(text); o.Kind != want.kind || o.MinFormality != want.least {
			t.Errorf("%q gives %+v, want %v", text, o, want)
		}
	}
}

func TestSuitsOccasion(t *testing.T) {
	for _, c := range []struct {
		limits   wardrobe.List[string]
		occasion string
		want     bool
	}{
		{nil, "work", true},
		{wardrobe.List[string]{wardrobe.Sport}, "yoga", true},
		{wardrobe.List[string]{wardrobe.Sport}, "work", false},
		{wardrobe.List[string]{"wedding"}, "Wedding", true},
		{wardrobe.List[string]{"wedding"}, "funeral", false},
		{wardrobe.List[string]{wardrobe.OnlyPinned}, "pinned", false},
	} {
		if got := (&wardrobe.Garment{Occasions: c.limits}).SuitsOccasion(ParseOccasion(c.occasion)); got != c.want {
			t.Errorf("%v for %s: %v", c.limits, c.occasion, got)
		}
	}
}
