package app

import (
	"context"
	"slices"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Opinions returns what the owner said on a day, today unless given.
func (c *Closet) Opinions(ctx context.Context, date wardrobe.Date) (wardrobe.List[wardrobe.Opinion], error) {
	if date == "" {
		date = c.app.Today()
	}
	date, err := c.app.ParseDay(string(date))
	if err != nil {
		return nil, err
	}
	s, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	opinions, err := s.Opinions(ctx)
	return slices.DeleteFunc(opinions, func(o wardrobe.Opinion) bool { return o.Date != date || o.Verdict == wardrobe.Skipped }), err
}

// WithdrawOpinion takes back what was said on a day, today unless given, of some
// garments, or with none of the warmth. It returns the taste as it then stands.
func (c *Closet) WithdrawOpinion(ctx context.Context, garmentIDs []string, date wardrobe.Date) (LearnedTaste, error) {
	said, err := c.Opinions(ctx, date)
	if err != nil {
		return LearnedTaste{}, err
	}
	ids := cleanIDs(garmentIDs)
	if i := slices.IndexFunc(said, func(o wardrobe.Opinion) bool { return wardrobe.SameGarments(o.GarmentIDs, ids) }); i >= 0 {
		if err := c.teach(ctx, func(s *store.Store, _ garmentIndex) error { return s.DeleteOpinion(ctx, said[i]) }); err != nil {
			return LearnedTaste{}, err
		}
	}
	return c.Taste(ctx)
}
