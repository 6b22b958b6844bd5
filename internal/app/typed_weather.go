package app

import (
	"strconv"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// TypedWeather is a day's weather as a person types it. Rain and wind may be blank.
type TypedWeather struct{ Low, High, Rain, Wind string }

// Forecast reads the figures in the given units. It returns nil if all are blank.
func (t TypedWeather) Forecast(units wardrobe.Units) (*wardrobe.Forecast, error) {
	if t == (TypedWeather{}) {
		return nil, nil //nolint:nilnil // as When.Forecast has it
	}
	if t.Low == "" || t.High == "" {
		return nil, wardrobe.Invalid.Err("request.needs_low_and_high")
	}
	var figures [4]*float64
	texts := [...]string{t.Low, t.High, t.Rain, t.Wind}
	fields := [...]string{"low", "high", "rain", "wind"}
	chance := func(text string, _ wardrobe.Units) (float64, error) { return parseChance(text) }
	parsers := [...]func(string, wardrobe.Units) (float64, error){lexicon.ParseTemp, lexicon.ParseTemp, chance, lexicon.ParseSpeed}
	for i, parse := range parsers {
		if texts[i] == "" {
			continue
		}
		n, err := parse(texts[i], units)
		if err != nil {
			return nil, wardrobe.WithField(fields[i], err)
		}
		figures[i] = &n
	}
	forecast, err := weather.Typed(*figures[0], *figures[1], figures[2], figures[3])
	field, _, _ := strings.Cut(wardrobe.FieldOf(err), "_") // a typed figure has no fixed unit
	return &forecast, wardrobe.WithField(field, err)
}

func parseChance(text string) (float64, error) {
	n, err := strconv.ParseFloat(strings.Trim(text, "% "), 64)
	if err != nil {
		return 0, wardrobe.WithField("rain", wardrobe.Invalid.Err("request.bad_chance", "text", text))
	}
	return n, nil
}

// WithFigures returns w with weather that a program gave as numbers. The error is Invalid.
func (w When) WithFigures(f wardrobe.Forecast) (When, error) {
	if err := weather.CheckForecast(f); err != nil {
		return w, &wardrobe.Error{Kind: wardrobe.Invalid, Message: wardrobe.MessageOf(err), Field: wardrobe.FieldOf(err)}
	}
	f.Source = "typed"
	w.Forecast = &f
	return w, nil
}
