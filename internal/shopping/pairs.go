package shopping

import (
	"cmp"
	"math"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

// mostBest is how many outfits are shown for a garment.
const mostBest = 6

// trial is one garment tried with a closet.
type trial struct {
	*stylist.Census
	stylist.Tally
	// pieces has the garment, then the rest of its set.
	pieces   []wardrobe.Garment
	settings []setting
	// rare says that the garment suits no usual occasion, so the settings are of the other dress codes.
	rare bool
	// suited says that the garment suits some day on its own. If it makes no outfit even so, lacks is as Census.Lacks gives it.
	suited bool
	lacks  wardrobe.Category
	// noRainCover says that the rest of the closet has no waterproof outer layer.
	noRainCover bool
}

// Pairs returns what a garment makes with the closet, which need not have it. companions are
// further garments that the closet lacks, such as the trousers of a suit.
func (c *Closet) Pairs(g wardrobe.Garment, companions ...wardrobe.Garment) wardrobe.Pairings {
	return c.try(g, companions).pairings(c.daysByWeather())
}

// withItsSet returns a garment and then the rest of its set. A census is given them all by name, so that
// no sample of a large closet leaves one out.
func (c *Closet) withItsSet(g wardrobe.Garment, companions []wardrobe.Garment) []wardrobe.Garment {
	const mostPieces = 8
	pieces := []wardrobe.Garment{g}
	for _, other := range slices.Concat(companions, c.Garments) {
		if g.Set != "" && other.Set == g.Set && other.ID != g.ID && len(pieces) < mostPieces {
			pieces = append(pieces, other)
		}
	}
	return pieces
}

// try counts a garment's outfits for the usual occasions or, if it has none, for the rare ones.
func (c *Closet) try(g wardrobe.Garment, companions []wardrobe.Garment) *trial {
	pieces := c.withItsSet(g, companions)
	others := c.others(pieces)
	on := func(occasions []wardrobe.Occasion, rare bool) *trial {
		settings, briefs := c.settings(occasions)
		census := stylist.NewCensus(others, pieces, briefs, 0)
		t := &trial{Census: census, Tally: census.Tally(g.ID, wardrobe.IDsOf(pieces)...), pieces: pieces, settings: settings, rare: rare, suited: true}
		if t.noRainCover = lacksRainCover(others); t.Outfits == 0 {
			t.lacks, t.suited = census.Lacks(g.ID, wardrobe.IDsOf(pieces)...)
		}
		return t
	}
	usual := on(c.usualOccasions(), false)
	if usual.Outfits > 0 {
		return usual
	}
	rare := on(c.rareOccasions(), true)
	if usual.suited && rare.Outfits == 0 {
		return usual
	}
	return rare
}

func (t *trial) pairings(climate map[wardrobe.Weather]float64) wardrobe.Pairings {
	p := wardrobe.Pairings{Garment: t.pieces[0], Outfits: t.count(t.Outfits), Estimated: t.Estimated, Best: t.best(climate)}
	for _, g := range t.Garments() {
		if n := t.Partners[g.ID]; n > 0 {
			p.Partners = append(p.Partners, wardrobe.Partner{Garment: g, Outfits: t.count(n)})
		}
	}
	slices.SortFunc(p.Partners, func(a, b wardrobe.Partner) int {
		return cmp.Or(b.Outfits-a.Outfits, wardrobe.CompareIDs(a.Garment.ID, b.Garment.ID))
	})
	for _, day := range t.Days {
		p.Weathers = append(p.Weathers, t.settings[day].weather)
	}
	p.Weathers = slices.Compact(p.Weathers)
	for _, s := range t.settings[:len(t.settings)/len(typicalDays)] {
		if slices.ContainsFunc(t.Days, func(day int) bool { return t.settings[day].occasion == s.occasion }) {
			p.Occasions = append(p.Occasions, s.occasion.Name)
		}
	}
	if !t.suited {
		p.WhyNone = new(remark(wardrobe.Msg("shopping.suits_no_day")))
	} else if p.Outfits == 0 {
		p.WhyNone = new(whyNone(&p.Garment, t.lacks, t.noRainCover))
	}
	return p
}

// whyNone says why a garment that suits some day makes no outfit. lacks is as Census.Lacks gives it.
func whyNone(g *wardrobe.Garment, lacks wardrobe.Category, noRainCover bool) wardrobe.Remark {
	forRain := lexicon.FactsOf(g).Has(lexicon.Rainwear) || g.Type == "umbrella"
	switch {
	case lacks == wardrobe.Outer && forRain && noRainCover:
		return remark(wardrobe.Msg("shopping.lacks_rain_cover"))
	case lacks == "":
		return remark(wardrobe.Msg("shopping.never_complete"))
	}
	return remark(wardrobe.Msg("shopping.lacks_" + string(lacks)))
}

// count rounds an estimate to two figures.
func (t *trial) count(n int) int { return rounded(n, t.Estimated) }

func rounded(n int, estimated bool) int {
	unit := 1
	for estimated && n >= 100*unit {
		unit *= 10
	}
	return (n + unit/2) / unit * unit
}

// best takes first the days that suit the garment most and come often, and spreads over the weathers and
// occasions. climate has the days of each weather in a year.
func (t *trial) best(climate map[wardrobe.Weather]float64) (best []wardrobe.Pairing) {
	const perRepeatedWeather, perRepeatedOccasion, perOccasionDown, ifRainy, perRarity = 1.5, 1, 0.3, 1, 1
	g, ids := &t.pieces[0], wardrobe.IDsOf(t.pieces)
	costs, occasions := map[int]float64{}, len(t.settings)/len(typicalDays)
	for _, day := range t.Days {
		costs[day] = t.Fit(g.ID, day) + perOccasionDown*float64(day%occasions) - perRarity*math.Log(1+climate[t.settings[day].weather])
		if t.settings[day].weather == wardrobe.RainyWeather && !g.Waterproof {
			costs[day] += ifRainy
		}
	}
	var looks []guards.Arrangement
	for left, tries := slices.Clone(t.Days), 0; len(left) > 0 && len(best) < mostBest && tries < 2*mostBest; tries++ {
		day := slices.MinFunc(left, func(a, b int) int { return cmp.Compare(math.Round(100*costs[a]), math.Round(100*costs[b])) })
		left = slices.DeleteFunc(left, func(d int) bool { return d == day })
		look, s := t.Best(g.ID, day, looks, ids...), t.settings[day]
		if look == nil {
			continue
		}
		looks, best = append(looks, look), append(best, wardrobe.Pairing{Occasion: s.occasion.Name, Weather: s.weather, Items: look.Items()})
		for _, other := range left {
			if t.settings[other].weather == s.weather {
				costs[other] += perRepeatedWeather
			}
			if t.settings[other].occasion == s.occasion {
				costs[other] += perRepeatedOccasion
			}
		}
	}
	return best
}
