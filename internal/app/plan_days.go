package app

import (
	"cmp"
	"context"
	"strings"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/weather"
)

// layOutDays sets a plan's range, and returns its days with the request's place, hours,
// weather and occasions. What the owner set on a day itself stays.
func (c *Closet) layOutDays(ctx context.Context, plan *store.Plan, req PlanRequest) ([]wardrobe.Day, error) {
	w, expected := req.When, req.Expected
	if w.Forecast != nil && (w.Place != "" || w.Saved != nil) {
		w.Forecast, expected = nil, w.Forecast
	}
	outlooks, err := c.app.planOutlooks(ctx, w, req)
	if err != nil {
		return nil, err
	}
	plan.First, plan.Last = outlooks[0].Date, outlooks[len(outlooks)-1].Date
	days, err := c.daysOfPlan(ctx, plan)
	if err != nil {
		return nil, err
	}
	if err := c.app.assignOccasions(plan, days, req.Occasions); err != nil {
		return nil, err
	}
	place := cmp.Or(outlooks[0].Forecast.Place, w.Place)
	for i, o := range outlooks {
		day := &days[i]
		if !c.app.fills(plan, day) {
			continue
		}
		if err := c.app.placeDay(plan, day, w, o); err != nil {
			return nil, err
		}
		if o.Err != nil && expected != nil {
			day.Weather = new(*expected)
			day.Weather.Place = place
			c.app.Writer(words.CommandLine).AddNotes(day.Weather, wardrobe.Msg("today.expected_weather"))
		}
	}
	c.app.refreshWeather(ctx, days, func(d *wardrobe.Day) bool { return d.OwnDetails || !c.app.fills(plan, d) })
	for i := range days {
		if days[i].Weather == nil && outlooks[i].Err != nil {
			return nil, noForecast(outlooks[i], w, c.app.Settings().Units)
		}
		days[i].Weather = cmp.Or(days[i].Weather, &outlooks[i].Forecast)
		if err := weather.CheckForecast(*days[i].Weather); err != nil {
			return nil, err
		}
	}
	plan.Place = cmp.Or(place, plan.Place)
	return days, nil
}

// fills reports whether a plan may change a day. A week leaves a trip's days alone, and
// a plan that is under way those that are over and have an outfit.
func (a *App) fills(plan *store.Plan, day *wardrobe.Day) bool {
	if plan.Kind == wardrobe.WeekPlan && day.Away {
		return false
	}
	over := day.Date < a.Today() && plan.Last >= a.Today()
	return !over || len(day.Outfits) == 0 || day.Weather == nil || plan.Kind == wardrobe.Trip && !ofPlan(plan, day)
}

func ofPlan(plan *store.Plan, day *wardrobe.Day) bool { return plan.ID != "" && day.PlanID == plan.ID }

// placeDay gives a day the request's place and hours, and its forecast if there is one.
func (a *App) placeDay(plan *store.Plan, day *wardrobe.Day, w When, o weather.Outlook) error {
	place := a.awayPlace(w.Place)
	if day.OwnDetails && (plan.Kind == wardrobe.WeekPlan || ofPlan(plan, day) && place == "") {
		place = cmp.Or(day.Place, place)
	}
	if !day.OwnDetails || day.Hours == "" {
		if day.Hours = ""; w.Hours != "" {
			hours, err := weather.ParseHours(w.Hours)
			if err != nil {
				return err
			}
			day.Hours = hours.String()
		}
	}
	// A day that is planned again for the same place keeps its weather, if no other is to be had.
	same := ofPlan(plan, day) && strings.EqualFold(place, a.awayPlace(day.Place))
	if !same {
		day.Weather, day.WeatherGiven = nil, false
	}
	day.Place, day.Zone = place, w.Zone
	if given := w.Saved != nil || w.Forecast != nil || w.Scenario != ""; o.Err == nil && (given || !day.WeatherGiven) {
		day.Weather, day.WeatherGiven = &o.Forecast, given && place == ""
	}
	return nil
}
