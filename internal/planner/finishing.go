package planner

import (
	"slices"

	"wardrobe/guards"
)

// mostPackedAccessories is how many accessories a trip takes only to finish its outfits.
const mostPackedAccessories = 3

// addAccessories finishes the days in the order given, from at most one accessory for each place on the body.
func (s *suitcase) addAccessories(order []int) {
	var packed []*guards.Piece
	isPacked := func(p *guards.Piece) bool {
		return slices.ContainsFunc(packed, func(q *guards.Piece) bool { return q.ID == p.ID })
	}
	finished := func(i int, allowed func(*guards.Piece) bool) guards.Arrangement {
		return s.days[i].Finish(s.fits[i].Look, func(p *guards.Piece) bool { return s.spare(p.ID, i) > 0 && allowed(p) })
	}
	order = slices.DeleteFunc(order, func(i int) bool { return s.fits[i].Look == nil })
	for _, i := range order {
		for _, w := range finished(i, func(p *guards.Piece) bool { return isPacked(p) || guards.FitsWith(packed, p) }) {
			if len(packed) < mostPackedAccessories && !isPacked(w.Piece) && !slices.Contains(s.fits[i].Look, w) {
				packed = append(packed, w.Piece)
			}
		}
	}
	for _, i := range order {
		fit := s.fits[i]
		fit.Look = finished(i, isPacked)
		s.set(i, fit)
	}
}
