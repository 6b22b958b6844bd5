package stylist

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/sharedtest"
	"wardrobe/internal/wardrobe"
)

func menswear(t testing.TB) []wardrobe.Garment {
	t.Helper()
	text, err := os.ReadFile(sharedtest.Path(t, "sheets/menswear.txt"))
	if err != nil {
		t.Fatal(err)
	}
	return closetOf(t, strings.Split(strings.TrimSpace(string(text)), "\n")...)
}

func briefIn(t testing.TB, closet []wardrobe.Garment, f wardrobe.Forecast, name string) wardrobe.Brief {
	t.Helper()
	code, ok := wardrobe.LookupDressCode(name)
	if !ok {
		t.Fatalf("no dress code is named %q", name)
	}
	brief := briefFor(closet, f, "")
	brief.Occasion = code.Occasion(name)
	return brief
}

func named(outfit wardrobe.Outfit, part string) bool {
	return wears(outfit, func(g *wardrobe.Garment) bool { return strings.Contains(strings.ToLower(g.Name), part) })
}

func TestEachCodeIsDressedForItself(t *testing.T) {
	men, women := menswear(t), realCloset(t)
	for _, c := range []struct {
		closet       []wardrobe.Garment
		code         string
		forecast     wardrobe.Forecast
		wears, shuns string
	}{
		{men, wardrobe.CodeMourning, dry(8, 14), "suit jacket,suit trousers,white,black oxford", "tuxedo,pink,red ,bow"},
		{men, wardrobe.CodeInterview, dry(8, 14), "suit jacket,suit trousers", "tuxedo,bow"},
		{men, wardrobe.CodeBlackTie, dry(8, 14), "tuxedo jacket,tuxedo trousers,white,bow tie,black oxford", ""},
		{men, wardrobe.CodeWeddingDay, dry(16, 22), "suit jacket", "tuxedo,bow"},
		{men, wardrobe.CodeDirtyWork, dry(12, 18), "", "white,suede,oxford,linen,sweater"},
		{men, wardrobe.CodeHike, dry(8, 14), "hiking boots", "overcoat"},
		{men, wardrobe.CodeGym, dry(16, 22), "running shoes", "chino,jeans"},
		{men, wardrobe.CodeHome, rainy(-3, 3), "joggers", "jacket,coat,scarf,beanie"},
		{women, wardrobe.CodeMourning, dry(12, 18), "", "cutout,feather,floral,miniskirt,sequin"},
		{women, wardrobe.CodeBeach, dry(25, 32), "sandal", "bikini,heel,boots"},
		{men, wardrobe.CodeMourning, dry(5, 11), "suit jacket", "leather jacket"},
		{men, wardrobe.CodeInterview, rainy(2, 8), "suit jacket,overcoat", "waxed,rain jacket"},
		{men, wardrobe.CodeWeddingDay, rainy(18, 24), "suit jacket", "waxed,rain jacket"},
		{men, wardrobe.CodeHighHolyDay, dry(14, 23), "suit jacket,suit trousers", "red "},
		{men, "beach wedding", dry(25, 31), "linen", "tie,suit"},
		{men, "golf", dry(16, 25), "polo,chino", "denim,jeans"},
		{men, "running", dry(0, 5), "t-shirt,running shoes", ""},
		{men, "smart casual", dry(13, 20), "shirt", "leather jacket,polo"},
		{men, "gig", dry(7, 13), "jeans", "turtleneck,oxford"},
		{women, wardrobe.CodeInterview, dry(8, 14), "blazer,trouser", "jumpsuit,purse"},
		{women, "family ceremony", dry(12, 19), "dress", "body suit,midi,square-neck"},
		{women, wardrobe.CodeModestWorship, dry(24, 34), "", "tank,skort,mini,midi,heel"},
		{women, "snow play", dry(-10, -4), "puffer", "trouser"},
		{women, wardrobe.CodeCocktail, dry(-3, 3), "dress,coat", "sweater,turtleneck"},
	} {
		for day := range 5 {
			brief := briefIn(t, c.closet, c.forecast, c.code)
			brief.Date = brief.Date.AddDays(day)
			first := builtIn(t, brief).Outfits[0]
			for want, parts := range map[bool]string{true: c.wears, false: c.shuns} {
				for part := range strings.FieldsFuncSeq(parts, func(r rune) bool { return r == ',' }) {
					if named(first, part) != want {
						t.Errorf("%s, %q should be %v: %s", c.code, part, want, describe(first))
					}
				}
			}
		}
	}
}

func TestSpecialGarmentsComeOutOnTheirOwnDaysOnly(t *testing.T) {
	closet := closetOf(t, "red Christmas sweater", "black bikini", "black tuxedo jacket", "black tuxedo trousers", "white wedding gown",
		"Christmas pajamas", "white shirt", "gray trousers", "black shoes")
	for _, code := range wardrobe.DressCodes() {
		for _, c := range []struct {
			said      string
			date      wardrobe.Date
			christmas bool
		}{{"christmas day", "2026-12-25", true}, {"holiday party", "2026-12-12", true}, {"holiday party", "2026-07-04", false}, {"new year's eve", "2026-12-31", false}} {
			brief := briefFor(closet, dry(12, 26), "")
			brief.Occasion, brief.Date = code.Occasion(c.said), c.date
			checker := guards.NewChecker(&brief)
			for id, want := range map[string]bool{
				"g1": c.christmas && (code.Broad() == wardrobe.CodeHoliday || code.Broad() == wardrobe.CodeParty), "g2": false,
				"g3": code.Name == wardrobe.CodeBlackTie, "g4": code.Name == wardrobe.CodeBlackTie, "g5": code.Name == "own wedding", "g6": false,
			} {
				if p := checker.Piece(id); slices.Contains(checker.Usable(), p) != want {
					t.Errorf("%s as %s on %s: %s should be %v", c.said, code.Name, c.date, p.Name, want)
				}
			}
		}
	}
}

func TestSwimwearIsBroughtWhenThereWillBeSwimming(t *testing.T) {
	closet := closetOf(t, "black bikini", "white t-shirt", "gray sweater", "blue jeans", "blue shorts", "black sandals", "white sneakers")
	for _, c := range []struct {
		code     string
		forecast wardrobe.Forecast
		brought  bool
	}{{wardrobe.CodeBeach, dry(25, 32), true}, {wardrobe.CodeBeach, dry(10, 16), false}, {wardrobe.CodeSwimming, dry(10, 16), true}, {wardrobe.CodeCasual, dry(25, 32), false}} {
		first := builtIn(t, briefIn(t, closet, c.forecast, c.code)).Outfits[0]
		if brought := len(first.Bring) == 1 && first.Bring[0].ID == "g1"; brought != c.brought || named(first, "bikini") {
			t.Errorf("%s up to %v °C: %s, bringing %v", c.code, c.forecast.HighC, describe(first), first.Bring)
		}
	}
}

func TestWhatTheClosetLacksForACodeIsSaidOnce(t *testing.T) {
	closet := closetOf(t, "gray sweater", "navy sweater", "red sweater", "blue jeans", "black jeans", "gray joggers", "black parka", "snow boots")
	sel := builtIn(t, briefIn(t, closet, dry(-8, -2), wardrobe.CodeSnow))
	if lacks := slices.DeleteFunc(sel.Findings, func(f wardrobe.Finding) bool { return f.Guard != "dress_code" }); len(sel.Outfits) != 3 || len(lacks) != 1 {
		t.Errorf("%d outfits have the findings %v", len(sel.Outfits), lacks)
	}
}

func TestAPoloAtAFuneralHasAWarning(t *testing.T) {
	s := mustNew(t, briefIn(t, closetOf(t, "black polo", "white shirt", "black trousers", "black shoes"), dry(18, 24), wardrobe.CodeMourning))
	result := s.checker.Check(wardrobe.Proposal{GarmentIDs: []string{"g1", "g3", "g4"}}, guards.Round{SkipRationale: true})
	if len(result.Warnings) != 1 || result.Warnings[0].Guard != "dress_code" {
		t.Errorf("warnings: %v", result.Warnings)
	}
}

func TestMourningGivesWayToAWishForColor(t *testing.T) {
	closet := closetOf(t, "black midi dress", "yellow floral midi dress", "black flats")
	for note, want := range map[string]string{"": "black midi", "the family asked for bright colours": "yellow"} {
		brief := briefIn(t, closet, dry(18, 24), wardrobe.CodeMourning)
		brief.Note = note
		if first := builtIn(t, brief).Outfits[0]; !named(first, want) || len(first.Warnings) > 0 {
			t.Errorf("%q: %s, with the warnings %v", note, describe(first), first.Warnings)
		}
	}
}

func TestPinningTheJacketOfAThreePieceSuitBringsItsWaistcoat(t *testing.T) {
	closet := closetOf(t, "navy suit jacket", "navy waistcoat", "navy suit trousers", "white dress shirt", "black oxfords")
	closet[0].Set, closet[1].Set, closet[2].Set = "navy suit", "navy suit", "navy suit"
	brief := briefIn(t, closet, dry(12, 18), wardrobe.CodeBusiness)
	brief.Pinned = []string{"g1"}
	if first := builtIn(t, brief).Outfits[0]; !named(first, "waistcoat") {
		t.Error(describe(first))
	}
}

func TestNoUmbrellaIsAdvisedForAHike(t *testing.T) {
	closet := closetOf(t, "gray t-shirt", "gray joggers", "hiking boots")
	for code, want := range map[string]bool{wardrobe.CodeHike: false, wardrobe.CodeErrands: true} {
		advice := builtIn(t, briefIn(t, closet, rainy(14, 20), code)).AdviceCodes
		if slices.ContainsFunc(advice, func(m wardrobe.Message) bool { return m.Code == AdviceUmbrella }) != want {
			t.Errorf("%s: %v", code, advice)
		}
	}
}

func TestTheShortlistLeavesOutWhatIsForbiddenWhileEnoughRemains(t *testing.T) {
	closet := closetOf(t, "gray hoodie", "black trousers", "black shoes", "white shirt")
	for size, want := range map[int]bool{4: false, 3: true} {
		s := mustNew(t, briefIn(t, closet[:size], dry(12, 16), wardrobe.CodeMourning))
		if listed := slices.ContainsFunc(s.Shortlist(), func(g wardrobe.Garment) bool { return g.ID == "g1" }); listed != want {
			t.Errorf("among %d garments the hoodie is listed: %v", size, listed)
		}
		if warned := len(s.Fill(Selection{}).Outfits[0].Warnings) > 0; warned != want {
			t.Errorf("among %d garments there is a warning: %v", size, warned)
		}
	}
}

func TestWaterproofBootsBeatWhiteSneakersInColdRain(t *testing.T) {
	for _, boots := range []string{"brown hiking boots", "green rain boots", "black waterproof boots"} {
		closet := closetOf(t, "gray sweater", "blue jeans", "yellow rain jacket", "white sneakers", boots)
		for day := range 10 {
			brief := briefIn(t, closet, rainy(4, 9), wardrobe.CodeErrands)
			brief.Date = brief.Date.AddDays(day)
			brief.History = []wardrobe.Wear{{ID: "w1", Date: brief.Date.AddDays(-1), GarmentIDs: []string{"g5"}}}
			if first := builtIn(t, brief).Outfits[0]; !has(first, "boots") {
				t.Errorf("%s: %s", brief.Date, describe(first))
			}
		}
	}
}

func TestATShirtUnderAPeacoatDoesNotLeadWhileASweaterIsClean(t *testing.T) {
	closet := closetOf(t, "white t-shirt", "gray wool sweater", "blue jeans", "navy wool peacoat", "black boots")
	for _, code := range []string{wardrobe.CodeCasual, wardrobe.CodeErrands, wardrobe.CodeDate} {
		for _, f := range []wardrobe.Forecast{dry(2, 2), dry(-1, 4), dry(2, 7)} {
			brief := briefIn(t, closet, f, code)
			brief.History = []wardrobe.Wear{{ID: "w1", Date: brief.Date.AddDays(-1), GarmentIDs: []string{"g2", "g3", "g4", "g5"}}}
			if first := builtIn(t, brief).Outfits[0]; !has(first, "sweater") {
				t.Errorf("%s up to %v °C: %s", code, f.HighC, describe(first))
			}
		}
	}
}

// taboosIn scores a look with the search's own functions.
func (s *Stylist) taboosIn(look guards.Arrangement) float64 {
	d := &s.day
	var chosen [slotCount]*option
	var total score
	tights := slices.ContainsFunc(look, func(w guards.Worn) bool { return w.Place() == wardrobe.Legs })
	for _, w := range look {
		o := newOption(w.Piece, w.Slot)
		total = total.plus(d.styleScore(o, tights))
		if o.slot < slotCount {
			chosen[o.slot] = o
		}
		if pooled := s.pool.byPiece[w.Piece]; pooled != nil {
			o.setSlots = pooled.setSlots
		}
	}
	for at := mid; at < slotCount; at++ {
		if chosen[at] == nil {
			chosen[at] = &option{slot: at}
		}
	}
	worn := slices.DeleteFunc(slices.Clone(chosen[:]), func(o *option) bool { return o == nil })
	var clothes float64
	for i, a := range worn {
		clothes += when(a.slot < mid, a.clo)
		for _, b := range worn[i+1:] {
			total = total.plus(d.pairScore(a, b))
		}
	}
	return total.plus(d.coverScore(chosen[outer].Piece)).plus(d.outdoorScore(clothes, chosen[mid], chosen[outer])).taboos
}

// randomOutfit fills the slots from a shortlist with no regard for sense.
func randomOutfit(random *rand.Rand, shortlist []wardrobe.Garment) (ids []string) {
	slots := []wardrobe.Category{wardrobe.Top, wardrobe.Bottom}
	if random.IntN(4) == 0 {
		slots = []wardrobe.Category{wardrobe.Dress}
	}
	for _, optional := range []wardrobe.Category{wardrobe.Mid, wardrobe.Outer, wardrobe.Accessory} {
		if random.IntN(2) == 0 {
			slots = append(slots, optional)
		}
	}
	for _, slot := range append(slots, wardrobe.Shoes) {
		if choices := slices.DeleteFunc(slices.Clone(shortlist), func(g wardrobe.Garment) bool { return g.Category != slot }); len(choices) > 0 {
			ids = append(ids, choices[random.IntN(len(choices))].ID)
		}
	}
	return ids
}

func TestNoModelsOutfitBreaksATabooWithoutAWarning(t *testing.T) {
	random, codes := rand.New(rand.NewPCG(1, 2)), wardrobe.DressCodes()
	notes := []string{"", "", "no jeans", "lots of walking", "no black", "I run cold"}
	var broken, clean int
	for i := range 300 {
		low := float64(random.IntN(55) - 25)
		f := dry(low, low+float64(random.IntN(14)))
		f.RainPct = new(float64(random.IntN(3) / 2 * 90))
		brief := briefIn(t, sampleCloset(), f, codes[i%len(codes)].Name)
		brief.Note = notes[random.IntN(len(notes))]
		s := mustNew(t, brief)
		for range 30 {
			result := s.checker.Check(wardrobe.Proposal{GarmentIDs: randomOutfit(random, s.Shortlist())},
				guards.Round{Source: wardrobe.SourceModel, Sent: s.sent(), SkipRationale: true})
			switch {
			case result.Drop != nil:
			case s.taboosIn(result.Look) == 0:
				clean++
			case len(result.Warnings) == 0:
				t.Fatalf("%s, %v to %v °C, %q: %s", brief.Occasion.Name, f.LowC, f.HighC, brief.Note, describe(wardrobe.Outfit{Items: result.Look.Items()}))
			default:
				broken++
			}
		}
	}
	if broken < 500 || clean < 500 {
		t.Errorf("only %d outfits broke a taboo and %d none", broken, clean)
	}
}
