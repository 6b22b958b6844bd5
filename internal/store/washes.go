package store

import (
	"context"
	"maps"

	"wardrobe/internal/wardrobe"
)

// AddWash records that a garment, or for "" everything, was washed on a day.
func (s *Store) AddWash(ctx context.Context, garmentID string, date wardrobe.Date) error {
	return s.Atomically(ctx, func(s *Store) error {
		if garmentID == "" {
			if _, err := s.exec(ctx, "DELETE FROM washes WHERE date <= ?", date); err != nil {
				return err
			}
		}
		_, err := s.exec(ctx, `INSERT INTO washes VALUES (?, ?, (SELECT coalesce(max(id), 0) FROM wears))
			ON CONFLICT DO UPDATE SET date = excluded.date, last_wear = excluded.last_wear WHERE excluded.date >= date`,
			garmentRow(garmentID), date)
		return err
	})
}

// Washes returns the last wash of everything, and of single garments by id.
func (s *Store) Washes(ctx context.Context) (all wardrobe.Wash, single map[string]wardrobe.Wash, err error) {
	type row struct {
		id string
		wardrobe.Wash
	}
	rows, err := selectAll(ctx, s, func(r *row) []any { return []any{&r.id, &r.Date, &r.LastWear} },
		"SELECT 'g' || garment_id, date, 'w' || last_wear FROM washes")
	single = make(map[string]wardrobe.Wash, len(rows))
	for _, r := range rows {
		if garmentRow(r.id) == 0 {
			all = r.Wash
		} else {
			single[r.id] = r.Wash
		}
	}
	return all, single, err
}

// SetWashes replaces the record of washes with one that Washes returned.
func (s *Store) SetWashes(ctx context.Context, all wardrobe.Wash, single map[string]wardrobe.Wash) error {
	washes := map[string]wardrobe.Wash{}
	maps.Copy(washes, single)
	if all.Date != "" {
		washes[""] = all
	}
	return s.Atomically(ctx, func(s *Store) error {
		if _, err := s.exec(ctx, "DELETE FROM washes"); err != nil {
			return err
		}
		for id, wash := range washes {
			if _, err := s.exec(ctx, "INSERT INTO washes VALUES (?, ?, ?)", garmentRow(id), wash.Date, wearRow(wash.LastWear)); err != nil {
				return err
			}
		}
		return nil
	})
}
