package app

import (
	"strings"

	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// WithFigures returns w with weather that a program gave as numbers. The error is Invalid.
func (w When) WithFigures(f wardrobe.Forecast) (When, error) {
	if err := weather.CheckForecast(f); err != nil {
		// The advice on writing Fahrenheit is for text.
		cause, _, _ := strings.Cut(err.Error(), "; write")
		return w, wardrobe.Errorf(wardrobe.Invalid, "%s", cause)
	}
	f.Source = "typed"
	w.Forecast = &f
	return w, nil
}
