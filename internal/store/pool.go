package store

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

const (
	// idleAfter is how long an unused closet keeps its files open and its rows in memory.
	idleAfter = time.Minute
	// maxActive is how many closets do so at once.
	maxActive = 12
	// keptConnections is how many unused connections an active closet keeps.
	keptConnections = 2
)

// Pool shares one Store for each folder, and frees what the idle ones hold. A Store
// that was handed out goes on working after that. It is safe for concurrent use.
type Pool struct {
	now       func() time.Time
	idleAfter time.Duration

	mu      sync.Mutex
	closets map[string]*pooled
	// active has the closets that have a store, the least recently used first.
	active []*pooled
	empty  *Store
}

type pooled struct {
	db *sql.DB
	// file tells when the closet has been deleted or replaced by another process.
	file os.FileInfo
	// store is nil while the closet is idle.
	store *Store
	timer *time.Timer
}

// NewPool returns an empty pool.
func NewPool(now func() time.Time) *Pool {
	return &Pool{now: now, idleAfter: idleAfter, closets: map[string]*pooled{}}
}

// Open returns the store of the closet in dir, as the function Open does. The pool closes it.
func (p *Pool) Open(ctx context.Context, dir string) (*Store, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	c, err := p.find(ctx, dir)
	if err != nil {
		return nil, err
	}
	if c.store == nil {
		c.db.SetMaxIdleConns(keptConnections)
		c.store = newStore(c.db, dir, p.now)
	}
	c.timer.Reset(p.idleAfter)
	if p.active = append(p.activeBut(c), c); len(p.active) > maxActive {
		p.makeIdle(p.active[0])
	}
	return c.store, nil
}

func (p *Pool) find(ctx context.Context, dir string) (*pooled, error) {
	path := filepath.Join(dir, fileName)
	if c := p.closets[dir]; c != nil {
		if file, err := os.Stat(path); err == nil && os.SameFile(file, c.file) {
			return c, nil
		}
		_ = p.forget(dir) // its file is gone
	}
	s, err := Open(ctx, dir, p.now)
	if err != nil {
		return nil, err
	}
	c := &pooled{db: s.db}
	if c.file, err = os.Stat(path); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	c.timer = time.AfterFunc(p.idleAfter, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.makeIdle(c)
	})
	p.closets[dir] = c
	return c, nil
}

func (p *Pool) activeBut(c *pooled) []*pooled {
	return slices.DeleteFunc(p.active, func(other *pooled) bool { return other == c })
}

// makeIdle closes each of a closet's connections as soon as it is not in use.
func (p *Pool) makeIdle(c *pooled) {
	c.timer.Stop()
	c.db.SetMaxIdleConns(0)
	c.store, p.active = nil, p.activeBut(c)
}

// Empty returns the store that stands for closets that do not exist, as OpenEmpty does.
func (p *Pool) Empty(ctx context.Context) (_ *Store, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.empty == nil {
		p.empty, err = OpenEmpty(context.WithoutCancel(ctx))
	}
	return p.empty, err
}

// Forget closes the closet in dir, so that its files can be moved. Stores of it stop working.
func (p *Pool) Forget(dir string) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.forget(dir)
}

func (p *Pool) forget(dir string) error {
	c := p.closets[dir]
	if c == nil {
		return nil
	}
	delete(p.closets, dir)
	p.makeIdle(c)
	return c.db.Close()
}

// Close closes every closet.
func (p *Pool) Close() (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for dir := range p.closets {
		err = errors.Join(err, p.forget(dir))
	}
	if p.empty != nil {
		err, p.empty = errors.Join(err, p.empty.Close()), nil
	}
	return err
}
