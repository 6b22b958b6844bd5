package store

import (
	"context"
	"slices"
	"strconv"

	"wardrobe/internal/wardrobe"
)

func wearRow(id string) int64 { return rowID("w", id) }

// selectWears includes garments that have been deleted since. Formats 1 and 2 kept
// entries whose garments were all gone, which it leaves out. rest is what follows FROM.
func (s *Store) selectWears(ctx context.Context, rest string, args ...any) ([]wardrobe.Wear, error) {
	wears, err := selectAll(ctx, s, func(w *wardrobe.Wear) []any { return []any{&w.ID, &w.Date, joined(&w.GarmentIDs)} },
		"SELECT 'w' || id, date, (SELECT group_concat('g' || garment_id, '|') FROM wear_garments WHERE wear_id = wears.id) FROM wears "+rest, args...)
	return slices.DeleteFunc(wears, func(w wardrobe.Wear) bool { return len(w.GarmentIDs) == 0 }), err
}

// Wears returns the wears from one day through another, oldest first. An empty
// date leaves that end open.
func (s *Store) Wears(ctx context.Context, from, to wardrobe.Date) ([]wardrobe.Wear, error) {
	return s.selectWears(ctx, "WHERE date BETWEEN ? AND coalesce(nullif(?, ''), '9999-12-31') ORDER BY date, id", from, to)
}

// RememberedWears is how many wears bear on rotation and laundry, so that a long log
// costs no more than a short one. Older ones count as washed.
const RememberedWears = 150

// LatestWears returns the last wears by date, oldest first. Their lists of
// garments are shared and must not be changed in place.
func (s *Store) LatestWears(ctx context.Context) ([]wardrobe.Wear, error) {
	wears, err := s.wears.get(ctx, s, func() ([]wardrobe.Wear, error) {
		return s.selectWears(ctx, "ORDER BY date DESC, id DESC LIMIT ?", RememberedWears)
	})
	wears = slices.Clone(wears)
	slices.Reverse(wears)
	return wears, err
}

// Wear returns one wear, or for "" the one logged last. If there is none, the error is NotFound.
func (s *Store) Wear(ctx context.Context, id string) (wardrobe.Wear, error) {
	found, err := s.selectWears(ctx, "WHERE id = ? OR ? = '' ORDER BY id DESC", wearRow(id), id)
	switch {
	case err != nil:
		return wardrobe.Wear{}, err
	case len(found) > 0:
		return found[0], nil
	case id == "":
		return wardrobe.Wear{}, wardrobe.NotFound.Err("store.no_wears")
	}
	return wardrobe.Wear{}, wardrobe.NotFound.Err("store.no_wear", "id", id)
}

// AddWear logs stored garments as worn together.
func (s *Store) AddWear(ctx context.Context, date wardrobe.Date, garmentIDs []string) (wardrobe.Wear, error) {
	wear := wardrobe.Wear{Date: date, GarmentIDs: garmentIDs}
	err := s.Atomically(ctx, func(s *Store) error {
		row, err := s.exec(ctx, "INSERT INTO wears (date) VALUES (?)", date)
		wear.ID = "w" + strconv.FormatInt(row, 10)
		for i := 0; err == nil && i < len(garmentIDs); i++ {
			_, err = s.exec(ctx, "INSERT INTO wear_garments VALUES (?, ?)", row, garmentRow(garmentIDs[i]))
		}
		return err
	})
	return wear, err
}

// AddWearOnce is AddWear, unless the same garments are logged for that day already.
// It then returns that entry, and added is false.
func (s *Store) AddWearOnce(ctx context.Context, date wardrobe.Date, garmentIDs []string) (wear wardrobe.Wear, added bool, err error) {
	err = s.Atomically(ctx, func(s *Store) error {
		logged, err := s.Wears(ctx, date, date)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(logged, func(w wardrobe.Wear) bool { return wardrobe.SameGarments(w.GarmentIDs, garmentIDs) }); i >= 0 {
			wear = logged[i]
			return nil
		}
		wear, err = s.AddWear(ctx, date, garmentIDs)
		added = err == nil
		return err
	})
	return wear, added, err
}

// DeleteWear takes a wear out of the log.
func (s *Store) DeleteWear(ctx context.Context, id string) error {
	_, err := s.exec(ctx, "DELETE FROM wears WHERE id = ?", wearRow(id))
	return err
}

// Uses returns, by id, how much each garment has been worn up to a day. One never worn is not there.
func (s *Store) Uses(ctx context.Context, through wardrobe.Date) (map[string]wardrobe.Use, error) {
	type row struct {
		id string
		wardrobe.Use
	}
	rows, err := selectAll(ctx, s, func(r *row) []any { return []any{&r.id, &r.Wears, &r.FirstWorn, &r.LastWorn} },
		`SELECT 'g' || garment_id, count(DISTINCT date), min(date), max(date)
		FROM wear_garments JOIN wears ON wears.id = wear_id WHERE date <= ? GROUP BY garment_id`, through)
	uses := make(map[string]wardrobe.Use, len(rows))
	for _, r := range rows {
		uses[r.id] = r.Use
	}
	return uses, err
}
