package weather_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

type (
	fields = map[string]any
	// columns gives each variable's value by the count of hours since the first.
	columns map[string]func(hour int) any
)

func hourItself(hour int) any { return hour }

func always(value any) func(int) any { return func(int) any { return value } }

// only has the given values at their hours, and otherwise at the rest.
func only(values map[int]any, otherwise any) func(int) any {
	return func(hour int) any {
		if value, ok := values[hour]; ok {
			return value
		}
		return otherwise
	}
}

// openMeteoReply covers 48 hours from the start of a date, in UTC unless top says otherwise.
func openMeteoReply(first wardrobe.Date, top fields, variables columns) []byte {
	hourly := map[string][]any{}
	for hour := range 48 {
		hourly["time"] = append(hourly["time"], first.At(hour, time.UTC).Format("2006-01-02T15:04"))
		for name, value := range variables {
			hourly[name] = append(hourly[name], value(hour))
		}
	}
	reply := fields{"timezone": "UTC", "utc_offset_seconds": 0, "hourly": hourly}
	maps.Copy(reply, top)
	return must(json.Marshal(reply))
}

// metReply has entries every step hours from an hour of 2026-03-05 UTC until
// hour 48. The temperature is the hour, and the wind 5 m/s.
func metReply(from, step int, rainMM func(int) any, symbol string) []byte {
	var entries []fields
	for hour := from; hour <= 48; hour += step {
		data := fields{
			"instant":      fields{"details": fields{"air_temperature": hour, "wind_speed": 5}},
			"next_6_hours": fields{"details": fields{"precipitation_amount": 99}},
		}
		data[fmt.Sprintf("next_%d_hours", step)] = fields{
			"summary": fields{"symbol_code": symbol}, "details": fields{"precipitation_amount": rainMM(hour)},
		}
		entries = append(entries, fields{"time": day.At(hour, time.UTC), "data": data})
	}
	return must(json.Marshal(fields{"properties": fields{"timeseries": entries}}))
}

const day wardrobe.Date = "2026-03-05"

func TestDay(t *testing.T) {
	plain := func(variables columns) []byte { return openMeteoReply(day, nil, variables) }
	counting := plain(columns{"temperature_2m": hourItself, "precipitation": always(1)})
	edges := only(map[int]any{7: 100, 8: 10, 19: 1, 20: 0.1, 21: 200}, 0)
	spring := openMeteoReply("2026-03-08", fields{"timezone": "America/Toronto", "utc_offset_seconds": -5 * 3600},
		columns{"temperature_2m": hourItself, "precipitation": always(1)})
	autumn := openMeteoReply("2026-10-25", fields{"timezone": "Europe/London", "utc_offset_seconds": 3600},
		columns{"temperature_2m": hourItself, "precipitation": always(1)})
	for _, tt := range []struct {
		name                    string
		reply                   []byte
		date, hours, zone, want string
		note                    string
	}{
		{name: "both ends are read", reply: counting, want: "8 20 null 12 null"},
		{name: "commute", reply: counting, hours: "8-9,17-18", want: "8 18 null 2 null"},
		{name: "past midnight", reply: counting, hours: "22-2", want: "22 26 null 4 null"},
		{name: "another zone", reply: counting, zone: "Europe/Helsinki", want: "6 18 null 12 null"},
		{name: "Open-Meteo's rain looks back", want: "5 5 1 1.1 null",
			reply: plain(columns{"temperature_2m": always(5), "precipitation": edges, "precipitation_probability": edges})},
		{name: "MET's rain looks ahead", reply: metReply(0, 1, edges, ""), zone: "UTC", want: "8 20 null 11 18"},
		{name: "clocks gone forward", reply: spring, date: "2026-03-08", want: "7 19 null 12 null"},
		{name: "a 23-hour day", reply: spring, date: "2026-03-08", hours: "0-24", want: "0 23 null 23 null"},
		{name: "a 25-hour day", reply: autumn, date: "2026-10-25", hours: "0-24", want: "0 25 null 25 null"},
		{name: "half-hour zone", reply: metReply(0, 1, always(1), ""), zone: "Asia/Kolkata", want: "3 14 null 12 18"},
		{name: "six-hourly", reply: metReply(0, 6, always(6), ""), zone: "UTC", want: "8 20 null 12 18", note: "several hours apart"},
		{name: "six-hourly, with a reading just before the hours", reply: metReply(0, 6, always(6), ""), hours: "6-12", zone: "Asia/Kolkata",
			want: "0.5 6.5 null 6 18", note: "several hours apart"},
		{name: "from an hour that the clocks skip", reply: spring, date: "2026-03-08", hours: "2-5", want: "2 4 null 2 null"},
		{name: "between six-hourly readings", reply: metReply(0, 6, always(6), ""), hours: "8-9,17-18", zone: "UTC",
			want: "8 18 null 2 18", note: "several hours apart"},
		{name: "starts late", reply: metReply(15, 1, always(0), ""), zone: "UTC", want: "15 20 null 0 18", note: "08:00 to 14:00"},
		{name: "nulls and impossible figures", want: "5 5 null null null", note: "09:00 to 10:00 or 15:00",
			reply: plain(columns{"temperature_2m": only(map[int]any{9: nil, 10: nil, 15: -999}, 5), "wind_speed_10m": always(nil)})},
		{name: "rain in part", want: "5 5 null 2 null", note: "only some",
			reply: plain(columns{"temperature_2m": always(5), "precipitation": only(map[int]any{9: 2}, nil)})},
		{name: "no negative zero", reply: plain(columns{"temperature_2m": always(-0.04)}), want: "0 0 null null null"},
		{name: "units and old names", want: "10 10 null 30.5 18.5", reply: openMeteoReply(day,
			fields{"hourly_units": fields{"temperature_2m": "°F", "windspeed_10m": "kn", "rain": "inch"}},
			columns{"temperature_2m": always(50), "windspeed_10m": always(10), "rain": always(0.1)})},
		{name: "a zone known only by its offset", want: "8 20 null null null",
			reply: openMeteoReply(day, fields{"timezone": "New/Zone", "utc_offset_seconds": 7200}, columns{"temperature_2m": hourItself})},
		{name: "clocks far from the place", want: "8 20 null null null", note: "--tz",
			reply: openMeteoReply(day, fields{"longitude": 139.7}, columns{"temperature_2m": hourItself})},
	} {
		t.Run(tt.name, func(t *testing.T) {
			date, zone := day, (*time.Location)(nil)
			if tt.date != "" {
				date = wardrobe.Date(tt.date)
			}
			if tt.zone != "" {
				zone = must(weather.LoadZone(tt.zone))
			}
			f := must(must(weather.Parse(tt.reply)).Day(date, must(weather.ParseHours(tt.hours)), zone))
			if figures(f) != tt.want {
				t.Errorf("got %s, want %s", figures(f), tt.want)
			}
			if notes := strings.Join(f.Notes, " "); !strings.Contains(notes, tt.note) || tt.note == "" && notes != "" {
				t.Errorf("got notes %q, want %q", notes, tt.note)
			}
		})
	}
}

func usualHours(reply []byte) wardrobe.Forecast {
	return must(must(weather.Parse(reply)).Day(day, weather.Hours{}, time.UTC))
}

func TestDayNotCovered(t *testing.T) {
	series := must(weather.Parse(openMeteoReply(day, nil, columns{"temperature_2m": only(map[int]any{0: 4, 5: 4}, nil)})))
	_, err := series.Day("2026-04-01", weather.Hours{}, nil)
	wantError(t, err, wardrobe.Unreadable, "does not cover 2026-04-01", "2026-03-05 00:00 to 2026-03-05 05:00")
	_, err = series.Day(day, must(weather.ParseHours("2-3")), nil)
	wantError(t, err, wardrobe.Unreadable, "no temperature for 2026-03-05, hours 2-3")
}

func TestFeelsLikeMustCoverTheHours(t *testing.T) {
	f := usualHours(openMeteoReply(day, nil, columns{"temperature_2m": always(5), "apparent_temperature": hourItself}))
	if low, high := f.Feels(); low != 8 || high != 20 {
		t.Errorf("feels %v to %v, want 8 to 20", low, high)
	}
	f = usualHours(openMeteoReply(day, nil, columns{"temperature_2m": always(5), "apparent_temperature": only(map[int]any{12: 9}, nil)}))
	if f.FeelsLowC != nil || f.FeelsHighC != nil {
		t.Error("one hour's feels-like stood for the day")
	}
}

func TestSnow(t *testing.T) {
	with := func(name string, values func(int) any) []byte {
		return openMeteoReply(day, nil, columns{"temperature_2m": always(0), name: values})
	}
	for name, tt := range map[string]struct {
		reply []byte
		want  bool
	}{
		"snow code":       {with("weather_code", only(map[int]any{12: 73}, 3)), true},
		"old name":        {with("weathercode", always(85)), true},
		"mostly rain":     {with("weather_code", only(map[int]any{12: 73}, 61)), false},
		"snow in the eve": {with("weather_code", only(map[int]any{22: 73}, 3)), false},
		"snowfall":        {with("snowfall", always(0.5)), true},
		"MET snow":        {metReply(0, 1, always(1), "lightsnowshowers_day"), true},
		"MET sleet":       {metReply(0, 1, always(1), "sleet"), false},
	} {
		if got := usualHours(tt.reply).Snow; got != tt.want {
			t.Errorf("%s: snow is %t", name, got)
		}
	}
}

func TestReadingHasTheRainThatEndsThen(t *testing.T) {
	f := usualHours(metReply(0, 1, hourItself, ""))
	first, second := f.Hourly[0], f.Hourly[1]
	if first.Time.Hour() != 8 || first.RainMM != nil || *second.TempC != 9 || *second.RainMM != 8 {
		t.Errorf("the readings begin %s", must(json.Marshal(f.Hourly[:2])))
	}
}
