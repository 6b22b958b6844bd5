package app

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// WornOutfit is an entry of the wear log, with its garments.
type WornOutfit struct {
	wardrobe.Wear
	Garments wardrobe.List[wardrobe.Garment] `json:"garments"`
}

// Wear logs an outfit as worn, with what it says to bring. Unless a date is given, that
// is on the day its run was for, or else today. If the same garments are logged for that
// day already, it returns that entry, and added is false.
func (c *Closet) Wear(ctx context.Context, choice OutfitChoice, date wardrobe.Date) (worn WornOutfit, added bool, err error) {
	chosen, err := c.choose(ctx, choice)
	if err != nil {
		return worn, false, err
	}
	if date, err = c.dayUpToTomorrow(cmp.Or(date, chosen.run.Date)); err != nil {
		return worn, false, err
	}
	run, err := c.runOfDay(ctx, date, chosen.run)
	if err != nil {
		return worn, false, err
	}
	err = c.changeAndRelearn(ctx, func(s *store.Store, index garmentIndex) error {
		worn.Garments = index.outfit(slices.Concat(chosen.ids, chosen.bring))
		worn.Wear, added, err = s.AddWearOnce(ctx, date, slices.SortedFunc(slices.Values(wardrobe.IDsOf(worn.Garments)), wardrobe.CompareIDs))
		for i := 0; added && err == nil && i < len(chosen.earlier); i++ {
			err = s.AddSkip(ctx, worn.Wear, slices.SortedFunc(slices.Values(chosen.earlier[i].GarmentIDs()), wardrobe.CompareIDs))
		}
		if err != nil {
			return err
		}
		return recordLivedDay(ctx, s, date, &run)
	})
	return worn, added, err
}

// runOfDay returns the run that an outfit came from if it was for that date, else the
// latest for that date, else none.
func (c *Closet) runOfDay(ctx context.Context, date wardrobe.Date, from wardrobe.Report) (wardrobe.Report, error) {
	if from.Date == date {
		return from, nil
	}
	id, err := fromStore(ctx, c, func(s *store.Store) (string, error) { return s.LatestRunOn(ctx, date) })
	if id == "" || err != nil {
		return wardrobe.Report{}, err
	}
	return c.Report(ctx, id, false)
}

// recordLivedDay gives a day the weather and occasion that it was dressed for, where it has none. A scenario is no real day.
func recordLivedDay(ctx context.Context, s *store.Store, date wardrobe.Date, run *wardrobe.Report) error {
	day, err := s.Day(ctx, date)
	if err != nil {
		return err
	}
	if run.Forecast != nil && run.Forecast.Source != "scenario" {
		day.Weather = cmp.Or(day.Weather, run.Forecast)
		if !day.IsPlanned() {
			day.Occasion = cmp.Or(day.Occasion, run.Occasion)
		}
	}
	return s.SaveDay(ctx, &day)
}

// UndoWear takes an entry out of the log, or for "" the one logged last, and returns it.
func (c *Closet) UndoWear(ctx context.Context, id string) (worn WornOutfit, err error) {
	if !c.Exists() {
		return worn, wardrobe.NotFound.Err("store.no_wears")
	}
	err = c.changeAndRelearn(ctx, func(s *store.Store, index garmentIndex) (err error) {
		if worn.Wear, err = s.Wear(ctx, wardrobe.CleanID(id)); err != nil {
			return err
		}
		worn.Garments = index.outfit(worn.GarmentIDs)
		return s.DeleteWear(ctx, worn.ID)
	})
	return worn, err
}

// WearLog is Wears with each entry's garments. Its dates may be words such as "yesterday".
func (c *Closet) WearLog(ctx context.Context, from, to wardrobe.Date) (log wardrobe.List[WornOutfit], err error) {
	for _, end := range []*wardrobe.Date{&from, &to} {
		if *end == "" {
			continue
		}
		if *end, err = c.app.ParseDay(string(*end)); err != nil {
			return nil, err
		}
	}
	s, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	index, err := indexOnRecord(ctx, s)
	if err != nil {
		return nil, err
	}
	wears, err := s.Wears(ctx, from, to)
	for _, wear := range wears {
		log = append(log, WornOutfit{wear, index.outfit(wear.GarmentIDs)})
	}
	return log, err
}

// WearCalendar is a month of the wear log. Months are written 2026-03.
type WearCalendar struct {
	Month    string `json:"month"`
	Previous string `json:"previous"`
	Next     string `json:"next"`
	// Days has every day of the month, from the first.
	Days []WearDay `json:"days"`
}

// WearDay is what was worn on a day.
type WearDay struct {
	Date  wardrobe.Date             `json:"date"`
	Wears wardrobe.List[WornOutfit] `json:"wears"`
}

const monthLayout = "2006-01"

// ParseMonth returns the first day of a month written 2026-03, or for "" of the present one, and its length.
func (a *App) ParseMonth(text string) (first wardrobe.Date, days int, _ error) {
	start, err := time.Parse("2006-1", cmp.Or(strings.TrimSpace(text), a.Today().Format(monthLayout)))
	if err != nil {
		return "", 0, wardrobe.WithField("month", wardrobe.Invalid.Err("closet.bad_month", "text", text))
	}
	return wardrobe.DateOf(start), start.AddDate(0, 1, -1).Day(), nil
}

// WearCalendar returns a month of the log, or for "" the present one.
func (c *Closet) WearCalendar(ctx context.Context, month string) (WearCalendar, error) {
	start, n, err := c.app.ParseMonth(month)
	if err != nil {
		return WearCalendar{}, err
	}
	calendar := WearCalendar{Month: start.Format(monthLayout), Previous: start.AddDays(-1).Format(monthLayout), Next: start.AddDays(n).Format(monthLayout)}
	for i := range n {
		calendar.Days = append(calendar.Days, WearDay{Date: start.AddDays(i)})
	}
	log, err := c.WearLog(ctx, start, calendar.Days[len(calendar.Days)-1].Date)
	for _, worn := range log {
		day := &calendar.Days[worn.Date.DaysSince(start)]
		day.Wears = append(day.Wears, worn)
	}
	return calendar, err
}

// Wears returns the log from one day through another, oldest first. An empty
// date leaves that end open. Retired and deleted garments are in it.
func (c *Closet) Wears(ctx context.Context, from, to wardrobe.Date) ([]wardrobe.Wear, error) {
	return fromStore(ctx, c, func(s *store.Store) ([]wardrobe.Wear, error) { return s.Wears(ctx, from, to) })
}

// Uses returns, by garment id, the count of days worn and the first and last of
// them, over the whole log up to today. A garment never worn has the zero Use.
func (c *Closet) Uses(ctx context.Context) (map[string]wardrobe.Use, error) {
	return fromStore(ctx, c, func(s *store.Store) (map[string]wardrobe.Use, error) { return s.Uses(ctx, c.app.Today()) })
}
