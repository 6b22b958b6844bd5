package planner

import (
	"cmp"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Gaps returns what the days called for that the closet lacks, the most often
// missed first. A date may be among the days several times, and counts once.
// What is only dirty or lent is no gap. window is the days that were looked at.
func Gaps(closet *wardrobe.Situation, days []Day, window int) []wardrobe.Gap {
	var gaps []wardrobe.Gap
	var needs []need
	for i := range days {
		day := &days[i]
		brief := wardrobe.Brief{
			Occasion: lexicon.DayOccasion(&closet.Routine, day.Date, day.Occasion), Forecast: day.Forecast, Constraints: day.Constraints, Available: closet.Garments,
		}
		for _, n := range unmet(&brief) {
			at := slices.IndexFunc(needs, func(other need) bool { return other.name.Equal(n.name) })
			if at < 0 {
				at, gaps, needs = len(gaps), append(gaps, wardrobe.Gap{}), append(needs, n)
			}
			gaps[at].Dates = append(gaps[at].Dates, day.Date)
		}
	}
	for i := range gaps {
		g := &gaps[i]
		g.Dates = slices.Compact(slices.Sorted(slices.Values(g.Dates)))
		g.Days = len(g.Dates)
		m := wardrobe.Msg("planner.gap", "days", g.Days, "count", window, "need", needs[i].name, "assumed", needs[i].isAssumed(closet.Garments))
		g.Code, g.Args, g.Message, g.Need = m.Code, m.Args, words.Writer{}.Say(m), words.Writer{}.Say(needs[i].name)
	}
	slices.SortStableFunc(gaps, func(a, b wardrobe.Gap) int { return cmp.Compare(b.Days, a.Days) })
	return gaps
}

// need is something that a day may call for.
type need struct {
	name   wardrobe.Message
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
	weather := func(slot wardrobe.Category) wardrobe.Message {
		return wardrobe.Msg("planner.need_for_weather", "slot", slot, "warmth", brief.Constraints.WarmthMin)
	}
	occasion := func(slot wardrobe.Category) wardrobe.Message {
		return wardrobe.Msg("planner.need_for_occasion", "slot", slot, "occasion", brief.Occasion.Kind)
	}
	proper := func(p *guards.Piece) bool { return c.OffOccasion(p) == 0 && c.Admits(p) && !c.Fit(p).Forbidden }
	needs := []need{
		{wardrobe.Msg("planner.need_waterproof"), c.NeedsRainCover(), outer, wardrobe.FieldWaterproof, func(p *guards.Piece) bool { return p.Waterproof }},
		{wardrobe.Msg("planner.need_windproof"), c.NeedsWindCover(), outer, wardrobe.FieldWindproof, func(p *guards.Piece) bool { return p.Windproof }},
		{wardrobe.Msg("planner.need_coat"), c.NeedsOuter(), outer, wardrobe.FieldWarmth, c.SuitsWeather},
		{weather(wardrobe.Top), true, tops, wardrobe.FieldWarmth, c.SuitsWeather},
		{weather(wardrobe.Bottom), true, bottoms, wardrobe.FieldWarmth, c.SuitsWeather},
		{weather(wardrobe.Shoes), true, shoes, wardrobe.FieldWarmth, c.SuitsWeather},
		{occasion(wardrobe.Top), true, tops, wardrobe.FieldFormality, proper},
		{occasion(wardrobe.Bottom), true, bottoms, wardrobe.FieldFormality, proper},
		{occasion(wardrobe.Shoes), true, shoes, wardrobe.FieldFormality, proper},
	}
	return slices.DeleteFunc(needs, func(n need) bool { return !n.called || n.metBy(brief.Available) })
}

// metBy also holds if the closet has no garment of the categories at all: they were not
// entered. That does not apply to outer layers.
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

// isAssumed reports whether some garment is only assumed not to meet the need.
func (n *need) isAssumed(garments []wardrobe.Garment) bool {
	return slices.ContainsFunc(garments, func(g wardrobe.Garment) bool { return slices.Contains(n.categories, g.Category) && g.Assumes(n.field) })
}
