package app

import (
	"context"

	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Events returns days as an iCalendar file, with an all-day event for each that has an outfit.
// A date has one event, which a later file updates, whichever plan it comes from.
func (c *Closet) Events(ctx context.Context, days []wardrobe.PlanDay) (string, error) {
	events := report.Events(days, c.Writer(ctx, words.Page))
	if len(events) == 0 {
		return "", wardrobe.NotFound.Err("calendar.no_events")
	}
	s, err := c.open(ctx)
	if err == nil {
		err = s.StampEvents(ctx, events)
	}
	return report.Calendar(events), err
}

// DayEvents is Events for n days of the calendar.
func (c *Closet) DayEvents(ctx context.Context, first wardrobe.Date, n int) (string, error) {
	days, err := c.Days(ctx, first, n)
	if err != nil {
		return "", err
	}
	asPlanned := make([]wardrobe.PlanDay, len(days))
	for i := range days {
		asPlanned[i] = days[i].AsPlanDay()
	}
	return c.Events(ctx, asPlanned)
}
