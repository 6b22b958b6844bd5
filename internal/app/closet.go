package app

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"wardrobe/internal/config"
	"wardrobe/internal/store"
)

// Closet is one person's clothes and history. Until its first write it is
// empty, and has no folder.
type Closet struct {
	app  *App
	name string
}

// Closet returns the closet of that name, which need not exist yet. A name that differs from
// an existing closet's only in case, or in how its accents are coded, is that closet's.
func (a *App) Closet(name string) (*Closet, error) {
	if err := config.CheckClosetName(name); err != nil {
		return nil, err
	}
	if name = a.spelledAsStored(name); !a.reaches(name) {
		return nil, a.CheckHousehold()
	}
	return a.closetNamed(name), nil
}

// LinkedCloset is Closet for a name in a page's address. A renamed closet answers to its former name until another takes that.
func (a *App) LinkedCloset(name string) (*Closet, error) {
	if renamed := a.Settings().RenamedTo(name); renamed != "" && !a.closetNamed(a.spelledAsStored(name)).Exists() {
		name = renamed
	}
	return a.Closet(name)
}

func (a *App) reaches(closet string) bool { return !a.Confined() || closet == a.confinedTo }

func (a *App) closetNamed(name string) *Closet {
	return &Closet{app: &App{shared: a.shared, closet: name, confinedTo: a.confinedTo}, name: name}
}

// spelledAsStored prefers an exact match, since an earlier release could make both "Sam" and "sam".
func (a *App) spelledAsStored(name string) string {
	entries, _ := os.ReadDir(a.closetsDir()) // using the closet reports what is wrong with the folder
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if slices.Contains(names, name) {
		return name
	}
	for _, stored := range append(names, "default", SampleCloset) {
		if strings.EqualFold(norm.NFC.String(stored), norm.NFC.String(name)) {
			return stored
		}
	}
	return name
}

// Closets returns the closets that exist, by name.
func (a *App) Closets() ([]*Closet, error) {
	entries, err := os.ReadDir(a.closetsDir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var closets []*Closet
	for _, entry := range entries {
		if c := a.closetNamed(entry.Name()); config.CheckClosetName(c.name) == nil && a.reaches(c.name) && c.Exists() {
			closets = append(closets, c)
		}
	}
	return closets, nil
}

func (a *App) closetsDir() string { return filepath.Join(a.Settings().Data, "closets") }

// Name returns the closet's name.
func (c *Closet) Name() string { return c.name }

// ID returns what the closet is known by outside its folder, as config.Settings.ClosetID does.
func (c *Closet) ID() string { return c.app.Settings().ClosetID(c.name) }

// Exists reports whether anything has been written to the closet.
func (c *Closet) Exists() bool { return store.Exists(c.Dir()) }

// App returns the app as the closet sees it, with its own settings.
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
