// Package apptest gives tests a real app on a scratch folder, whose model and
// weather services are scripted servers on loopback.
package apptest

import (
	"fmt"
	"maps"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/config"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/testclock"
	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
	"wardrobe/weather/weathertest"
)

// Rig is an app and the outside world that it sees.
type Rig struct {
	App *app.App
	// Closet is the default closet.
	Closet  *app.Closet
	Model   *llmtest.Server
	Weather *weathertest.Server
	// Env is the app's environment. After changing it, call App.Reload.
	Env map[string]string

	t   testing.TB
	now atomic.Pointer[time.Time]
}

// WithModel is the environment that names the scripted model.
func WithModel() map[string]string { return map[string]string{"WARDROBE_MODEL": llmtest.ModelName} }

// New returns a rig with an empty closet and, unless env names one, no model.
// Its clock stands at testclock.Now.
func New(t testing.TB, env ...map[string]string) *Rig {
	t.Helper()
	r := &Rig{t: t, Model: llmtest.NewServer(t), Weather: weathertest.NewServer(t)}
	r.Env = map[string]string{
		"WARDROBE_DATA": t.TempDir(), "OPENAI_BASE_URL": r.Model.URL, "WARDROBE_WEATHER_URL": r.Weather.URL,
		"WARDROBE_GEOCODE_URL": r.Weather.URL, "WARDROBE_WEATHER_FALLBACK_URL": r.Weather.URL, "HF_ENDPOINT": r.Weather.URL,
	}
	for _, more := range env {
		maps.Copy(r.Env, more)
	}
	r.SetNow(testclock.Now())
	r.Weather.SetNow(r.Now)
	r.Restart()
	t.Cleanup(func() { r.must(r.App.Close()) })
	return r
}

// Restart replaces the app with a new one on the same folder, as a new process would have.
func (r *Rig) Restart() {
	r.t.Helper()
	if r.App != nil {
		r.must(r.App.Close())
	}
	var err error
	r.App, err = app.New(config.Source{Getenv: func(name string) string { return r.Env[name] }}, "test", r.Now)
	r.must(err)
	r.Closet, err = r.App.Closet("default")
	r.must(err)
}

// Now returns the time on the rig's clock.
func (r *Rig) Now() time.Time { return *r.now.Load() }

// SetNow sets the clock of the app and of the weather service.
func (r *Rig) SetNow(now time.Time) {
	r.now.Store(&now)
}

// Add adds confirmed garments by name, in order, and returns their ids.
func (r *Rig) Add(names ...string) []string {
	r.t.Helper()
	ids := make([]string, len(names))
	for i, name := range names {
		g, err := r.Closet.Add(r.t.Context(), wardrobe.Edits{wardrobe.FieldName: name})
		r.must(err)
		ids[i] = g.ID
	}
	return ids
}

// Seed fills the default closet with the sample garments.
func (r *Rig) Seed() {
	r.t.Helper()
	_, err := r.Closet.Seed(r.t.Context())
	r.must(err)
}

// Fill imports n confirmed garments: the sample's types, in turn, in every color.
func (r *Rig) Fill(n int) {
	r.t.Helper()
	sample, palette := seed.Garments(), wardrobe.Palette()
	rows := []string{"name,type,colors,warmth,formality"}
	for i := range n {
		g := sample[i%len(sample)]
		color := palette[(i+i/len(sample))%len(palette)]
		rows = append(rows, fmt.Sprintf("%s %s %d,%s,%s,%d,%d", color, g.Type, i, g.Type, color, g.Warmth, g.Formality))
	}
	result, err := r.Closet.Import(r.t.Context(), strings.NewReader(strings.Join(rows, "\n")), app.ImportOptions{Confirm: true})
	if r.must(err); len(result.Added) != n {
		r.t.Fatalf("imported %d of %d", len(result.Added), n)
	}
}

func (r *Rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}
