package weathertest_test

import (
	"testing"

	"wardrobe/weather"
	"wardrobe/weather/weathertest"
)

func TestYear(t *testing.T) {
	for _, tt := range []struct {
		city      string
		days      int
		low, high float64
	}{{"new-york", 364, 0, 4.4}, {"seoul", 365, -7.6, 3}} {
		days := weathertest.Year(t, tt.city)
		if first := days[0].Forecast; len(days) != tt.days || first.LowC != tt.low || first.HighC != tt.high {
			t.Errorf("%s has %d days, the first from %v to %v", tt.city, len(days), first.LowC, first.HighC)
		}
		for _, day := range days {
			if err := weather.CheckForecast(day.Forecast); err != nil {
				t.Errorf("%s, %s: %v", tt.city, day.Date, err)
			}
		}
	}
}
