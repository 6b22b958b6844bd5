package app

import (
	"context"
	"maps"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// LaundryItem is a garment that has been worn since its last wash, or is lent.
type LaundryItem struct {
	Garment wardrobe.Garment `json:"garment"`
	// InWash is never true of a garment only because it is being worn today.
	InWash bool `json:"in_wash"`
	// WearsLeft counts the days after today on which it can still be worn. It is
	// nil for a garment that is never washed.
	WearsLeft *int `json:"wears_left"`
}

// Laundry returns, in id order, the garments that are not fresh or not there.
func (c *Closet) Laundry(ctx context.Context) (wardrobe.List[LaundryItem], error) {
	now, err := c.situation(ctx)
	if err != nil {
		return nil, err
	}
	today := c.app.Today()
	before, after := now.Unwashed(today), now.UnwashedTonight(today)
	var items []LaundryItem
	for _, g := range now.Garments {
		switch limit := g.WearsPerWash(); {
		case limit != wardrobe.NeverWashed && (after[g.ID] > 0 || g.Lent):
			items = append(items, LaundryItem{g, before[g.ID] >= limit, new(max(0, limit-after[g.ID]))})
		case g.Lent:
			items = append(items, LaundryItem{Garment: g})
		}
	}
	return items, nil
}

// Wash records that garments were washed on a day, today unless given. Like Edit,
// it returns those it washed together with an error for those it could not.
func (c *Closet) Wash(ctx context.Context, ids []string, date wardrobe.Date) ([]wardrobe.Garment, error) {
	date, err := c.dayUpToTomorrow(date)
	if err != nil {
		return nil, err
	}
	return c.eachGarment(ctx, ids, func(s *store.Store, g wardrobe.Garment) (wardrobe.Garment, error) {
		return g, s.AddWash(ctx, g.ID, date)
	})
}

// WashAll records that everything was washed on a day, today unless given, and
// returns the garments that needed it.
func (c *Closet) WashAll(ctx context.Context, date wardrobe.Date) ([]wardrobe.Garment, error) {
	date, err := c.dayUpToTomorrow(date)
	if err != nil || !c.Exists() {
		return nil, err
	}
	now, err := c.situation(ctx)
	if err != nil {
		return nil, err
	}
	worn := now.UnwashedTonight(date)
	var washed []wardrobe.Garment
	for _, g := range now.Garments {
		if worn[g.ID] > 0 && g.WearsPerWash() != wardrobe.NeverWashed {
			washed = append(washed, g)
		}
	}
	s, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	return washed, s.AddWash(ctx, "", date)
}

// WashRecord is what a closet knows of its washes at one moment. Only the last
// wash of each garment is stored, so undoing one takes the record from before it.
type WashRecord struct {
	all    wardrobe.Wash
	single map[string]wardrobe.Wash
}

// WashRecord returns the record as it stands.
func (c *Closet) WashRecord(ctx context.Context) (record WashRecord, _ error) {
	s, err := c.open(ctx)
	if err != nil {
		return record, err
	}
	record.all, record.single, err = s.Washes(ctx)
	return record, err
}

// UndoWash puts back the record from before a wash. It is a Conflict if another
// wash has followed, which would be lost with it.
func (c *Closet) UndoWash(ctx context.Context, before, after WashRecord) error {
	s, err := c.open(ctx)
	if err != nil || !c.Exists() {
		return err
	}
	return s.Atomically(ctx, func(s *store.Store) error {
		all, single, err := s.Washes(ctx)
		if err != nil {
			return err
		}
		if all != after.all || !maps.Equal(single, after.single) {
			return wardrobe.Conflict.Err("closet.washed_since")
		}
		return s.SetWashes(ctx, before.all, before.single)
	})
}
