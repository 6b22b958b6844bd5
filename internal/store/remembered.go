package store

import (
	"context"
	"sync"
)

// remembered holds the rows of a query as of one revision of the closet, which
// spares a server most of the cost of a page or a recommendation.
type remembered[T any] struct {
	mu       sync.Mutex
	revision int64
	rows     []T
}

// get calls read only if a garment, a picture or the wear log has changed since it
// last did. The rows are shared, and must not be changed.
func (r *remembered[T]) get(ctx context.Context, s *Store, read func() ([]T, error)) ([]T, error) {
	if s.tx != nil {
		return read()
	}
	// The revision is read first: a write in between then costs a second read, not a stale one.
	var revision int64
	if err := s.db.QueryRowContext(ctx, "SELECT revision FROM closet").Scan(&revision); err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.rows == nil || r.revision != revision {
		rows, err := read()
		if err != nil {
			return nil, err
		}
		r.revision, r.rows = revision, rows
	}
	return r.rows, nil
}
