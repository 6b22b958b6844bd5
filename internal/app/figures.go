package app

import (
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// WithFigures returns w with weather that a program gave as numbers. The error is Invalid.
func (w When) WithFigures(f wardrobe.Forecast) (When, error) {
	if err := weather.CheckForecast(f); err != nil {
		return w, wardrobe.Errorf(wardrobe.Invalid, "%w", err)
	}
	f.Source = "typed"
	w.Forecast = &f
	return w, nil
}
