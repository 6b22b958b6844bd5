package app

import (
	"strconv"
	"strings"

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
		return nil, wardrobe.Errorf(wardrobe.Invalid, "typed weather needs both a low and a high")
	}
	var figures [4]*float64
	texts := [...]string{t.Low, t.High, t.Rain, t.Wind}
	for i, parse := range [...]func(string) (float64, error){units.ParseTemp, units.ParseTemp, parseChance, units.ParseSpeed} {
		if texts[i] == "" {
			continue
		}
		n, err := parse(texts[i])
		if err != nil {
			return nil, err
		}
		figures[i] = &n
	}
	forecast, err := weather.Typed(*figures[0], *figures[1], figures[2], figures[3])
	return &forecast, err
}

func parseChance(text string) (float64, error) {
	n, err := strconv.ParseFloat(strings.Trim(text, "% "), 64)
	if err != nil {
		return 0, wardrobe.Errorf(wardrobe.Invalid, "%q is not a chance of rain; write a percentage, like 40", text)
	}
	return n, nil
}

// WithFigures returns w with weather that a program gave as numbers. The error is Invalid.
func (w When) WithFigures(f wardrobe.Forecast) (When, error) {
	if err := weather.CheckForecast(f); err != nil {
		return w, wardrobe.Errorf(wardrobe.Invalid, "%w", err)
	}
	f.Source = "typed"
	w.Forecast = &f
	return w, nil
}
