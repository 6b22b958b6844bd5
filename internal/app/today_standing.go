package app

import (
	"context"

	"wardrobe/internal/wardrobe"
)

// Standing returns what Today shows for a request as a report, with the owner's swaps and without
// what they turned down. ok is false if a model would have to be paid first.
func (c *Closet) Standing(ctx context.Context, req Request) (report wardrobe.Report, ok bool, err error) {
	models := c.modelsFor(req)
	if models.Stylist == "" && models.Weather != "" {
		return report, false, nil
	}
	if models.Stylist != "" {
		asked, err := c.checked(ctx, req)
		if err != nil {
			return report, false, err
		}
		if runID, err := c.modelRunFor(ctx, asked); err != nil || runID == "" {
			return report, false, err
		}
	}
	s, err := c.Suggest(ctx, req)
	if err != nil {
		return report, false, err
	}
	run, outfits := s.Report, s.Outfits
	if models.Stylist != "" {
		answer, err := s.ModelAnswer(ctx)
		if err != nil || len(answer.Outfits) == 0 || !s.sameWeatherAs(answer.Report) {
			return report, false, err
		}
		// With an alternative, the built-in stylist's outfit is the one that leads.
		if answer.Report.Alternative == nil {
			run, outfits = answer.Report, answer.Outfits
		}
	}
	run.Forecast, run.Outfits = s.Report.Forecast, nil
	for _, outfit := range outfits {
		if !hasOutfit(s.brief.Taste.TurnedDown, outfit.GarmentIDs()) {
			run.Outfits = append(run.Outfits, outfit.Outfit)
		}
	}
	return run, len(run.Outfits) > 0, nil
}
