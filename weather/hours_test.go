package weather_test

import (
	"testing"

	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

func TestParseHours(t *testing.T) {
	for text, want := range map[string]string{
		"": "8-20", " ": "8-20", "8-20": "8-20", "22-2": "22-2", "0-24": "0-24", "22-0": "22-24",
		"17-18, 8-9": "8-9,17-18", "8-12,10-14,14-15": "8-15", "08:00–20:00": "8-20",
		"8am to 6 PM": "8-18", "12am-12pm": "0-12", "22-2,8-9": "8-9,22-2",
	} {
		hours, err := weather.ParseHours(text)
		if err != nil || hours.String() != want {
			t.Errorf("ParseHours(%q) = %v, %v; want %s", text, hours, err, want)
		}
	}
	for _, text := range []string{"8", "8-8", "8-25", "24-2", "-1-5", "8-20,", "8:30-20", "13pm-14", "noon", "8-9-10", "1 2-14", "6-23,22-7"} {
		_, err := weather.ParseHours(text)
		wantError(t, err, wardrobe.Invalid, text)
	}
}

func TestLoadZone(t *testing.T) {
	if zone := must(weather.LoadZone(" America/New York ")); zone.String() != "America/New_York" {
		t.Errorf("got %v", zone)
	}
	for _, name := range []string{"", "Mars/Olympus", "Europe"} {
		_, err := weather.LoadZone(name)
		wantError(t, err, wardrobe.Invalid, "Europe/London")
	}
}

func TestHoursThatProbablyEndInTheAfternoon(t *testing.T) {
	for text, want := range map[string]string{
		"9-5": "9-17", "9am to 5": "9-17", "12-1": "12-13", "8:00-6:00": "8-18", "7-8,11-2": "7-8,11-14",
		"9-17": "", "9-5pm": "", "9am-5am": "", "09:00-05:00": "", "22-2": "", "13-1": "", "9-0": "", "": "",
	} {
		hours := must(weather.ParseHours(text))
		if note, likely := must(weather.ParseHours(hours.AsTyped())).Doubt(); likely != want || note.IsZero() != (want == "") {
			t.Errorf("%q is doubted as %q (%v), want %q", text, likely, note, want)
		}
	}
}
