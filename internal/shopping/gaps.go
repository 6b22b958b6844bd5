package shopping

import (
	"cmp"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/weather"
)

// gap is a wardrobe.Gap with what each of its days called for.
type gap struct {
	wardrobe.Gap
	needs []need
}

// Gaps returns what the closet lacks that was called for on the last days, today included, or will be on the
// planned ones. The most often missed comes first. known counts the dates of those last days that were lived.
func (c *Closet) Gaps(window int) (gaps []wardrobe.Gap, known int) {
	for _, g := range c.gaps(window) {
		gaps = append(gaps, g.Gap)
	}
	for i := range c.Days {
		if back := c.Today.DaysSince(c.Days[i].Date); back >= 0 && back < window {
			known++
		}
	}
	return gaps, known
}

func (c *Closet) gaps(window int) (gaps []gap) {
	first := c.Today.AddDays(1 - window)
	for i := range c.Days {
		day := &c.Days[i]
		if day.Date < first {
			continue
		}
		for _, n := range c.unmet(day) {
			at := slices.IndexFunc(gaps, func(g gap) bool { return g.needs[0].name.Equal(n.name) })
			if at < 0 {
				at, gaps = len(gaps), append(gaps, gap{})
			}
			gaps[at].Dates, gaps[at].needs = append(gaps[at].Dates, day.Date), append(gaps[at].needs, n)
			if day.Date > c.Today {
				gaps[at].Planned++
			}
		}
	}
	for i := range gaps {
		g, n := &gaps[i], &gaps[i].needs[0]
		g.Days = len(g.Dates)
		past, assumed := g.Days-g.Planned, n.isAssumed(c.Garments)
		m := wardrobe.Msg("planner.gap", "days", past, "count", window, "need", n.name, "assumed", assumed)
		if g.Planned > 0 {
			m = wardrobe.Msg("shopping.gap_ahead", "days", past, "window", window, "count", g.Planned, "need", n.name, "assumed", assumed)
		}
		g.Code, g.Args, g.Message, g.Need = m.Code, m.Args, words.Writer{}.Say(m), words.Writer{}.Say(n.name)
	}
	slices.SortStableFunc(gaps, func(a, b gap) int { return cmp.Compare(b.Days, a.Days) })
	return gaps
}

// closedBy reports whether the garments would have met the need on most of its days.
func (g *gap) closedBy(garments []wardrobe.Garment) bool {
	met := 0
	for i := range g.needs {
		if g.needs[i].metBy(garments) {
			met++
		}
	}
	return 2*met > len(g.needs)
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

// unmet returns what a day called for that the closet lacks. If it has no garment of a category
// at all, they were not entered, and are not missed. That does not apply to outer layers.
func (c *Closet) unmet(day *wardrobe.Day) []need {
	habits := wardrobe.Situation{Routine: c.Routine}
	brief := habits.Brief(day.Date, lexicon.DayOccasion(&c.Routine, day.Date, day.Occasion))
	brief.Forecast, brief.Constraints = *day.Weather, weather.Rules(*day.Weather, wardrobe.Metric)
	return slices.DeleteFunc(needsOf(&brief), func(n need) bool {
		entered := n.categories[0] == wardrobe.Outer || slices.ContainsFunc(c.Garments, n.isFor)
		return !n.called || !entered || n.metBy(c.Garments)
	})
}

func needsOf(brief *wardrobe.Brief) []need {
	c := guards.NewChecker(brief)
	outer, shoes := []wardrobe.Category{wardrobe.Outer}, []wardrobe.Category{wardrobe.Shoes}
	tops, bottoms := []wardrobe.Category{wardrobe.Top, wardrobe.Dress}, []wardrobe.Category{wardrobe.Bottom, wardrobe.Dress}
	season := func(slot wardrobe.Category) wardrobe.Message {
		return wardrobe.Msg("planner.need_for_weather", "slot", slot, "warmth", brief.Constraints.WarmthMin)
	}
	occasion := func(slot wardrobe.Category) wardrobe.Message {
		return wardrobe.Msg("planner.need_for_occasion", "slot", slot, "occasion", brief.Occasion.Kind)
	}
	proper := func(p *guards.Piece) bool { return c.OffOccasion(p) == 0 && c.Admits(p) && !c.Fit(p).Forbidden }
	return []need{
		{wardrobe.Msg("planner.need_waterproof"), c.NeedsRainCover(), outer, wardrobe.FieldWaterproof, func(p *guards.Piece) bool { return p.Waterproof }},
		{wardrobe.Msg("planner.need_windproof"), c.NeedsWindCover(), outer, wardrobe.FieldWindproof, func(p *guards.Piece) bool { return p.Windproof }},
		{wardrobe.Msg("planner.need_coat"), c.NeedsOuter(), outer, wardrobe.FieldWarmth, c.SuitsWeather},
		{season(wardrobe.Top), true, tops, wardrobe.FieldWarmth, c.SuitsWeather},
		{season(wardrobe.Bottom), true, bottoms, wardrobe.FieldWarmth, c.SuitsWeather},
		{season(wardrobe.Shoes), true, shoes, wardrobe.FieldWarmth, c.SuitsWeather},
		{occasion(wardrobe.Top), true, tops, wardrobe.FieldFormality, proper},
		{occasion(wardrobe.Bottom), true, bottoms, wardrobe.FieldFormality, proper},
		{occasion(wardrobe.Shoes), true, shoes, wardrobe.FieldFormality, proper},
	}
}

func (n *need) isFor(g wardrobe.Garment) bool { return slices.Contains(n.categories, g.Category) }

func (n *need) metBy(garments []wardrobe.Garment) bool {
	for i := range garments {
		if g := &garments[i]; slices.Contains(n.categories, g.Category) && n.meets(&guards.Piece{Garment: g}) {
			return true
		}
	}
	return false
}

// isAssumed reports whether some garment is only assumed not to meet the need.
func (n *need) isAssumed(garments []wardrobe.Garment) bool {
	return slices.ContainsFunc(garments, func(g wardrobe.Garment) bool { return n.isFor(g) && g.Assumes(n.field) })
}
