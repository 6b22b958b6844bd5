package store

import (
	"context"
	"time"

	"wardrobe/internal/wardrobe"
)

// DaysWorn returns the days on which a garment was worn, up to a day, the latest first.
func (s *Store) DaysWorn(ctx context.Context, id string, through wardrobe.Date) ([]wardrobe.Date, error) {
	return selectAll(ctx, s, func(d *wardrobe.Date) []any { return []any{d} },
		"SELECT DISTINCT date FROM wear_garments JOIN wears ON wears.id = wear_id WHERE garment_id = ? AND date <= ? ORDER BY date DESC", garmentRow(id), through)
}

// AddedDates returns, by id, the day in UTC on which each garment was entered.
func (s *Store) AddedDates(ctx context.Context) (map[string]wardrobe.Date, error) {
	type row struct {
		id string
		at int64
	}
	rows, err := selectAll(ctx, s, func(r *row) []any { return []any{&r.id, &r.at} }, "SELECT 'g' || id, added_at FROM garments")
	dates := make(map[string]wardrobe.Date, len(rows))
	for _, r := range rows {
		dates[r.id] = wardrobe.DateOf(time.UnixMilli(r.at).UTC())
	}
	return dates, err
}
