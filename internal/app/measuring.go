package app

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"sync"
	"time"

	"wardrobe/internal/llm"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// MeasurementsDir returns the folder of evals, ratings and benchmarks, which need not exist.
func (a *App) MeasurementsDir() string { return filepath.Join(a.Settings().Data, "measurements") }

// Stamp says when a measurement was made, and by which build.
type Stamp struct {
	StartedAt time.Time `json:"started_at"`
	Version   string    `json:"version"`
	// Commit is nil if the build recorded none.
	Commit *string `json:"commit"`
	// Modified says that the build had changes beyond that commit.
	Modified bool `json:"modified"`
}

// Stamp returns the stamp of a measurement that starts now.
func (a *App) Stamp() Stamp {
	stamp := Stamp{StartedAt: a.now().UTC().Truncate(time.Second), Version: a.version}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			switch setting.Key {
			case "vcs.revision":
				stamp.Commit = new(setting.Value)
			case "vcs.modified":
				stamp.Modified = setting.Value == "true"
			}
		}
	}
	return stamp
}

// Build names the build in words: "Commit 1a2b3c4d5e6f".
func (s Stamp) Build() string {
	switch {
	case s.Commit == nil:
		return "Version " + s.Version + ", commit unknown"
	case s.Modified:
		return fmt.Sprintf("Commit %.12s with changes", *s.Commit)
	}
	return fmt.Sprintf("Commit %.12s", *s.Commit)
}

// Meter gives out models whose calls are recorded and count against the daily
// budget, but belong to no closet. It is safe for concurrent use.
type Meter struct {
	app   *App
	mu    sync.Mutex
	calls []wardrobe.Call
}

// Meter returns a meter, unless the daily budget could not be kept with one of the models.
func (a *App) Meter(models ...string) (*Meter, error) {
	return &Meter{app: a}, a.checkBudget(models...)
}

// Model returns the named model, or nil for no name.
func (m *Meter) Model(name string) *llm.Model {
	if name == "" {
		return nil
	}
	return llm.New(m.app.Settings().LLM).Model(name, meterLedger{ledger{closet: &Closet{app: m.app}}, m})
}

// Take returns the calls made since it was last called, without their prompts.
func (m *Meter) Take() []wardrobe.Call {
	m.mu.Lock()
	defer m.mu.Unlock()
	calls := m.calls
	m.calls = nil
	return calls
}

// meterLedger shares a closet's ledger in all but where the calls go.
type meterLedger struct {
	llm.Ledger
	meter *Meter
}

func (l meterLedger) Record(ctx context.Context, call wardrobe.Call) error {
	s, err := l.meter.app.meterStore(ctx)
	if err != nil {
		return err
	}
	if err := s.AddCall(ctx, "", call); err != nil {
		return err
	}
	call.Prompt = ""
	l.meter.mu.Lock()
	defer l.meter.mu.Unlock()
	l.meter.calls = append(l.meter.calls, call)
	return nil
}

func (a *App) meterDir() string { return filepath.Join(a.MeasurementsDir(), "ledger") }

func (a *App) meterStore(ctx context.Context) (*store.Store, error) {
	const notAClosetName = "/meter"
	return a.store(notAClosetName, func() (*store.Store, error) { return store.Open(ctx, a.meterDir(), a.now) })
}

func (a *App) meteredSince(ctx context.Context, t time.Time) (float64, error) {
	if !store.Exists(a.meterDir()) {
		return 0, nil
	}
	s, err := a.meterStore(ctx)
	if err != nil {
		return 0, err
	}
	return s.SpentSince(ctx, t)
}

// BriefToday returns what the stylists would know of the closet today, with no
// occasion or weather in it. It writes nothing.
func (c *Closet) BriefToday(ctx context.Context) (wardrobe.Brief, error) {
	return c.brief(ctx, Request{When: When{Date: c.app.Today()}, Count: DefaultCount})
}

// Route takes a recommendation through its stages.
type Route func(context.Context, *pipeline.Progress, *pipeline.Recommendation) error

type routeKey struct{}

// WithRoute has the recommendations made under ctx take another route than the
// declared order. It is for measuring other routes; no request can choose one.
func WithRoute(ctx context.Context, route Route) context.Context {
	return context.WithValue(ctx, routeKey{}, route)
}

func routeOf(ctx context.Context) Route {
	if route, ok := ctx.Value(routeKey{}).(Route); ok {
		return route
	}
	return func(ctx context.Context, p *pipeline.Progress, r *pipeline.Recommendation) error {
		return pipeline.Run(ctx, p, r, pipeline.RecommendationStages()...)
	}
}
