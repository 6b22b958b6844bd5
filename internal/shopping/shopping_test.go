package shopping_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/shopping"
	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
)

const today wardrobe.Date = "2026-03-05"

var newYork, singapore, melbourne = &wardrobe.Place{Latitude: 40.7}, &wardrobe.Place{Latitude: 1.3}, &wardrobe.Place{Latitude: -37.8}

func named(t *testing.T, name string) wardrobe.Garment {
	t.Helper()
	g, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: name})
	if err != nil {
		t.Fatal(err)
	}
	g.ID = wardrobe.NotStored
	return g
}

func closetWith(garments []wardrobe.Garment) *shopping.Closet {
	for i := range garments {
		garments[i].ID, garments[i].Status = fmt.Sprint("g", i+1), wardrobe.Confirmed
	}
	return &shopping.Closet{Situation: &wardrobe.Situation{Garments: garments}, Today: today, Home: newYork}
}

func closetOf(t *testing.T, names ...string) *shopping.Closet {
	t.Helper()
	var garments []wardrobe.Garment
	for _, name := range names {
		garments = append(garments, named(t, name))
	}
	return closetWith(garments)
}

func consider(t *testing.T, c *shopping.Closet, name string) wardrobe.Consideration {
	t.Helper()
	return c.Consider([]wardrobe.Garment{named(t, name)})
}

func garment(c *shopping.Closet, name string) wardrobe.Garment {
	return c.Garments[slices.IndexFunc(c.Garments, func(g wardrobe.Garment) bool { return g.Name == name })]
}

func TestWhatGoesWithWhat(t *testing.T) {
	c := closetWith(seed.Garments())
	for name, want := range map[string]struct{ with, never []string }{
		"Navy blazer":             {[]string{"Blue jeans", "Beige chinos", "White dress shirt"}, []string{"Snow boots", "Navy running shorts", "Charcoal suit trousers", "Tan sandals"}},
		"Red flannel shirt":       {[]string{"Blue jeans", "Brown corduroys"}, []string{"Plaid wool skirt", "Black heels", "Green fleece"}},
		"Charcoal suit jacket":    {[]string{"Charcoal suit trousers", "Black oxfords", "Camel overcoat"}, []string{"Blue jeans", "White sneakers", "Black down parka"}},
		"Khaki shorts":            {[]string{"White T-shirt", "Tan sandals"}, []string{"Camel overcoat", "Black Chelsea boots", "Oatmeal cable-knit sweater"}},
		"Navy silk tie":           {[]string{"White dress shirt", "Charcoal suit jacket"}, []string{"White T-shirt", "Black sheath dress"}},
		"Emerald evening gown":    {[]string{"Black heels"}, []string{"White sneakers", "Denim jacket"}},
		"Black leather gloves":    {[]string{"Camel overcoat"}, []string{"Khaki shorts"}},
		"Long-sleeve running top": {[]string{"Black leggings", "Gray running shoes"}, []string{"Black wool trousers"}},
	} {
		p := c.Pairs(garment(c, name))
		has := func(other string) bool {
			return slices.ContainsFunc(p.Partners, func(p wardrobe.Partner) bool { return p.Garment.Name == other })
		}
		for _, other := range want.with {
			if !has(other) {
				t.Errorf("%s does not go with %s", name, other)
			}
		}
		for _, other := range want.never {
			if has(other) {
				t.Errorf("%s goes with %s", name, other)
			}
		}
	}
}

func TestEverySampleGarmentHasItsOutfits(t *testing.T) {
	c := closetWith(seed.Garments())
	for _, g := range c.Garments {
		p := c.Pairs(g)
		if p.Outfits == 0 || len(p.Best) == 0 || p.Estimated || p.Partners[0].Outfits > p.Outfits {
			t.Errorf("%s: %d outfits, %d shown, %+v", g.Name, p.Outfits, len(p.Best), p.WhyNone)
		}
		for _, best := range p.Best {
			if !slices.Contains(wardrobe.Outfit{Items: best.Items}.GarmentIDs(), g.ID) {
				t.Errorf("an outfit of %s lacks it", g.Name)
			}
		}
	}
}

func TestTheOwnersRulesBoundTheCount(t *testing.T) {
	c := closetOf(t, "white t-shirt", "blue jeans", "beige chinos", "white sneakers")
	c.Rules = []wardrobe.Rule{{Kind: wardrobe.Never, Subjects: []string{"jeans"}}}
	if shirt, jeans := c.Pairs(c.Garments[0]), c.Pairs(c.Garments[1]); shirt.Outfits != 1 || jeans.WhyNone.Code != "shopping.suits_no_day" {
		t.Errorf("%d outfits; of the jeans %+v", shirt.Outfits, jeans.WhyNone)
	}
}

func TestVerdicts(t *testing.T) {
	basics := []string{"white t-shirt", "gray t-shirt", "navy sweater", "blue oxford shirt", "blue jeans", "beige chinos", "white sneakers", "black boots", "navy peacoat"}
	for _, row := range []struct {
		name string
		home *wardrobe.Place
		want wardrobe.BuyVerdict
	}{
		{"navy jumper", newYork, wardrobe.OwnedAlready},
		{"black boots", newYork, wardrobe.OwnedAlready},
		{"olive chinos", newYork, wardrobe.GoesWell},
		{"yellow rain jacket", newYork, wardrobe.FillsAGap},
		{"black down parka", singapore, wardrobe.SeldomWorn},
		{"emerald evening gown", newYork, wardrobe.GoesWithNothing},
		{"striped pajamas", newYork, wardrobe.NeverSuggested},
	} {
		c := closetOf(t, basics...)
		c.Home = row.home
		if got := consider(t, c, row.name); got.Verdict != row.want {
			t.Errorf("%s: %s with %d outfits, %d wears and %+v", row.name, got.Verdict, got.Outfits, got.WearsPerYear, got.Gaps)
		}
	}
}

func TestAPurchaseMakesWhatWasPromised(t *testing.T) {
	for _, name := range []string{"olive chinos", "gray wool blazer", "red sneakers", "green silk scarf"} {
		promised := consider(t, closetWith(seed.Garments()), name)
		c := closetWith(append(seed.Garments(), named(t, name)))
		if got := c.Pairs(garment(c, name)); got.Outfits != promised.Outfits || got.Outfits == 0 {
			t.Errorf("%s: %d outfits promised, %d made", name, promised.Outfits, got.Outfits)
		}
	}
}

func TestCostPerWearFollowsTheClimateAndTheRoutine(t *testing.T) {
	coat := named(t, "gray wool overcoat")
	coat.Price = new(300.0)
	c := closetWith(seed.Garments())
	cold := c.Consider([]wardrobe.Garment{coat})
	if want := 300 / float64(3*cold.WearsPerYear); cold.WearsPerYear < 10 || *cold.CostPerWear < want-0.01 || *cold.CostPerWear > want+0.01 {
		t.Errorf("%d wears at %v", cold.WearsPerYear, cold.CostPerWear)
	}
	c.Home = singapore
	if hot := c.Consider([]wardrobe.Garment{coat}); hot.WearsPerYear != 0 || hot.CostPerWear != nil {
		t.Errorf("on the equator: %d wears at %v", hot.WearsPerYear, hot.CostPerWear)
	}
	c.Home, c.Routine.Occasions = newYork, map[string]string{"monday": "errands"}
	seldom := consider(t, c, "gray blazer").WearsPerYear
	c.Routine.Occasions = map[string]string{"monday": "work", "wednesday": "work", "friday": "work"}
	if often := consider(t, c, "gray blazer").WearsPerYear; often < 2*seldom || often == 0 {
		t.Errorf("%d wears with no work, and %d with three days of it a week", seldom, often)
	}
}

func TestSimilar(t *testing.T) {
	c := closetWith(seed.Garments())
	for name, want := range map[string]string{
		"navy jumper": "Navy merino sweater", "black ankle boots": "Black Chelsea boots", "white tee": "White T-shirt",
		"white shirt": "White dress shirt, White linen shirt", "black trousers": "Black wool trousers", "red sweater": "", "navy bow tie": "",
	} {
		var got []string
		for _, g := range consider(t, c, name).Similar {
			got = append(got, g.Name)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("like %s: %q, want %q", name, got, want)
		}
	}
}

func TestGapsAndPurchasesComeFromDaysLivedOrPlanned(t *testing.T) {
	c := closetOf(t, "white t-shirt", "blue jeans", "white sneakers")
	wet := &wardrobe.Forecast{LowC: 12, HighC: 17, RainPct: new(90.0)}
	for _, back := range []int{30, 29, 0, -3} {
		c.Days = append(c.Days, wardrobe.Day{Date: today.AddDays(-back), Weather: wet})
	}
	const want = "On 2 of the last 30 days you needed a waterproof layer, and a day that you have planned does too. You own none."
	gaps, known := c.Gaps(30)
	if len(gaps) != 1 || gaps[0].Message != want || gaps[0].Days != 3 || gaps[0].Planned != 1 || known != 2 {
		t.Fatalf("%+v on %d known days", gaps, known)
	}
	purchases := c.Purchases(30)
	if len(purchases) != 3 || !purchases[0].Garment.Waterproof || purchases[0].Reason.Message != want {
		t.Errorf("%+v", purchases)
	}
	for _, p := range purchases {
		if p.Outfits != consider(t, c, p.Garment.Name).Outfits || lexicon.FactsOf(&p.Garment).Has(lexicon.Skirted) {
			t.Errorf("%s, with %d outfits", p.Garment.Name, p.Outfits)
		}
	}
}

func TestNoCoatIsAdvisedOnTheEquator(t *testing.T) {
	c := closetOf(t, "white t-shirt", "beige shorts", "brown sandals")
	c.Home = singapore
	purchases := c.Purchases(30)
	if len(purchases) == 0 || slices.ContainsFunc(purchases, func(p wardrobe.Purchase) bool { return p.Garment.Warmth > 3 || p.Garment.Category == wardrobe.Outer }) {
		t.Errorf("%+v", purchases)
	}
}

// logOf has every garment entered long ago and never worn, and something logged on each of the last days.
func logOf(c *shopping.Closet, days int) shopping.Log {
	log := shopping.Log{Uses: map[string]wardrobe.GarmentUse{}, Added: map[string]wardrobe.Date{}, Logged: map[wardrobe.Date]bool{}}
	for _, g := range c.Garments {
		log.Uses[g.ID], log.Added[g.ID] = wardrobe.GarmentUse{Garment: g, Name: g.Name}, "2020-01-01"
	}
	for back := range days {
		log.Logged[c.Today.AddDays(-back)] = true
	}
	return log
}

func namesOf(garments []wardrobe.Unneeded) (names []string) {
	for _, g := range garments {
		names = append(names, g.Name)
	}
	return names
}

func TestLetGoFindsDuplicatesAndOrphans(t *testing.T) {
	c := closetOf(t, "black cardigan", "black knit cardigan", "gray cardigan", "white t-shirt", "white graphic t-shirt", "blue jeans", "white sneakers",
		"black socks", "black socks", "emerald evening gown", "striped pajamas")
	got := c.LetGo(logOf(c, 0))
	if len(got.Duplicates) != 1 || len(got.Duplicates[0]) != 2 || got.Duplicates[0][0].Name != "black cardigan" {
		t.Errorf("%+v", got.Duplicates)
	}
	if !slices.Equal(namesOf(got.Unmatched), []string{"emerald evening gown"}) || got.Unmatched[0].Reason.Code != "shopping.lacks_shoes" || len(got.Unworn) > 0 {
		t.Errorf("%+v; unworn: %v", got.Unmatched, namesOf(got.Unworn))
	}
	tops := closetOf(t, "white t-shirt", "blue shirt")
	if got := tops.LetGo(logOf(tops, 0)); len(got.Unmatched) > 0 {
		t.Errorf("with only tops entered: %v", namesOf(got.Unmatched))
	}
}

func TestUnwornIsJudgedInAGarmentsOwnSeason(t *testing.T) {
	c := closetWith(seed.Garments())
	const parka, shorts = "Black down parka", "Khaki shorts"
	unworn := func(log shopping.Log) []string {
		return slices.DeleteFunc(namesOf(c.LetGo(log).Unworn), func(name string) bool { return name != parka && name != shorts })
	}
	if got := unworn(logOf(c, 110)); !slices.Equal(got, []string{parka}) {
		t.Errorf("after a northern winter: %v", got)
	}
	bought := logOf(c, 110)
	bought.Added[garment(c, parka).ID] = today.AddDays(-20)
	if got := unworn(bought); len(got) > 0 {
		t.Errorf("with a parka entered lately: %v", got)
	}
	c.Home = melbourne
	if got := unworn(logOf(c, 110)); !slices.Equal(got, []string{shorts}) {
		t.Errorf("after a southern summer: %v", got)
	}
}

func TestWhatCountsAsOwnedAlready(t *testing.T) {
	c := closetOf(t, "black Metallica band tee", "white logo t-shirt", "dark indigo jeans", "camel wool overcoat", "black boots")
	for name, want := range map[string]bool{
		"black t-shirt": false, "white graphic t-shirt": false, "white logo t-shirt": true,
		"light blue jeans": false, "blue jeans": true, "camel coat": true, "black Chelsea boots": false,
	} {
		if got := consider(t, c, name).Verdict; (got == wardrobe.OwnedAlready) != want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestABodySuitIsNoSuit(t *testing.T) {
	c := closetWith(seed.Garments())
	if spaced, joined := consider(t, c, "black body suit"), consider(t, c, "black bodysuit"); spaced.Outfits != joined.Outfits {
		t.Errorf("%d outfits and %d", spaced.Outfits, joined.Outfits)
	}
}

func TestAClosetWithNoRainCoverIsToldJustThat(t *testing.T) {
	c := closetOf(t, "white t-shirt", "navy sweater", "blue oxford shirt", "blue jeans", "beige chinos", "black boots", "beige trench coat")
	if gaps := consider(t, c, "navy raincoat").Gaps; len(gaps) != 1 || gaps[0].Code != "shopping.no_rain_cover" {
		t.Errorf("a raincoat: %+v", gaps)
	}
	if why := consider(t, c, "rain boots").WhyNone; why == nil || why.Code != "shopping.lacks_rain_cover" {
		t.Errorf("rain boots: %+v", why)
	}
}

func TestALoudGarmentIsWornLessThanAPlainOne(t *testing.T) {
	c := closetWith(seed.Garments())
	if loud, plain := consider(t, c, "gray plaid trousers").WearsPerYear, consider(t, c, "gray trousers").WearsPerYear; loud == 0 || 3*loud > 2*plain {
		t.Errorf("%d wears in plaid, and %d plain", loud, plain)
	}
}

func TestPurchasesLeaveOutWhatWasSoldAndSportThatIsNotDone(t *testing.T) {
	c := closetOf(t, "white t-shirt", "gray t-shirt", "navy sweater", "blue jeans", "white sneakers", "gray running t-shirt", "gray joggers", "running shoes")
	first := c.Purchases(30)[0].Garment
	first.RetiredAs = wardrobe.Sold
	c.Retired = []wardrobe.Garment{first}
	for _, p := range c.Purchases(30) {
		if p.Garment.Name == first.Name || lexicon.FactsOf(&p.Garment).Has(lexicon.Sporty) {
			t.Errorf("%s is named", p.Garment.Name)
		}
	}
}
