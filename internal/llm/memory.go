package llm

import (
	"context"
	"crypto/sha256"
	"fmt"
	"sync"
)

// Cache keeps answers between processes. Load returns nil when it has nothing under the key.
type Cache interface {
	Load(ctx context.Context, key string) ([]byte, error)
	Save(ctx context.Context, key string, data []byte) error
}

// Questions holds the questions that are being asked, so that one asked twice at
// once is paid for once. The zero value is ready to use.
type Questions struct{ open sync.Map }

// memory is where a Model looks before it asks.
type memory struct {
	cache     Cache
	questions *Questions
}

// Remembering makes the model answer from the cache any question that it has
// answered well before, with no call and no record. It returns m, which may be nil.
func (m *Model) Remembering(cache Cache, questions *Questions) *Model {
	if m != nil {
		m.memory = &memory{cache, questions}
	}
	return m
}

// recallOrAsk is ask for a model with a memory. A cache that fails costs only a call.
func (m *Model) recallOrAsk(ctx context.Context, c *call, answer any) error {
	key := fmt.Sprintf("answer %x", sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %x", m.ledgerKey(), m.client.effort, c.req.System, c.req.User, c.req.JPEG)))
	done, err := m.memory.questions.take(ctx, key)
	if err != nil {
		return err
	}
	defer done()
	if text, err := m.memory.cache.Load(ctx, key); err == nil && text != nil && c.decode(string(text), answer) == nil {
		return nil
	}
	if err := m.ask(ctx, c, answer); err != nil {
		return err
	}
	_ = m.memory.cache.Save(ctx, key, []byte(c.reply))
	return nil
}

// take waits until nobody else is asking the question.
func (q *Questions) take(ctx context.Context, key string) (done func(), _ error) {
	mine := make(chan struct{})
	for {
		other, busy := q.open.LoadOrStore(key, mine)
		if !busy {
			return func() { q.open.Delete(key); close(mine) }, nil
		}
		ended, _ := other.(chan struct{})
		select {
		case <-ended:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
