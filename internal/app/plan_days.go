package app

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/planner"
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

// planDays returns the days of a request with their weather. Typed figures hold
// for every day or, beside a place or a saved forecast, for those that it lacks.
func (a *App) planDays(ctx context.Context, req PlanRequest) ([]planner.Day, error) {
	w, expected := req.When, req.Expected
	if w.Forecast != nil && (w.Place != "" || w.Saved != nil) {
		w.Forecast, expected = nil, w.Forecast
	}
	outlooks, err := a.outlooks(ctx, w, req.Days)
	if err != nil {
		return nil, err
	}
	days := make([]planner.Day, len(outlooks))
	for i, o := range outlooks {
		if o.Err != nil && expected == nil {
			return nil, noForecast(o, w, a.Settings().Units)
		}
		if o.Err != nil {
			o.Forecast = *expected
			o.Forecast.Place = cmp.Or(outlooks[0].Forecast.Place, w.Place)
			a.Writer(words.CommandLine).AddNotes(&o.Forecast, wardrobe.Msg("today.expected_weather"))
		}
		if err := weather.CheckForecast(o.Forecast); err != nil {
			return nil, err
		}
		days[i] = planner.Day{Date: o.Date, Forecast: o.Forecast, Constraints: weather.Rules(o.Forecast, a.Settings().Units)}
	}
	return days, nil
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
		days := make([]weather.Outlook, n)
		for i := range days {
			days[i] = weather.Outlook{Date: cmp.Or(q.Date, a.Today()).AddDays(i), Err: cause}
		}
		return days, nil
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

// assignOccasions gives the days their occasions. One written DAY=OCCASION is for
// that day; the others are taken in turn by the remaining days.
func (a *App) assignOccasions(days []planner.Day, occasions []string) error {
	var inTurn []string
	for _, text := range occasions {
		key, occasion, keyed := strings.Cut(text, "=")
		if !keyed {
			occasion = text
		}
		occasion, err := cleanOccasion(occasion)
		if err != nil {
			return err
		}
		if !keyed {
			inTurn = append(inTurn, occasion)
			continue
		}
		chosen, err := a.daysNamed(key, days[0].Date, len(days))
		if err != nil {
			return err
		}
		for _, i := range chosen {
			days[i].Occasion = occasion
		}
	}
	turn := 0
	for i := range days {
		if days[i].Occasion == "" && len(inTurn) > 0 {
			days[i].Occasion = inTurn[turn%len(inTurn)]
			turn++
		}
	}
	if len(inTurn) > max(turn, 1) {
		return wardrobe.WithField("occasions", wardrobe.Invalid.Err("request.many_occasions", "occasions", len(inTurn), "count", turn))
	}
	return nil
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
