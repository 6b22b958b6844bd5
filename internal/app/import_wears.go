package app

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"wardrobe/internal/sheet"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// washedAfterDays is how long ago an imported wear must be to count as washed since.
// A log from elsewhere has no washes, and would leave every garment dirty.
const washedAfterDays = 7

// logWears adds a sheet's outfits to the wear log, unless they are there already.
func (in *importer) logWears(ctx context.Context, s *store.Store, today wardrobe.Date) error {
	days, washed := map[wardrobe.Date]bool{}, map[string]wardrobe.Date{}
	for _, worn := range slices.SortedFunc(maps.Keys(in.outfits), func(a, b sheet.Wearing) int {
		return cmp.Or(cmp.Compare(a.Date, b.Date), cmp.Compare(a.Outfit, b.Outfit))
	}) {
		ids := in.outfits[worn]
		added, err := in.logWear(ctx, s, worn.Date, ids)
		if err != nil {
			return err
		} else if !added {
			continue
		}
		days[worn.Date] = true
		for _, id := range ids {
			if today.DaysSince(worn.Date) >= washedAfterDays && !in.DryRun {
				washed[id] = worn.Date
			}
		}
	}
	in.DaysLogged = len(days)
	for id, day := range washed {
		if err := s.AddWash(ctx, id, day); err != nil {
			return err
		}
	}
	return nil
}

func (in *importer) logWear(ctx context.Context, s *store.Store, day wardrobe.Date, ids []string) (added bool, err error) {
	if in.DryRun {
		logged, err := s.Wears(ctx, day, day)
		return !slices.ContainsFunc(logged, func(w wardrobe.Wear) bool { return wardrobe.SameGarments(w.GarmentIDs, ids) }), err
	}
	wear, added, err := s.AddWearOnce(ctx, day, ids)
	if added {
		in.record.WearIDs = append(in.record.WearIDs, wear.ID)
	}
	return added, err
}
