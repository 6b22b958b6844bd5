package planner

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
	"wardrobe/stylist"
)

func mustPack(t testing.TB, req Request, washEvery int) wardrobe.Plan {
	t.Helper()
	plan, err := planTrip(t.Context(), req, washEvery)
	if err != nil {
		t.Fatal(err)
	}
	live(t, req, plan)
	return plan
}

func pieces(plan wardrobe.Plan, categories ...wardrobe.Category) (n int) {
	for _, item := range plan.Checklist {
		if len(categories) == 0 || slices.Contains(categories, item.Category) {
			n += item.Quantity
		}
	}
	return n
}

func TestPackIsLightAndSuitsEachDay(t *testing.T) {
	for _, low := range []float64{-6, 4, 12, 21} {
		req := Request{Closet: sample(), Days: daysOf(7, low, low+7, "casual", "casual", "dinner")}
		req.Days[3] = dayOf(3, low, low+4, 90, "casual")
		plan := mustPack(t, req, 0)
		if all, home, shoes := pieces(plan), len(mustWeek(t, req).Garments), pieces(plan, wardrobe.Shoes); all > home*3/4 || shoes > 2 {
			t.Errorf("from %v °C: %d pieces with %d pairs of shoes, where the same week at home takes %d", low, all, shoes, home)
		}
		for _, day := range plan.Days {
			for _, warning := range day.Outfit.Warnings {
				t.Errorf("from %v °C, %s: %s", low, day.Date, warning.Message)
			}
		}
	}
}

func TestPackCountsCopiesAndWashes(t *testing.T) {
	closet := closetOf(t, "White T-shirt", "Blue jeans", "White sneakers")
	closet.Garments[0].Quantity = 4
	for _, c := range []struct {
		days, washEvery, shirts int
		runsOut                 bool
	}{{3, 0, 3, false}, {6, 2, 2, false}, {6, 0, 4, true}, {60, 0, 4, true}} {
		plan := mustPack(t, Request{Closet: closet, Days: daysOf(c.days, 18, 24, "casual")}, c.washEvery)
		if shirts := plan.Checklist[0]; shirts.Quantity != c.shirts || shirts.Wears != c.days || (plan.LaundryRunsOut != nil) != c.runsOut {
			t.Errorf("%+v: got %+v and %q", c, shirts, plan.Advice)
		}
	}
}

func TestPackDoesNotLiveInOneSweater(t *testing.T) {
	plan := mustPack(t, Request{Closet: sample(), Days: daysOf(14, 9, 16, "casual")}, 0)
	asTop := map[string]int{}
	for _, day := range plan.Days {
		top := day.Outfit.Items[0]
		if asTop[top.Garment.ID]++; top.Slot == wardrobe.Top && asTop[top.Garment.ID] > 3*top.Garment.Quantity {
			t.Errorf("%s: a fourth day in the %s", day.Date, top.Garment.Name)
		}
	}
}

func TestPackTakesNoSweaterInPlaceOfShirtsWhenItIsWarm(t *testing.T) {
	for _, c := range []struct{ low, high float64 }{{17, 25}, {17, 23}, {14, 22}} {
		for _, day := range mustPack(t, Request{Closet: sample(), Days: daysOf(6, c.low, c.high, "casual")}, 0).Days {
			if top := day.Outfit.Items[0].Garment; slices.Contains([]string{"hoodie", "sweater", "flannel shirt"}, top.Type) {
				t.Errorf("at %v to %v °C the %s has nothing under it", c.low, c.high, top.Name)
			}
		}
	}
}

func TestARainyTripWithNoRaincoatNeedsAnUmbrella(t *testing.T) {
	for rain, want := range map[float64]bool{0: false, 90: true} {
		closet := closetOf(t, "white shirt", "blue shirt", "jeans", "denim jacket", "boots")
		plan := mustPack(t, Request{Closet: closet, Days: []Day{dayOf(0, 12, 16, 0, "casual"), dayOf(1, 12, 16, rain, "casual")}}, 0)
		if got := slices.Contains(plan.Advice, "Pack an umbrella too."); got != want {
			t.Errorf("at %v%% the advice is %q", rain, plan.Advice)
		}
	}
}

func TestPackLeavesWhatIsDirty(t *testing.T) {
	closet := closetOf(t, "White T-shirt", "Gray T-shirt", "Black T-shirt", "Blue jeans")
	closet.Wear(monday.AddDays(-1), []string{"g1"})
	plan := mustPack(t, Request{Closet: closet, Days: daysOf(2, 18, 24, "casual")}, 0)
	if len(daysWith(plan, "g1")) > 0 || !strings.Contains(plan.Advice[0], "1 garment in the wash") {
		t.Errorf("%+v %q", plan.Checklist, plan.Advice)
	}
}

func TestPackTakesEnoughOfWhatARuleCallsFor(t *testing.T) {
	closet := closetOf(t, "White T-shirt", "Blue jeans", "Black headscarf", "Gray headscarf", "Navy headscarf", "Beige headscarf")
	closet.Garments[0].Quantity = 4
	for i := range closet.Garments[2:] {
		closet.Garments[2+i].WashAfter = new(2)
	}
	closet.Rules = []wardrobe.Rule{{ID: "u1", Kind: wardrobe.Always, Subjects: []string{"headscarf"}}}
	if plan := mustPack(t, Request{Closet: closet, Days: daysOf(4, 18, 24, "casual")}, 0); pieces(plan, wardrobe.Accessory) != 2 {
		t.Errorf("four days at two wears each take two headscarves: %+v", plan.Checklist)
	}
}

// TestPackAgainstExhaustiveSearch logs the figures that docs/reference/planning.md gives.
func TestPackAgainstExhaustiveSearch(t *testing.T) {
	const cases = 50
	random := rand.New(rand.NewPCG(7, 7))
	var compared, optimal, longer, worst, ours, least int
	for compared < cases {
		req := smallTrip(random)
		s, every, err := firstSuitcase(&req, len(req.Days))
		if err != nil || every < len(req.Days) {
			continue // these few garments cannot dress the trip without a wash
		}
		if err := s.minimize(t.Context()); err != nil {
			t.Fatal(err)
		}
		got, size := s.pieces(), s.size()
		s.restore(make([]stylist.Fitting, len(s.fits)))
		e := exhaustive{suitcase: s, choices: s.everyFitting(req.Closet.Garments), least: size + 1e-6}
		if e.extend(0, 0); e.fewest == 0 {
			t.Fatal("the exhaustive search missed the list that was found")
		}
		compared, ours, least, worst = compared+1, ours+got, least+e.fewest, max(worst, got-e.fewest)
		if e.least > size-1e-6 {
			optimal++
		}
		if got > e.fewest {
			longer++
		}
	}
	t.Logf("of %d lists, %d are the best and %d are longer than the best, by %d at most; %d pieces against %d", cases, optimal, longer, worst, ours, least)
	if longer > cases/10 || worst > 1 {
		t.Error("the search has fallen behind")
	}
}

func (s *suitcase) pieces() (n int) {
	for _, a := range s.accounts {
		n += a.copies()
	}
	return n
}

// smallTrip is three or four days, dressed from 16 of the sample's garments.
func smallTrip(random *rand.Rand) Request {
	quota := map[wardrobe.Category]int{wardrobe.Top: 5, wardrobe.Dress: 1, wardrobe.Mid: 2, wardrobe.Bottom: 3, wardrobe.Outer: 2, wardrobe.Shoes: 3}
	all := seed.Garments()
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	req := Request{Closet: situationOf(slices.DeleteFunc(all, func(g wardrobe.Garment) bool {
		quota[g.Category]--
		return quota[g.Category] < 0
	}))}
	season := 20 * random.Float64()
	for i := range 3 + random.IntN(2) {
		low, occasion := season+5*random.Float64(), []string{"casual", "casual", "work", "dinner"}[random.IntN(4)]
		req.Days = append(req.Days, dayOf(i, low, low+6, 60*random.Float64(), occasion))
	}
	return req
}

// everyFitting returns each day's outfits whose shortfall is under maxShortfall.
func (s *suitcase) everyFitting(garments []wardrobe.Garment) [][]stylist.Fitting {
	choices := make([][]stylist.Fitting, len(s.days))
	for _, ids := range everyOutfit(garments) {
		for i := range choices {
			if fit, _ := s.days[i].Try(stylist.Only(ids), nil); len(fit.Look) == len(ids) && s.days[i].shortfall(&fit) < maxShortfall {
				choices[i] = append(choices[i], fit)
			}
		}
	}
	return choices
}

// exhaustive tries every choice of outfits that could have less than the least size so far.
type exhaustive struct {
	*suitcase
	choices [][]stylist.Fitting
	least   float64
	// fewest is the pieces in the suitcase that has it.
	fewest int
}

func (e *exhaustive) extend(day int, size float64) {
	if day == len(e.choices) {
		e.least, e.fewest = e.size(), e.pieces()
		return
	}
	for _, fit := range e.choices[day] {
		next := size + shortfallSize(e.days[day].shortfall(&fit)) + costIf(fit.Look[0].ID == e.top(day-1), sameTop)
		for _, w := range fit.Look {
			next += costIf(e.needsCopy(w.ID, day), bulkOf(w.Category)) + costIf(e.spare(w.ID, day) <= 0 || e.wornOutAsTop(w, day), math.Inf(1))
		}
		if next < e.least {
			e.set(day, fit)
			e.extend(day+1, next)
			e.set(day, stylist.Fitting{})
		}
	}
}

// everyOutfit returns each set of garments that fills no slot twice.
func everyOutfit(garments []wardrobe.Garment) [][]string {
	of := func(categories ...wardrobe.Category) (ids []string) {
		for i := range garments {
			if slices.Contains(categories, garments[i].Category) {
				ids = append(ids, garments[i].ID)
			}
		}
		return ids
	}
	with := func(sets [][]string, ids []string) (longer [][]string) {
		for _, set := range sets {
			for _, id := range ids {
				if !slices.Contains(set, id) {
					longer = append(longer, append(slices.Clip(set), id))
				}
			}
		}
		return longer
	}
	layers := of(wardrobe.Mid)
	for i := range garments {
		if g := &garments[i]; g.Category == wardrobe.Top && lexicon.FactsOf(g).Has(lexicon.Pullover) {
			layers = append(layers, g.ID)
		}
	}
	none := [][]string{nil}
	sets := append(with(with(none, of(wardrobe.Top)), of(wardrobe.Bottom)), with(none, of(wardrobe.Dress))...)
	for _, ids := range [][]string{layers, of(wardrobe.Outer), of(wardrobe.Shoes)} {
		sets = append(sets, with(sets, ids)...)
	}
	return sets
}

func TestPackDoesNotHikeInSandalsToSaveShoes(t *testing.T) {
	closet := closetOf(t, "White tank top", "Gray T-shirt", "Black T-shirt", "Khaki shorts", "Tan sandals", "White sneakers")
	req := Request{Closet: closet, Days: daysOf(3, 24, 32, "beach", "beach", "hike"), With: []string{"g4"}}
	req.Days[0].Occasion = "dinner"
	if hike := mustPack(t, req, 0).Days[2].Outfit.GarmentIDs(); !slices.Contains(hike, "g6") {
		t.Errorf("the hike has %v", hike)
	}
}
