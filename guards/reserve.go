package guards

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// OpenReserve makes the whole reserve usable, for when the owner's rules leave
// no outfit without it. It reports whether there was any.
func (c *Checker) OpenReserve() bool {
	if len(c.reserve) == 0 {
		return false
	}
	c.release(func(*Piece) bool { return true })
	slices.SortFunc(c.usable, byID)
	c.leastMisfit = c.findLeastMisfits()
	return true
}

// useReserve sets up the reserve, and releases the garments in it that suit the day
// better than any usable one.
func (c *Checker) useReserve(dirty []*Piece) {
	c.reserve = slices.DeleteFunc(dirty, func(p *Piece) bool { return c.bar(p) != 0 })
	c.reserveIncompleteSets()
	if len(c.reserve) == 0 {
		return
	}
	for _, s := range c.rules.always {
		if !c.offers(s.matches) {
			c.release(s.matches)
		}
	}
	dress := c.leastUnfitness(wardrobe.Dress)
	c.releaseBetter(wardrobe.Top, dress)
	c.releaseBetter(wardrobe.Bottom, dress)
	c.releaseBetter(wardrobe.Dress, max(c.leastUnfitness(wardrobe.Top), c.leastUnfitness(wardrobe.Bottom)))
	c.releaseBetter(wardrobe.Shoes, noGarment)
	if c.NeedsRainCover() || c.brief.Forecast.HighC < wardrobe.CoatWelcomeBelowHighC {
		c.releaseBetter(wardrobe.Outer, noGarment)
	}
}

func (c *Checker) reserveIncompleteSets() {
	broken := map[string]bool{}
	for i := range c.brief.Absent {
		away := &c.brief.Absent[i].Garment
		replaces := func(p *Piece) bool { return p.Set == away.Set && p.Category == away.Category }
		if inSet(away) && c.Admits(&Piece{Garment: away}) && !c.offers(replaces) {
			broken[away.Set] = true
		}
	}
	c.usable = slices.DeleteFunc(c.usable, func(p *Piece) bool {
		if broken[p.Set] && inSet(p.Garment) && !p.Pinned {
			p.barred, c.reserve = wardrobe.SetIncomplete, append(c.reserve, p)
		}
		return p.barred != 0
	})
}

// releaseBetter releases the garments of a category whose unfitness is below both that of
// its usable garments and that of the alternative (a dress for a top, say). It tries clean ones first.
func (c *Checker) releaseBetter(category wardrobe.Category, alternative int) {
	for _, dirty := range [...]bool{false, true} {
		if toBeat := min(c.leastUnfitness(category), alternative); toBeat > 0 {
			c.release(func(p *Piece) bool { return p.Category == category && p.Dirty() == dirty && c.unfitness(p) < toBeat })
		}
	}
}

// release makes the wanted garments of the reserve usable, with the rest of the set of any dirty one.
func (c *Checker) release(wanted want) {
	sets := map[string]bool{}
	for _, p := range c.reserve {
		if p.Dirty() && inSet(p.Garment) && wanted(p) {
			sets[p.Set] = true
		}
	}
	c.reserve = slices.DeleteFunc(c.reserve, func(p *Piece) bool {
		if !wanted(p) && (!sets[p.Set] || !inSet(p.Garment)) {
			return false
		}
		p.barred, c.byID[p.ID], c.usable = 0, p, append(c.usable, p)
		return true
	})
}

func (c *Checker) leastUnfitness(category wardrobe.Category) int {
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

// unfitness is misfit plus a penalty for being clearly wrong for the occasion, the frost or
// the rain. One step of formality off the occasion has no penalty.
func (c *Checker) unfitness(p *Piece) int {
	const outOfPlace = 3
	off := c.OffOccasion(p)
	switch {
	case off > 1 || off < -1,
		c.Dressed() && off != 0 && (p.Is(wardrobe.Sporty) || p.Is(wardrobe.Shorts)),
		c.Fit(p).Forbidden,
		c.brief.Occasion.Kind == wardrobe.Sport && p.Category != wardrobe.Top && p.Category != wardrobe.Outer && p.Formality > 1 && !p.Is(wardrobe.Sporty),
		c.air.Frost && p.Is(wardrobe.BareLegs) && !c.offers(func(q *Piece) bool { return q.Place() == wardrobe.Legs }),
		p.Category == wardrobe.Outer && c.NeedsRainCover() && !p.Waterproof:
		return outOfPlace + c.misfit(p)
	}
	return c.misfit(p)
}
