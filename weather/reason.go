package weather

import "wardrobe/internal/wardrobe"

// Reasons explains constraints from the forecast's figures alone, so they are true
// whether the rules or a model chose them. Each is a sentence.
func Reasons(f *wardrobe.Forecast, c wardrobe.Constraints) []wardrobe.Message {
	reasons := []wardrobe.Message{rainReason(f, c), windReason(f, c)}
	if f.CallsForLayers() {
		reasons = append(reasons, wardrobe.Msg("weather.swing", "low_c", f.LowC, "high_c", f.HighC))
	}
	return reasons
}

func rainReason(f *wardrobe.Forecast, c wardrobe.Constraints) wardrobe.Message {
	level, figure := rainLevel(f), wardrobe.Msg("weather.percent", "pct", tenths(f.RainPct))
	switch {
	case level == unknown:
		return wardrobe.Msg("weather.rain_unknown", "snow", f.Snow)
	case f.RainPct == nil && level == no:
		return wardrobe.Msg("weather.no_rain", "snow", f.Snow)
	case f.RainPct == nil:
		figure = wardrobe.Msg("weather.amount", "rain_mm", f.RainMM, "none_mm", 0)
	}
	return wardrobe.Msg("weather.rain", "snow", f.Snow, "level", level, "figure", figure,
		"waterproof", c.Waterproof, "umbrella", c.Waterproof && f.LowC >= wardrobe.HotFromLowC)
}

func windReason(f *wardrobe.Forecast, c wardrobe.Constraints) wardrobe.Message {
	if f.WindKPH == nil {
		return wardrobe.Msg("weather.wind_unknown")
	}
	return wardrobe.Msg("weather.wind", "level", windLevel(f), "wind_kph", f.WindKPH, "windproof", c.Windproof && f.LowC < wardrobe.MildFromLowC)
}
