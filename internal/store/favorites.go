package store

import (
	"context"
	"strconv"

	"wardrobe/internal/wardrobe"
)

// Favorites returns the favorite outfits, oldest first.
func (s *Store) Favorites(ctx context.Context) ([]wardrobe.Favorite, error) {
	return selectAll(ctx, s, func(f *wardrobe.Favorite) []any { return []any{&f.ID, &f.Name, joined(&f.GarmentIDs)} },
		"SELECT 'f' || id, name, garment_ids FROM favorites ORDER BY id")
}

// SaveFavorite stores a favorite and returns it. One with the same list of
// garments keeps its id, and its name unless a new one is given.
func (s *Store) SaveFavorite(ctx context.Context, f wardrobe.Favorite) (wardrobe.Favorite, error) {
	err := s.Atomically(ctx, func(s *Store) error {
		var row int64
		err := s.tx.QueryRowContext(ctx, `INSERT INTO favorites (name, garment_ids) VALUES (?, ?)
			ON CONFLICT DO UPDATE SET name = coalesce(nullif(excluded.name, ''), name) RETURNING id, name`,
			f.Name, joined(&f.GarmentIDs)).Scan(&row, &f.Name)
		f.ID = "f" + strconv.FormatInt(row, 10)
		return err
	})
	return f, err
}

// DeleteFavorite removes a favorite.
func (s *Store) DeleteFavorite(ctx context.Context, id string) error {
	_, err := s.exec(ctx, "DELETE FROM favorites WHERE id = ?", rowID("f", id))
	return err
}
