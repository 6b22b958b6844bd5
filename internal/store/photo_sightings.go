package store

import (
	"context"

	"wardrobe/internal/wardrobe"
)

// SaveSighting replaces what was seen in a photo, whose picture must have been saved.
func (s *Store) SaveSighting(ctx context.Context, key string, seen wardrobe.Sighting) error {
	signature := seen.Signature
	seen.Signature = nil
	_, err := s.exec(ctx, "INSERT OR REPLACE INTO sightings VALUES (?, ?, ?)", key, jsonColumn{seen}, signature)
	return err
}

// Sightings returns, by photo key, what was seen in the photos that garments have.
func (s *Store) Sightings(ctx context.Context) (map[string]wardrobe.Sighting, error) {
	type row struct {
		key  string
		seen wardrobe.Sighting
	}
	rows, err := selectAll(ctx, s, func(r *row) []any { return []any{&r.key, jsonColumn{&r.seen}, &r.seen.Signature} },
		"SELECT photo, facts, signature FROM sightings WHERE photo IN (SELECT photo FROM garments WHERE deleted_at IS NULL)")
	seen := make(map[string]wardrobe.Sighting, len(rows))
	for _, r := range rows {
		seen[r.key] = r.seen
	}
	return seen, err
}
