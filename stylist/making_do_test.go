package stylist

import (
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestATrenchCoatStandsInForARaincoat(t *testing.T) {
	closet := closetOf(t, "green sweater", "blue jeans", "black boots", "beige wool coat", "beige trench coat")
	for _, low := range []float64{6, 8, 11} {
		if first := builtIn(t, briefFor(closet, rainy(low, low+6), "casual")).Outfits[0]; !has(first, "trench coat") {
			t.Errorf("in rain from %v °C: %s", low, describe(first))
		}
	}
}

func TestAHoodieIsNotWornToWorkForVariety(t *testing.T) {
	closet := closetOf(t, "gray merino sweater", "navy polo", "green hoodie", "navy blazer", "khaki chinos", "navy chinos",
		"navy wool overcoat", "brown leather boots")
	for _, outfit := range builtIn(t, briefFor(closet, dry(2, 8), "work")).Outfits {
		if has(outfit, "hoodie") {
			t.Error(describe(outfit))
		}
	}
}

func TestTheNearestOutfitKeepsToWhatMattersMost(t *testing.T) {
	men, women := menswear(t), realCloset(t)
	gale := rainy(4, 9)
	gale.WindKPH = new(35.0)
	for _, c := range []struct {
		closet         []wardrobe.Garment
		occasion, note string
		forecast       wardrobe.Forecast
		wears, shuns   string
	}{
		{women, "waitressing", "all black", dry(18, 26), "pant", "sandal,heel,skirt"},
		{women, "mosque", "lots of walking", dry(23, 31), "", "strappy,heel"},
		{women, "walking the dog", "", gale, "boots,beanie", ""},
		{women, "outdoor concert", "", rainy(14, 21), "trench", ""},
		{men, "train ride", "no jeans", dry(3, 11), "chinos", "fleece"},
	} {
		for day := range 5 {
			brief := briefFor(c.closet, c.forecast, c.occasion)
			brief.Note, brief.Date = c.note, brief.Date.AddDays(day)
			first := builtIn(t, brief).Outfits[0]
			for want, parts := range map[bool]string{true: c.wears, false: c.shuns} {
				for part := range strings.FieldsFuncSeq(parts, func(r rune) bool { return r == ',' }) {
					if named(first, part) != want {
						t.Errorf("%s, %q should be %v: %s", c.occasion, part, want, describe(first))
					}
				}
			}
		}
	}
}

func TestALayerIsBroughtWhereArmsMustBeCovered(t *testing.T) {
	for top, want := range map[string]int{"green maxi dress": 1, "white linen shirt": 0} {
		closet := closetOf(t, top, "black cardigan", "black loafers")
		if want == 0 {
			closet = closetOf(t, top, "black cardigan", "black loafers", "beige linen trousers")
		}
		if first := builtIn(t, briefFor(closet, dry(24, 32), "mosque")).Outfits[0]; len(first.Bring) != want {
			t.Errorf("%s brings %v", describe(first), first.Bring)
		}
	}
}

func TestTheWordsOnLayersAgreeWithTheHeat(t *testing.T) {
	suit := closetOf(t, "white dress shirt", "navy suit jacket", "navy suit trousers", "black oxford shoes")
	if said := builtIn(t, briefFor(suit, dry(18, 27), "court")).Outfits[0].Rationale; !strings.Contains(said, "carry the navy suit jacket") {
		t.Error(said)
	}
	for _, low := range []float64{15, 24} {
		brief := briefFor(closetOf(t, "white t-shirt", "navy shorts", "white sneakers"), dry(low, low+12), "casual")
		said := builtIn(t, brief).Outfits[0].Rationale
		if strings.Contains(brief.Constraints.Reason, "wear layers") == strings.Contains(said, "one layer is plenty") {
			t.Errorf("%s %s", brief.Constraints.Reason, said)
		}
	}
}
