package stylist

import (
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/lexicon"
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
		{women, "wedding", "no heels, it's on grass", dry(17, 24), "strappy", "boots"},
		{women, "celebration of life", "no black", dry(18, 24), "jumpsuit", "sandal"},
		{women, "funeral", "", dry(27, 34), "", "maxi dress"},
		{women, "parkrun", "", dry(2, 5), "sports jacket", ""},
		{women, "work then drinks", "no skirts", dry(14, 21), "", "skirt,dress"},
		{women, "work then cocktails at a wine bar", "wear the blazer", dry(8, 13), "blazer", "velvet,sparkly"},
		{women, "visiting grandma", "something cheerful", dry(15, 22), "", "pullover,crewneck"},
		{women, "sightseeing, including churches", "", dry(24, 34), "", "heel"},
		{women, "painting the bedroom", "", rainy(0, 5), "", "puffer,beanie,scarf"},
		{women, "zoom calls all day", "", dry(10, 15), "", "boots,graphic,coat"},
		{men, "waiting tables", "all black", dry(18, 25), "black t-shirt", "metallica"},
		{men, "black tie optional wedding", "don't want to wear the tux", dry(10, 15), "suit trousers", "tuxedo,bow tie"},
		{men, "office christmas party", "", dry(0, 5), "", "polo,breton"},
		{women, "retirement party at the office", "", dry(18, 25), "", "cutout,sequin"},
		{men, "cremation", "the family asked for white", dry(17, 25), "white", "suit,tie,sneakers,jeans,flannel"},
		{women, "long-haul flight", "want to be comfy", dry(5, 11), "", "jeans"},
		{women, "custody hearing", "", dry(24, 33), "blazer", "maxi"},
		{men, "party", "", rainy(2, 8), "", "hiking,hoodie"},
		{men, "smart evening", "", dry(8, 12), "overcoat", ""},
		{men, "Yom Kippur", "", dry(14, 22), "suit jacket", "black tie"},
		{men, "hike", "", gale, "beanie", ""},
		{men, "casual interview", "cycling there", dry(8, 14), "", "overcoat"},
		{women, "date", "", dry(11, 17), "", "velvet"},
		{women, "own wedding", "", dry(15, 23), "jumpsuit", "dress"},
		{closetOf(t, "white wedding dress", "green midi dress", "white heels"), "own wedding", "", dry(17, 23), "wedding dress", ""},
		{closetOf(t, "white wedding dress", "green midi dress", "white heels"), "wedding", "", dry(17, 23), "", "wedding dress"},
		{men, "cycling to work", "", rainy(7, 13), "chinos", ""},
		{men, "funeral", "all black", dry(12, 19), "suit jacket,suit trousers", "jeans"},
		{sampleCloset(), "black tie", "", dry(3, 8), "gown,heels", ""},
		{men, "picnic", "", dry(22, 30), "", "boots"},
		{men, "funeral", "", dry(7, 12), "charcoal suit jacket,overcoat", ""},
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

func TestNobodyChangesOutOfWorkClothesForAChildsPlay(t *testing.T) {
	brief := briefFor(menswear(t), dry(0, 6), "work")
	brief.Note, brief.OtherParts = "no brown shoes", []wardrobe.DayPart{{Occasion: lexicon.ParseOccasion("nativity")}}
	for _, outfit := range builtIn(t, brief).Outfits {
		if len(outfit.Bring) > 0 {
			t.Errorf("%s: bring the %s", describe(outfit), outfit.Bring[0].Name)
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

func TestTheWordsAgreeWithTheDay(t *testing.T) {
	closet := closetOf(t, "white linen shirt", "beige linen trousers", "brown loafers", "navy puffer jacket", "beige trench coat")
	windy := dry(2, 7)
	windy.WindKPH = new(40.0)
	for _, c := range []struct {
		occasion, note string
		forecast       wardrobe.Forecast
		unsaid         string
	}{
		{"mosque", "", dry(24, 32), "Roll up"},
		{"casual", "long sleeves", dry(24, 32), "Roll up"},
		{"work", "cycling in", rainy(12, 17), "Take an umbrella"},
		{"cycling to work", "", rainy(12, 17), "Take an umbrella"},
		{"casual", "", rainy(-8, -3), "The rain"},
		{"home", "", windy, "wind"},
		{"work then dinner", "", dry(5, 11), "the way there"},
	} {
		brief := briefFor(closet, c.forecast, c.occasion)
		reading := lexicon.ReadOccasion(&wardrobe.Routine{}, c.occasion)
		brief.Note, brief.OtherParts = c.note, reading.Brief(&wardrobe.Situation{}, brief.Date, "").OtherParts
		sel := builtIn(t, brief)
		if said := allSaid(sel); strings.Contains(said, c.unsaid) {
			t.Errorf("%s, %s: %s", c.occasion, c.note, said)
		}
	}
}

// allSaid joins the first outfit's rationale, the advice and the findings.
func allSaid(sel Selection) string {
	said := append(slices.Clone(sel.Advice), sel.Outfits[0].Rationale)
	for _, f := range sel.Findings {
		said = append(said, f.Message)
	}
	return strings.Join(said, " ")
}

func TestAdviceSaysWhatAnOutfitCannotShow(t *testing.T) {
	closet := closetOf(t, "navy midi dress", "black cardigan", "black heels", "gray sweater", "black leggings", "white running shoes",
		"black running top", "black sports bra", "green rain jacket", "black parka")
	for _, c := range []struct {
		occasion, note string
		forecast       wardrobe.Forecast
		says           string
	}{
		{"dinner", "no leather shoes", dry(15, 21), "No material is recorded for the black heels"},
		{"bar mitzvah", "", dry(15, 21), "cover their heads"},
		{"race day", "", dry(15, 21), "require a hat"},
		{"modest sightseeing", "", dry(24, 32), "cover your shoulders"},
		{"gym", "", dry(15, 21), "sports bra"},
		{"hike", "", dry(-8, -2), "no gloves"},
		{"casual", "cycling", rainy(10, 15), "legs will get wet"},
	} {
		brief := briefFor(closet, c.forecast, c.occasion)
		brief.Note = c.note
		if said := allSaid(builtIn(t, brief)); !strings.Contains(said, c.says) {
			t.Errorf("%s, %s: %s", c.occasion, c.note, said)
		}
	}
}
