package app

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"slices"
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
	// Restore brings back the deleted garments that the sheet lists.
	Restore bool
	Map     []ColumnCorrection
	// Encoding names that of a text file that is not Unicode, such as "windows-1251".
	Encoding string
	// Folder holds the photos that the sheet names. If it is empty, none is attached.
	Folder string
}

// Import brings in a sheet, a list or an export, all at once or not at all. Rows
// that came in before bring only what has changed in them since.
func (c *Closet) Import(ctx context.Context, r io.Reader, opts ImportOptions) (Imported, error) {
	read, err := sheet.ReadEncoded(r, opts.Encoding, opts.Map...)
	if err != nil {
		return Imported{}, err
	}
	read.DropFutureDays(c.app.Today())
	open := c.create
	if opts.DryRun || len(read.Rows) == 0 {
		open, opts.DryRun = c.open, true
	}
	s, err := open(ctx)
	if err != nil {
		return Imported{}, err
	}
	in := importer{
		ImportOptions: opts, Imported: newImported(read), photos: map[string]sheetPhoto{},
		outfits: map[sheet.Wearing][]string{},
	}
	if err := in.storePhotos(ctx, c, s, read); err != nil {
		return Imported{}, err
	}
	run := func(s *store.Store) error { return in.run(ctx, s, read, c.app.Today()) }
	if opts.DryRun {
		err = run(s)
	} else {
		err = s.Atomically(ctx, run)
	}
	if err != nil {
		return Imported{}, err
	}
	if len(in.record.WearIDs) > 0 {
		// The taste is learned from the garments as they are stored, so it comes after them.
		err = c.changeAndRelearn(ctx, func(*store.Store, garmentIndex) error { return nil })
	}
	return in.Imported, err
}

type importer struct {
	ImportOptions
	Imported
	// photos are by the path in the sheet.
	photos map[string]sheetPhoto
	// restorable has the status of each deleted garment that can come back as it was, by id.
	restorable map[string]string
	// outfits has the ids of the garments that were worn together.
	outfits map[sheet.Wearing][]string
	record  store.Import
}

func (in *importer) run(ctx context.Context, s *store.Store, read *sheet.Sheet, today wardrobe.Date) (err error) {
	if in.record.LastSheetRow, err = s.LastSheetRow(ctx); err != nil {
		return err
	}
	if err := in.findDeleted(ctx, s, read); err != nil {
		return err
	}
	changes, err := mergeSheet(ctx, s, read)
	for i := 0; err == nil && i < len(changes); i++ {
		err = in.take(ctx, s, &changes[i])
	}
	if err == nil {
		err = in.logWears(ctx, s, today)
	}
	if err == nil && len(in.record.Garments)+len(in.record.WearIDs) > 0 {
		in.ID, err = s.AddImport(ctx, in.record)
	}
	return cmp.Or(err, ctx.Err())
}

// findDeleted notes the garments that were deleted lately. With Restore it brings back those
// of the sheet, with their photos and wears.
func (in *importer) findDeleted(ctx context.Context, s *store.Store, read *sheet.Sheet) (err error) {
	in.restorable, err = s.StatusesBeforeDeletion(ctx)
	if err != nil || len(in.restorable) == 0 || !in.Restore || in.DryRun {
		return err
	}
	changes, err := mergeSheet(ctx, s, read)
	for i := 0; err == nil && i < len(changes); i++ {
		if id := changes[i].Memory.GarmentID; in.restorable[id] != "" {
			_, err = s.UndeleteGarment(ctx, id)
		}
	}
	return err
}

// take makes the change of one row, and counts it.
func (in *importer) take(ctx context.Context, s *store.Store, change *sheet.Change) error {
	was, back := in.restorable[change.Memory.GarmentID]
	row := DeletedRow{change.Place, change.Garment.Name}
	switch {
	case change.Outcome == sheet.Deleted && !in.Restore:
		in.Deleted = append(in.Deleted, row)
		if wardrobe.Status(was) == wardrobe.Draft { // a rejected draft was never in the closet, so its row is unchanged too
			in.Unchanged++
		}
		return nil
	case change.Outcome == sheet.Deleted: // it is gone for good, and is made anew from its row
		change.Outcome, change.Remember, back = sheet.Added, true, true
	}
	attached, confirmed := in.attach(change), in.confirm(&change.Garment)
	if (attached || confirmed) && change.Outcome == sheet.Unchanged {
		change.Outcome = sheet.Updated
	}
	if !in.DryRun {
		if err := saveChange(ctx, s, change); err != nil {
			return err
		}
		if back || change.Outcome != sheet.Unchanged {
			in.record.Garments = append(in.record.Garments, store.ImportedGarment{
				ID: change.Garment.ID, Before: change.Before, WasDeleted: back, Digest: importDigest(change.Garment, change.Before == nil),
			})
		}
	}
	for _, worn := range change.Worn {
		if id := cmp.Or(change.Garment.ID, change.Memory.GarmentID); !slices.Contains(in.outfits[worn], id) {
			in.outfits[worn] = append(in.outfits[worn], id)
		}
	}
	in.Conflicts = append(in.Conflicts, change.Conflicts...)
	if back {
		in.Restored = append(in.Restored, row)
	} else {
		in.count(change)
	}
	return nil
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

func saveChange(ctx context.Context, s *store.Store, change *sheet.Change) (err error) {
	switch change.Outcome {
	case sheet.Added:
		change.Garment, err = s.AddGarment(ctx, change.Garment)
		change.Memory.GarmentID = change.Garment.ID
	case sheet.Updated:
		err = updateKeepingRules(ctx, s, change.Garment, change.Before.Name)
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

func mergeSheet(ctx context.Context, s *store.Store, read *sheet.Sheet) ([]sheet.Change, error) {
	closet, err := sheetCloset(ctx, s)
	if err != nil {
		return nil, err
	}
	return read.Merge(closet), nil
}

// sheetCloset reads what sheets are merged into and written from.
func sheetCloset(ctx context.Context, s *store.Store) (closet sheet.Closet, err error) {
	if closet.Garments, err = s.Garments(ctx, wardrobe.AnyStatus); err != nil {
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
