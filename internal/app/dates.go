package app

import (
	"cmp"
	"strings"
	"time"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// Now returns the time in the zone of the person's home.
func (a *App) Now() time.Time { return a.now().In(a.homeZone()) }

// Today returns the date at the person's home, or by the machine's clock if
// the home's zone is not known.
func (a *App) Today() wardrobe.Date { return wardrobe.DateOf(a.Now()) }

// ParseDay reads a date, or "yesterday", "today" or "tomorrow" as they are at home.
func (a *App) ParseDay(text string) (wardrobe.Date, error) {
	if days, ok := map[string]int{"yesterday": -1, "today": 0, "tomorrow": 1}[strings.ToLower(text)]; ok {
		return a.Today().AddDays(days), nil
	}
	day, err := lexicon.ParseDate(text)
	return day, wardrobe.WithField("date", err)
}

// ParseComingDay is ParseDay for a day to dress for, which may also be a weekday:
// the next such day, or today if it is one.
func (a *App) ParseComingDay(text string) (wardrobe.Date, error) {
	weekday, err := lexicon.ParseWeekday(text)
	if err != nil {
		return a.ParseDay(text)
	}
	day := a.Today()
	for !strings.EqualFold(day.Format("Monday"), weekday) {
		day = day.AddDays(1)
	}
	return day, nil
}

func (a *App) homeZone() *time.Location {
	if home := a.Settings().Home; home != nil && home.Zone != "" {
		if zone, err := weather.LoadZone(home.Zone); err == nil {
			return zone
		}
	}
	return a.now().Location()
}

// dayUpToTomorrow reads the day on which something was done, today if none is
// given. Tomorrow passes, since it may be that already where the person is.
func (c *Closet) dayUpToTomorrow(date wardrobe.Date) (wardrobe.Date, error) {
	day, err := c.app.ParseDay(cmp.Or(string(date), "today"))
	if today := c.app.Today(); err == nil && day > today.AddDays(1) {
		err = wardrobe.WithField("date", wardrobe.Invalid.Err("closet.future_day", "day", day, "today", today))
	}
	return day, err
}
