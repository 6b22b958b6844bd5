package app

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"wardrobe/internal/llm"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// maxMeteredReply is in bytes. A measurement holds all its calls in memory and
// saves them, and a sound reply is a fraction of this.
const maxMeteredReply = 16 << 10

// Meter gives out models whose calls are recorded and count against the daily
// budget, but belong to no closet. It is safe for concurrent use.
type Meter struct {
	app   *App
	mu    sync.Mutex
	calls []wardrobe.Call
	err   error
}

// Meter returns a meter, unless calls to the models could not be recorded, or
// kept within the daily budget.
func (a *App) Meter(ctx context.Context, models ...string) (*Meter, error) {
	err := a.checkBudget(models...)
	if err == nil && cmp.Or(models...) != "" {
		_, err = a.meterStore(ctx)
	}
	return &Meter{app: a}, err
}

// Model returns the named model, or nil for no name.
func (m *Meter) Model(name string) *llm.Model {
	if name == "" {
		return nil
	}
	return llm.New(m.app.Settings().LLM).Model(name, meterLedger{sharedLedger{m.app}, m})
}

// Take returns the calls made since it was last called, without their prompts
// and with long replies cut.
func (m *Meter) Take() []wardrobe.Call {
	m.mu.Lock()
	defer m.mu.Unlock()
	calls := m.calls
	m.calls = nil
	return calls
}

// Err returns why a call could not be recorded. The pipeline takes that for the
// model's failure and falls back, so whoever measures the model must stop.
func (m *Meter) Err() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.err
}

// meterLedger is the llm.Ledger of a meter's calls.
type meterLedger struct {
	sharedLedger
	meter *Meter
}

func (l meterLedger) Record(ctx context.Context, call wardrobe.Call) error {
	s, err := l.app.meterStore(ctx)
	if err == nil {
		err = s.AddCall(ctx, "", call)
	}
	call.Prompt, call.Reply = "", strings.Clone(wardrobe.Shorten(call.Reply, maxMeteredReply)) // a copy lets a long reply be freed
	l.meter.mu.Lock()
	defer l.meter.mu.Unlock()
	l.meter.calls, l.meter.err = append(l.meter.calls, call), cmp.Or(l.meter.err, err)
	return err
}

func (a *App) meterDir() string { return filepath.Join(a.MeasurementsDir(), "ledger") }

func (a *App) meterStore(ctx context.Context) (*store.Store, error) {
	return a.stores.Open(ctx, a.meterDir())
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
