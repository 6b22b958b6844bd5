package daily

import (
	"context"
	"errors"

	"wardrobe/internal/app"
	"wardrobe/internal/notify"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// plannedInstead makes the message from the day's planned outfit when there is no forecast to suggest one by.
// With any other failure, or no outfit that can be worn, it returns m and failure as they are.
func plannedInstead(ctx context.Context, c *app.Closet, req app.Request, m notify.Message, failure error) (notify.Message, error) {
	if wardrobe.KindOf(failure) != wardrobe.Unavailable || errors.Is(failure, app.ErrNoWeather) || req.Place != "" || req.Saved != nil {
		return m, failure
	}
	day, err := c.PlannedOn(ctx, req.Date, nil)
	if err != nil || day == nil || !app.CanBeWorn(day.Outfit) {
		return m, failure
	}
	m = notify.Message{Outfit: day.Outfit.Items, Link: linkTo(c), Report: wardrobe.Report{
		Status: wardrobe.RunOK, Date: day.Date, Occasion: day.Occasion, DressCode: *day.DressCode, Requested: 1,
		Forecast: day.Forecast, Constraints: day.Constraints, Outfits: []wardrobe.Outfit{*day.Outfit}, Closet: c.Name(),
	}}
	m.Title, m.Body = report.PlannedAlone(day, c.App().Writer(words.CommandLine))
	m.Title, m.Text = titleFor(c, m.Title), withCredit(m.Body, day.Forecast)
	return m, nil
}
