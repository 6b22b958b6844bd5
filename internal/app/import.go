package app

import (
	"context"
	"encoding/json"
	"io"
	"strings"

	"wardrobe/internal/sheet"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// MaxSheetBytes is the size of the largest sheet that is imported.
const MaxSheetBytes = sheet.MaxBytes

// The parts of an import's options and result.
type (
	// ColumnCorrection says what the column with a header holds: one of ColumnMeanings.
	ColumnCorrection = sheet.Correction
	// SheetColumn says how a column was read.
	SheetColumn = sheet.Column
	// RowProblem says what is the matter with a row.
	RowProblem = sheet.Problem
	// RowConflict is a cell that was not taken, because the closet's value stands.
	RowConflict = sheet.Conflict
)

// ColumnMeanings returns what a column can be read as.
func ColumnMeanings() []string { return sheet.Meanings() }

// ParseCorrections reads mappings written HEADER=FIELD. Its error names the option that gave them.
func ParseCorrections(option string, mappings []string) (corrections []ColumnCorrection, err error) {
	for _, mapping := range mappings {
		at := strings.LastIndex(mapping, "=")
		if at < 0 {
			return nil, wardrobe.WithField("map", wardrobe.Invalid.Err("closet.bad_mapping", "option", option, "mapping", mapping))
		}
		corrections = append(corrections, ColumnCorrection{Header: mapping[:at], Meaning: mapping[at+1:]})
	}
	return corrections, nil
}

// ImportOptions says how a sheet comes in.
type ImportOptions struct {
	// Confirm confirms the rows whose category is sure; the rest stay drafts.
	Confirm bool
	// DryRun reports what would happen and changes nothing. New garments have no ids.
	DryRun bool
	Map    []ColumnCorrection
	// Encoding names that of a text file that is not Unicode, such as "windows-1251".
	Encoding string
	// Folder holds the photos that the sheet names. If it is empty, none is attached.
	Folder string
}

// Imported is what an import did, in row order.
type Imported struct {
	Added     wardrobe.List[wardrobe.Garment] `json:"added"`
	Updated   wardrobe.List[wardrobe.Garment] `json:"updated"`
	Unchanged int                             `json:"unchanged"`
	Skipped   wardrobe.List[RowProblem]       `json:"skipped"`
	Rejected  wardrobe.List[RowProblem]       `json:"rejected"`
	Conflicts wardrobe.List[RowConflict]      `json:"conflicts"`
	// Warnings tell of cells and photos that could not be used, in rows that came in.
	Warnings wardrobe.List[RowProblem] `json:"warnings"`
	// Columns maps each header to its meaning. Layout has the same in the sheet's order.
	Columns map[string]string          `json:"columns"`
	Layout  wardrobe.List[SheetColumn] `json:"layout"`
}

// Import brings in a sheet, a list or an export, all at once or not at all. Rows
// that came in before bring only what has changed in them since.
func (c *Closet) Import(ctx context.Context, r io.Reader, opts ImportOptions) (Imported, error) {
	read, err := sheet.ReadEncoded(r, opts.Encoding, opts.Map...)
	if err != nil {
		return Imported{}, err
	}
	open := c.create
	if opts.DryRun || len(read.Rows) == 0 {
		open, opts.DryRun = c.open, true
	}
	s, err := open(ctx)
	if err != nil {
		return Imported{}, err
	}
	in := importer{ImportOptions: opts, Imported: newImported(read), photos: map[string]sheetPhoto{}}
	if err := in.storePhotos(ctx, c, s, read); err != nil {
		return Imported{}, err
	}
	if opts.DryRun {
		err = in.run(ctx, s, read)
	} else {
		err = s.Atomically(ctx, func(s *store.Store) error { return in.run(ctx, s, read) })
	}
	if err != nil {
		return Imported{}, err
	}
	return in.Imported, nil
}

func newImported(read *sheet.Sheet) Imported {
	result := Imported{Skipped: read.Skipped, Rejected: read.Rejected, Warnings: read.Warnings, Layout: read.Columns, Columns: map[string]string{}}
	for _, column := range read.Columns {
		result.Columns[column.Header] = column.Meaning
	}
	return result
}

type importer struct {
	ImportOptions
	Imported
	// photos are by the path in the sheet.
	photos map[string]sheetPhoto
}

func (in *importer) run(ctx context.Context, s *store.Store, read *sheet.Sheet) error {
	closet, err := sheetCloset(ctx, s)
	if err != nil {
		return err
	}
	for _, change := range read.Merge(closet) {
		attached, confirmed := in.attach(&change), in.confirm(&change.Garment)
		if (attached || confirmed) && change.Outcome == sheet.Unchanged {
			change.Outcome = sheet.Updated
		}
		if !in.DryRun {
			if err := saveChange(ctx, s, &change); err != nil {
				return err
			}
		}
		in.count(change)
	}
	return ctx.Err()
}

// confirm reports whether it confirmed the garment.
func (in *importer) confirm(g *wardrobe.Garment) bool {
	if !in.Confirm || g.Status != wardrobe.Draft || g.Doubts(wardrobe.FieldCategory) {
		return false
	}
	confirmed, err := g.Confirm()
	if err == nil {
		*g = confirmed
	}
	return err == nil
}

func (in *importer) count(change sheet.Change) {
	in.Conflicts = append(in.Conflicts, change.Conflicts...)
	switch change.Outcome {
	case sheet.Added:
		in.Added = append(in.Added, change.Garment)
	case sheet.Updated:
		in.Updated = append(in.Updated, change.Garment)
	default:
		in.Unchanged++
	}
}

func saveChange(ctx context.Context, s *store.Store, change *sheet.Change) (err error) {
	switch change.Outcome {
	case sheet.Added:
		change.Garment, err = s.AddGarment(ctx, change.Garment)
		change.Memory.GarmentID = change.Garment.ID
	case sheet.Updated:
		err = s.UpdateGarment(ctx, change.Garment)
	}
	if err != nil || !change.Remember {
		return err
	}
	held, err := json.Marshal(change.Memory)
	if err != nil {
		return err
	}
	return s.AddSheetRow(ctx, store.SheetRow{GarmentID: change.Memory.GarmentID, Held: held})
}

// sheetCloset reads what sheets are merged into and written from.
func sheetCloset(ctx context.Context, s *store.Store) (closet sheet.Closet, err error) {
	if closet.Garments, err = s.Garments(ctx, ""); err != nil {
		return closet, err
	}
	if closet.Marks, err = s.Marks(ctx); err != nil {
		return closet, err
	}
	rows, err := s.SheetRows(ctx)
	if err != nil {
		return closet, err
	}
	closet.Memories = make([]sheet.Memory, len(rows))
	for i, row := range rows {
		closet.Memories[i].GarmentID = row.GarmentID
		if err := json.Unmarshal(row.Held, &closet.Memories[i]); err != nil {
			return closet, wardrobe.Internal.Err("closet.unreadable_sheet_rows", "cause", err)
		}
	}
	return closet, nil
}
