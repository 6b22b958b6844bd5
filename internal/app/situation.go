package app

import (
	"context"

	"wardrobe/internal/wardrobe"
)

// situation returns the closet as it stands. Its garments are shared, and must not be changed.
func (c *Closet) situation(ctx context.Context) (now wardrobe.Situation, err error) {
	s, err := c.open(ctx)
	if err != nil {
		return now, err
	}
	now.Unadorned = c.app.Settings().Unadorned
	if now.Garments, err = s.Confirmed(ctx); err != nil {
		return now, err
	}
	now.Garments = wardrobe.WithSetsUnified(now.Garments)
	if now.Rules, err = s.Rules(ctx); err != nil {
		return now, err
	}
	if now.Routine, now.Taste, err = s.Habits(ctx); err != nil {
		return now, err
	}
	if now.Taste.Saved, err = s.Favorites(ctx); err != nil {
		return now, err
	}
	if now.History, err = s.LatestWears(ctx); err != nil || len(now.History) == 0 {
		return now, err
	}
	now.AllWashed, now.Washed, err = s.Washes(ctx)
	return now, err
}

// BriefToday returns what the stylists would know of the closet today, with no
// occasion or weather in it. It writes nothing.
func (c *Closet) BriefToday(ctx context.Context) (wardrobe.Brief, error) {
	return c.brief(ctx, Request{When: When{Date: c.app.Today()}, Count: DefaultCount})
}
