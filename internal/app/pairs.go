package app

import (
	"context"
	"slices"

	"wardrobe/internal/shopping"
	"wardrobe/internal/wardrobe"
)

// Pairs is what a garment goes with, and what its owner has done with it.
type Pairs struct {
	wardrobe.Pairings
	// Saved has the saved outfits that hold it.
	Saved wardrobe.List[FavoriteOutfit] `json:"saved"`
	// Worn has the days on which it was worn, the latest first.
	Worn wardrobe.List[wardrobe.Date] `json:"worn"`
}

// Pairs returns what a garment of any status makes with the confirmed ones, whatever today's weather and laundry.
func (c *Closet) Pairs(ctx context.Context, id string) (pairs Pairs, _ error) {
	pieces, err := c.withItsSet(ctx, id)
	if err != nil {
		return pairs, err
	}
	g := &pieces[0]
	if g.Category == "" {
		return pairs, wardrobe.Conflict.Err("garment.no_category", "id", g.ID, "name", g.Name, "categories", wardrobe.Categories())
	}
	closet, err := c.shoppingCloset(ctx, 0)
	if err != nil {
		return pairs, err
	}
	pairs.Pairings = closet.Pairs(*g, pieces[1:]...)
	if pairs.Saved, err = c.Favorites(ctx); err != nil {
		return pairs, err
	}
	pairs.Saved = slices.DeleteFunc(pairs.Saved, func(f FavoriteOutfit) bool { return !slices.Contains(f.GarmentIDs, g.ID) })
	s, err := c.open(ctx)
	if err == nil {
		pairs.Worn, err = s.DaysWorn(ctx, g.ID, c.app.Today())
	}
	return pairs, err
}

// withItsSet returns a garment and then, unless it is confirmed, the others of its set that have its status.
func (c *Closet) withItsSet(ctx context.Context, id string) ([]wardrobe.Garment, error) {
	g, err := c.Garment(ctx, id)
	if err != nil || g.Set == "" || g.Status == wardrobe.Confirmed {
		return []wardrobe.Garment{g}, err
	}
	others, err := c.Garments(ctx, g.Status)
	others = slices.DeleteFunc(others, func(other wardrobe.Garment) bool {
		return other.Set != g.Set || other.ID == g.ID || other.Category == ""
	})
	return append([]wardrobe.Garment{g}, others...), err
}

// shoppingCloset returns the closet with the days lived in the last days, or the last year if that is longer, and those planned.
func (c *Closet) shoppingCloset(ctx context.Context, days int) (*shopping.Closet, error) {
	now, err := c.situation(ctx)
	if err != nil {
		return nil, err
	}
	today := c.app.Today()
	lived, err := c.livedDays(ctx, today.AddDays(1-max(days, shopping.YearDays)), today.AddDays(shopping.YearDays))
	return &shopping.Closet{Situation: &now, Today: today, Home: c.app.Settings().Home, Days: lived}, err
}
