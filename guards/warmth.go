package guards

import (
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// These misfits are larger than any distance from the warmth window: for a garment past a
// limit of temperature, and for having no garment at all.
const (
	pastLimit = 10
	noGarment = 100
)

// NeedsOuter reports whether the day is too cold to go without an outer layer.
func (c *Checker) NeedsOuter() bool {
	return c.brief.Forecast.HighC < wardrobe.CoatNeededBelowHighC && !c.air.Sheltered
}

// SuitsWeather reports whether a garment is right for the temperature.
func (c *Checker) SuitsWeather(p *Piece) bool { return c.misfit(p) == 0 }

// Tolerates reports whether the warmth guard lets a garment through: it suits
// the day, or is pinned, or nothing available is better.
func (c *Checker) Tolerates(p *Piece) bool {
	misfit := c.misfit(p)
	if misfit == 0 || p.Pinned || c.bestForARule(p, misfit) {
		return true
	}
	optional := p.Category == wardrobe.Mid || p.Category == wardrobe.Accessory ||
		p.Category == wardrobe.Outer && c.brief.Forecast.HighC >= wardrobe.CoatWelcomeBelowHighC
	if optional && c.tooWarm(p) {
		return false
	}
	return misfit <= c.leastMisfit[p.Category]
}

// bestForARule reports whether the owner always wears such a garment, and has
// none that suits the day better.
func (c *Checker) bestForARule(p *Piece, misfit int) bool {
	return slices.ContainsFunc(c.rules.always, func(s subject) bool {
		return s.matches(p) && !c.offers(func(q *Piece) bool { return s.matches(q) && c.misfit(q) < misfit })
	})
}

// misfit is 0 for a garment that suits the day, and grows as it suits it less.
func (c *Checker) misfit(p *Piece) int {
	steps := c.stepsOutside(p)
	if c.tooBare(p) || c.tooHeavy(p) {
		return pastLimit + steps
	}
	return steps
}

// stepsOutside is the shortlist's warmth test: how far a garment is from being
// within one step of the window.
func (c *Checker) stepsOutside(p *Piece) int {
	switch {
	case p.Category == wardrobe.Accessory,
		p.Category == wardrobe.Top && p.Warmth < wardrobe.MildWarmth,
		p.Category != wardrobe.Outer && p.Warmth == wardrobe.MildWarmth,
		c.isRainCover(p),
		p.Warmth == wardrobe.MildWarmth-1 && p.Is(wardrobe.Heeled) && !p.Is(wardrobe.Open) && c.code.Is(wardrobe.Indoors) && c.code.Is(wardrobe.Polished),
		p.Warmth == wardrobe.MildWarmth-1 && p.Category != wardrobe.Outer && p.Category != wardrobe.Shoes && c.code.Is(wardrobe.Indoors) && !p.Facts().Has(lexicon.Summery):
		return 0
	}
	// A runner is warm enough in a sports jacket that is one step lighter still.
	const warmsOneStepByC = 8
	window, lighter := &c.brief.Constraints, 1
	if c.code.WarmsByC >= warmsOneStepByC && p.Category == wardrobe.Outer && p.Is(wardrobe.Sporty) {
		lighter++
	}
	return max(0, window.WarmthMin-lighter-p.Warmth, p.Warmth-window.WarmthMax-1)
}

func (c *Checker) tooBare(p *Piece) bool {
	if c.brief.Forecast.HighC >= wardrobe.ShortsFromHighC {
		return false
	}
	switch p.Category {
	case wardrobe.Bottom, wardrobe.Dress:
		return p.Is(wardrobe.Shorts)
	case wardrobe.Shoes:
		return p.Is(wardrobe.Open)
	}
	return false
}

func (c *Checker) tooHeavy(p *Piece) bool {
	return p.Warmth >= 4 && c.brief.Forecast.LowC >= wardrobe.HotFromLowC
}

func (c *Checker) tooWarm(p *Piece) bool {
	return c.tooHeavy(p) || !c.tooBare(p) && p.Warmth > c.brief.Constraints.WarmthMax
}

// findLeastMisfits returns the lowest misfit in each category. It treats a dress,
// and a top with a bottom, as alternatives.
func (c *Checker) findLeastMisfits() map[wardrobe.Category]int {
	least := map[wardrobe.Category]int{}
	for _, category := range wardrobe.Categories() {
		best := noGarment
		for _, p := range c.usable {
			if p.Category != category {
				continue
			}
			if best = min(best, c.misfit(p)); best == 0 || p.Pinned {
				best = 0
				break
			}
		}
		least[category] = best
	}
	top, bottom, dress := least[wardrobe.Top], least[wardrobe.Bottom], least[wardrobe.Dress]
	least[wardrobe.Top], least[wardrobe.Bottom] = min(top, dress), min(bottom, dress)
	least[wardrobe.Dress] = min(dress, max(top, bottom))
	return least
}

// warmth drops what is wrong for the temperature. It only warns if the garment
// is pinned, or nothing available is better.
func (c *Checker) warmth(t *trial) []objection {
	var objections []objection
	for _, w := range t.look {
		if !c.SuitsWeather(w.Piece) {
			objections = append(objections, c.wrongWarmth(w)...)
		}
	}
	if !c.NeedsOuter() || t.look.First(wardrobe.Outer) != nil {
		return objections
	}
	high := c.brief.Forecast.HighC
	if c.offers(inCategory(wardrobe.Outer)) {
		return append(objections, drop(wardrobe.Msg("guard.outer_missing", "high_c", high))...)
	}
	gap := c.findGap(inCategory(wardrobe.Outer))
	return append(objections, gap.warn(wardrobe.Msg("guard.outer_unavailable", "high_c", high, "reason", gap.reason))...)
}

func (c *Checker) wrongWarmth(w Worn) []objection {
	tooWarm := c.tooWarm(w.Piece)
	message := func(byRule bool) wardrobe.Message {
		return wardrobe.Msg("guard.wrong_warmth", "garment", w, "too_warm", tooWarm, "temperatures", c.Temperatures(),
			"assumed", w.Assumes(wardrobe.FieldWarmth) && !c.tooBare(w.Piece), "pinned", w.Pinned, "by_rule", byRule)
	}
	switch {
	case w.Pinned:
		return warn(wardrobe.CauseRequest, message(false), w.Piece)
	case !c.Tolerates(w.Piece), w.Slot != w.Category && !c.TakesAsMid(w.Piece):
		return drop(message(false), w.Piece)
	case c.bestForARule(w.Piece, c.misfit(w.Piece)):
		return warn(wardrobe.CauseCloset, message(true), w.Piece)
	}
	gap := c.findGap(func(p *Piece) bool { return p.Category == w.Category && c.SuitsWeather(p) })
	return gap.warn(wardrobe.Msg("guard.warmth_unavailable", "temperatures", c.Temperatures(), "too_warm", tooWarm, "slot", w.Category, "reason", gap.reason))
}

// TakesAsMid reports whether a pullover that is tolerated may also be the mid
// layer. One that is wrong for the day, or dirty, may not, since it could be left off.
func (c *Checker) TakesAsMid(p *Piece) bool {
	misfit := c.misfit(p)
	return misfit == 0 && !p.Dirty() || p.Pinned || c.bestForARule(p, misfit)
}
