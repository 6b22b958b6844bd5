package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// addAccessories keeps the best few for each place that the stylist fills without being asked.
func (r *pool) addAccessories() {
	const perPlace = 4
	taken := map[wardrobe.BodyPlace]int{}
	for _, p := range r.ranked[wardrobe.Accessory] {
		place := p.Place()
		if taken[place] == perPlace || !r.day.mayAdd(p.Piece, place) || p.Dirty() || !r.day.Tolerates(p.Piece) {
			continue
		}
		if o := r.option(p.Piece); !o.score.isTaboo() || o.Pinned {
			taken[place]++
			r.extras = append(r.extras, o)
			r.hasTights = r.hasTights || place == wardrobe.Legs
		}
	}
}

// mayAdd reports whether the day gives a reason to wear an accessory. Bags, belts and
// jewelry are left to finish.
func (d *day) mayAdd(p *guards.Piece, place wardrobe.BodyPlace) bool {
	switch place {
	case wardrobe.Legs:
		return d.chill
	case wardrobe.Head:
		return (d.frost || d.coldOutdoors()) && p.Is(wardrobe.Warming) || d.sunHatWeather() && p.Is(wardrobe.Shading)
	case wardrobe.Hands:
		return (d.frost || d.coldOutdoors() && d.onRoughGround() || d.Cycling() && d.plainLow < cyclingGlovesBelowC) && p.Is(wardrobe.Warming)
	case wardrobe.Neck:
		return (d.frost || d.dressFor < scarfBelowC && d.Fit(p).Avoided == 0) && d.kind != wardrobe.Sport && p.Is(wardrobe.Warming)
	case wardrobe.Collar:
		// Where a tie is only customary, none is better than the wrong one.
		required := d.kind == wardrobe.Work || d.Code().Is(wardrobe.Sober)
		return d.wantsTailoring() && !p.Is(wardrobe.Ornament) && (required || d.Fit(p).Avoided == 0)
	case wardrobe.Carried:
		return d.UmbrellaWeather() && !d.active()
	}
	return false
}

// coldOutdoors reports whether a day spent outside calls for a warm hat. Being on the move is no help against wind.
func (d *day) coldOutdoors() bool {
	return d.kind == wardrobe.Outdoors && (d.dressFor < hatOutdoorsBelowC || d.NeedsWindCover() && d.brief.Forecast.LowC < hatOutdoorsBelowC && d.brief.Forecast.HighC < wardrobe.CoatWelcomeBelowHighC)
}

func (d *day) sunHatWeather() bool {
	return d.brief.Forecast.HighC >= sunHatFromHighC && !d.wet && !d.brief.Constraints.Windproof && !d.Cycling() && !d.Dressed() && d.kind != wardrobe.Sport
}

// accessorize adds the underlayers and accessories that the outfit and the day call for.
func (r *pool) accessorize(chosen []*option, earlier []guards.Arrangement) guards.Arrangement {
	worn := slices.DeleteFunc(slices.Concat(chosen, r.always), func(o *option) bool { return o == nil || o.Piece == nil })
	for _, o := range worn {
		worn = append(worn, o.under...)
	}
	for _, place := range [...]wardrobe.BodyPlace{wardrobe.Legs, wardrobe.Neck, wardrobe.Head, wardrobe.Hands, wardrobe.Collar, wardrobe.Carried} {
		if !callsFor(worn, place, r.day.frost) {
			continue
		}
		if o := r.bestExtra(worn, place, earlier); o != nil {
			worn = append(worn, o)
		}
	}
	return guards.Arrange(piecesOf(worn))
}

func callsFor(worn []*option, place wardrobe.BodyPlace, frost bool) bool {
	has := func(s slot, of style) bool {
		return slices.ContainsFunc(worn, func(o *option) bool { return o.slot == s && o.style&of == of })
	}
	legs := func(of style) bool { return has(base, of|onePiece) || has(bottom, of) }
	switch place {
	case wardrobe.Legs:
		if has(base, onePiece) && has(bottom, 0) {
			return false
		}
		return frost && (legs(skirted) || legs(bareLegs)) || legs(skirted|bareLegs) && !has(shoes, open)
	case wardrobe.Collar:
		return has(base, collared) && has(mid, tailored) && !legs(skirted) && !has(mid, summery) && !has(base, summery) && !has(shoes, heeled)
	case wardrobe.Carried:
		return !slices.ContainsFunc(worn, func(o *option) bool { return o.slot == outer && o.Waterproof })
	}
	return true
}

func (r *pool) bestExtra(worn []*option, place wardrobe.BodyPlace, earlier []guards.Arrangement) *option {
	var best *option
	var bestScore score
	for _, extra := range r.extras {
		if extra.Place() != place || !r.day.goesWith(worn, extra) || r.day.spoils(worn, extra) {
			continue
		}
		total := extra.score.plus(cost(tieCost(worn, extra) + when(place == wardrobe.Collar && !r.day.Code().Is(wardrobe.Sober), repeatCost(earlier, extra))))
		total.cost -= when(place == wardrobe.Collar && r.day.note.WantsColorOf(extra.Garment), wishedTie)
		for _, o := range worn {
			total.cost += accentCost(o, extra)
		}
		if best == nil || total.less(bestScore) {
			best, bestScore = extra, total
		}
	}
	return best
}

// spoils reports whether an outfit is better without an accessory: a cap with a skirt or, short
// of a hard frost, a patterned scarf on a patterned coat at an occasion that is dressed for.
func (d *day) spoils(worn []*option, extra *option) bool {
	return slices.ContainsFunc(worn, func(o *option) bool {
		return extra.TypeInfo().Name == "cap" && o.Has(skirted) && !o.Has(shorts) ||
			d.Dressed() && d.plainLow > anyScarfBelowC && extra.Place() == wardrobe.Neck && extra.Has(patterned) && o.slot == outer && o.Has(patterned)
	})
}

// accentCost scores a garment against one that shows only a little: an accessory or an underlayer.
func accentCost(a, b *option) float64 {
	return colorCost(a, b) + when(a.Has(patterned) && b.Has(patterned), twoPatterns)
}

// goesWith reports whether an accessory has a free place and breaks no rule.
func (d *day) goesWith(worn []*option, extra *option) bool {
	return guards.FitsWith(piecesOf(worn), extra.Piece) &&
		!slices.ContainsFunc(worn, func(o *option) bool { return d.KeepsApart(o.Piece, extra.Piece) })
}

func piecesOf(options []*option) []*guards.Piece {
	pieces := make([]*guards.Piece, len(options))
	for i, o := range options {
		pieces[i] = o.Piece
	}
	return pieces
}
