package photos

import (
	"context"
	"io"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Pictures says how each photo is shown, by its key.
type Pictures = store.Pictures

// Pictures returns how the closet's photos are shown.
func (l *Library) Pictures(ctx context.Context) (Pictures, error) {
	s, err := l.closet.Open(ctx)
	if err != nil {
		return nil, err
	}
	return s.Pictures(ctx)
}

// Set gives a garment a photo, or a new one, with its cut-out. Nothing else about it changes.
func (l *Library) Set(ctx context.Context, garmentID, fileName string, r io.Reader) (wardrobe.Garment, error) {
	s, err := l.closet.Open(ctx)
	if err != nil {
		return wardrobe.Garment{}, err
	}
	g, err := garment(ctx, s, garmentID)
	if err != nil {
		return g, err
	}
	key, err := l.Store(ctx, r)
	if err != nil {
		return g, err
	}
	return l.attach(ctx, s, g.ID, key, BaseName(fileName))
}

// Remove takes a garment's photo away, so that it is drawn. It returns the garment
// as it is and as it was. The files are kept for a day, so that it can be undone.
func (l *Library) Remove(ctx context.Context, garmentID string) (now, was wardrobe.Garment, err error) {
	s, err := l.closet.Open(ctx)
	if err != nil {
		return now, was, err
	}
	if was, err = photographed(ctx, s, garmentID); err != nil {
		return now, was, err
	}
	now, err = l.attach(ctx, s, was.ID, "", "")
	return now, was, err
}

func (l *Library) attach(ctx context.Context, s *store.Store, id, key, file string) (g wardrobe.Garment, err error) {
	err = s.Atomically(ctx, func(s *store.Store) error {
		if g, err = garment(ctx, s, id); err != nil {
			return err
		}
		if g.Photo != "" { // saving the old picture keeps its files for another day
			old, err := s.Picture(ctx, g.Photo)
			if err == nil {
				err = s.SavePicture(ctx, old)
			}
			if err != nil {
				return err
			}
		}
		g.Photo, g.File = key, file
		return s.UpdateGarment(ctx, g)
	})
	return g, err
}
