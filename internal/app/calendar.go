package app

import (
	"cmp"
	"context"
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/planner"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// maxCalendarDays is the most days that are read at once.
const maxCalendarDays = 366

// Days returns n days from first, or from today if that is empty, checked against the closet,
// the forecast and the hours as they are now. first may be a word such as "monday".
func (c *Closet) Days(ctx context.Context, first wardrobe.Date, n int) ([]wardrobe.CalendarDay, error) {
	days, err := c.storedDays(ctx, first, n)
	if err != nil {
		return nil, err
	}
	calendar, err := c.calendarOf(ctx, days, c.app.Today())
	if err != nil {
		return nil, err
	}
	return calendar.Check(), nil
}

// Day is Days for one day.
func (c *Closet) Day(ctx context.Context, date wardrobe.Date) (wardrobe.CalendarDay, error) {
	days, err := c.Days(ctx, date, 1)
	if err != nil {
		return wardrobe.CalendarDay{}, err
	}
	return days[0], nil
}

// DayGlance is a day with no checks and no weather, for a view of many.
type DayGlance struct {
	Date wardrobe.Date
	// Garments are the first outfit that was worn or, on a day that is not over, else the one planned.
	Garments   []wardrobe.Garment
	Worn, Away bool
}

// Glance is Days with only the garments. It asks no provider.
func (c *Closet) Glance(ctx context.Context, first wardrobe.Date, n int) ([]DayGlance, error) {
	days, err := c.storedDays(ctx, first, n)
	if err != nil {
		return nil, err
	}
	wears, err := c.Wears(ctx, days[0].Date, days[n-1].Date)
	if err != nil {
		return nil, err
	}
	index, err := fromStore(ctx, c, func(s *store.Store) (garmentIndex, error) { return indexOnRecord(ctx, s) })
	glances := make([]DayGlance, n)
	for i := range days {
		day := &days[i]
		glances[i] = DayGlance{Date: day.Date, Away: day.Away}
		if worn := wearsOn(wears, day.Date); len(worn) > 0 {
			glances[i].Garments, glances[i].Worn = index.outfit(worn[0].GarmentIDs), true
		} else if day.Date >= c.app.Today() {
			glances[i].Garments = index.outfit(day.Outfit(0))
		}
	}
	return glances, err
}

// storedDays returns a day for each of n dates.
func (c *Closet) storedDays(ctx context.Context, first wardrobe.Date, n int) ([]wardrobe.Day, error) {
	if n < 1 || n > maxCalendarDays {
		return nil, wardrobe.WithField("days", wardrobe.Invalid.Err("calendar.bad_days", "limit", maxCalendarDays, "days", n))
	}
	first, err := c.app.ParseComingDay(cmp.Or(string(first), "today"))
	if err != nil {
		return nil, err
	}
	stored, err := fromStore(ctx, c, func(s *store.Store) ([]wardrobe.Day, error) { return s.Days(ctx, first, first.AddDays(n-1)) })
	return everyDay(stored, first, n), err
}

// everyDay fills the gaps between stored days with blank ones.
func everyDay(stored []wardrobe.Day, first wardrobe.Date, n int) []wardrobe.Day {
	days := make([]wardrobe.Day, n)
	for i := range days {
		days[i].Date = first.AddDays(i)
	}
	for i := range stored {
		days[stored[i].Date.DaysSince(first)] = stored[i]
	}
	return days
}

func wearsOn(wears []wardrobe.Wear, date wardrobe.Date) (on []wardrobe.Wear) {
	for _, wear := range wears {
		if wear.Date == date {
			on = append(on, wear)
		}
	}
	return on
}

// calendarOf prepares days in a row to be checked, with the forecast as it now stands.
func (c *Closet) calendarOf(ctx context.Context, days []wardrobe.Day, today wardrobe.Date) (planner.Calendar, error) {
	calendar, err := c.calendarBefore(ctx, days[0].Date, today)
	if err != nil {
		return calendar, err
	}
	s, err := c.open(ctx)
	if err != nil {
		return calendar, err
	}
	for _, day := range c.app.refreshWeather(ctx, days, func(*wardrobe.Day) bool { return true }) {
		if day.IsPlanned() || c.Exists() && day.Date == today {
			_ = s.SaveWeather(ctx, day) // the days can be shown all the same
		}
	}
	for i := range days {
		days[i].Place = c.app.awayPlace(days[i].Place)
	}
	calendar.Days, err = entriesOf(ctx, s, days)
	return calendar, err
}

// calendarBefore returns a calendar that has only the days from today up to first.
func (c *Closet) calendarBefore(ctx context.Context, first, today wardrobe.Date) (calendar planner.Calendar, _ error) {
	now, err := c.situation(ctx)
	if err != nil {
		return calendar, err
	}
	s, err := c.open(ctx)
	if err != nil {
		return calendar, err
	}
	index, err := indexOnRecord(ctx, s)
	if err != nil {
		return calendar, err
	}
	calendar = planner.Calendar{Closet: &now, Garment: func(id string) *wardrobe.Garment { return index[id] }, Today: today, Units: c.app.Settings().Units}
	before, err := s.Days(ctx, today, first.AddDays(-1))
	if err == nil && len(before) > 0 {
		calendar.Before, err = entriesOf(ctx, s, before)
	}
	return calendar, err
}

// entriesOf adds to days, of which there is at least one, their plans and their wears.
func entriesOf(ctx context.Context, s *store.Store, days []wardrobe.Day) ([]planner.Entry, error) {
	first, last := days[0].Date, days[len(days)-1].Date
	plans, err := s.PlansWithin(ctx, first, last)
	if err != nil {
		return nil, err
	}
	wears, err := s.Wears(ctx, first, last)
	entries := make([]planner.Entry, len(days))
	for i := range days {
		e := &entries[i]
		e.Day, e.Wears = days[i], wearsOn(wears, days[i].Date)
		if k := slices.IndexFunc(plans, func(p store.Plan) bool { return p.ID == e.PlanID }); k >= 0 {
			if e.Asked = askedOf(&plans[k]); e.Away {
				e.Leaving = plans[k].First
			}
		}
	}
	return entries, err
}

// livedDays returns the days of a range that were lived or are planned, and whose weather
// is known, each with its occasion. It asks no provider.
func (c *Closet) livedDays(ctx context.Context, from, to wardrobe.Date) ([]wardrobe.Day, error) {
	routine, err := c.Routine(ctx)
	if err != nil {
		return nil, err
	}
	wears, err := c.Wears(ctx, from, to)
	if err != nil {
		return nil, err
	}
	days, err := fromStore(ctx, c, func(s *store.Store) ([]wardrobe.Day, error) { return s.Days(ctx, from, to) })
	days = slices.DeleteFunc(days, func(d wardrobe.Day) bool {
		return d.Weather == nil || d.Weather.Source == "scenario" || len(d.Outfits) == 0 && wearsOn(wears, d.Date) == nil
	})
	for i := range days {
		days[i].Occasion = lexicon.DayOccasion(&routine, days[i].Date, days[i].Occasion).Name
	}
	return days, err
}
