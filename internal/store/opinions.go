package store

import (
	"context"

	"wardrobe/internal/wardrobe"
)

// AddOpinion stores an opinion in place of any on the same garments, or on the warmth, that day.
func (s *Store) AddOpinion(ctx context.Context, o wardrobe.Opinion) error {
	_, err := s.exec(ctx, "INSERT OR REPLACE INTO opinions (date, verdict, garment_ids) VALUES (?, ?, ?)", o.Date, o.Verdict, joined(&o.GarmentIDs))
	return err
}

// DeleteOpinion removes what was said that day of the same garments, or of the warmth.
func (s *Store) DeleteOpinion(ctx context.Context, o wardrobe.Opinion) error {
	_, err := s.exec(ctx, "DELETE FROM opinions WHERE date = ? AND garment_ids = ?", o.Date, joined(&o.GarmentIDs))
	return err
}

// AddSkip records that a wear was preferred to an outfit, unless that outfit has an opinion that day.
func (s *Store) AddSkip(ctx context.Context, wear wardrobe.Wear, garmentIDs wardrobe.List[string]) error {
	_, err := s.exec(ctx, "INSERT OR IGNORE INTO opinions (date, verdict, garment_ids, wear_id) VALUES (?, ?, ?, ?)",
		wear.Date, wardrobe.Skipped, joined(&garmentIDs), wearRow(wear.ID))
	return err
}

// Opinions returns every opinion since the taste was reset, oldest first.
func (s *Store) Opinions(ctx context.Context) ([]wardrobe.Opinion, error) {
	return selectAll(ctx, s, func(o *wardrobe.Opinion) []any { return []any{&o.Date, &o.Verdict, joined(&o.GarmentIDs)} },
		"SELECT date, verdict, garment_ids FROM opinions ORDER BY date, id")
}

// TeachingWears returns the latest n of the wears logged since the taste was reset, newest first.
func (s *Store) TeachingWears(ctx context.Context, n int) ([]wardrobe.Wear, error) {
	return s.selectWears(ctx, "WHERE id > (SELECT taste_after FROM habits) ORDER BY date DESC, id DESC LIMIT ?", n)
}

// ForgetOpinions removes every opinion, and keeps the wears so far from teaching.
func (s *Store) ForgetOpinions(ctx context.Context) error {
	return s.execEach(ctx, []string{"DELETE FROM opinions", "UPDATE habits SET taste_after = (SELECT coalesce(max(id), 0) FROM wears)"})
}
