package app

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"wardrobe/internal/config"
	"wardrobe/internal/durable"
	"wardrobe/internal/photos"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// ErrHasData is the Conflict of a restore that was not told to replace what is there.
var ErrHasData = store.ErrHasData

// Restored is what a restore did. For a household, the counts are totals and the rest is in Closets.
type Restored struct {
	RestoredCloset
	// Household is true if the backup was of the whole household.
	Household bool                          `json:"household"`
	Closets   wardrobe.List[RestoredCloset] `json:"closets"`
}

// RestoredCloset is what a restore did to one closet.
type RestoredCloset struct {
	Closet string `json:"closet"`
	Archived
	// Previous is where the closet that was replaced is kept; nil if it was empty.
	Previous *string `json:"previous"`
	// MissingPhotos has the ids of the garments whose photo is not there.
	MissingPhotos wardrobe.List[string] `json:"missing_photos"`
}

// Restore checks a backup and puts it in place of the closet, which may be in use meanwhile.
// On an error the closet is as it was. The backup of a household goes to each closet that it
// holds instead, with its measurements and those of its settings that name no model or server.
func (c *Closet) Restore(ctx context.Context, r io.Reader, replace bool) (Restored, error) {
	return c.restore(ctx, r, config.Restoring{Replace: replace})
}

// RestoreWithServices is Restore for someone at the machine itself. It also takes the settings that
// name models and servers, to which the closets and the saved key are then sent.
func (c *Closet) RestoreWithServices(ctx context.Context, r io.Reader, replace bool) (Restored, error) {
	return c.restore(ctx, r, config.Restoring{Replace: replace, Services: true})
}

func (c *Closet) restore(ctx context.Context, r io.Reader, how config.Restoring) (Restored, error) {
	backup, err := store.Unpack(ctx, r, c.app.Settings().Data)
	if err != nil {
		return Restored{}, err
	}
	defer backup.Close()
	if backup.Has(store.HouseholdFile) {
		return c.app.restoreHousehold(ctx, backup, how)
	}
	restored, err := c.restoreFrom(ctx, backup, how.Replace)
	return Restored{RestoredCloset: restored, Closets: []RestoredCloset{restored}}, err
}

func (c *Closet) restoreFrom(ctx context.Context, backup *store.Unpacked, replace bool) (RestoredCloset, error) {
	own, err := settingsIn(backup, store.SettingsFile)
	if err != nil {
		return RestoredCloset{}, err
	}
	previous, err := c.keepPrevious(ctx, replace)
	if err != nil {
		return RestoredCloset{}, err
	}
	s, err := c.create(ctx)
	if err != nil {
		return RestoredCloset{}, err
	}
	if err := s.Restore(ctx, c.Dir(), backup, replace); err != nil {
		return RestoredCloset{}, err
	}
	garments, err := s.Garments(context.WithoutCancel(ctx), "")
	restored := RestoredCloset{Closet: c.name, Archived: Archived{Garments: len(garments), Files: backup.Files()}, Previous: previous}
	for _, g := range c.LackingPhotos(garments) {
		restored.MissingPhotos = append(restored.MissingPhotos, g.ID)
	}
	if err != nil || own.IsEmpty() {
		return restored, err
	}
	restored.LeftOut, err = c.app.source.Of(c.name).Restore(own, config.Restoring{Replace: replace})
	return restored, errors.Join(err, c.app.Reload())
}

// LackingPhotos returns those of the garments that have a photo whose file is not there.
func (c *Closet) LackingPhotos(garments []wardrobe.Garment) (lacking []wardrobe.Garment) {
	for _, g := range garments {
		if _, err := c.Photos().Path(g.Photo, photos.Display); g.Photo != "" && err != nil {
			lacking = append(lacking, g)
		}
	}
	return lacking
}

// hasData reports whether a restore would replace anything.
func (c *Closet) hasData(ctx context.Context) (bool, error) {
	if store.IsDamaged(ctx, c.Dir()) {
		return true, nil
	}
	return fromStore(ctx, c, func(s *store.Store) (bool, error) { return s.HasData(ctx) })
}

// keepPrevious saves what a restore is about to replace, and returns where.
func (c *Closet) keepPrevious(ctx context.Context, replace bool) (*string, error) {
	if store.IsDamaged(ctx, c.Dir()) {
		if !replace {
			return nil, ErrHasData
		}
		closed := c.app.stores.Forget(c.Dir())
		aside, err := store.SetAside(c.Dir())
		return &aside, errors.Join(closed, err)
	}
	s, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	if has, err := s.HasData(ctx); err != nil || !has {
		return nil, err
	} else if !replace {
		return nil, ErrHasData
	}
	path := filepath.Join(c.Dir(), "before-restore.zip")
	return &path, durable.Write(path, func(w io.Writer) error {
		if _, err := c.Backup(ctx, w); err != nil {
			return err
		}
		return shiftFiles(path, filepath.Join(c.Dir(), "before-restore-2.zip"), filepath.Join(c.Dir(), "before-restore-3.zip"))
	})
}

// shiftFiles frees the first path by moving each file to the next, over the last.
// So a restore that is repeated does not overwrite the only copy of what it first replaced.
func shiftFiles(paths ...string) error {
	if _, err := os.Stat(paths[0]); len(paths) == 1 || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := shiftFiles(paths[1:]...); err != nil {
		return err
	}
	return os.Rename(paths[0], paths[1])
}
