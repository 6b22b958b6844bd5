package app

import (
	"cmp"
	"context"
	"strings"
	"time"

	"wardrobe/internal/pipeline"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/weather"
)

// ErrNoWeather refuses a request that gives no weather while no home is saved.
var ErrNoWeather = wardrobe.Invalid.Err("request.no_weather")

// When says which day's weather is wanted, and where it comes from. At most one
// of Place, Saved, Forecast and Scenario is set; with none, the home is used.
type When struct {
	// Date is today, and Hours the saved ones, unless given.
	Date  wardrobe.Date `json:"date"`
	Hours string        `json:"hours"`
	// Zone is an IANA name that overrides the place's.
	Zone  string `json:"tz"`
	Place string `json:"place"`
	// Saved is a provider's reply, read from a file.
	Saved *weather.Series `json:"-"`
	// Forecast is weather that was typed in.
	Forecast *wardrobe.Forecast `json:"forecast"`
	Scenario string             `json:"scenario"`
}

func (a *App) weather() *weather.Service {
	s := a.Settings()
	return &weather.Service{
		ForecastURL: s.WeatherURL, GeocodeURL: s.GeocodeURL, FallbackURL: s.WeatherFallbackURL,
		UserAgent: a.userAgent(), Requests: &a.weatherRequests, Cache: a.cache(), Decoded: &a.forecasts, Now: a.now,
	}
}

// userAgent names the program and, as MET Norway asks, someone to write to.
func (a *App) userAgent() string {
	return "wardrobe/" + a.version + " (" + cmp.Or(a.Settings().Contact, "personal outfit recommender") + ")"
}

// settle checks w and does what needs no network, so that a wrong flag or file
// is refused before a run starts and a stored run needs no file. Afterwards
// either Forecast and Date are set, or the weather is a place's.
func (a *App) settle(w When) (When, error) {
	w, q, err := a.settleDays(w)
	if err != nil || w.Saved == nil {
		return w, err
	}
	forecast, err := w.Saved.Day(w.Date, q.Hours, w.zone(q))
	w.Saved, w.Forecast = nil, &forecast
	return w, err
}

// settleDays is settle, but leaves a saved reply whole.
func (a *App) settleDays(w When) (When, weather.Query, error) {
	if err := w.checkOneSource(a.Settings().Home != nil); err != nil {
		return w, weather.Query{}, err
	}
	w.Hours = cmp.Or(w.Hours, a.Settings().Hours.AsTyped())
	q, err := a.query(w)
	if err != nil {
		return w, q, err
	}
	w.Date = q.Date
	if w.Saved != nil || w.Forecast != nil || w.Scenario != "" {
		w.Date = cmp.Or(w.Date, wardrobe.DateOf(a.now().In(w.zone(q))))
	}
	if w.Scenario != "" {
		w.Forecast, err = ScenarioForecast(w.Scenario)
		return w, q, err
	}
	return w, q, nil
}

// zone is the time zone of weather that is not a place's.
func (w When) zone(q weather.Query) *time.Location {
	if w.Saved != nil && q.Zone == nil {
		return w.Saved.ZoneOr(q.HomeZone)
	}
	return cmp.Or(q.Zone, q.HomeZone)
}

func (w When) checkOneSource(haveHome bool) error {
	given := 0
	for _, set := range []bool{w.Place != "", w.Saved != nil, w.Forecast != nil, w.Scenario != ""} {
		if set {
			given++
		}
	}
	switch {
	case given > 1:
		return wardrobe.Invalid.Err("request.several_weathers")
	case given == 0 && !haveHome:
		return ErrNoWeather
	}
	return nil
}

// query parses all of w but its source.
func (a *App) query(w When) (q weather.Query, err error) {
	q.HomeZone = a.homeZone()
	if w.Date != "" {
		if q.Date, err = a.ParseComingDay(string(w.Date)); err != nil {
			return q, err
		}
	}
	if w.Zone != "" {
		if q.Zone, err = weather.LoadZone(w.Zone); err != nil {
			return q, err
		}
	}
	q.Hours, err = weather.ParseHours(w.Hours)
	return q, err
}

// day returns the weather of a settled When, asking a provider if need be.
func (a *App) day(ctx context.Context, w When) (pipeline.Day, error) {
	if w.Forecast != nil {
		return pipeline.Day{Date: w.Date, Forecast: *w.Forecast}, nil
	}
	q, err := a.query(w)
	if err != nil {
		return pipeline.Day{}, err
	}
	found, err := a.locate(ctx, w)
	if err != nil {
		return pipeline.Day{}, err
	}
	q.Place = found.Place
	forecast, date, err := a.weather().Forecast(ctx, q)
	a.Writer(words.CommandLine).AddNotes(&forecast, found.Notes()...)
	return pipeline.Day{Date: date, Forecast: forecast}, err
}

func (a *App) locate(ctx context.Context, w When) (weather.Located, error) {
	home := a.Settings().Home
	if w.Place != "" && (home == nil || !strings.EqualFold(w.Place, "home")) {
		return a.weather().Locate(ctx, w.Place)
	}
	if home == nil {
		return weather.Located{}, ErrNoWeather
	}
	return weather.Located{Place: *home}, nil
}
