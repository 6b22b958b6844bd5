package store

import (
	"context"
	"slices"
	"strconv"
	"time"

	"wardrobe/internal/wardrobe"
)

// garmentColumns and garmentFields list the same things in the same order.
const garmentColumns = `name, type, category, colors, pattern, material, warmth, formality,
	waterproof, windproof, occasions, set_name, brand, price, bought, quantity, notes,
	status, uncertain, assumed, stated, source, file, photo, wash_after, lent,
	tags, size, care, location, packed_away, retired_as, retired_on, sold_for`

// garmentFields gives named strings as plain ones, which are scanned without reflection.
func garmentFields(g *wardrobe.Garment) []any {
	return []any{
		&g.Name, &g.Type, (*string)(&g.Category), joinedShared(&g.Colors), &g.Pattern, &g.Material, &g.Warmth, &g.Formality,
		&g.Waterproof, &g.Windproof, joinedShared(&g.Occasions), &g.Set, &g.Brand, &g.Price, &g.Bought, &g.Quantity, &g.Notes,
		(*string)(&g.Status), joinedShared(&g.Uncertain), joinedShared(&g.Assumed), joinedShared(&g.Stated),
		(*string)(&g.Source), &g.File, &g.Photo, &g.WashAfter, &g.Lent,
		joinedShared(&g.Tags), &g.Size, &g.Care, &g.Location, &g.PackedAway, (*string)(&g.RetiredAs), &g.RetiredOn, &g.SoldFor,
	}
}

func garmentRow(id string) int64 { return rowID("g", id) }

// selectGarments leaves out the deleted. A further condition or an order may follow it.
const selectGarments = "SELECT " + garmentColumns + ", 'g' || id FROM garments WHERE deleted_at IS NULL "

func storedGarmentFields(g *wardrobe.Garment) []any { return append(garmentFields(g), &g.ID) }

// readGarments counts first, since growing a slice of so wide a row costs more than that.
func (s *Store) readGarments(ctx context.Context) ([]wardrobe.Garment, error) {
	var count int
	if err := s.conn().QueryRowContext(ctx, "SELECT count(*) FROM garments").Scan(&count); err != nil {
		return nil, cannotRead(err)
	}
	return appendRows(ctx, s, make([]wardrobe.Garment, 0, count), storedGarmentFields, selectGarments+"ORDER BY id")
}

// Garments returns the garments that a status selects, in id
// order. The slice is the caller's, but the lists inside a garment are shared
// and must not be changed in place.
func (s *Store) Garments(ctx context.Context, status wardrobe.Status) ([]wardrobe.Garment, error) {
	all, err := s.sharedGarments(ctx)
	return withStatus(all, status), err
}

// Confirmed is Garments for the confirmed ones, without a copy: the slice is
// shared too, and must not be changed.
func (s *Store) Confirmed(ctx context.Context) ([]wardrobe.Garment, error) {
	return s.confirmed.get(ctx, s, func() ([]wardrobe.Garment, error) {
		all, err := s.sharedGarments(ctx)
		for i := range all {
			if all[i].Status != wardrobe.Confirmed {
				return slices.Clip(withStatus(all, wardrobe.Confirmed)), err
			}
		}
		return slices.Clip(all), err
	})
}

func (s *Store) sharedGarments(ctx context.Context) ([]wardrobe.Garment, error) {
	return s.garments.get(ctx, s, func() ([]wardrobe.Garment, error) { return s.readGarments(ctx) })
}

func withStatus(all []wardrobe.Garment, status wardrobe.Status) []wardrobe.Garment {
	chosen := make([]wardrobe.Garment, 0, len(all))
	for i := range all {
		if status.Selects(all[i].Status) {
			chosen = append(chosen, all[i])
		}
	}
	return chosen
}

// Garment returns one garment, or a NotFound error.
func (s *Store) Garment(ctx context.Context, id string) (wardrobe.Garment, error) {
	found, err := selectAll(ctx, s, storedGarmentFields, selectGarments+"AND id = ?", garmentRow(id))
	if err != nil {
		return wardrobe.Garment{}, err
	}
	if len(found) == 0 {
		return wardrobe.Garment{}, wardrobe.NotFound.Err("store.no_garment", "id", id)
	}
	return found[0], nil
}

// AddGarment validates and stores a garment, and returns it with its new id.
func (s *Store) AddGarment(ctx context.Context, g wardrobe.Garment) (wardrobe.Garment, error) {
	if err := g.Validate(); err != nil {
		return g, err
	}
	args := append(garmentFields(&g), s.now().UnixMilli())
	id, err := s.exec(ctx, "INSERT INTO garments ("+garmentColumns+", added_at) VALUES ("+placeholders(len(args))+")", args...)
	if err != nil {
		return g, err
	}
	g.ID = "g" + strconv.FormatInt(id, 10)
	return g, nil
}

// UpdateGarment validates a garment and stores it over the one with its id.
// Read and update within one Atomically, or a concurrent edit may be lost.
func (s *Store) UpdateGarment(ctx context.Context, g wardrobe.Garment) error {
	if err := g.Validate(); err != nil {
		return err
	}
	args := garmentFields(&g)
	return s.writeGarment(ctx, g.ID, "UPDATE garments SET ("+garmentColumns+") = ("+placeholders(len(args))+") WHERE id = ?",
		append(args, garmentRow(g.ID))...)
}

// undoTime is how long a deletion can be undone.
const undoTime = 7 * 24 * time.Hour

// DeleteGarment removes a garment, which UndeleteGarment can bring back for a week.
func (s *Store) DeleteGarment(ctx context.Context, id string) error {
	return s.Atomically(ctx, func(s *Store) error {
		if err := s.purgeDeleted(ctx); err != nil {
			return err
		}
		return s.writeGarment(ctx, id, "UPDATE garments SET deleted_at = ? WHERE id = ?", s.now().UnixMilli(), garmentRow(id))
	})
}

// DeletedGarments returns those that UndeleteGarment can bring back, in id order, with the status Deleted.
func (s *Store) DeletedGarments(ctx context.Context) ([]wardrobe.Garment, error) {
	deleted, err := selectAll(ctx, s, storedGarmentFields, "SELECT "+garmentColumns+", 'g' || id FROM garments WHERE deleted_at >= ? ORDER BY id",
		s.now().Add(-undoTime).UnixMilli())
	for i := range deleted {
		deleted[i].Status = wardrobe.Deleted
	}
	return deleted, err
}

// StatusesBeforeDeletion maps the id of each of DeletedGarments to the status that it had.
func (s *Store) StatusesBeforeDeletion(ctx context.Context) (map[string]string, error) {
	return s.selectMap(ctx, "SELECT 'g' || id, status FROM garments WHERE deleted_at >= ?", s.now().Add(-undoTime).UnixMilli())
}

// UndeleteGarment brings back a garment that was deleted lately, and returns it.
func (s *Store) UndeleteGarment(ctx context.Context, id string) (wardrobe.Garment, error) {
	if err := s.writeGarment(ctx, id, "UPDATE garments SET deleted_at = NULL WHERE id = ?", garmentRow(id)); err != nil {
		return wardrobe.Garment{}, err
	}
	return s.Garment(ctx, id)
}

// purgeDeleted ends for good the deletions that are too old to undo. A garment stays on
// record if a day shows it, or a saved outfit needs a replacement like it.
func (s *Store) purgeDeleted(ctx context.Context) error {
	_, err := s.exec(ctx, "DELETE FROM garments WHERE deleted_at < ? AND NOT "+inFavorite+" AND NOT "+onADay, s.now().Add(-undoTime).UnixMilli())
	return err
}
