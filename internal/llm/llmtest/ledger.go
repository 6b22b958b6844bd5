package llmtest

import (
	"context"
	"slices"
	"sync"

	"wardrobe/internal/wardrobe"
)

// Ledger is an llm.Ledger in memory, for which every call was made today. The
// zero value is ready, and it is safe for concurrent use.
type Ledger struct {
	mu       sync.Mutex
	calls    []wardrobe.Call
	rejected map[string][]string
}

// Calls returns what was recorded, oldest first.
func (l *Ledger) Calls() []wardrobe.Call {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.calls)
}

// Record implements llm.Ledger. Like a database, it fails once ctx is done.
func (l *Ledger) Record(ctx context.Context, call wardrobe.Call) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.calls = append(l.calls, call)
	return nil
}

// SpentToday implements llm.Ledger.
func (l *Ledger) SpentToday(context.Context) (float64, error) {
	var spent float64
	for _, call := range l.Calls() {
		if call.CostUSD != nil {
			spent += *call.CostUSD
		}
	}
	return spent, nil
}

// Rejected implements llm.Ledger.
func (l *Ledger) Rejected(_ context.Context, key string) ([]string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.rejected[key]), nil
}

// Reject implements llm.Ledger.
func (l *Ledger) Reject(_ context.Context, key, param string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.rejected == nil {
		l.rejected = map[string][]string{}
	}
	l.rejected[key] = append(l.rejected[key], param)
	return nil
}
