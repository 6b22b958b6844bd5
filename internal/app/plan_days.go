package app

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/weather"
)

// NoForecastError names the first day of a plan that needs PlanRequest.Expected.
type NoForecastError struct {
	Date  wardrobe.Date
	cause error
}

func (e *NoForecastError) Error() string { return e.cause.Error() }
func (e *NoForecastError) Unwrap() error { return e.cause }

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

// planOutlooks is outlooks, except that a plan that is made again needs no source of weather.
func (a *App) planOutlooks(ctx context.Context, w When, req PlanRequest) ([]weather.Outlook, error) {
	outlooks, err := a.outlooks(ctx, w, req.Days)
	if req.Replaces == "" || !errors.Is(err, ErrNoWeather) {
		return outlooks, err
	}
	first, err := a.ParseComingDay(cmp.Or(string(w.Date), "today"))
	return noOutlooks(first, req.Days, ErrNoWeather), err
}

func noOutlooks(first wardrobe.Date, n int, cause error) []weather.Outlook {
	days := make([]weather.Outlook, n)
	for i := range days {
		days[i] = weather.Outlook{Date: first.AddDays(i), Err: cause}
	}
	return days
}

func noForecast(day weather.Outlook, w When, units wardrobe.Units) error {
	const exampleLowC, exampleHighC = 8, 14
	return &NoForecastError{day.Date, wardrobe.Unavailable.Err("request.no_forecast", "cause", day.Err, "date", day.Date,
		"at_home", w.Place == "" && w.Saved == nil, "low", units.Degrees(exampleLowC), "high", units.Degrees(exampleHighC))}
}

// outlooks returns the weather of n days. A day that has none carries the reason.
func (a *App) outlooks(ctx context.Context, w When, n int) ([]weather.Outlook, error) {
	w, q, err := a.settleDays(w)
	if err != nil {
		return nil, err
	}
	if w.Saved == nil && w.Forecast == nil {
		return a.outlooksAt(ctx, w, q, n)
	}
	days := make([]weather.Outlook, n)
	for i := range days {
		day := &days[i]
		if day.Date = w.Date.AddDays(i); w.Saved != nil {
			day.Forecast, day.Err = w.Saved.Day(day.Date, q.Hours, w.zone(q))
		} else {
			day.Forecast = *w.Forecast
		}
	}
	return days, nil
}

// outlooksAt asks the providers about a place.
func (a *App) outlooksAt(ctx context.Context, w When, q weather.Query, n int) ([]weather.Outlook, error) {
	found, err := a.locate(ctx, w)
	if cause, ok := errors.AsType[*weather.LookupError](err); ok {
		return noOutlooks(cmp.Or(q.Date, a.Today()), n, cause), nil
	}
	if err != nil {
		return nil, err
	}
	q.Place = found.Place
	days, err := a.weather().Days(ctx, q, n)
	if err == nil {
		a.Writer(words.CommandLine).AddNotes(&days[0].Forecast, found.Notes()...)
	}
	return days, err
}

// assignOccasions gives a plan's days their occasions. One written DAY=OCCASION is for that
// day. The others are taken in turn by the remaining days, but change none that the owner
// chose for a day or kept with it. A day that is given none keeps its own.
func (a *App) assignOccasions(plan *store.Plan, days []wardrobe.Day, occasions []string) error {
	named, inTurn, err := a.readOccasions(plan, occasions)
	if err != nil {
		return err
	}
	turn := 0
	for i := range days {
		day := &days[i]
		var old, next string
		if day.Kept || day.OwnDetails || ofPlan(plan, day) || plan.Kind == wardrobe.WeekPlan && day.IsPlanned() {
			old = day.Occasion
		}
		if named[i] == "" && len(inTurn) > 0 {
			next = inTurn[turn%len(inTurn)]
			turn++
		}
		if !a.fills(plan, day) {
			continue
		}
		if day.Kept || day.OwnDetails {
			next = cmp.Or(old, next)
		}
		if day.Occasion = cmp.Or(named[i], next, old); plan.Kind == wardrobe.Trip {
			day.Occasion = cmp.Or(day.Occasion, wardrobe.Casual)
		}
	}
	if len(inTurn) > max(turn, 1) {
		return wardrobe.WithField("occasions", wardrobe.Invalid.Err("request.many_occasions", "occasions", len(inTurn), "count", turn))
	}
	return nil
}

// readOccasions returns the occasion that is named for each day, if any, and those to take in turn.
func (a *App) readOccasions(plan *store.Plan, occasions []string) (named, inTurn []string, _ error) {
	named = make([]string, plan.Length())
	for _, text := range occasions {
		key, occasion, keyed := strings.Cut(text, "=")
		if !keyed {
			occasion = text
		}
		occasion, err := cleanOccasion(occasion)
		if err != nil {
			return nil, nil, err
		}
		if !keyed {
			inTurn = append(inTurn, occasion)
			continue
		}
		chosen, err := a.daysNamed(key, plan.First, plan.Length())
		if err != nil {
			return nil, nil, err
		}
		for _, i := range chosen {
			named[i] = occasion
		}
	}
	return named, inTurn, nil
}

// daysNamed returns the indexes, among n days from first on, of those that a
// person means by a date, "today", a weekday or a number counted from 1.
func (a *App) daysNamed(text string, first wardrobe.Date, n int) ([]int, error) {
	text = strings.TrimSpace(text)
	date, _ := a.ParseDay(text)
	weekday, _ := lexicon.ParseWeekday(text)
	var days []int
	for i := range n {
		if day := first.AddDays(i); day == date || strings.EqualFold(day.Format("Monday"), weekday) || text == strconv.Itoa(i+1) {
			days = append(days, i)
		}
	}
	if days == nil && weekday != "" {
		return nil, wardrobe.Invalid.Err("request.no_such_weekday", "weekday", weekday, "first", first, "last", first.AddDays(n-1))
	}
	if days == nil {
		return nil, wardrobe.Invalid.Err("request.no_such_day", "text", text, "first", first, "last", first.AddDays(n-1), "days", n)
	}
	return days, nil
}

func cleanOccasion(text string) (string, error) {
	text = singleLine(text)
	if len([]rune(text)) > maxOccasionLength {
		return "", wardrobe.WithField("occasions", wardrobe.Invalid.Err("request.plan_occasion_too_long", "limit", maxOccasionLength))
	}
	return text, nil
}
