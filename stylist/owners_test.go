package stylist

import (
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
	"wardrobe/weather/weathertest"
)

func rule(kind wardrobe.RuleKind, subjects ...string) wardrobe.Rule {
	return wardrobe.Rule{Kind: kind, Subjects: subjects}
}

func closetFrom(t *testing.T, list string) []wardrobe.Garment {
	return closetOf(t, strings.Split(strings.Join(strings.Fields(list), " "), ", ")...)
}

func month(t *testing.T, city string, firstDay int) []weathertest.Day {
	return weathertest.Year(t, city)[firstDay:][:30]
}

// workWeek is work on weekdays, and casual otherwise.
func workWeek(l *life) {
	l.Routine.Occasions = map[string]string{}
	for _, day := range wardrobe.Weekdays()[:5] {
		l.Routine.Occasions[day] = wardrobe.Work
	}
}

func TestTwoSuitsAndOneCoatByBicycle(t *testing.T) {
	closet := closetFrom(t, `navy suit jacket, navy suit trousers, gray suit jacket, gray suit trousers, white dress shirt,
		blue dress shirt, pink dress shirt, blue striped dress shirt, white oxford shirt, navy wool overcoat, black dress shoes,
		brown derbies, burgundy tie, navy tie, blue jeans, gray sweater, white t-shirt, white sneakers, black umbrella, black gloves`)
	closet[0].Set, closet[1].Set, closet[2].Set, closet[3].Set = "navy", "navy", "gray", "gray"
	l, h := newLife(t, closet, 1), hamper{}
	workWeek(l)
	l.Routine.Cycling, l.Routine.WorkFormality = true, new(5)
	for _, day := range month(t, "new-york", 70) {
		brief, sel := l.wearFirst(day, "")
		o, atWork := sel.Outfits[0], brief.Occasion.Kind == wardrobe.Work
		if has(o, "g1") != has(o, "g2") || has(o, "g3") != has(o, "g4") || atWork != has(o, "suit jacket") || has(o, "umbrella") ||
			slices.Contains(sel.Advice, "Take an umbrella.") || h.wear(day.Date, o) != nil {
			t.Errorf("%s %q", dayLine(&brief, sel), sel.Advice)
		}
	}
}

func TestSingaporeWithAColdOffice(t *testing.T) {
	l := newLife(t, closetFrom(t, `white linen shirt, blue short-sleeve blouse, pink blouse, navy polo shirt, green sleeveless top, white t-shirt,
		black tank top, beige linen trousers, navy chinos, black midi skirt, khaki shorts, blue shirt dress, yellow sundress,
		gray cotton cardigan, beige linen blazer, navy wool sweater, black flats, brown loafers, tan sandals, rain jacket, umbrella`), 1)
	workWeek(l)
	l.Rules = []wardrobe.Rule{{Kind: wardrobe.Always, Subjects: []string{"a layer"}, Occasions: []string{wardrobe.Work}}}
	for i := range 30 {
		f := dry(26+float64(i%3), 31+float64(i%2))
		if i%5 < 2 {
			f.RainPct = new(80.0)
		}
		brief, sel := l.wearFirst(weathertest.Day{Date: wardrobe.Date("2026-03-01").AddDays(i), Forecast: f}, "")
		o, atWork := sel.Outfits[0], brief.Occasion.Kind == wardrobe.Work
		if atWork != (has(o, "cardigan") || has(o, "blazer")) || has(o, "outer") || has(o, "wool") || has(o, "umbrella") != (i%5 < 2) ||
			atWork && has(o, "shorts") {
			t.Error(dayLine(&brief, sel))
		}
	}
}

func TestModestDressWithADailyHeadscarf(t *testing.T) {
	l := newLife(t, closetFrom(t, `black hijab, beige hijab, pink hijab, navy hijab, black abaya, green maxi dress, blue midi dress,
		burgundy sleeveless maxi dress, white tunic, olive tunic, cream blouse, gray long-sleeve top, black long-sleeve top, white t-shirt,
		black trousers, beige trousers, blue jeans, navy maxi skirt, red mini skirt, gray cardigan, beige sweater, beige trench coat,
		black wool coat, gray beanie, black ankle boots, white sneakers, black flats`), 1)
	workWeek(l)
	l.Rules = []wardrobe.Rule{
		rule(wardrobe.Always, "headscarf"), rule(wardrobe.Never, "bare legs"), rule(wardrobe.Never, "sleeveless"), rule(wardrobe.Never, "short sleeves"),
		rule(wardrobe.Allow, "dress", "trousers"), rule(wardrobe.Allow, "dress", "top"),
	}
	var overTrousers, overTop bool
	h := hamper{}
	for _, day := range month(t, "seoul", 120) {
		brief, sel := l.wearFirst(day, "")
		o := sel.Outfits[0]
		overTrousers, overTop = overTrousers || has(o, "midi dress"), overTop || has(o, "sleeveless")
		sleeves := slices.ContainsFunc(o.Items, func(item wardrobe.Item) bool { return item.Slot == wardrobe.Top })
		if !has(o, "headscarf") || has(o, "short sleeves") || has(o, "bare legs") && !has(o, "trousers") || has(o, "mini skirt") ||
			has(o, "sleeveless") && !sleeves || h.wear(day.Date, o) != nil {
			t.Error(dayLine(&brief, sel))
		}
	}
	if !overTrousers || !overTop {
		t.Errorf("a dress over trousers: %v; over a top: %v", overTrousers, overTop)
	}
}

func TestTwelveGarmentsInAll(t *testing.T) {
	l, h := newLife(t, closetFrom(t, `white t-shirt, black t-shirt, blue shirt, striped long-sleeve top, gray sweater, blue jeans,
		beige chinos, navy cardigan, green rain jacket, black wool coat, white sneakers, brown boots`), 1), hamper{}
	workWeek(l)
	for _, day := range month(t, "new-york", 290) {
		brief, sel := l.wearFirst(day, "")
		cleanTop := slices.ContainsFunc(brief.Available, func(g wardrobe.Garment) bool { return g.Category == wardrobe.Top })
		told := slices.ContainsFunc(sel.Findings, func(f wardrobe.Finding) bool { return strings.Contains(f.Message, "time to wash") })
		dirty := h.wear(day.Date, sel.Outfits[0]) != nil
		if dirty != told || dirty && cleanTop || faultsOf(&brief, sel.Outfits[0], true) != nil {
			t.Error(dayLine(&brief, sel))
		}
	}
}
