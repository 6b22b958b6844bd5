// Package weathertest gives tests a loopback stand-in for Open-Meteo, and two
// years of real weather.
package weathertest

import (
	"encoding/json"
	"math"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"wardrobe/internal/testclock"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// Weather is what a day's forecast comes to over hours 8-20. It is coldest at
// 08:00, warmest at 14:00, and feels as it is.
type Weather struct {
	LowC, HighC, RainPct, RainMM, WindKPH float64
	Snow                                  bool
}

// Server answers Open-Meteo's forecast and geocoding routes, and any other with
// 404. Its forecast runs from yesterday through 15 days ahead by the test clock,
// and is 13 to 19 °C, 10% and 10 km/h until told otherwise. It knows Leeds, London (England,
// then Ontario), New York and Seoul; anywhere else keeps UTC.
type Server struct {
	// URL serves as any of a weather.Service's three addresses.
	URL string

	mu                  sync.Mutex
	now                 func() time.Time
	usual               Weather
	days                map[wardrobe.Date]Weather
	off                 bool
	forecasts, geocodes int
}

type place struct {
	Name        string  `json:"name"`
	Region      string  `json:"admin1"`
	Country     string  `json:"country"`
	CountryCode string  `json:"country_code"`
	Zone        string  `json:"timezone"`
	Latitude    float64 `json:"latitude"`
	Longitude   float64 `json:"longitude"`
}

func places() []place {
	return []place{
		{"Leeds", "England", "United Kingdom", "GB", "Europe/London", 53.8, -1.55},
		{"London", "England", "United Kingdom", "GB", "Europe/London", 51.51, -0.13},
		{"London", "Ontario", "Canada", "CA", "America/Toronto", 42.98, -81.23},
		{"New York", "New York", "United States", "US", "America/New_York", 40.71, -74.01},
		{"Seoul", "Seoul", "South Korea", "KR", "Asia/Seoul", 37.57, 126.98},
	}
}

// NewServer starts a server that stops when the test ends.
func NewServer(t testing.TB) *Server {
	t.Helper()
	s := &Server{
		now:   testclock.Now,
		usual: Weather{LowC: 13, HighC: 19, RainPct: 10, WindKPH: 10},
		days:  map[wardrobe.Date]Weather{},
	}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

func (s *Server) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

// Set gives one date its weather.
func (s *Server) Set(date wardrobe.Date, w Weather) { s.locked(func() { s.days[date] = w }) }

// SetAll gives the weather of every date that has none of its own.
func (s *Server) SetAll(w Weather) { s.locked(func() { s.usual = w }) }

// SetNow replaces the clock that says which days are covered.
func (s *Server) SetNow(now func() time.Time) { s.locked(func() { s.now = now }) }

// SetOff makes the server answer 503 to everything, or stop doing so.
func (s *Server) SetOff(off bool) { s.locked(func() { s.off = off }) }

// ForecastRequests counts the requests for a forecast, answered or not.
func (s *Server) ForecastRequests() (n int) {
	s.locked(func() { n = s.forecasts })
	return n
}

// GeocodeRequests counts the searches for a place, answered or not.
func (s *Server) GeocodeRequests() (n int) {
	s.locked(func() { n = s.geocodes })
	return n
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var reply map[string]any
	switch r.URL.Path {
	case "/v1/forecast":
		s.forecasts++
		lat, _ := strconv.ParseFloat(r.FormValue("latitude"), 64)
		lon, _ := strconv.ParseFloat(r.FormValue("longitude"), 64)
		reply = s.forecast(zoneAt(lat, lon))
	case "/v1/search":
		s.geocodes++
		reply = search(r.FormValue("name"))
	}
	switch {
	case s.off:
		http.Error(w, "switched off", http.StatusServiceUnavailable)
	case reply == nil:
		http.NotFound(w, r)
	default:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(reply) // a client that has gone needs no answer
	}
}

func search(name string) map[string]any {
	var found []place
	for _, p := range places() {
		if strings.EqualFold(p.Name, name) {
			found = append(found, p)
		}
	}
	if found == nil {
		return map[string]any{"generationtime_ms": 0.1}
	}
	return map[string]any{"results": found}
}

func zoneAt(lat, lon float64) *time.Location {
	for _, p := range places() {
		if zone, err := weather.LoadZone(p.Zone); err == nil && math.Hypot(p.Latitude-lat, p.Longitude-lon) < 1 {
			return zone
		}
	}
	return time.UTC
}

// forecast labels every hour with the present offset, as Open-Meteo does.
func (s *Server) forecast(zone *time.Location) map[string]any {
	now := s.now().In(zone)
	_, offset := now.Zone()
	start := wardrobe.DateOf(now).AddDays(-1).At(0, time.FixedZone("", offset))
	hourly := map[string][]any{}
	for i := range 17 * 24 {
		t := start.Add(time.Duration(i) * time.Hour)
		hourly["time"] = append(hourly["time"], t.Format("2006-01-02T15:04"))
		w, ok := s.days[wardrobe.DateOf(t.In(zone))]
		if !ok {
			w = s.usual
		}
		for name, value := range w.at(t.In(zone).Hour()) {
			hourly[name] = append(hourly[name], value)
		}
	}
	return map[string]any{"timezone": zone.String(), "utc_offset_seconds": offset, "hourly": hourly}
}

func (w Weather) at(hour int) map[string]float64 {
	const noon, warmest, hoursToWarm = 12, 14, 6
	temp := w.HighC - (w.HighC-w.LowC)*min(math.Abs(float64(hour-warmest))/hoursToWarm, 1)
	const overcast, rain, snow = 3, 61, 71
	code, mm := float64(overcast), 0.0
	if hour == noon {
		mm = w.RainMM
	}
	if w.Snow {
		code = snow
	} else if mm > 0 {
		code = rain
	}
	return map[string]float64{
		"temperature_2m": temp, "apparent_temperature": temp, "wind_speed_10m": w.WindKPH,
		"precipitation_probability": w.RainPct, "precipitation": mm, "weather_code": code,
	}
}
