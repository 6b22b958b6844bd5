package guards

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// OpenReserve makes the whole reserve usable, for when the owner's rules leave
// no outfit without it. It reports whether there was any.
func (c *Checker) OpenReserve() bool {
	if len(c.held) == 0 {
		return false
	}
	c.release(func(*Piece) bool { return true })
	slices.SortFunc(c.usable, byID)
	c.leastMisfit = c.findLeastMisfits()
	return true
}

// drawOnReserve makes usable whatever of the reserve meets a need better than
// anything that is usable already. The reserve is what is in the wash, and the
// rest of any set of which a part is away.
func (c *Checker) drawOnReserve(dirty []*Piece) {
	c.held = slices.DeleteFunc(dirty, func(p *Piece) bool { return c.bar(p) != "" })
	c.holdBackBrokenSets()
	if len(c.held) == 0 {
		return
	}
	for _, s := range c.rules.always {
		if !c.offers(s.matches) {
			c.release(s.matches)
		}
	}
	dress := c.fittest(wardrobe.Dress)
	c.improve(wardrobe.Top, dress)
	c.improve(wardrobe.Bottom, dress)
	c.improve(wardrobe.Dress, max(c.fittest(wardrobe.Top), c.fittest(wardrobe.Bottom)))
	c.improve(wardrobe.Shoes, noGarment)
	if c.NeedsRainCover() || c.brief.Forecast.HighC < anyCoatBelowHighC {
		c.improve(wardrobe.Outer, noGarment)
	}
}

func (c *Checker) holdBackBrokenSets() {
	broken := map[string]bool{}
	for i := range c.brief.Absent {
		away := &c.brief.Absent[i].Garment
		standsIn := func(p *Piece) bool { return p.Set == away.Set && p.Category == away.Category }
		if inSet(away) && away.SuitsOccasion(c.brief.Occasion) && !c.offers(standsIn) {
			broken[away.Set] = true
		}
	}
	c.usable = slices.DeleteFunc(c.usable, func(p *Piece) bool {
		if broken[p.Set] && inSet(p.Garment) && !p.Pinned {
			p.barred, c.held = barredBySet, append(c.held, p)
		}
		return p.barred != ""
	})
}

// improve releases the garments of a category that suit the day better than
// both its usable ones and the other way to dress. Clean ones go first.
func (c *Checker) improve(category wardrobe.Category, otherWay int) {
	for _, dirty := range [...]bool{false, true} {
		if toBeat := min(c.fittest(category), otherWay); toBeat > 0 {
			c.release(func(p *Piece) bool { return p.Category == category && p.Dirty() == dirty && c.unfitness(p) < toBeat })
		}
	}
}

// release takes along the rest of a dirty garment's set.
func (c *Checker) release(wanted want) {
	sets := map[string]bool{}
	for _, p := range c.held {
		if p.Dirty() && inSet(p.Garment) && wanted(p) {
			sets[p.Set] = true
		}
	}
	c.held = slices.DeleteFunc(c.held, func(p *Piece) bool {
		if !wanted(p) && (!sets[p.Set] || !inSet(p.Garment)) {
			return false
		}
		p.barred, c.byID[p.ID], c.usable = "", p, append(c.usable, p)
		return true
	})
}

func (c *Checker) fittest(category wardrobe.Category) int {
	least := noGarment
	for _, p := range c.usable {
		if p.Category != category {
			continue
		}
		if least = min(least, c.unfitness(p)); least == 0 || p.Pinned {
			return 0
		}
	}
	return least
}

// unfitness is 0 for a garment that would do. A step off the occasion still does.
func (c *Checker) unfitness(p *Piece) int {
	const outOfPlace = 3
	off, kind := c.OffOccasion(p), c.brief.Occasion.Kind
	switch {
	case off > 1 || off < -1,
		c.Dressed() && off != 0 && (p.Is(wardrobe.Sporty) || p.Is(wardrobe.Shorts)),
		kind == wardrobe.Sport && p.Category != wardrobe.Top && p.Category != wardrobe.Outer && p.Formality > 1 && !p.Is(wardrobe.Sporty),
		kind == wardrobe.Outdoors && (p.Is(wardrobe.Heeled) || p.Is(wardrobe.Tailored)),
		c.brief.Forecast.LowC <= 0 && p.Is(wardrobe.BareLegs) && !c.offers(func(q *Piece) bool { return q.Place() == wardrobe.Legs }),
		p.Category == wardrobe.Outer && c.NeedsRainCover() && !p.Waterproof:
		return outOfPlace + c.misfit(p)
	}
	return c.misfit(p)
}
