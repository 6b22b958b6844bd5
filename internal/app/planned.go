package app

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"wardrobe/internal/planner"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// PlannedOn returns a day if it has a planned outfit that is still to be worn, and otherwise nil.
// Once the first part of a day in two parts is logged, its second outfit takes the first's place.
// It is checked against weather that was typed or read from a file, and else against its own.
func (c *Closet) PlannedOn(ctx context.Context, date wardrobe.Date, given *wardrobe.Forecast) (*wardrobe.CalendarDay, error) {
	days, err := c.storedDays(ctx, date, 1)
	if err != nil || len(days[0].Outfits) == 0 {
		return nil, err
	}
	if given != nil && (given.Source == "typed" || given.Source == "file") {
		days[0].Weather, days[0].WeatherGiven = given, true
	}
	calendar, err := c.calendarOf(ctx, days, min(c.app.Today(), c.app.todayWhere(&days[0])))
	if err != nil {
		return nil, err
	}
	day := calendar.Check()[0]
	if second := day.SecondOutfit; day.Worn && second != nil &&
		!slices.ContainsFunc(day.Wears, func(w wardrobe.Wear) bool { return wardrobe.SameGarments(w.GarmentIDs, second.GarmentIDs()) }) {
		day.Outfit, day.SecondOutfit, day.Worn = second, nil, false
		day.Occasion, day.Advice, day.AdviceCodes = cmp.Or(day.SecondOccasion, day.Occasion), nil, nil
	}
	if day.Outfit != nil && !day.Worn {
		return &day, nil
	}
	return nil, nil //nolint:nilnil // as documented
}

// Blocks reports whether a finding means that an outfit is not at hand or clean, or that a guard would drop it.
func Blocks(f wardrobe.Finding) bool { return planner.Blocks(f) }

// CanBeWorn reports whether nothing blocks a checked outfit.
func CanBeWorn(outfit *wardrobe.Outfit) bool {
	return !slices.ContainsFunc(outfit.Warnings, planner.Blocks)
}

// DayRequest fills what a request leaves open from its day on the calendar: the place, hours
// and occasion and, on a trip, the garments that came along. A scenario is no real day,
// and a request for another place is not about this one.
func (c *Closet) DayRequest(ctx context.Context, req Request) (Request, error) {
	if req.Scenario != "" {
		return req, nil
	}
	days, err := c.storedDays(ctx, req.Date, 1)
	if err != nil || !days[0].IsPlanned() {
		return req, err
	}
	day := days[0]
	place, ownWeather := c.app.awayPlace(day.Place), req.Forecast != nil || req.Saved != nil
	if req.Place != "" && !strings.EqualFold(c.app.awayPlace(req.Place), place) || day.Away && place == "" && (ownWeather || req.Place != "") {
		return req, nil
	}
	if day.Away {
		trip, tripDays, err := c.storedPlan(ctx, wardrobe.Trip, day.PlanID)
		if err != nil {
			return req, err
		}
		if req.Packed = packedFor(&trip, tripDays); req.Date == "" {
			day = c.app.presentDayOf(tripDays, day)
		}
	}
	req.Occasion, req.Hours = cmp.Or(req.Occasion, day.Occasion), cmp.Or(req.Hours, day.Hours)
	if ownWeather || req.Place != "" || !day.Away && place == "" {
		return req, nil
	}
	// The weather last known stands in where no forecast replaces it.
	day.Hours, day.Zone = req.Hours, cmp.Or(req.Zone, day.Zone)
	days = []wardrobe.Day{day}
	c.app.refreshWeather(ctx, days, func(*wardrobe.Day) bool { return true })
	if req.Date = day.Date; day.Weather != nil && days[0].Weather == day.Weather {
		req.Forecast = day.Weather
	} else {
		req.Place, req.Zone = c.app.awayPlace(day.Place), day.Zone
	}
	return req, nil
}

// presentDayOf returns the day that it now is where a trip is, given the one that it is at home.
func (a *App) presentDayOf(trip []wardrobe.Day, atHome wardrobe.Day) wardrobe.Day {
	there := a.todayWhere(&atHome)
	if i := slices.IndexFunc(trip, func(d wardrobe.Day) bool { return d.Date == there }); i >= 0 {
		return trip[i]
	}
	return atHome
}

// todayWhere returns the date that it now is where a day is spent: at home, unless it is a trip's and its zone is known.
func (a *App) todayWhere(day *wardrobe.Day) wardrobe.Date {
	if day.Away && day.Weather != nil && day.Weather.Zone != "" {
		if zone, err := weather.LoadZone(day.Weather.Zone); err == nil {
			return wardrobe.DateOf(a.now().In(zone))
		}
	}
	return a.Today()
}
