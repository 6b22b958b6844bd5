package app

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"wardrobe/internal/config"
	"wardrobe/internal/store"
)

// Closet is one person's clothes and history. Until its first write it is
// empty, and has no folder.
type Closet struct {
	app  *App
	name string
}

// Closet returns the closet of that name, which need not exist yet.
func (a *App) Closet(name string) (*Closet, error) {
	if err := config.CheckClosetName(name); err != nil {
		return nil, err
	}
	return &Closet{a, name}, nil
}

// Closets returns the closets that exist, by name.
func (a *App) Closets() ([]*Closet, error) {
	entries, err := os.ReadDir(a.closetsDir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var closets []*Closet
	for _, entry := range entries {
		if c, err := a.Closet(entry.Name()); err == nil && c.Exists() {
			closets = append(closets, c)
		}
	}
	return closets, nil
}

func (a *App) closetsDir() string { return filepath.Join(a.Settings().Data, "closets") }

// Name returns the closet's name.
func (c *Closet) Name() string { return c.name }

// Exists reports whether anything has been written to the closet.
func (c *Closet) Exists() bool { return store.Exists(c.Dir()) }

// App returns the app that the closet belongs to.
func (c *Closet) App() *App { return c.app }

// Store returns the closet's store, for use cases in other packages. It takes no writes
// until the closet exists.
func (c *Closet) Store(ctx context.Context) (*store.Store, error) { return c.open(ctx) }

// Dir returns the closet's folder, which need not exist yet.
func (c *Closet) Dir() string { return filepath.Join(c.app.closetsDir(), c.name) }

// open returns the closet's store, or an empty one that takes no writes if the
// closet does not exist.
func (c *Closet) open(ctx context.Context) (*store.Store, error) {
	if c.Exists() {
		return c.create(ctx)
	}
	return c.app.stores.Empty(ctx)
}

// fromStore returns what read finds in the closet's store.
func fromStore[T any](ctx context.Context, c *Closet, read func(*store.Store) (T, error)) (found T, _ error) {
	s, err := c.open(ctx)
	if err != nil {
		return found, err
	}
	return read(s)
}

// create returns the closet's store, making the closet if need be.
func (c *Closet) create(ctx context.Context) (*store.Store, error) {
	return c.app.stores.Open(ctx, c.Dir())
}
