package pipeline

import (
	"context"

	"wardrobe/internal/wardrobe"
)

// shown names the garments of each outfit that the person was shown.
type shown struct {
	Outfits [][]string `json:"outfits"`
	// DressCode is kept because the owner may later teach the occasion's words another.
	DressCode wardrobe.CodeTaken `json:"dress_code"`
}

// reportStage checks once more that nothing about to be shown is broken, and halts if it is.
func reportStage() Step[Recommendation] {
	return Stage[Recommendation, *Recommendation, shown]{
		Name:  wardrobe.StageReport,
		Input: whole[Recommendation],
		Run: func(_ context.Context, r *Recommendation) (out shown, _ error) {
			for _, outfit := range r.styling.Outfits {
				out.Outfits = append(out.Outfits, outfit.GarmentIDs())
			}
			out.DressCode = r.Brief.Occasion.Taken()
			return out, nil
		},
		Check: func(r *Recommendation, _ shown) error {
			s, err := r.stylist()
			if err != nil {
				return err
			}
			if alternative := r.styling.Alternative; alternative != nil {
				if err := s.Verify([]wardrobe.Outfit{*alternative}); err != nil {
					return err
				}
			}
			return s.Verify(r.styling.Outfits)
		},
		Output: func(r *Recommendation, out shown) { r.dressCode = out.DressCode },
	}.Step()
}
