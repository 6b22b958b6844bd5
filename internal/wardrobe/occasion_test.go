package wardrobe

import "testing"

func TestParseOccasion(t *testing.T) {
	for _, kind := range Occasions() {
		if o := ParseOccasion(kind); o.Kind != kind || o.Name != kind {
			t.Errorf("%s gives %+v", kind, o)
		}
	}
	for text, want := range map[string]struct {
		kind  string
		least int
	}{
		"": {Casual, 1}, "Job Interview": {Work, 4}, "my sister's wedding": {Formal, 4}, "gym": {Sport, 1},
		"weekend hike": {Outdoors, 1}, "date night": {Dinner, 3}, "casual Friday": {Work, 2}, "yard work": {Outdoors, 1},
		"work then gym": {Work, 3}, "morning run": {Sport, 1}, "running errands": {Errands, 1}, "moon landing": {Casual, 1},
		"work from home": {Casual, 1}, "school run": {Casual, 1},
	} {
		if o := ParseOccasion(text); o.Kind != want.kind || o.MinFormality != want.least {
			t.Errorf("%q gives %+v, want %v", text, o, want)
		}
	}
}

func TestSuitsOccasion(t *testing.T) {
	for _, c := range []struct {
		limits   List[string]
		occasion string
		want     bool
	}{
		{nil, "work", true},
		{List[string]{Sport}, "yoga", true},
		{List[string]{Sport}, "work", false},
		{List[string]{"wedding"}, "Wedding", true},
		{List[string]{"wedding"}, "funeral", false},
		{List[string]{OnlyPinned}, "pinned", false},
	} {
		if got := (&Garment{Occasions: c.limits}).SuitsOccasion(ParseOccasion(c.occasion)); got != c.want {
			t.Errorf("%v for %s: %v", c.limits, c.occasion, got)
		}
	}
}
