package weather_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
	"wardrobe/weather/weathertest"
)

type memoryCache map[string][]byte

func (c memoryCache) Load(_ context.Context, key string) ([]byte, error) { return c[key], nil }

func (c memoryCache) Save(_ context.Context, key string, data []byte) error {
	c[key] = data
	return nil
}

// stub is a server whose answer a test can change, and that keeps its requests.
type stub struct {
	url      string
	mu       sync.Mutex
	handler  http.HandlerFunc
	requests []*http.Request
}

func newStub(t testing.TB, handler http.HandlerFunc) *stub {
	s := &stub{handler: handler}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.requests = append(s.requests, r)
		s.handler(w, r)
	}))
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

func (s *stub) set(handler http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handler = handler
}

func (s *stub) seen() []*http.Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

func respond(status int, body []byte, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(header, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = w.Write(body)
	}
}

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// rig is a service whose Open-Meteo is generated and whose MET Norway is down,
// at 06:00 UTC on the day.
type rig struct {
	*weather.Service
	openMeteo *weathertest.Server
	met       *stub
	now       time.Time
}

func newRig(t testing.TB) *rig {
	r := &rig{openMeteo: weathertest.NewServer(t), met: newStub(t, hangUp), now: day.At(6, time.UTC)}
	r.openMeteo.SetNow(func() time.Time { return day.At(6, time.UTC) })
	r.Service = &weather.Service{
		ForecastURL: r.openMeteo.URL + "/", GeocodeURL: r.openMeteo.URL, FallbackURL: r.met.url,
		UserAgent: "wardrobe/test", Cache: memoryCache{}, Now: func() time.Time { return r.now },
	}
	return r
}

func inLeeds(date wardrobe.Date) weather.Query {
	return weather.Query{Place: wardrobe.Place{Name: "Leeds", Latitude: 53.796481, Longitude: -1.547852, Zone: "Europe/London"}, Date: date}
}

func (r *rig) forecast(t testing.TB, q weather.Query) wardrobe.Forecast {
	t.Helper()
	f, _, err := r.Forecast(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestOneReplyServesEveryDayUntilItExpires(t *testing.T) {
	r := newRig(t)
	r.openMeteo.Set("2026-03-07", weathertest.Weather{LowC: 2, HighC: 9, RainPct: 80, RainMM: 4, WindKPH: 30})
	f := r.forecast(t, inLeeds(""))
	if figures(f) != "13 19 10 0 10" || f.Source != "open-meteo" || f.Place != "Leeds" || f.Zone != "Europe/London" ||
		!f.FetchedAt.Equal(r.now) || f.Credit == nil || len(f.Notes) != 0 {
		t.Errorf("got %+v", f)
	}
	r.now = r.now.Add(29 * time.Minute)
	if got := figures(r.forecast(t, inLeeds("2026-03-07"))); got != "2 9 80 4 30" || r.openMeteo.ForecastRequests() != 1 {
		t.Errorf("got %s after %d requests", got, r.openMeteo.ForecastRequests())
	}
	r.now = r.now.Add(time.Minute)
	r.forecast(t, inLeeds(""))
	if r.openMeteo.ForecastRequests() != 2 || len(r.met.seen()) != 0 {
		t.Errorf("made %d and %d requests, want 2 and 0", r.openMeteo.ForecastRequests(), len(r.met.seen()))
	}
}

func TestZoneAndToday(t *testing.T) {
	seoul, denver := wardrobe.Place{Latitude: 37.57, Longitude: 126.98}, must(weather.LoadZone("America/Denver"))
	for _, tt := range []struct {
		name     string
		query    weather.Query
		fallback bool
		zone     string
		date     wardrobe.Date
	}{
		{"the reply's", weather.Query{Place: seoul, HomeZone: denver}, false, "Asia/Seoul", "2026-03-06"},
		{"the flag's", weather.Query{Place: seoul, Zone: denver}, false, "America/Denver", day},
		{"the place's", weather.Query{Place: wardrobe.Place{Zone: "Asia/Seoul"}, HomeZone: denver}, true, "Asia/Seoul", "2026-03-06"},
		{"the home's", weather.Query{Place: seoul, HomeZone: denver}, true, "America/Denver", day},
	} {
		r := newRig(t)
		r.now = day.At(22, time.UTC)
		r.openMeteo.SetOff(tt.fallback)
		r.met.set(respond(http.StatusOK, metReply(0, 1, always(0), "")))
		if f, date, err := r.Forecast(t.Context(), tt.query); f.Zone != tt.zone || date != tt.date || err != nil {
			t.Errorf("%s: got %s in %s, %v", tt.name, date, f.Zone, err)
		}
	}
}

func TestFallback(t *testing.T) {
	for name, handler := range map[string]http.HandlerFunc{
		"hangs up":    hangUp,
		"throttled":   respond(http.StatusTooManyRequests, []byte(`{"error":true,"reason":"Limit exceeded"}`)),
		"not JSON":    respond(http.StatusOK, []byte("Unexpected error")),
		"too large":   respond(http.StatusOK, append(fahrenheitReply(), strings.Repeat(" ", 4<<20)...)),
		"all nulls":   respond(http.StatusOK, openMeteoReply(day, nil, columns{"temperature_2m": always(nil)})),
		"another day": respond(http.StatusOK, openMeteoReply("2026-02-01", nil, columns{"temperature_2m": always(5)})),
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.ForecastURL = newStub(t, handler).url
			r.met.set(respond(http.StatusNonAuthoritativeInfo, metReply(0, 1, always(0), "")))
			if f := r.forecast(t, inLeeds(day)); figures(f) != "8 20 null 0 18" || f.Source != "met-norway" || !strings.Contains(f.Credit.Text, "MET") {
				t.Errorf("got %s from %s", figures(f), f.Source)
			}
		})
	}
}

func TestMETNorwaysTerms(t *testing.T) {
	r := newRig(t)
	r.openMeteo.SetOff(true)
	const modified = "Thu, 05 Mar 2026 05:10:00 GMT"
	r.met.set(respond(http.StatusOK, metReply(0, 1, always(0), ""), "Last-Modified", modified, "Expires", "Thu, 05 Mar 2026 07:00:00 GMT"))
	r.forecast(t, inLeeds(day))
	if first := r.met.seen()[0]; first.UserAgent() != "wardrobe/test" || first.URL.RawQuery != "lat=53.7965&lon=-1.5479" {
		t.Errorf("%s asked for %s", first.UserAgent(), first.URL)
	}
	r.met.set(respond(http.StatusNotModified, nil, "Expires", "Thu, 05 Mar 2026 08:00:00 GMT"))
	for _, step := range []struct{ minutes, requests int }{{59, 1}, {1, 2}, {59, 2}, {1, 3}} {
		r.now = r.now.Add(time.Duration(step.minutes) * time.Minute)
		if f := r.forecast(t, inLeeds(day)); len(r.met.seen()) != step.requests || figures(f) != "8 20 null 0 18" || len(f.Notes) != 0 {
			t.Fatalf("at %v: %s and %q after %d requests", r.now, figures(f), f.Notes, len(r.met.seen()))
		}
	}
	if got := r.met.seen()[2].Header.Get("If-Modified-Since"); got != modified {
		t.Errorf("If-Modified-Since is %q", got)
	}
}

func TestOffline(t *testing.T) {
	r := newRig(t)
	r.openMeteo.SetOff(true)
	_, date, err := r.Forecast(t.Context(), inLeeds(""))
	wantError(t, err, wardrobe.Unavailable, "Open-Meteo answered 503", "MET Norway could not be reached", "--low 8 --high 14")
	if date != day {
		t.Errorf("the date is %q", date)
	}

	r.openMeteo.SetOff(false)
	fetched := r.now
	r.forecast(t, inLeeds(""))
	r.openMeteo.SetOff(true)
	for age, want := range map[time.Duration]string{45 * time.Minute: "45 minutes old", time.Hour: "1 hour old", 73 * time.Hour: "3 days old"} {
		r.now = fetched.Add(age)
		f := r.forecast(t, inLeeds(""))
		wantWords(t, strings.Join(f.Notes, " "), "offline", want)
		if figures(f) != "13 19 10 0 10" || !f.FetchedAt.Equal(fetched) {
			t.Errorf("got %s fetched at %v", figures(f), f.FetchedAt)
		}
	}

	_, _, err = r.Forecast(t.Context(), inLeeds("2026-04-01"))
	wantError(t, err, wardrobe.Unavailable, "no saved forecast covers 2026-04-01")
	_, _, err = r.Forecast(t.Context(), weather.Query{Place: wardrobe.Place{Latitude: 10}})
	wantError(t, err, wardrobe.Unavailable, "no saved forecast")
}

func TestOfflineTakesTheNewerProvider(t *testing.T) {
	r := newRig(t)
	r.forecast(t, inLeeds(day))
	r.openMeteo.SetOff(true)
	r.met.set(respond(http.StatusOK, metReply(0, 1, always(0), "")))
	r.now = r.now.Add(time.Hour)
	r.forecast(t, inLeeds(day))
	r.met.set(hangUp)
	r.now = r.now.Add(time.Hour)
	if today, later := r.forecast(t, inLeeds(day)), r.forecast(t, inLeeds("2026-03-12")); today.Source != "met-norway" || later.Source != "open-meteo" {
		t.Errorf("got today from %s and next week from %s", today.Source, later.Source)
	}
}

func TestAWorseReplyDoesNotLoseTheDay(t *testing.T) {
	for _, reply := range [][]byte{
		openMeteoReply(day, nil, columns{"temperature_2m": always(nil)}),
		openMeteoReply("2026-03-06", nil, columns{"temperature_2m": always(5)}),
	} {
		r := newRig(t)
		r.forecast(t, inLeeds(day))
		r.ForecastURL = newStub(t, respond(http.StatusOK, reply)).url
		for _, age := range []string{"1 hour old", "2 hours old"} {
			r.now = r.now.Add(time.Hour)
			wantWords(t, strings.Join(r.forecast(t, inLeeds(day)).Notes, " "), age)
		}
	}
}

func TestPastTheForecastsReach(t *testing.T) {
	_, _, err := newRig(t).Forecast(t.Context(), inLeeds("2026-06-01"))
	wantError(t, err, wardrobe.Unavailable, "does not cover 2026-06-01", "to 2026-03-20", "--low 8")
}

type fullDisk struct{}

func (fullDisk) Load(context.Context, string) ([]byte, error) { return []byte(`{"latest":{}}`), nil }
func (fullDisk) Save(context.Context, string, []byte) error   { return errors.New("disk is full") }

func TestAFaultyCacheCostsOnlyARequest(t *testing.T) {
	r := newRig(t)
	r.Cache = fullDisk{}
	wantWords(t, strings.Join(r.forecast(t, inLeeds(day)).Notes, " "), "disk is full")
	r.Cache = nil
	r.forecast(t, inLeeds(day))
}

func TestCancelingStopsAtOnce(t *testing.T) {
	r := newRig(t)
	ctx, cancel := context.WithCancel(t.Context())
	r.ForecastURL = newStub(t, func(_ http.ResponseWriter, req *http.Request) {
		cancel()
		<-req.Context().Done()
	}).url
	if _, _, err := r.Forecast(ctx, inLeeds(day)); !errors.Is(err, context.Canceled) || len(r.met.seen()) != 0 {
		t.Errorf("got %v after %d requests to the fallback", err, len(r.met.seen()))
	}
}

func BenchmarkCachedForecast(b *testing.B) {
	r := newRig(b)
	r.forecast(b, inLeeds(day))
	for b.Loop() {
		r.forecast(b, inLeeds(day))
	}
}
