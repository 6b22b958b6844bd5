package weather_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// gist writes constraints as "3-4 waterproof ambiguous".
func gist(c wardrobe.Constraints) string {
	words := []string{fmt.Sprintf("%d-%d", c.WarmthMin, c.WarmthMax)}
	for i, on := range []bool{c.Waterproof, c.Windproof, c.Ambiguous, c.Changed} {
		if on {
			words = append(words, []string{"waterproof", "windproof", "ambiguous", "changed"}[i])
		}
	}
	return strings.Join(words, " ")
}

func typed(low, high, rain, wind float64) wardrobe.Forecast {
	return must(weather.Typed(low, high, &rain, &wind))
}

func rainAmount(mm float64) wardrobe.Forecast {
	return wardrobe.Forecast{LowC: 12, HighC: 15, RainMM: &mm}
}

type edge struct {
	name     string
	forecast wardrobe.Forecast
	want     string
}

func bandEdges() []edge {
	return []edge{
		{"rain 19.9", typed(12, 15, 19.9, 0), "3-3"},
		{"rain 20", typed(12, 15, 20, 0), "3-3 ambiguous"},
		{"rain 44.9", typed(12, 15, 44.9, 0), "3-3 ambiguous"},
		{"rain 45", typed(12, 15, 45, 0), "3-3 waterproof ambiguous"},
		{"rain 70", typed(12, 15, 70, 0), "3-3 waterproof ambiguous"},
		{"rain 70.1", typed(12, 15, 70.1, 0), "3-3 waterproof"},
		{"0 mm", rainAmount(0), "3-3"},
		{"0.1 mm", rainAmount(0.1), "3-3 ambiguous"},
		{"0.4 mm", rainAmount(0.4), "3-3 ambiguous"},
		{"0.5 mm", rainAmount(0.5), "3-3 waterproof ambiguous"},
		{"0.9 mm", rainAmount(0.9), "3-3 waterproof ambiguous"},
		{"1 mm", rainAmount(1), "3-3 waterproof"},
		{"chance beats amount", wardrobe.Forecast{LowC: 12, HighC: 15, RainPct: new(10.0), RainMM: new(3.0)}, "3-3"},
		{"wind 14.9", typed(12, 15, 0, 14.9), "3-3"},
		{"wind 15", typed(12, 15, 0, 15), "3-3 ambiguous"},
		{"wind 24.9", typed(12, 15, 0, 24.9), "3-3 ambiguous"},
		{"wind 25", typed(12, 15, 0, 25), "3-3 windproof ambiguous"},
		{"wind 35", typed(12, 15, 0, 35), "3-3 windproof ambiguous"},
		{"wind 35.1", typed(12, 15, 0, 35.1), "3-3 windproof"},
		{"swing 9.9", typed(6.1, 16, 0, 0), "3-4"},
		{"swing 10", typed(6.1, 16.1, 0, 0), "3-4 ambiguous"},
		{"swing 10, short in floating point", typed(6.4, 16.4, 0, 0), "3-4 ambiguous"},
		{"unknown rain and wind", wardrobe.Forecast{LowC: 12, HighC: 15}, "3-3"},
		{"18 and 25", typed(18, 25, 0, 0), "1-2"},
		{"under 18 and 25", typed(17.9, 24.9, 0, 0), "2-3"},
		{"0", typed(0, 9.9, 0, 0), "4-4"},
		{"under 0", typed(-0.1, 10, 0, 0), "3-5 ambiguous"},
		{"feels colder", wardrobe.Forecast{LowC: 2, HighC: 11, FeelsLowC: new(-3.0), FeelsHighC: new(8.0)}, "4-5"},
	}
}

func TestRulesAtEachEdge(t *testing.T) {
	for _, tt := range bandEdges() {
		c := weather.Rules(tt.forecast, wardrobe.Metric)
		if err := weather.CheckConstraints(c); gist(c) != tt.want || err != nil {
			t.Errorf("%s: got %s (%v), want %s", tt.name, gist(c), err, tt.want)
		}
	}
}

func TestSwingOf18FahrenheitIsAmbiguous(t *testing.T) {
	for low := -40; low <= 100; low++ {
		f := typed(must(lexicon.ParseTemp(fmt.Sprint(low), wardrobe.US)), must(lexicon.ParseTemp(fmt.Sprint(low+18), wardrobe.US)), 0, 0)
		if !weather.Rules(f, wardrobe.US).Ambiguous {
			t.Errorf("%d to %d °F is not a swing", low, low+18)
		}
	}
}

func TestReason(t *testing.T) {
	for _, tt := range []struct {
		forecast wardrobe.Forecast
		units    wardrobe.Units
		want     string
	}{
		{typed(8, 12, 90, 40), wardrobe.Metric, "Rain is likely (90%), so take something waterproof. Wind is strong (40 km/h), so a windproof layer helps."},
		{typed(7, 22, 5, 10), wardrobe.US, "Rain is unlikely (5%). Wind is light (6 mph). It swings from 45 to 72 °F, so wear layers that come off."},
		{typed(26, 31, 90, 40), wardrobe.Metric, "Rain is likely (90%), so take an umbrella. Wind is strong (40 km/h)."},
		{wardrobe.Forecast{LowC: 12, HighC: 15}, wardrobe.Metric, "Rain is unknown. Wind is unknown."},
		{wardrobe.Forecast{LowC: 1, HighC: 2, FeelsLowC: new(-5.0), FeelsHighC: new(-3.0), RainMM: new(0.1), Snow: true}, wardrobe.US,
			"Snow is possible (a trace). Wind is unknown."},
	} {
		if got := weather.Rules(tt.forecast, tt.units).Reason; got != tt.want {
			t.Errorf("got  %s\nwant %s", got, tt.want)
		}
	}
}

func TestTypedRefuses(t *testing.T) {
	for want, f := range map[string]wardrobe.Forecast{
		"above the high": {LowC: 14, HighC: 8},
		"not NaN":        {LowC: math.NaN()},
		"not +Inf":       {HighC: math.Inf(1)},
		"like 75F":       {LowC: 55, HighC: 75},
		"0 to 100%":      {RainPct: new(101.0)},
		"the wind":       {WindKPH: new(-1.0)},
	} {
		_, err := weather.Typed(f.LowC, f.HighC, f.RainPct, f.WindKPH)
		wantError(t, err, wardrobe.Invalid, want)
	}
}

func TestCheckConstraintsRefuses(t *testing.T) {
	for _, c := range []wardrobe.Constraints{
		{WarmthMin: 0, WarmthMax: 2, Source: wardrobe.SourceRules},
		{WarmthMin: 2, WarmthMax: 6, Source: wardrobe.SourceRules},
		{WarmthMin: 3, WarmthMax: 2, Source: wardrobe.SourceModel},
		{WarmthMin: 2, WarmthMax: 3},
	} {
		if weather.CheckConstraints(c) == nil {
			t.Errorf("passed %+v", c)
		}
	}
}
