package store

import (
	"context"
	"strconv"

	"wardrobe/internal/wardrobe"
)

// inFavorite is a condition on a row of garments.
const inFavorite = "EXISTS (SELECT 1 FROM favorites WHERE instr('|' || garment_ids || '|', '|g' || garments.id || '|'))"

// Favorites returns the saved outfits, oldest first.
func (s *Store) Favorites(ctx context.Context) ([]wardrobe.Favorite, error) {
	return selectAll(ctx, s, func(f *wardrobe.Favorite) []any {
		return []any{&f.ID, &f.Name, joined(&f.GarmentIDs), joined(&f.Tags), joined(&f.Occasions)}
	}, "SELECT 'f' || id, name, garment_ids, tags, occasions FROM favorites ORDER BY id")
}

// DeletedFromFavorites returns the deleted garments that a saved outfit still holds.
func (s *Store) DeletedFromFavorites(ctx context.Context) ([]wardrobe.Garment, error) {
	return selectAll(ctx, s, storedGarmentFields, "SELECT "+garmentColumns+", 'g' || id FROM garments WHERE deleted_at IS NOT NULL AND "+inFavorite)
}

// SaveFavorite stores an outfit over the one with its id or, if it has none, as a new
// one, and returns it. No two may have the same list of garments.
func (s *Store) SaveFavorite(ctx context.Context, f wardrobe.Favorite) (wardrobe.Favorite, error) {
	values := []any{f.Name, joined(&f.GarmentIDs), joined(&f.Tags), joined(&f.Occasions)}
	if f.ID != "" {
		_, err := s.exec(ctx, "UPDATE favorites SET (name, garment_ids, tags, occasions) = (?, ?, ?, ?) WHERE id = ?", append(values, rowID("f", f.ID))...)
		return f, err
	}
	row, err := s.exec(ctx, "INSERT INTO favorites (name, garment_ids, tags, occasions) VALUES (?, ?, ?, ?)", values...)
	f.ID = "f" + strconv.FormatInt(row, 10)
	return f, err
}

// DeleteFavorite removes a saved outfit.
func (s *Store) DeleteFavorite(ctx context.Context, id string) error {
	_, err := s.exec(ctx, "DELETE FROM favorites WHERE id = ?", rowID("f", id))
	return err
}
