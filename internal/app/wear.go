package app

import (
	"context"

	"wardrobe/internal/wardrobe"
)

// Wears returns the log from one day through another, oldest first. An empty
// date leaves that end open. Retired garments are in it.
func (c *Closet) Wears(ctx context.Context, from, to wardrobe.Date) ([]wardrobe.Wear, error) {
	s, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	return s.Wears(ctx, from, to)
}

// Uses returns, by garment id, the count of days worn and the first and last of
// them, over the whole log. A garment never worn has the zero Use.
func (c *Closet) Uses(ctx context.Context) (map[string]wardrobe.Use, error) {
	s, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	return s.Uses(ctx)
}
