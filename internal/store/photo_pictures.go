package store

import (
	"context"
	"slices"
	"strings"
	"time"

	"wardrobe/internal/wardrobe"
)

// Pictures is sorted by photo. It is shared, and must not be changed.
type Pictures []wardrobe.Picture

// Of returns how a photo is shown, or the zero Picture if no garment has that photo.
func (all Pictures) Of(key string) wardrobe.Picture {
	i, found := slices.BinarySearchFunc(all, key, func(p wardrobe.Picture, key string) int { return strings.Compare(p.Photo, key) })
	if !found {
		return wardrobe.Picture{}
	}
	return all[i]
}

// pictureColumns, pictureFields and selectPictures list the same things in the same order.
const pictureColumns = "photo, seen_by, cutout, cutout_good, aspect, chosen, turns, turned"

func pictureFields(p *wardrobe.Picture) []any {
	return []any{&p.Photo, &p.SeenBy, &p.Cutout, &p.CutoutGood, &p.Aspect, (*string)(&p.Chosen), &p.Turns, &p.Turned}
}

// selectPictures returns a picture for each row of keys, a query with the one column photo.
func (s *Store) selectPictures(ctx context.Context, keys string, args ...any) (Pictures, error) {
	return selectAll(ctx, s, func(p *wardrobe.Picture) []any { return append(pictureFields(p), &p.Shared) }, `
		SELECT photo, coalesce(seen_by, ''), coalesce(cutout, ''), cutout_good IS 1, coalesce(aspect, 0), coalesce(chosen, ''),
			coalesce(turns, 0), coalesce(turned, ''),
			(SELECT count(*) > 1 FROM garments g WHERE g.photo = keys.photo AND g.photo <> '' AND deleted_at IS NULL)
		FROM (`+keys+`) keys LEFT JOIN pictures USING (photo) ORDER BY photo`, args...)
}

// Pictures returns how the garments' photos are shown, also where a deletion can still be undone.
func (s *Store) Pictures(ctx context.Context) (Pictures, error) {
	return s.pictures.get(ctx, s, func() ([]wardrobe.Picture, error) {
		return s.selectPictures(ctx, "SELECT DISTINCT photo FROM garments WHERE photo <> ''")
	})
}

// Picture returns how one photo is shown, whether or not a garment has it.
func (s *Store) Picture(ctx context.Context, key string) (wardrobe.Picture, error) {
	found, err := s.selectPictures(ctx, "SELECT ? AS photo", key)
	return found.Of(key), err
}

// SavePicture stores a picture. Read and save within one Atomically, or a concurrent change may be lost.
func (s *Store) SavePicture(ctx context.Context, p wardrobe.Picture) error {
	args := append(pictureFields(&p), s.now().UnixMilli())
	const columns = "(" + pictureColumns + ", changed_at)"
	values := "(" + placeholders(len(args)) + ")"
	_, err := s.exec(ctx, "INSERT INTO pictures "+columns+" VALUES "+values+" ON CONFLICT DO UPDATE SET "+columns+" = "+values, slices.Concat(args, args)...)
	return err
}

// forgetUnusedPictures deletes what is known of the photos that no garment has. Those
// saved within the given time stay: their garment may be on its way, or take them back.
func (s *Store) forgetUnusedPictures(ctx context.Context, idle time.Duration) error {
	_, err := s.exec(ctx, "DELETE FROM pictures WHERE photo NOT IN (SELECT photo FROM garments) AND changed_at < ?", s.now().Add(-idle).UnixMilli())
	return err
}
