package planner

import (
	"cmp"
	"fmt"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// Gaps returns what the days called for that the closet lacks, the most often
// missed first. A date may be among the days several times, and counts once.
// What is only dirty or lent is no gap. window is the days that were looked at.
func Gaps(closet *wardrobe.Situation, days []Day, window int) []wardrobe.Gap {
	var gaps []wardrobe.Gap
	for i := range days {
		day := &days[i]
		brief := wardrobe.Brief{
			Occasion: lexicon.DayOccasion(&closet.Routine, day.Date, day.Occasion), Forecast: day.Forecast, Constraints: day.Constraints, Available: closet.Garments,
		}
		for _, n := range unmet(&brief) {
			at := slices.IndexFunc(gaps, func(g wardrobe.Gap) bool { return g.Need == n.name })
			if at < 0 {
				at, gaps = len(gaps), append(gaps, wardrobe.Gap{Need: n.name, Message: n.lack(closet.Garments)})
			}
			gaps[at].Dates = append(gaps[at].Dates, day.Date)
		}
	}
	for i := range gaps {
		g := &gaps[i]
		g.Dates = slices.Compact(slices.Sorted(slices.Values(g.Dates)))
		g.Days = len(g.Dates)
		g.Message = fmt.Sprintf("On %d of the last %s you needed %s, and %s.", g.Days, wardrobe.CountOf(window, "day"), g.Need, g.Message)
	}
	slices.SortStableFunc(gaps, func(a, b wardrobe.Gap) int { return cmp.Compare(b.Days, a.Days) })
	return gaps
}

// need is something that a day may call for.
type need struct {
	name   string
	called bool
	// A garment of one of the categories meets it by what its field says.
	categories []wardrobe.Category
	field      wardrobe.Field
	meets      func(*guards.Piece) bool
}

func unmet(brief *wardrobe.Brief) []need {
	c := guards.NewChecker(brief)
	outer, shoes := []wardrobe.Category{wardrobe.Outer}, []wardrobe.Category{wardrobe.Shoes}
	tops, bottoms := []wardrobe.Category{wardrobe.Top, wardrobe.Dress}, []wardrobe.Category{wardrobe.Bottom, wardrobe.Dress}
	weather := " for " + wardrobe.WarmthWord(brief.Constraints.WarmthMin) + " weather"
	occasion := " for " + brief.Occasion.Kind + " days"
	proper := func(p *guards.Piece) bool { return c.OffOccasion(p) == 0 && p.SuitsOccasion(brief.Occasion) }
	needs := []need{
		{"a waterproof layer", c.NeedsRainCover(), outer, wardrobe.FieldWaterproof, func(p *guards.Piece) bool { return p.Waterproof }},
		{"a windproof layer", c.NeedsWindCover(), outer, wardrobe.FieldWindproof, func(p *guards.Piece) bool { return p.Windproof }},
		{"a warm coat", c.NeedsOuter(), outer, wardrobe.FieldWarmth, c.SuitsWeather},
		{"a top" + weather, true, tops, wardrobe.FieldWarmth, c.SuitsWeather},
		{"trousers or a skirt" + weather, true, bottoms, wardrobe.FieldWarmth, c.SuitsWeather},
		{"shoes" + weather, true, shoes, wardrobe.FieldWarmth, c.SuitsWeather},
		{"a top" + occasion, true, tops, wardrobe.FieldFormality, proper},
		{"trousers or a skirt" + occasion, true, bottoms, wardrobe.FieldFormality, proper},
		{"shoes" + occasion, true, shoes, wardrobe.FieldFormality, proper},
	}
	return slices.DeleteFunc(needs, func(n need) bool { return !n.called || n.metBy(brief.Available) })
}

// metBy takes someone who has entered no shoes at all, say, not to be barefoot.
func (n *need) metBy(garments []wardrobe.Garment) bool {
	entered := false
	for i := range garments {
		if g := &garments[i]; slices.Contains(n.categories, g.Category) {
			if entered = true; n.meets(&guards.Piece{Garment: g}) {
				return true
			}
		}
	}
	return !entered && n.categories[0] != wardrobe.Outer
}

// lack does not state as fact what is only assumed of a garment.
func (n *need) lack(garments []wardrobe.Garment) string {
	for i := range garments {
		if g := &garments[i]; slices.Contains(n.categories, g.Category) && g.Assumes(n.field) {
			return "you own none that is marked as such"
		}
	}
	return "you own none"
}
