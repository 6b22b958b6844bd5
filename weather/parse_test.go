package weather_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

func fahrenheitReply() []byte {
	return openMeteoReply(day, fields{"hourly_units": fields{"temperature_2m": "°F"}}, columns{"temperature_2m": always(50)})
}

func TestParseAsPeopleSave(t *testing.T) {
	clean := fahrenheitReply()
	for name, data := range map[string][]byte{
		"BOM and CRLF":         append([]byte("\ufeff\r\n"), clean...),
		"UTF-16":               must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(clean)),
		"UTF-16BE":             must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(clean)),
		"UTF-16, no BOM":       must(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().Bytes(clean)),
		"Windows-1252":         must(charmap.Windows1252.NewEncoder().Bytes(clean)),
		"wrong code page":      must(charmap.CodePage437.NewDecoder().Bytes(clean)),
		"decimal offset":       bytes.Replace(clean, []byte(`seconds":0`), []byte(`seconds":0.0`), 1),
		"times with an offset": bytes.ReplaceAll(clean, []byte(`:00"`), []byte(`:00:00+0000"`)),
		"a list of one":        []byte("[" + string(clean) + "]"),
	} {
		t.Run(name, func(t *testing.T) {
			if got := figures(usualHours(data)); got != "10 10 null null null" {
				t.Errorf("got %s", got)
			}
		})
	}
}

func TestParseNamesTheCause(t *testing.T) {
	clean := string(fahrenheitReply())
	const hour = `"time":["2026-03-05T08:00"]`
	for _, tt := range [][2]string{
		{"", "is empty"},
		{"<html>", "web page"},
		{"time,temp\n", "not JSON"},
		{clean[:200], "cut short"},
		{clean + "Unexpected error while streaming", "damaged"},
		{"[" + clean + "," + clean + "]", "2 places"},
		{"[]", "not a forecast"},
		{`{"name":"x"}`, "not a forecast"},
		{`{"error":true,"reason":"Latitude must be\u001b in range"}`, "error message: Latitude must be in range"},
		{`{"results":[]}`, "geocoding"},
		{`{"latitude":1,"longitude":2,"generationtime_ms":1,"daily":{}}`, "hourly=temperature_2m"},
		{`{"hourly":{` + hour + `,"rain":[1]}}`, "hourly=temperature_2m"},
		{`{"hourly":[1]}`, "unexpected array at hourly"},
		{`{"hourly":{"temperature_2m":[1]}}`, "no times"},
		{`{"hourly":{"time":["soon"],"temperature_2m":[1]}}`, `"soon" where a time`},
		{`{"hourly":{` + hour + `,"temperature_2m":[1,2]}}`, "2 values of temperature_2m for 1"},
		{`{"hourly":{` + hour + `,"temperature_2m":["warm"]}}`, "numbers for temperature_2m"},
		{`{"hourly_units":{"temperature_2m":"K"},"hourly":{` + hour + `,"temperature_2m":[280]}}`, "not a known unit"},
		{`{"utc_offset_seconds":1e9,"hourly":{` + hour + `,"temperature_2m":[1]}}`, "more than a day"},
		{`{"properties":{}}`, "no timeseries"},
	} {
		_, err := weather.Parse([]byte(tt[0]))
		wantError(t, err, wardrobe.Unreadable, tt[1])
	}
}

func TestReadFileFailures(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "reply.json")
	for _, bad := range []string{path, dir} {
		_, err := weather.ReadFile(bad)
		wantError(t, err, wardrobe.Unreadable, "cannot read", bad)
	}
	if err := os.WriteFile(path, append(fahrenheitReply(), bytes.Repeat([]byte(" "), 4<<20)...), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := weather.ReadFile(path)
	wantError(t, err, wardrobe.TooLarge, "4 MB")
}

// Whatever parses gives either no forecast or a believable one.
func FuzzParse(f *testing.F) {
	f.Add([]byte(`{"utc_offset_seconds":3600,"hourly":{"time":["2026-03-05T10:00",1772712000],"temperature_2m":[1,null],"precipitation":[0.2,3]}}`))
	f.Add(metReply(12, 6, always(1), "rain"))
	f.Fuzz(func(t *testing.T, data []byte) {
		series, err := weather.Parse(data)
		if err != nil {
			return
		}
		if forecast, err := series.Day(day, weather.Hours{}, series.ZoneOr(time.UTC)); err == nil {
			if err := weather.CheckForecast(forecast); err != nil {
				t.Error(err)
			}
		}
	})
}
