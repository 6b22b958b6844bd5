package catalog

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
)

// maxTimeouts is how many calls in a row may time out before a batch gives up on its model.
const maxTimeouts = 3

// Batch makes the vision calls for many photos, and stops making them once they
// are pointless. It is safe for concurrent use.
type Batch struct {
	model *llm.Model
	// first holds other calls back until one has shown that the key and the model work.
	first   chan struct{}
	proved  chan struct{}
	prove   func()
	stopped atomic.Pointer[llm.Error]
	// timeouts counts those since the last call that ended otherwise.
	timeouts atomic.Int32
}

// NewBatch returns a batch of calls to the model, or nil if that is nil.
func NewBatch(model *llm.Model) *Batch {
	if model == nil {
		return nil
	}
	b := &Batch{model: model, first: make(chan struct{}, 1), proved: make(chan struct{})}
	b.prove = sync.OnceFunc(func() { close(b.proved) })
	return b
}

// Describe returns a draft for each garment that the model sees. A failed call
// gives an *llm.Error; once the batch has stopped, so does every other photo,
// with no call made.
func (b *Batch) Describe(ctx context.Context, s Sight) ([]wardrobe.Garment, error) {
	select {
	case b.first <- struct{}{}:
		defer func() { <-b.first }()
	case <-b.proved:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if cause := b.stopped.Load(); cause != nil {
		return nil, cause
	}
	drafts, err := s.describe(ctx, b.model)
	failure, failed := errors.AsType[*llm.Error](err)
	switch {
	case failed && failure.Outcome == wardrobe.OutcomeTimeout:
		if b.timeouts.Add(1) >= maxTimeouts {
			b.stopped.Store(failure)
		}
	case failed && failure.Fatal:
		b.stopped.Store(failure)
	case err == nil, failed && failure.Outcome != wardrobe.OutcomeError:
		b.timeouts.Store(0)
		b.prove()
	}
	return drafts, err
}
