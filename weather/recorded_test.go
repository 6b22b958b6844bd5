package weather_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"wardrobe/internal/sharedtest"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// figures writes low, high, chance and amount of rain, and wind.
func figures(f wardrobe.Forecast) string {
	var words []string
	for _, n := range []*float64{&f.LowC, &f.HighC, f.RainPct, f.RainMM, f.WindKPH} {
		if n == nil {
			words = append(words, "null")
		} else {
			words = append(words, fmt.Sprint(*n))
		}
	}
	return strings.Join(words, " ")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantError(t *testing.T, err error, kind wardrobe.Kind, words ...string) {
	t.Helper()
	if err == nil || wardrobe.KindOf(err) != kind {
		t.Fatalf("got error %v of kind %d, want kind %d", err, wardrobe.KindOf(err), kind)
	}
	wantWords(t, err.Error(), words...)
}

func wantWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q lacks %q", text, word)
		}
	}
}

func TestRecordedReplies(t *testing.T) {
	for _, tt := range []struct{ file, date, zone, want, credit string }{
		{"openmeteo_toronto_fahrenheit_dst", "2026-03-05", "", "0.6 4.1 69 2.9 20.4", "Open-Meteo"},
		{"openmeteo_toronto_fahrenheit_dst", "2026-03-09", "", "2.4 14.8 1 0 26.9", "Open-Meteo"},
		{"openmeteo_newyork", "2026-02-08", "", "-20.2 -8.9 null 0 24.2", "Open-Meteo"},
		{"openmeteo_munich_unixtime", "2026-02-08", "", "3.5 6.8 null null 10.4", "Open-Meteo"},
		{"openmeteo_adelaide_halfhour_zone", "2026-07-16", "", "6.1 15.9 null 0 8.5", "Open-Meteo"},
		{"metno_oslo_compact", "2026-02-07", "Europe/Oslo", "-5.2 -2.7 null 0 22", "MET Norway"},
		{"metno_london_complete", "2020-07-21", "Europe/London", "14.2 20.2 null 0 9.4", "MET Norway"},
	} {
		t.Run(tt.file+" "+tt.date, func(t *testing.T) {
			series := must(weather.ReadFile(sharedtest.Path(t, "forecasts/"+tt.file+".json")))
			var zone *time.Location
			if tt.zone != "" {
				zone = must(weather.LoadZone(tt.zone))
			}
			f := must(series.Day(wardrobe.Date(tt.date), weather.Hours{}, zone))
			if figures(f) != tt.want || f.Source != "file" || len(f.Notes) != 0 || len(f.Hourly) != 13 {
				t.Errorf("got %s from %q with %d readings and notes %q, want %s", figures(f), f.Source, len(f.Hourly), f.Notes, tt.want)
			}
			wantWords(t, f.Credit.WithLinks(), tt.credit, "https://creativecommons.org/licenses/by/4.0/")

			var stored weather.Series
			if err := json.Unmarshal(must(json.Marshal(series)), &stored); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(f, must(stored.Day(wardrobe.Date(tt.date), weather.Hours{}, zone))); diff != "" {
				t.Errorf("the series changed in JSON:\n%s", diff)
			}
		})
	}
}

func TestSixHourlyDaysKeepTheirMorningAndTheirPeak(t *testing.T) {
	series := must(weather.ReadFile(sharedtest.Path(t, "forecasts/metno_london_complete.json")))
	for hours, want := range map[string][2]float64{"8-20": {15, 23.3}, "8-14": {15, 22.4}, "0-24": {11.2, 23.3}} {
		f := must(series.Day("2020-07-24", must(weather.ParseHours(hours)), must(weather.LoadZone("Europe/London"))))
		if got := [2]float64{f.LowC, f.HighC}; got != want {
			t.Errorf("%s gave %v, want %v", hours, got, want)
		}
	}
}

func TestAnHourThatTheClocksSkipIsTheMomentOfTheChange(t *testing.T) {
	for _, tt := range []struct {
		zone string
		date wardrobe.Date
		hour int
		want string
	}{
		{"America/Santiago", "2026-09-06", 0, "2026-09-06 01:00"},
		{"America/Santiago", "2026-09-05", 24, "2026-09-06 01:00"},
		{"America/Havana", "2026-03-08", 0, "2026-03-08 01:00"},
		{"America/New_York", "2026-03-08", 2, "2026-03-08 03:00"},
		{"Africa/Cairo", "2026-04-24", 0, "2026-04-24 01:00"},
		{"Antarctica/Troll", "2026-03-29", 2, "2026-03-29 03:00"},
		{"Europe/London", "2026-10-25", 1, "2026-10-25 01:00"},
	} {
		if got := tt.date.At(tt.hour, must(weather.LoadZone(tt.zone))).Format("2006-01-02 15:04"); got != tt.want {
			t.Errorf("hour %d of %s in %s is %s, want %s", tt.hour, tt.date, tt.zone, got, tt.want)
		}
	}
}

func TestRecordedNulls(t *testing.T) {
	series := must(weather.ReadFile(sharedtest.Path(t, "forecasts/openmeteo_nulls_day16.json")))
	_, err := series.Day("2026-10-18", weather.Hours{}, nil)
	wantError(t, err, wardrobe.Unreadable, "no temperature", "2026-10-18")
}

func TestRecordedSearchesAreNotForecasts(t *testing.T) {
	for _, name := range []string{"geocoding_empty.json", "geocoding_enschede.json"} {
		_, err := weather.ReadFile(sharedtest.Path(t, "forecasts/"+name))
		wantError(t, err, wardrobe.Unreadable, name, "geocoding")
	}
}
