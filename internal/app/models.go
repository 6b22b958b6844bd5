package app

import (
	"context"
	"slices"
	"strings"
	"time"

	"wardrobe/internal/llm"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// checkBudget refuses a daily budget that could not be kept, because the price
// of a model about to be used is unknown.
func (a *App) checkBudget(models ...string) error {
	for _, name := range models {
		if name == "" {
			continue
		}
		if err := llm.New(a.Settings().LLM).CheckBudget(name); err != nil {
			return err
		}
	}
	return nil
}

// model returns the named model with its calls recorded in this closet, or nil
// for no name. runID is empty outside a recommendation.
func (c *Closet) model(name, runID string) *llm.Model {
	if name == "" {
		return nil
	}
	return llm.New(c.app.Settings().LLM).Model(name, closetLedger{sharedLedger{c.app}, c, runID})
}

// closetLedger is the llm.Ledger of calls that belong to a closet.
type closetLedger struct {
	sharedLedger
	closet *Closet
	runID  string
}

func (l closetLedger) Record(ctx context.Context, call wardrobe.Call) error {
	s, err := l.closet.create(ctx)
	if err != nil {
		return err
	}
	return s.AddCall(ctx, l.runID, call)
}

// sharedLedger is the part of an llm.Ledger that is the same wherever the calls go.
type sharedLedger struct{ app *App }

// SpentToday counts every closet and every measurement, since they share one key and one budget.
func (l sharedLedger) SpentToday(ctx context.Context) (float64, error) {
	a := l.app.unconfined()
	closets, err := a.Closets()
	if err != nil {
		return 0, err
	}
	midnight := a.Today().At(0, a.homeZone())
	total, err := a.meteredSince(ctx, midnight)
	if err != nil {
		return 0, err
	}
	for _, c := range closets {
		spent, err := c.spentSince(ctx, midnight)
		if err != nil {
			return 0, err
		}
		total += spent
	}
	return total, nil
}

func (c *Closet) spentSince(ctx context.Context, t time.Time) (float64, error) {
	return fromStore(ctx, c, func(s *store.Store) (float64, error) { return s.SpentSince(ctx, t) })
}

func (l sharedLedger) Rejected(ctx context.Context, key string) ([]string, error) {
	params, err := l.app.cache().Load(ctx, "rejected "+key)
	return strings.Fields(string(params)), err
}

func (l sharedLedger) Reject(ctx context.Context, key, param string) error {
	params, err := l.Rejected(ctx, key)
	if err != nil || slices.Contains(params, param) {
		return err
	}
	return l.app.cache().Save(ctx, "rejected "+key, []byte(strings.Join(append(params, param), " ")))
}
