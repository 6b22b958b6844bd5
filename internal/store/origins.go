package store

import (
	"context"

	"wardrobe/internal/wardrobe"
)

// Origins maps the keys that have come in from a source to the ids of their
// garments. The id is empty where the garment has since been removed.
func (s *Store) Origins(ctx context.Context, source wardrobe.Source) (map[string]string, error) {
	return s.selectMap(ctx, `SELECT key, coalesce('g' || garments.id, '') FROM origins
			LEFT JOIN garments ON garments.id = garment_id AND deleted_at IS NULL WHERE origins.source = ?`, source)
}

// AddGarmentFrom is AddGarment that also remembers the key of the sample entry
// that the garment came from.
func (s *Store) AddGarmentFrom(ctx context.Context, key string, g wardrobe.Garment) (added wardrobe.Garment, err error) {
	err = s.Atomically(ctx, func(s *Store) error {
		if added, err = s.AddGarment(ctx, g); err != nil {
			return err
		}
		_, err = s.exec(ctx, "INSERT OR REPLACE INTO origins (source, key, garment_id) VALUES (?, ?, ?)",
			g.Source, key, garmentRow(added.ID))
		return err
	})
	return added, err
}
