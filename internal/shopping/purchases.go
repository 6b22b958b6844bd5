package shopping

import (
	"cmp"
	_ "embed"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

//go:embed staples.txt
var staplesText string

type staple struct {
	wardrobe.Garment
	withSkirts bool
}

// The list is embedded and tested, so a fault in it is a panic.
var staples = sync.OnceValue(func() (all []staple) {
	for line := range strings.Lines(staplesText) {
		if line[0] == '#' {
			continue
		}
		name, withSkirts := strings.CutPrefix(strings.TrimSpace(line), "* ")
		g, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: name})
		if err != nil {
			panic(err)
		}
		g.ID, g.Status = wardrobe.NotStored+strconv.Itoa(len(all)), wardrobe.Draft
		all = append(all, staple{g, withSkirts})
	}
	return all
})

// offer is a staple with what it would add.
type offer struct {
	*wardrobe.Garment
	gaps []wardrobe.Message
	gain float64
	// day is the setting that gains most, which has so many clothes before and after.
	day, before, after int
}

// Purchases returns the few staples that would add most, and at most one of a category. Those
// that close a gap of the last days come first.
func (c *Closet) Purchases(window int) (purchases []wardrobe.Purchase) {
	const most = 3
	candidates := c.candidates()
	settings, briefs := c.settings(c.usualOccasions())
	census := stylist.NewCensus(c.Garments, candidates, briefs, 0)
	demands, gaps := c.demands(census, settings), c.gaps(window)
	var offers []offer
	for i := range candidates {
		o := offer{Garment: &candidates[i], gaps: closedBy(candidates[i:i+1], gaps)}
		if o.weigh(census, demands); len(o.gaps) > 0 || o.isWorthSuggesting(c.Garments) {
			offers = append(offers, o)
		}
	}
	slices.SortStableFunc(offers, func(a, b offer) int { return cmp.Or(len(b.gaps)-len(a.gaps), cmp.Compare(b.gain, a.gain)) })
	for _, o := range offers {
		if len(purchases) == most || slices.ContainsFunc(purchases, func(p wardrobe.Purchase) bool { return p.Garment.Category == o.Category }) {
			continue
		}
		p := wardrobe.Purchase{
			Garment: *o.Garment, Outfits: rounded(census.Tally(o.ID).Outfits, census.Estimated), Estimated: census.Estimated, Reason: remark(o.reason(&settings[o.day], c.Garments)),
		}
		p.Garment.ID = wardrobe.NotStored
		purchases = append(purchases, p)
	}
	return purchases
}

// demand is how often a setting comes, and how many clothes the closet has for it.
type demand struct {
	daysAYear float64
	clothes   int
	// active says that it is a day of sport or one outdoors.
	active bool
}

// demands gives no days to an occasion that the person neither lives nor has anything to wear for.
// Sport and hikes have days only if they are lived.
func (c *Closet) demands(census *stylist.Census, settings []setting) []demand {
	often, all, dressedFor := c.frequencies(settings), make([]demand, len(settings)), map[string]bool{}
	for day, s := range settings {
		all[day] = demand{clothes: census.Clothes(day), active: s.occasion.Kind == wardrobe.Sport || s.occasion.Kind == wardrobe.Outdoors}
		dressedFor[s.occasion.Code] = dressedFor[s.occasion.Code] || often[day].lived || all[day].clothes > 0 && !all[day].active
	}
	for day, s := range settings {
		if dressedFor[s.occasion.Code] {
			all[day].daysAYear = often[day].daysAYear
		}
	}
	return all
}

// weigh sums, over the days of a year, the logarithm of the factor by which each day's clothes grow. So the first few count most.
// Sportswear counts only on the days that it is made for.
func (o *offer) weigh(census *stylist.Census, demands []demand) {
	var greatest float64
	sporty := lexicon.FactsOf(o.Garment).Has(lexicon.Sporty)
	for day, d := range demands {
		if d.daysAYear == 0 || sporty && !d.active || !census.Suits(o.ID, day) {
			continue
		}
		after := census.Clothes(day, o.ID)
		gain := d.daysAYear * math.Log(float64(after+1)/float64(d.clothes+1))
		if o.gain += gain; gain > greatest {
			greatest, o.day, o.before, o.after = gain, day, d.clothes, after
		}
	}
}

// isWorthSuggesting asks for a tenth more clothes on some kind of day, and a gain equal to that on thirty days a year.
// A third garment of one type is named only for days that are short of clothes.
func (o *offer) isWorthSuggesting(owned []wardrobe.Garment) bool {
	const leastGain, leastGrowth, enoughOfAType = 3, 1.1, 2
	ofType := 0
	for i := range owned {
		if owned[i].Type == o.Type {
			ofType++
		}
	}
	return o.gain >= leastGain && float64(o.after) >= leastGrowth*float64(o.before) && (ofType < enoughOfAType || o.before < enoughClothes)
}

func (o *offer) reason(s *setting, owned []wardrobe.Garment) wardrobe.Message {
	switch {
	case len(o.gaps) > 0:
		return o.gaps[0]
	case s.weather == wardrobe.RainyWeather && lacksRainCover(owned):
		return wardrobe.Msg("shopping.no_rain_cover", "a_year", 0)
	case o.before == 0:
		return wardrobe.Msg("shopping.first_for", "days", s.days())
	}
	return wardrobe.Msg("shopping.more_for", "days", s.days(), "before", o.before, "after", o.after)
}

// candidates returns the staples that are like nothing in the closet, and like nothing that was sold or
// given away. Skirts are left out for someone who has none, and trousers for someone who has only skirts.
func (c *Closet) candidates() (candidates []wardrobe.Garment) {
	owned := describe(c.Garments)
	skirts := slices.ContainsFunc(owned, func(g described) bool { return g.facts.Has(lexicon.Skirted) })
	trousers := !skirts || slices.ContainsFunc(owned, func(g described) bool { return g.Category == wardrobe.Bottom && !g.facts.Has(lexicon.Skirted) })
	unwanted := slices.DeleteFunc(describe(c.Retired), func(g described) bool { return g.RetiredAs != wardrobe.Sold && g.RetiredAs != wardrobe.Donated })
	known := slices.Concat(owned, unwanted)
	for _, s := range staples() {
		like, _ := similar(s.Garment, known)
		covered := slices.ContainsFunc(like, func(g wardrobe.Garment) bool { return g.Waterproof || !s.Waterproof })
		if !covered && (skirts || !s.withSkirts) && (trousers || s.withSkirts || s.Category != wardrobe.Bottom) {
			candidates = append(candidates, s.Garment)
		}
	}
	return candidates
}
