package weather

import (
	"encoding/json"
	"net/url"
	"strconv"
	"strings"
	"time"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func openMeteo() provider {
	return provider{
		source:  "open-meteo",
		title:   "Open-Meteo",
		credit:  wardrobe.Credit{Text: "Weather data by Open-Meteo.com (CC BY 4.0)", URL: "https://open-meteo.com/", LicenseURL: ccBy4},
		address: openMeteoAddress,
		marker:  "hourly",
		parse:   parseOpenMeteo,
	}
}

// openMeteoAddress asks for every day there is, so that one cached reply
// serves any date and hours.
func openMeteoAddress(s *Service, lat, lon string) string {
	return baseURL(s.ForecastURL, "https://api.open-meteo.com") + "/v1/forecast?" + url.Values{
		"latitude":      {lat},
		"longitude":     {lon},
		"hourly":        {"temperature_2m,apparent_temperature,precipitation_probability,precipitation,weather_code,wind_speed_10m"},
		"timezone":      {"auto"},
		"past_days":     {"1"},
		"forecast_days": {"16"},
	}.Encode()
}

type openMeteoReply struct {
	Longitude *float64          `json:"longitude"`
	Zone      string            `json:"timezone"`
	Offset    *float64          `json:"utc_offset_seconds"`
	Units     map[string]string `json:"hourly_units"`
	Hourly    object            `json:"hourly"`
}

func parseOpenMeteo(data []byte) (*Series, error) {
	var reply openMeteoReply
	if err := json.Unmarshal(data, &reply); err != nil {
		return nil, decodeError(err)
	}
	if reply.Hourly["temperature_2m"] == nil {
		return nil, errNoHourlyTemperature
	}
	times, err := reply.times()
	if err != nil {
		return nil, err
	}
	s := &Series{Longitude: reply.Longitude}
	if reply.Offset != nil {
		s.Offset = new(int(*reply.Offset))
	}
	if _, err := LoadZone(reply.Zone); err == nil {
		s.Zone = reply.Zone
	}
	table := openMeteoTable{converter{units: reply.Units}, reply.Hourly, times}
	s.Instants, s.Periods = table.instants(), table.periods()
	return s, table.err
}

var errNoHourlyTemperature = wardrobe.Unreadable.Err("weather.no_hourly")

// times reads the labels. The one offset of the reply applies to them all,
// even to those after a clock change.
func (r *openMeteoReply) times() ([]time.Time, error) {
	var labels []json.RawMessage
	if err := json.Unmarshal(r.Hourly["time"], &labels); err != nil || len(labels) == 0 {
		return nil, wardrobe.Unreadable.Err("weather.no_times")
	}
	zone := zoneOr(r.Zone, time.UTC)
	if r.Offset != nil {
		const secondsPerDay = 24 * 60 * 60
		if !inRange(*r.Offset, -secondsPerDay, secondsPerDay) {
			return nil, wardrobe.Unreadable.Err("weather.bad_offset", "offset", r.Offset)
		}
		zone = time.FixedZone("", int(*r.Offset))
	}
	times := make([]time.Time, len(labels))
	for i, raw := range labels {
		label := strings.Trim(string(raw), `"`)
		t, ok := parseTime(label, zone)
		if !ok {
			return nil, wardrobe.Unreadable.Err("weather.bad_time", "text", plainText(label, 40))
		}
		times[i] = t.UTC()
	}
	return times, nil
}

// parseTime reads Unix seconds or ISO 8601, in zone unless the label has its own.
func parseTime(label string, zone *time.Location) (time.Time, bool) {
	if seconds, err := strconv.ParseFloat(label, 64); err == nil {
		const latest = 1e10 // beyond this, a count is not of seconds
		return time.Unix(int64(seconds), 0), inRange(seconds, -latest, latest)
	}
	label = strings.Replace(label, " ", "T", 1)
	for _, layout := range []string{
		"2006-01-02T15:04", time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05Z0700",
	} {
		if t, err := time.ParseInLocation(layout, label, zone); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}

// openMeteoTable is the parallel arrays under "hourly".
type openMeteoTable struct {
	converter
	columns object
	times   []time.Time
}

// column returns a figure for each time, from the first of the names that the
// reply has. All are nil if it has none.
func (t *openMeteoTable) column(convert quantity, names ...string) []*float64 {
	figures := make([]*float64, len(t.times))
	for _, name := range names {
		if t.columns[name] == nil {
			continue
		}
		var raw []*float64
		switch err := json.Unmarshal(t.columns[name], &raw); {
		case err != nil:
			t.err = wardrobe.Unreadable.Err("weather.not_numbers", "name", name)
		case raw != nil && len(raw) != len(t.times):
			t.err = wardrobe.Unreadable.Err("weather.wrong_length", "values", len(raw), "name", name, "times", len(t.times))
		default:
			for i, n := range raw {
				figures[i] = t.metric(n, name, convert)
			}
		}
		break
	}
	return figures
}

func (t *openMeteoTable) instants() []instant {
	temp := t.column(lexicon.ToCelsius, "temperature_2m")
	feels := t.column(lexicon.ToCelsius, "apparent_temperature")
	wind := t.column(lexicon.ToKPH, "wind_speed_10m", "windspeed_10m")
	instants := make([]instant, len(t.times))
	for i, at := range t.times {
		instants[i] = instant{at, temp[i], feels[i], wind[i]}
	}
	return instants
}

// periods run back from each time to the one before.
func (t *openMeteoTable) periods() []period {
	chance := t.column(unconverted, "precipitation_probability")
	amount := t.column(toMM, "precipitation")
	rain, showers, snow := t.column(toMM, "rain"), t.column(toMM, "showers"), t.column(toMM, "snowfall")
	code := t.column(unconverted, "weather_code", "weathercode")
	step := t.step()
	periods := make([]period, len(t.times))
	for i, at := range t.times {
		p := period{From: at.Add(-step), To: at, RainPct: chance[i], RainMM: amount[i], Falls: fallOfCode(code[i])}
		if p.RainMM == nil {
			p.RainMM = sum(rain[i], showers[i])
		}
		if p.Falls == "" && positive(snow[i]) {
			p.Falls = fallsSnow
		} else if p.Falls == "" && code[i] == nil && positive(p.RainMM) {
			p.Falls = fallsRain
		}
		periods[i] = p
	}
	return periods
}

// step is an hour, unless the reply was asked for at three or six.
func (t *openMeteoTable) step() time.Duration {
	shortest := longestStep + 1
	for i := 1; i < len(t.times); i++ {
		shortest = min(shortest, t.times[i].Sub(t.times[i-1]).Abs())
	}
	if shortest > longestStep {
		return time.Hour
	}
	return max(shortest, time.Hour)
}

// fallOfCode reads a WMO weather code.
func fallOfCode(code *float64) fall {
	switch {
	case code == nil || *code < 51:
		return ""
	case inRange(*code, 71, 77) || inRange(*code, 85, 86):
		return fallsSnow
	}
	return fallsRain
}
