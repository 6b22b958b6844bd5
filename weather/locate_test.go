package weather_test

import (
	"encoding/json"
	"net/http"
	"os"
	"regexp"
	"slices"
	"testing"

	"wardrobe/internal/sharedtest"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// geocoder finds only exact, bare names. Each place's latitude is its number.
func geocoder(t *testing.T) *weather.Service {
	places := [][5]string{
		{"Springfield", "Sangamon", "Illinois", "United States", "US"},
		{"Springfield", "Greene", "Missouri", "United States", "US"},
		{"Springfield", "Cook", "Illinois", "United States", "US"},
		{"Springfield", "Cook", "Illinois", "United States", "US"},
		{"Paris", "", "Île-de-France", "France", "FR"},
		{"Paris", "Lamar", "Texas", "United States", "US"},
		{"Leeds", "", "England", "United Kingdom", "GB"},
	}
	server := newStub(t, func(w http.ResponseWriter, r *http.Request) {
		var results []fields
		for i, p := range places {
			if p[0] == r.FormValue("name") {
				results = append(results, fields{
					"name": p[0], "admin2": p[1], "admin1": p[2], "country": p[3], "country_code": p[4], "latitude": i, "longitude": 1,
				})
			}
		}
		respond(http.StatusOK, must(json.Marshal(fields{"results": results})))(w, r)
	})
	return &weather.Service{GeocodeURL: server.url}
}

func TestLocateNarrows(t *testing.T) {
	service := geocoder(t)
	for query, want := range map[string]float64{
		"Springfield, MO": 1, "Springfield,missouri, USA": 1, "Paris, France": 4, "Paris, ile de france": 4,
		"Paris, TX": 5, "Paris Texas": 5, " Leeds ": 6, "Leeds, UK": 6,
	} {
		if got, err := service.Locate(t.Context(), query); got.Place.Latitude != want || got.Note != "" || err != nil {
			t.Errorf("%q: got %+v, %v; want place %v", query, got, err, want)
		}
	}
}

func TestEveryWayToChooseWorks(t *testing.T) {
	service := geocoder(t)
	note := must(service.Locate(t.Context(), "Springfield")).Note
	wantWords(t, note, "this is Springfield, Illinois, United States")
	var reached []float64
	for _, quoted := range regexp.MustCompile(`"(.*?)"`).FindAllStringSubmatch(note, -1) {
		reached = append(reached, must(service.Locate(t.Context(), quoted[1])).Place.Latitude)
	}
	if !slices.Equal(reached, []float64{0, 1, 2, 3}) {
		t.Errorf("%s\nleads to places %v", note, reached)
	}
}

func TestLocateFailures(t *testing.T) {
	service := geocoder(t)
	for _, tt := range []struct {
		query string
		kind  wardrobe.Kind
		want  string
	}{
		{"Atlantis", wardrobe.NotFound, "check the spelling"},
		{"Paris, Germany", wardrobe.NotFound, "Paris, Île-de-France, France"},
		{" , ", wardrobe.Invalid, "not a place"},
		{"126.98,37.57", wardrobe.Invalid, "latitude"},
	} {
		_, err := service.Locate(t.Context(), tt.query)
		wantError(t, err, tt.kind, tt.want)
	}
}

func TestLocateCoordinates(t *testing.T) {
	r := newRig(t)
	want := weather.Located{Place: wardrobe.Place{Name: "53.8,-1.55", Latitude: 53.8, Longitude: -1.55}}
	for _, query := range []string{"53.8,-1.55", "53.8, −1.55", "53.8 -1.55", "(53.80, -1.55)", "53.8° N, 1.55° W"} {
		if got, err := r.Locate(t.Context(), query); got != want || err != nil || r.openMeteo.GeocodeRequests() != 0 {
			t.Errorf("%q: got %+v, %v", query, got, err)
		}
	}
}

func TestLocateOffline(t *testing.T) {
	r := newRig(t)
	online := must(r.Locate(t.Context(), "London"))
	r.openMeteo.SetOff(true)
	if got := must(r.Locate(t.Context(), "london")); got != online || r.openMeteo.GeocodeRequests() != 1 {
		t.Errorf("got %+v, want %+v", got, online)
	}
	_, err := r.Locate(t.Context(), "Seoul")
	wantError(t, err, wardrobe.Unavailable, "503", "53.8,-1.55", "--low 8")
}

func TestLocateRecorded(t *testing.T) {
	reply := must(os.ReadFile(sharedtest.Path(t, "forecasts/geocoding_enschede.json")))
	service := &weather.Service{GeocodeURL: newStub(t, respond(http.StatusOK, reply)).url}
	want := weather.Located{Place: wardrobe.Place{
		Name: "Enschede, Overijssel, The Netherlands", Latitude: 52.21833, Longitude: 6.89583, Zone: "Europe/Amsterdam", Country: "NL",
	}}
	for _, query := range []string{"Enschede", "Enschede, Netherlands"} {
		if got := must(service.Locate(t.Context(), query)); got != want {
			t.Errorf("%q: got %+v", query, got)
		}
	}
}
