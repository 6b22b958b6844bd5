package weather_test

import (
	"testing"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/weather"
)

func TestAWrongFigureIsRefusedInTheReadersUnits(t *testing.T) {
	for _, c := range []struct {
		low, high, wind float64
		units           wardrobe.Units
		want            string
	}{
		{10, 75, 0, wardrobe.Metric, "the high must be from -90 to 60 °C, not 75; write Fahrenheit like 75F"},
		{10, 65.56, 0, wardrobe.US, "the high must be from -130 to 140 °F, not 150"},
		{21.11, 15.56, 0, wardrobe.US, "the low (70 °F) is above the high (60 °F); swap them"},
		{10.4, 10.2, 0, wardrobe.Metric, "the low (10.4 °C) is above the high (10.2 °C); swap them"},
		{10, 12, 482.8, wardrobe.US, "the wind must be from 0 to 255 mph, not 300"},
	} {
		_, err := weather.Typed(c.low, c.high, nil, &c.wind)
		if got := (words.Writer{Units: c.units}).Error(err); got != c.want || wardrobe.KindOf(err) != wardrobe.Invalid {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
