package weather

import "wardrobe/internal/wardrobe"

// Typed returns the forecast that a person gave as numbers. Rain and wind may
// be nil, for unknown. The error is Invalid.
func Typed(lowC, highC float64, rainPct, windKPH *float64) (wardrobe.Forecast, error) {
	f := wardrobe.Forecast{LowC: lowC, HighC: highC, RainPct: rainPct, WindKPH: windKPH, Source: "typed"}
	if field, fault := forecastFault(&f); field != "" {
		return wardrobe.Forecast{}, &wardrobe.Error{Kind: wardrobe.Invalid, Message: fault, Field: field}
	}
	return f, nil
}

// CheckForecast reports a figure that no weather reaches, or a low above the high.
func CheckForecast(f wardrobe.Forecast) error {
	if field, fault := forecastFault(&f); field != "" {
		return &wardrobe.Error{Message: fault, Field: field}
	}
	return nil
}

// forecastFault returns the first wrong field and what is wrong with it, or "".
func forecastFault(f *wardrobe.Forecast) (field string, fault wardrobe.Message) {
	const maxWindowMM = 48 * maxRainMM
	outside := func(n *float64, least, most float64) bool { return n != nil && !inRange(*n, least, most) }
	for _, t := range []struct {
		field       string
		value       *float64
		least, most float64
	}{
		{"low_c", &f.LowC, minTempC, maxTempC}, {"high_c", &f.HighC, minTempC, maxTempC},
		{"feels_low_c", f.FeelsLowC, minFeelsC, maxFeelsC}, {"feels_high_c", f.FeelsHighC, minFeelsC, maxFeelsC},
	} {
		if outside(t.value, t.least, t.most) {
			return t.field, wardrobe.Msg("weather.temperature_range", "figure", wardrobe.Msg("weather.figure_"+t.field), "least_c", t.least, "most_c", t.most, "value_c", t.value)
		}
	}
	switch low, high := f.Feels(); {
	case outside(f.RainPct, 0, 100):
		return "rain_pct", wardrobe.Msg("weather.chance_range", "pct", f.RainPct)
	case outside(f.RainMM, 0, maxWindowMM):
		return "rain_mm", wardrobe.Msg("weather.amount_range", "most_mm", maxWindowMM, "rain_mm", f.RainMM)
	case outside(f.WindKPH, 0, maxWindKPH):
		return "wind_kph", wardrobe.Msg("weather.wind_range", "most_kph", maxWindKPH, "wind_kph", f.WindKPH)
	case f.LowC > f.HighC:
		return "low_c", wardrobe.Msg("weather.low_above_high", "low_c", f.LowC, "high_c", f.HighC)
	case low > high:
		return "feels_low_c", wardrobe.Msg("weather.feels_low_above_high", "low_c", low, "high_c", high)
	}
	return "", fault
}

// CheckConstraints reports a warmth window that is off the scale or upside
// down, or constraints that do not say who made them.
func CheckConstraints(c wardrobe.Constraints) error {
	if c.WarmthMin < 1 || c.WarmthMax > 5 || c.WarmthMin > c.WarmthMax {
		return wardrobe.Internal.Err("weather.warmth_range", "min", c.WarmthMin, "max", c.WarmthMax)
	}
	if c.Source != wardrobe.SourceRules && c.Source != wardrobe.SourceModel {
		return wardrobe.Internal.Err("weather.unknown_source", "source", c.Source)
	}
	return nil
}
