package app

import (
	"context"
	"slices"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// packedFor returns the ids of what is on a trip's list or was ticked.
func packedFor(trip *store.Plan, days []wardrobe.Day) []string {
	ids := slices.Clone(trip.Packed)
	for i := range days {
		ids = slices.Concat(ids, days[i].GarmentIDs())
	}
	return cleanIDs(ids)
}

// Tick marks garments on a packing list as packed, or as not. It changes nothing
// if any of them is not on the list.
func (c *Closet) Tick(ctx context.Context, id string, garmentIDs []string, packed bool) (wardrobe.Plan, error) {
	return c.changePlan(ctx, wardrobe.Trip, id, func(_ *store.Store, plan *store.Plan, days []wardrobe.Day) error {
		listed := packedFor(plan, days)
		for _, garmentID := range cleanIDs(garmentIDs) {
			if !slices.Contains(listed, garmentID) {
				return wardrobe.NotFound.Err("request.not_on_list", "id", garmentID, "plan", plan.ID)
			}
			if plan.Packed = slices.DeleteFunc(plan.Packed, func(id string) bool { return id == garmentID }); packed {
				plan.Packed = append(plan.Packed, garmentID)
			}
		}
		return nil
	})
}
