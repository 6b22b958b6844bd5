package weather

import (
	"fmt"

	"wardrobe/internal/wardrobe"
)

// Typed returns the forecast that a person gave as numbers. Rain and wind may
// be nil, for unknown. The error is Invalid.
func Typed(lowC, highC float64, rainPct, windKPH *float64) (wardrobe.Forecast, error) {
	f := wardrobe.Forecast{LowC: lowC, HighC: highC, RainPct: rainPct, WindKPH: windKPH, Source: "typed"}
	if err := CheckForecast(f); err != nil {
		if !inRange(lowC, minTempC, maxTempC) || !inRange(highC, minTempC, maxTempC) {
			err = fmt.Errorf("%w; write Fahrenheit like 75F", err)
		}
		return wardrobe.Forecast{}, wardrobe.Errorf(wardrobe.Invalid, "%w", err)
	}
	return f, nil
}

// CheckForecast reports a figure that no weather reaches, or a low above the high.
func CheckForecast(f wardrobe.Forecast) error {
	for _, figure := range []struct {
		name        string
		value       *float64
		least, most float64
		unit        string
	}{
		{"low", &f.LowC, minTempC, maxTempC, " °C"},
		{"high", &f.HighC, minTempC, maxTempC, " °C"},
		{"feels-like low", f.FeelsLowC, minFeelsC, maxFeelsC, " °C"},
		{"feels-like high", f.FeelsHighC, minFeelsC, maxFeelsC, " °C"},
		{"chance of rain", f.RainPct, 0, 100, "%"},
		{"amount of rain", f.RainMM, 0, 48 * maxRainMM, " mm"},
		{"wind", f.WindKPH, 0, maxWindKPH, " km/h"},
	} {
		if figure.value != nil && !inRange(*figure.value, figure.least, figure.most) {
			return fmt.Errorf("the %s must be from %g to %g%s, not %g", figure.name, figure.least, figure.most, figure.unit, *figure.value)
		}
	}
	if f.LowC > f.HighC {
		return fmt.Errorf("the low (%g °C) is above the high (%g °C); swap them", f.LowC, f.HighC)
	}
	if low, high := f.Feels(); low > high {
		return fmt.Errorf("the feels-like low (%g °C) is above the feels-like high (%g °C)", low, high)
	}
	return nil
}

// CheckConstraints reports a warmth window that is off the scale or upside
// down, or constraints that do not say who made them.
func CheckConstraints(c wardrobe.Constraints) error {
	if c.WarmthMin < 1 || c.WarmthMax > 5 || c.WarmthMin > c.WarmthMax {
		return fmt.Errorf("warmth %d to %d is not a range within 1 to 5", c.WarmthMin, c.WarmthMax)
	}
	if c.Source != wardrobe.SourceRules && c.Source != wardrobe.SourceModel {
		return fmt.Errorf("constraints come from the rules or a model, not from %q", c.Source)
	}
	return nil
}
