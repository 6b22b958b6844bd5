package planner

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

// chooseUnlike is choose for an outfit that is none of some others. Leaving off a coat that the
// day calls for does not make it another.
func chooseUnlike(s *stylist.Stylist, surcharge func(guards.Worn) float64, others [][]string) (stylist.Fitting, bool) {
	const mostTries = 5
	for range mostTries {
		fit, found := choose(s, surcharge, others)
		if !found || fit.Look.First(wardrobe.Outer) != nil {
			return fit, found
		}
		sameClothes := stylist.Only(fit.Look.IDs())
		anyCoat := func(p guards.Worn) float64 {
			if p.Category == wardrobe.Outer || p.Category == wardrobe.Accessory {
				return surcharge(p)
			}
			return sameClothes(p)
		}
		coated, _ := s.Try(anyCoat, nil)
		if coated.Look.First(wardrobe.Outer) == nil || coated.Faults > fit.Faults {
			return fit, true
		}
		if !repeats(s, coated, others) {
			return coated, true
		}
		others = append(slices.Clip(others), fit.Look.IDs())
	}
	return stylist.Fitting{}, false
}

// choose returns the best outfit, preferring one without faults if it costs only a little more.
func choose(s *stylist.Stylist, surcharge func(guards.Worn) float64, unlike [][]string) (stylist.Fitting, bool) {
	const unsuitable = 15
	fit, found := s.Try(surcharge, unlike)
	if fit.Faults == 0 {
		return fit, found
	}
	proper, _ := s.Try(func(p guards.Worn) float64 { return surcharge(p) + costIf(s.Unsuitable(p.Piece), unsuitable) }, unlike)
	if proper.Look != nil && proper.Faults < fit.Faults && proper.Cost < fit.Cost+unsuitable && !leavesOffCoat(proper, fit) {
		return proper, true
	}
	return fit, true
}

// leavesOffCoat reports whether an outfit has no coat where another has one. It may then have fewer faults, and be no better.
func leavesOffCoat(fit, other stylist.Fitting) bool {
	return fit.Look.First(wardrobe.Outer) == nil && other.Look.First(wardrobe.Outer) != nil
}

func repeats(s *stylist.Stylist, fit stylist.Fitting, others [][]string) bool {
	return slices.ContainsFunc(others, func(ids []string) bool { return s.SameOutfit(ids, fit.Look.IDs()) })
}
