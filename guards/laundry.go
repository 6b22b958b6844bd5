package guards

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// Dirty reports whether the garment is in the wash.
func (p *Piece) Dirty() bool { return p.absence == wardrobe.InWash }

// laundry warns of a garment that is in the wash or lent out. One gets this far
// only if it is pinned, or nothing clean would do.
func (c *Checker) laundry(t *trial) []objection {
	var objections []objection
	for _, w := range t.look {
		one, is := []*Piece{w.Piece}, w.Verb("is", "are")
		switch {
		case w.absence == "":
		case w.Pinned:
			objections = append(objections, warn(wardrobe.CauseRequest, one, "%s %s %s, but you asked for %s.", w.The(), is, w.absence, w.Verb("it", "them"))...)
		default:
			objections = append(objections, warn(wardrobe.CauseCloset, one, "It is time to wash: %s %s not clean, and nothing clean would do instead.", w.The(), is)...)
		}
	}
	return objections
}

// reserve is what a request uses only where nothing else would do: garments in
// the wash, and the rest of a set of which a part is away.
type reserve struct {
	*Checker
	held []*Piece
}

// drawOnReserve makes usable whatever of the reserve meets a need better than
// anything that is usable already.
func (c *Checker) drawOnReserve(dirty []*Piece) {
	r := reserve{c, slices.DeleteFunc(dirty, func(p *Piece) bool { return c.bar(p) != "" })}
	r.holdBackBrokenSets()
	if len(r.held) == 0 {
		return
	}
	for _, s := range c.rules.always {
		if !c.offers(s.matches) {
			r.release(s.matches)
		}
	}
	dress := r.best(wardrobe.Dress)
	r.improve(wardrobe.Top, dress)
	r.improve(wardrobe.Bottom, dress)
	r.improve(wardrobe.Dress, max(r.best(wardrobe.Top), r.best(wardrobe.Bottom)))
	r.improve(wardrobe.Shoes, noGarment)
	if c.NeedsRainCover() || c.brief.Forecast.HighC < anyCoatBelowHighC {
		r.improve(wardrobe.Outer, noGarment)
	}
}

func (r *reserve) holdBackBrokenSets() {
	broken := map[string]bool{}
	for i := range r.brief.Absent {
		away := &r.brief.Absent[i].Garment
		standsIn := func(p *Piece) bool { return p.Set == away.Set && p.Category == away.Category }
		if inSet(away) && away.SuitsOccasion(r.brief.Occasion) && !r.offers(standsIn) {
			broken[away.Set] = true
		}
	}
	r.usable = slices.DeleteFunc(r.usable, func(p *Piece) bool {
		if broken[p.Set] && inSet(p.Garment) && !p.Pinned {
			p.barred, r.held = barredBySet, append(r.held, p)
		}
		return p.barred != ""
	})
}

// improve releases the garments of a category that suit the day better than
// both its usable ones and the other way to dress. Clean ones go first.
func (r *reserve) improve(category wardrobe.Category, otherWay int) {
	for _, dirty := range [...]bool{false, true} {
		if toBeat := min(r.best(category), otherWay); toBeat > 0 {
			r.release(func(p *Piece) bool { return p.Category == category && p.Dirty() == dirty && r.unfitness(p) < toBeat })
		}
	}
}

// release takes along the rest of a dirty garment's set.
func (r *reserve) release(wanted want) {
	sets := map[string]bool{}
	for _, p := range r.held {
		if p.Dirty() && inSet(p.Garment) && wanted(p) {
			sets[p.Set] = true
		}
	}
	r.held = slices.DeleteFunc(r.held, func(p *Piece) bool {
		if !wanted(p) && (!sets[p.Set] || !inSet(p.Garment)) {
			return false
		}
		p.barred, r.byID[p.ID], r.usable = "", p, append(r.usable, p)
		return true
	})
}

func (r *reserve) best(category wardrobe.Category) int {
	least := noGarment
	for _, p := range r.usable {
		if p.Category != category {
			continue
		}
		if least = min(least, r.unfitness(p)); least == 0 || p.Pinned {
			return 0
		}
	}
	return least
}

// unfitness is 0 for a garment that would do. A step off the occasion still does.
func (r *reserve) unfitness(p *Piece) int {
	const outOfPlace = 3
	off, kind := r.OffOccasion(p), r.brief.Occasion.Kind
	switch {
	case off > 1 || off < -1,
		r.Dressed() && off != 0 && (p.Is(wardrobe.Sporty) || p.Is(wardrobe.Shorts)),
		kind == wardrobe.Sport && p.Category != wardrobe.Top && p.Category != wardrobe.Outer && p.Formality > 1 && !p.Is(wardrobe.Sporty),
		kind == wardrobe.Outdoors && (p.Is(wardrobe.Heeled) || p.Is(wardrobe.Tailored)),
		r.brief.Forecast.LowC <= 0 && p.Is(wardrobe.BareLegs) && !r.offers(func(q *Piece) bool { return q.Place() == wardrobe.Legs }),
		p.Category == wardrobe.Outer && r.NeedsRainCover() && !p.Waterproof:
		return outOfPlace + r.misfit(p)
	}
	return r.misfit(p)
}
