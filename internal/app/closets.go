package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"wardrobe/internal/config"
	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

// ClosetSummary is a closet in a list of them.
type ClosetSummary struct {
	Name        string `json:"name"`
	Garments    int    `json:"garments" jsonschema_description:"How many are confirmed."`
	Drafts      int    `json:"drafts"`
	HasPassword bool   `json:"has_password" jsonschema_description:"Whether it has a password of its own."`
	// Own names the settings in which it does not follow the household.
	Own wardrobe.List[string] `json:"own_settings"`
}

// Summaries describes the closets that exist, by name.
func (a *App) Summaries(ctx context.Context) (all wardrobe.List[ClosetSummary], _ error) {
	closets, err := a.Closets()
	if err != nil {
		return nil, err
	}
	for _, c := range closets {
		summary, err := c.Summary(ctx)
		if err != nil {
			return nil, err
		}
		all = append(all, summary)
	}
	return all, nil
}

// Summary describes the closet.
func (c *Closet) Summary(ctx context.Context) (ClosetSummary, error) {
	found, err := c.Search(ctx, GarmentQuery{Status: wardrobe.Draft})
	summary := ClosetSummary{Name: c.name, Garments: found.ByStatus[wardrobe.Confirmed], Drafts: len(found.Garments), HasPassword: c.HasPassword()}
	for _, v := range c.app.Settings().Values {
		if v.From == config.FromCloset && v.Value != "" {
			summary.Own = append(summary.Own, v.Name)
		}
	}
	return summary, err
}

// Create makes the closet, unless it exists.
func (c *Closet) Create(ctx context.Context) error {
	_, err := c.create(ctx)
	return err
}

// checkManaged refuses to rename, delete or lock a closet that does not exist, or for anyone but the household.
func (c *Closet) checkManaged() error {
	if err := c.app.CheckHousehold(); err != nil || c.Exists() {
		return err
	}
	return wardrobe.NotFound.Err("closets.no_such", "closet", c.name)
}

// Rename gives the closet another name, and returns it under that. Its settings, password,
// sessions and measurements go with it, and so does being the household's usual closet.
func (c *Closet) Rename(name string) (*Closet, error) {
	if err := c.checkManaged(); err != nil {
		return nil, err
	}
	name = strings.TrimSpace(name)
	taken, err := c.app.Closet(name)
	switch {
	case err != nil:
		return nil, wardrobe.WithField("name", err)
	case name == c.name:
		return c, nil
	case taken.name == SampleCloset || taken.name != c.name && taken.Exists():
		return nil, wardrobe.WithField("name", wardrobe.Conflict.Err("closets.name_taken", "closet", taken.name))
	}
	renamed := c.app.closetNamed(name)
	if err := c.app.stores.Forget(c.Dir()); err != nil {
		return nil, err
	}
	if err := os.Rename(c.Dir(), renamed.Dir()); err != nil {
		return nil, wardrobe.Wrap(durable.Plainly(err), "closets.cannot_move", "closet", c.name)
	}
	if err := c.app.source.RenameCloset(c.name, name); err != nil {
		return nil, errors.Join(err, os.Rename(renamed.Dir(), c.Dir()))
	}
	return renamed, c.app.Reload()
}

// Discard deletes the closet, with its own settings and its password. If keepCopy is set
// it is first saved as a backup, whose path is returned.
func (c *Closet) Discard(ctx context.Context, keepCopy bool) (kept string, err error) {
	if err := c.checkManaged(); err != nil {
		return "", err
	}
	if keepCopy {
		if kept, err = c.keepDeleted(ctx); err != nil {
			return "", wardrobe.Wrap(err, "closets.cannot_keep")
		}
	}
	// Moved in one step, the closet is never half there.
	scratch, remove, err := durable.TempDir(c.app.closetsDir())
	if err != nil {
		return "", err
	}
	defer remove()
	if err := c.app.stores.Forget(c.Dir()); err != nil {
		return "", err
	}
	if err := os.Rename(c.Dir(), filepath.Join(scratch, c.name)); err != nil {
		return "", wardrobe.Wrap(durable.Plainly(err), "closets.cannot_move", "closet", c.name)
	}
	if err := c.app.source.ForgetCloset(c.name); err != nil {
		return "", errors.Join(err, os.Rename(filepath.Join(scratch, c.name), c.Dir()))
	}
	return kept, c.app.Reload()
}

func (c *Closet) keepDeleted(ctx context.Context) (string, error) {
	dir := filepath.Join(c.app.Settings().Data, "deleted")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", durable.Plainly(err)
	}
	path := filepath.Join(dir, fmt.Sprintf("%s-%s.zip", c.name, c.app.Today()))
	for n := 2; exists(path); n++ {
		path = filepath.Join(dir, fmt.Sprintf("%s-%s-%d.zip", c.name, c.app.Today(), n))
	}
	return path, durable.Write(path, func(w io.Writer) error {
		_, err := c.Backup(ctx, w)
		return err
	})
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
