package store

import (
	"context"
	"strconv"
	"strings"

	"wardrobe/internal/wardrobe"
)

// keptImports is how many imports can be undone, the latest first.
const keptImports = 5

// Import is what an import changed, so that it can be undone.
type Import struct {
	// ID is "i" and a number.
	ID string `json:"-"`
	// LastSheetRow is what LastSheetRow gave before the import.
	LastSheetRow int64             `json:"last_sheet_row"`
	Garments     []ImportedGarment `json:"garments"`
	WearIDs      []string          `json:"wear_ids"`
}

// ImportedGarment is a garment that an import added, changed or brought back.
type ImportedGarment struct {
	ID string `json:"id"`
	// Before is nil for a new garment.
	Before     *wardrobe.Garment `json:"before,omitempty"`
	WasDeleted bool              `json:"was_deleted,omitempty"`
	// Digest is of the garment as the import left it.
	Digest string `json:"digest"`
}

// AddImport records an import and returns its id.
func (s *Store) AddImport(ctx context.Context, in Import) (id string, err error) {
	photos := []string{}
	for _, g := range in.Garments {
		if g.Before != nil && g.Before.Photo != "" {
			photos = append(photos, g.Before.Photo)
		}
	}
	err = s.Atomically(ctx, func(s *Store) error {
		row, err := s.exec(ctx, "INSERT INTO imports (content, photos) VALUES (?, ?)", jsonColumn{in}, jsonColumn{photos})
		if id = "i" + strconv.FormatInt(row, 10); err == nil {
			_, err = s.exec(ctx, "DELETE FROM imports WHERE id <= (SELECT id FROM imports ORDER BY id DESC LIMIT 1 OFFSET ?)", keptImports)
		}
		return err
	})
	return id, err
}

// LastImportID returns the id of the latest import that can be undone, or "".
func (s *Store) LastImportID(ctx context.Context) (string, error) {
	ids, err := s.selectStrings(ctx, "SELECT coalesce('i' || max(id), '') FROM imports")
	if err != nil {
		return "", err
	}
	return ids[0], nil
}

// LastImport returns the latest import that can be undone, or a NotFound error.
func (s *Store) LastImport(ctx context.Context) (Import, error) {
	found, err := selectAll(ctx, s, func(in *Import) []any { return []any{jsonColumn{in}, &in.ID} },
		"SELECT content, 'i' || id FROM imports ORDER BY id DESC LIMIT 1")
	if err != nil {
		return Import{}, err
	} else if len(found) == 0 {
		return Import{}, wardrobe.NotFound.Err("sheet.no_import")
	}
	return found[0], nil
}

// ForgetImport deletes the record of an import, and the sheet rows that came
// with it or after it, but for those of the garments that stay.
func (s *Store) ForgetImport(ctx context.Context, in Import, staying []string) error {
	return s.Atomically(ctx, func(s *Store) error {
		_, err := s.exec(ctx, "DELETE FROM sheet_rows WHERE id > ? AND coalesce('g' || garment_id, '') NOT IN (SELECT value FROM json_each(?))",
			in.LastSheetRow, jsonColumn{append([]string{}, staying...)})
		if err == nil {
			_, err = s.exec(ctx, "DELETE FROM imports WHERE id = ?", rowID("i", in.ID))
		}
		return err
	})
}

// DiscardGarment deletes a garment that is not to be offered back.
func (s *Store) DiscardGarment(ctx context.Context, id string) error {
	_, err := s.exec(ctx, "UPDATE garments SET deleted_at = 0 WHERE id = ?", garmentRow(id))
	return err
}

// UsedIDs returns the ids of the garments that are in the wear log, a saved outfit, a rule or a day that was kept.
func (s *Store) UsedIDs(ctx context.Context) (map[string]bool, error) {
	lists, err := s.selectStrings(ctx, `SELECT 'g' || garment_id FROM wear_garments UNION SELECT garment_ids FROM favorites
		UNION SELECT subjects FROM rules UNION SELECT atom FROM days, json_tree(days.outfits) WHERE kept AND type = 'text'`)
	used := map[string]bool{}
	for id := range strings.SplitSeq(strings.Join(lists, "|"), "|") {
		used[id] = true
	}
	return used, err
}
