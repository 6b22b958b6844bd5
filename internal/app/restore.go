package app

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"wardrobe/internal/durable"
	"wardrobe/internal/photos"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// ErrHasData is the Conflict of a restore that was not told to replace what is there.
var ErrHasData = store.ErrHasData

// Restored is what a restore did.
type Restored struct {
	Archived
	// Previous is where the closet that was replaced is kept; nil if it was empty.
	Previous *string `json:"previous"`
	// MissingPhotos has the ids of the garments whose photo is not there.
	MissingPhotos wardrobe.List[string] `json:"missing_photos"`
}

// Restore checks a backup and puts it in place of the closet, which may be in
// use meanwhile. On an error the closet is as it was.
func (c *Closet) Restore(ctx context.Context, r io.Reader, replace bool) (Restored, error) {
	backup, err := store.Unpack(ctx, r, c.app.Settings().Data)
	if err != nil {
		return Restored{}, err
	}
	defer backup.Close()
	previous, err := c.keepPrevious(ctx, replace)
	if err != nil {
		return Restored{}, err
	}
	s, err := c.create(ctx)
	if err != nil {
		return Restored{}, err
	}
	if err := s.Restore(ctx, c.Dir(), backup, replace); err != nil {
		return Restored{}, err
	}
	garments, err := s.Garments(context.WithoutCancel(ctx), wardrobe.AnyStatus)
	return Restored{Archived{len(garments), backup.Files()}, previous, c.missingPhotos(garments)}, err
}

func (c *Closet) missingPhotos(garments []wardrobe.Garment) (ids []string) {
	for _, g := range garments {
		if _, err := c.Photos().Path(g.Photo, photos.Display); g.Photo != "" && err != nil {
			ids = append(ids, g.ID)
		}
	}
	return ids
}

// keepPrevious saves what a restore is about to replace, and returns where.
func (c *Closet) keepPrevious(ctx context.Context, replace bool) (*string, error) {
	if store.IsDamaged(ctx, c.Dir()) {
		if !replace {
			return nil, ErrHasData
		}
		closed := c.forgetStore()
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
		if _, err := s.Backup(ctx, c.Dir(), w); err != nil {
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
