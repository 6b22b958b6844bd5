package guards_test

import (
	"strings"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

func TestWeatherOverride(t *testing.T) {
	window := func(least, most int) wardrobe.Constraints {
		return wardrobe.Constraints{WarmthMin: least, WarmthMax: most}
	}
	wet, windy := wardrobe.Constraints{Waterproof: true}, wardrobe.Constraints{Windproof: true}
	for _, tt := range []struct {
		name               string
		rules, model, want wardrobe.Constraints
		open               guards.OpenFlags
		messages           []string
	}{
		{name: "a step each way", rules: window(2, 4), model: window(1, 5), want: window(1, 5)},
		{name: "narrowed", rules: window(2, 4), model: window(3, 3), want: window(3, 3)},
		{name: "one end too far", rules: window(2, 4), model: window(4, 5), want: window(2, 5), messages: []string{"lightest"}},
		{name: "left upside down", rules: window(3, 3), model: window(1, 2), want: window(3, 3), messages: []string{"lightest", "warmest"}},
		{name: "open flags", rules: wet, model: windy, want: windy, open: guards.OpenFlags{Waterproof: true, Windproof: true}},
		{name: "fixed flags", rules: wet, model: windy, want: wet, messages: []string{"no need for a waterproof", "asked for a windproof"}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got, findings := guards.WeatherOverride(tt.rules, tt.model, tt.open)
			if got != tt.want || len(findings) != len(tt.messages) {
				t.Fatalf("got %+v with %+v, want %+v", got, findings, tt.want)
			}
			for i, f := range findings {
				if f.Guard != "weather_override" || f.Severity != wardrobe.Warn || f.Cause != wardrobe.CauseModel ||
					f.Stage != wardrobe.StageConstraints || f.Attempt != 1 || !strings.Contains(f.Message, tt.messages[i]) {
					t.Errorf("got %+v, want a warning about %q", f, tt.messages[i])
				}
			}
		})
	}
}
