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
	status, uncertain, assumed, stated, source, file, photo, wash_after, lent`

func garmentFields(g *wardrobe.Garment) []any {
	return []any{
		&g.Name, &g.Type, &g.Category, joined(&g.Colors), &g.Pattern, &g.Material, &g.Warmth, &g.Formality,
		&g.Waterproof, &g.Windproof, joined(&g.Occasions), &g.Set, &g.Brand, &g.Price, &g.Bought, &g.Quantity, &g.Notes,
		&g.Status, joined(&g.Uncertain), joined(&g.Assumed), joined(&g.Stated), &g.Source, &g.File, &g.Photo, &g.WashAfter, &g.Lent,
	}
}

func garmentRow(id string) int64 { return rowID("g", id) }

// selectGarments leaves out the deleted. also is empty, or starts with AND.
func (s *Store) selectGarments(ctx context.Context, also string, args ...any) ([]wardrobe.Garment, error) {
	fields := func(g *wardrobe.Garment) []any { return append(garmentFields(g), &g.ID) }
	return selectAll(ctx, s, fields, "SELECT "+garmentColumns+", 'g' || id FROM garments WHERE deleted_at IS NULL "+also+" ORDER BY id", args...)
}

// Garments returns the garments with the given status, or all for "", in id
// order. The slice is the caller's, but the lists inside a garment are shared
// and must not be changed in place.
func (s *Store) Garments(ctx context.Context, status wardrobe.Status) ([]wardrobe.Garment, error) {
	all, err := s.garments.get(ctx, s, func() ([]wardrobe.Garment, error) { return s.selectGarments(ctx, "") })
	if err != nil || status == "" {
		return slices.Clone(all), err
	}
	chosen := make([]wardrobe.Garment, 0, len(all))
	for i := range all {
		if all[i].Status == status {
			chosen = append(chosen, all[i])
		}
	}
	return chosen, nil
}

// Garment returns one garment, or a NotFound error.
func (s *Store) Garment(ctx context.Context, id string) (wardrobe.Garment, error) {
	found, err := s.selectGarments(ctx, "AND id = ?", garmentRow(id))
	if err != nil {
		return wardrobe.Garment{}, err
	}
	if len(found) == 0 {
		return wardrobe.Garment{}, wardrobe.Errorf(wardrobe.NotFound, "there is no garment %q in this closet", id)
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
	_, err := s.exec(ctx, "UPDATE garments SET ("+garmentColumns+") = ("+placeholders(len(args))+") WHERE id = ?",
		append(args, garmentRow(g.ID))...)
	return err
}

// undoTime is how long a deletion can be undone.
const undoTime = 7 * 24 * time.Hour

// DeleteGarment removes a garment, which UndeleteGarment can bring back for a week.
func (s *Store) DeleteGarment(ctx context.Context, id string) error {
	return s.Atomically(ctx, func(s *Store) error {
		if err := s.purgeDeleted(ctx); err != nil {
			return err
		}
		_, err := s.exec(ctx, "UPDATE garments SET deleted_at = ? WHERE id = ?", s.now().UnixMilli(), garmentRow(id))
		return err
	})
}

// UndeleteGarment brings back a garment that was deleted lately, and returns it.
func (s *Store) UndeleteGarment(ctx context.Context, id string) (wardrobe.Garment, error) {
	if _, err := s.exec(ctx, "UPDATE garments SET deleted_at = NULL WHERE id = ?", garmentRow(id)); err != nil {
		return wardrobe.Garment{}, err
	}
	return s.Garment(ctx, id)
}

// purgeDeleted ends for good the deletions that are too old to undo.
func (s *Store) purgeDeleted(ctx context.Context) error {
	_, err := s.exec(ctx, "DELETE FROM garments WHERE deleted_at < ?", s.now().Add(-undoTime).UnixMilli())
	return err
}
