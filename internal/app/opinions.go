package app

import (
	"cmp"
	"context"
	"slices"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Opinions returns what the owner said on a day, today unless given.
func (c *Closet) Opinions(ctx context.Context, date wardrobe.Date) (wardrobe.List[wardrobe.Opinion], error) {
	date, err := c.app.ParseDay(cmp.Or(string(date), "today"))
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
		if err := c.changeAndRelearn(ctx, func(s *store.Store, _ garmentIndex) error { return s.DeleteOpinion(ctx, said[i]) }); err != nil {
			return LearnedTaste{}, err
		}
	}
	return c.Taste(ctx)
}

// GiveOpinion records a verdict, on a day that is today unless given, and returns
// the taste as it then stands. An outfit is needed to like or turn down, and is
// ignored otherwise. Saying the same twice in a day counts once.
func (c *Closet) GiveOpinion(ctx context.Context, verdict wardrobe.Verdict, outfit OutfitChoice, date wardrobe.Date) (_ LearnedTaste, err error) {
	opinion := wardrobe.Opinion{Verdict: verdict}
	if opinion.Date, err = c.dayUpToTomorrow(date); err != nil {
		return LearnedTaste{}, err
	}
	switch verdict {
	case wardrobe.FeltCold, wardrobe.FeltWarm:
	case wardrobe.Liked, wardrobe.TurnedDown:
		chosen, err := c.choose(ctx, outfit)
		if err != nil {
			return LearnedTaste{}, err
		}
		opinion.GarmentIDs = chosen.ids
	default:
		return LearnedTaste{}, wardrobe.WithField("verdict", wardrobe.Invalid.Err("closet.bad_verdict", "verdict", verdict))
	}
	if err := c.changeAndRelearn(ctx, func(s *store.Store, _ garmentIndex) error { return s.AddOpinion(ctx, opinion) }); err != nil {
		return LearnedTaste{}, err
	}
	return c.Taste(ctx)
}
