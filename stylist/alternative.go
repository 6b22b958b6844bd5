package stylist

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// Instead returns the built-in stylist's best outfit if each of the model's has a warning
// that it avoids, and otherwise nil. It makes no call.
func (s *Stylist) Instead(outfits []wardrobe.Outfit) *wardrobe.Outfit {
	models := slices.DeleteFunc(slices.Clone(outfits), func(o wardrobe.Outfit) bool { return o.Source != wardrobe.SourceModel })
	if len(models) == 0 {
		return nil
	}
	builtIn := s.Fill(Selection{}).Outfits
	if len(builtIn) == 0 {
		return nil
	}
	for _, outfit := range models {
		if !slices.ContainsFunc(outfit.Warnings, func(w wardrobe.Finding) bool { return avoidable(w, builtIn[0].Warnings) }) {
			return nil
		}
	}
	return &builtIn[0]
}

// avoidable reports whether a warning is about a choice of clothes that another outfit,
// with the warnings given, does not make. One about a rationale is not about the clothes.
func avoidable(w wardrobe.Finding, others []wardrobe.Finding) bool {
	chosen := w.Cause == wardrobe.CauseModel || w.Cause == wardrobe.CauseRules
	return chosen && !isGrounding(w) && !slices.ContainsFunc(others, func(o wardrobe.Finding) bool {
		return o.Code == w.Code && slices.Equal(o.GarmentIDs, w.GarmentIDs)
	})
}
