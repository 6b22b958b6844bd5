package app

import (
	"context"
	"path/filepath"
	"sync"
	"time"

	"wardrobe/internal/llm"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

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
