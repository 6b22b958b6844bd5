package app

import (
	"cmp"
	"context"
	"slices"

	"wardrobe/internal/shopping"
	"wardrobe/internal/wardrobe"
)

// LetGo returns what the closet could do without, and what has been retired from it.
func (c *Closet) LetGo(ctx context.Context) (result wardrobe.LetGo, _ error) {
	closet, err := c.shoppingCloset(ctx, 0)
	if err != nil {
		return result, err
	}
	uses, err := c.Uses(ctx)
	if err != nil {
		return result, err
	}
	log, err := c.yearLog(ctx, garmentUses(closet.Garments, uses))
	if err != nil {
		return result, err
	}
	result = closet.LetGo(log)
	retired, err := c.Garments(ctx, wardrobe.Retired)
	addGone(&result, garmentUses(retired, uses))
	return result, err
}

func (c *Closet) yearLog(ctx context.Context, uses []wardrobe.GarmentUse) (shopping.Log, error) {
	log := shopping.Log{Uses: map[string]wardrobe.GarmentUse{}, Logged: map[wardrobe.Date]bool{}}
	for _, use := range uses {
		log.Uses[use.Garment.ID] = use
	}
	s, err := c.open(ctx)
	if err != nil {
		return log, err
	}
	if log.Added, err = s.AddedDates(ctx); err != nil {
		return log, err
	}
	today := c.app.Today()
	wears, err := s.Wears(ctx, today.AddDays(1-shopping.YearDays), today)
	for _, wear := range wears {
		log.Logged[wear.Date] = true
	}
	return log, err
}

func addGone(result *wardrobe.LetGo, gone []wardrobe.GarmentUse) {
	var soldFor float64
	for i := range gone {
		u := &gone[i]
		switch u.Garment.RetiredAs {
		case wardrobe.Sold:
			result.Sold++
		case wardrobe.Donated:
			result.Donated++
		case wardrobe.WornOut:
			result.WornOut++
		}
		if price := u.Garment.SoldFor; price != nil {
			soldFor += *price
			result.SoldFor = new(cents(soldFor))
			if u.CostPerWear != nil {
				u.CostPerWear = new(cents((*u.Garment.Price*float64(u.Garment.Quantity) - *price) / float64(u.Wears)))
			}
		}
	}
	unknown := new(wardrobe.Date)
	slices.SortStableFunc(gone, func(a, b wardrobe.GarmentUse) int {
		return cmp.Compare(*cmp.Or(b.Garment.RetiredOn, unknown), *cmp.Or(a.Garment.RetiredOn, unknown))
	})
	result.Gone = gone
}
