package app

import (
	"cmp"
	"context"
	"errors"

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
