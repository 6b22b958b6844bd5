package store

import "context"

// SheetRow is what a row of a sheet held when it came in.
type SheetRow struct {
	// GarmentID is empty once the garment is gone for good.
	GarmentID string
	// Held is JSON, as it was given to AddSheetRow.
	Held []byte
}

// SheetRows returns every version of every row that has come in, oldest first.
func (s *Store) SheetRows(ctx context.Context) ([]SheetRow, error) {
	return selectAll(ctx, s, func(r *SheetRow) []any { return []any{&r.GarmentID, &r.Held} },
		"SELECT coalesce('g' || garment_id, ''), held FROM sheet_rows ORDER BY id")
}

// LastSheetRow returns a number that is below those of all rows still to come.
func (s *Store) LastSheetRow(ctx context.Context) (last int64, err error) {
	if err := s.conn().QueryRowContext(ctx, "SELECT coalesce(max(id), 0) FROM sheet_rows").Scan(&last); err != nil {
		return 0, cannotRead(err)
	}
	return last, nil
}

// AddSheetRow remembers a version of a row.
func (s *Store) AddSheetRow(ctx context.Context, row SheetRow) error {
	_, err := s.exec(ctx, "INSERT INTO sheet_rows (garment_id, held) VALUES (nullif(?, 0), ?)", garmentRow(row.GarmentID), string(row.Held))
	return err
}

// Marks maps the mark of each garment that was ever here to its id, which is
// empty once the garment is gone for good. No other closet gives out these marks.
func (s *Store) Marks(ctx context.Context) (map[string]string, error) {
	return s.selectMap(ctx, "SELECT mark, coalesce('g' || garment_id, '') FROM marks")
}
