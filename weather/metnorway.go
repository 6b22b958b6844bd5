package weather

import (
	"encoding/json"
	"net/url"
	"strings"
	"time"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func metNorway() provider {
	return provider{
		source:  "met-norway",
		title:   "MET Norway",
		credit:  wardrobe.Credit{Text: "Weather data from MET Norway (CC BY 4.0)", URL: "https://www.met.no/", LicenseURL: ccBy4},
		address: metNorwayAddress,
		marker:  "properties",
		parse:   parseMETNorway,
	}
}

// metNorwayAddress asks for the complete form, which alone has the chance of rain.
func metNorwayAddress(s *Service, lat, lon string) string {
	return baseURL(s.FallbackURL, "https://api.met.no") + "/weatherapi/locationforecast/2.0/complete?" +
		url.Values{"lat": {lat}, "lon": {lon}}.Encode()
}

type metReply struct {
	Geometry struct {
		// Coordinates begin with the longitude.
		Coordinates []float64 `json:"coordinates"`
	} `json:"geometry"`
	Properties struct {
		Meta struct {
			Units map[string]string `json:"units"`
		} `json:"meta"`
		Timeseries []metEntry `json:"timeseries"`
	} `json:"properties"`
}

type metEntry struct {
	Time string `json:"time"`
	Data struct {
		Instant struct {
			Details struct {
				Temp *float64 `json:"air_temperature"`
				Wind *float64 `json:"wind_speed"`
			} `json:"details"`
		} `json:"instant"`
		NextHour     *metPeriod `json:"next_1_hours"`
		NextSixHours *metPeriod `json:"next_6_hours"`
	} `json:"data"`
}

type metPeriod struct {
	Summary struct {
		Symbol string `json:"symbol_code"`
	} `json:"summary"`
	Details struct {
		Amount *float64 `json:"precipitation_amount"`
		Chance *float64 `json:"probability_of_precipitation"`
		Low    *float64 `json:"air_temperature_min"`
		High   *float64 `json:"air_temperature_max"`
	} `json:"details"`
}

func parseMETNorway(data []byte) (*Series, error) {
	var reply metReply
	if err := json.Unmarshal(data, &reply); err != nil {
		return nil, decodeError(err)
	}
	if len(reply.Properties.Timeseries) == 0 {
		return nil, wardrobe.Unreadable.Err("weather.no_timeseries")
	}
	s := &Series{}
	if at := reply.Geometry.Coordinates; len(at) >= 2 {
		s.Longitude = &at[0]
	}
	c := &converter{units: reply.Properties.Meta.Units}
	for _, entry := range reply.Properties.Timeseries {
		if err := entry.addTo(s, c); err != nil {
			return nil, err
		}
	}
	return s, c.err
}

// addTo takes the shortest period that the entry has. Periods run forward.
func (e *metEntry) addTo(s *Series, c *converter) error {
	at, ok := parseTime(e.Time, time.UTC)
	if !ok {
		return wardrobe.Unreadable.Err("weather.bad_time", "text", plainText(e.Time, 40))
	}
	at = at.UTC()
	air := e.Data.Instant.Details
	s.Instants = append(s.Instants, instant{
		Time:    at,
		TempC:   c.metric(air.Temp, "air_temperature", lexicon.ToCelsius),
		WindKPH: c.metric(air.Wind, "wind_speed", metWindToKPH),
	})
	next, length := e.Data.NextHour, time.Hour
	if next == nil {
		next, length = e.Data.NextSixHours, 6*time.Hour
	}
	if next != nil {
		s.Periods = append(s.Periods, period{
			From:    at,
			To:      at.Add(length),
			RainPct: next.Details.Chance,
			RainMM:  c.metric(next.Details.Amount, "precipitation_amount", toMM),
			LowC:    c.metric(next.Details.Low, "air_temperature_min", lexicon.ToCelsius),
			HighC:   c.metric(next.Details.High, "air_temperature_max", lexicon.ToCelsius),
			Falls:   fallOfSymbol(next.Summary.Symbol),
		})
	}
	return nil
}

func metWindToKPH(speed float64, unit string) (float64, bool) {
	if unit == "" {
		unit = "m/s"
	}
	return lexicon.ToKPH(speed, unit)
}

// fallOfSymbol counts sleet as rain, since it soaks as rain does.
func fallOfSymbol(symbol string) fall {
	switch {
	case strings.Contains(symbol, "snow"):
		return fallsSnow
	case strings.Contains(symbol, "rain"), strings.Contains(symbol, "sleet"):
		return fallsRain
	}
	return ""
}
