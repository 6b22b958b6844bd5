package app

import (
	"slices"

	"wardrobe/internal/sheet"
	"wardrobe/internal/wardrobe"
)

// Imported is what an import did, in row order.
type Imported struct {
	// ID is for UndoImport. It is empty if nothing was changed.
	ID        string                          `json:"id"`
	Added     wardrobe.List[wardrobe.Garment] `json:"added"`
	Updated   wardrobe.List[wardrobe.Garment] `json:"updated"`
	Unchanged int                             `json:"unchanged"`
	Skipped   wardrobe.List[RowProblem]       `json:"skipped"`
	Rejected  wardrobe.List[RowProblem]       `json:"rejected"`
	Conflicts wardrobe.List[RowConflict]      `json:"conflicts"`
	// Changes has the old and new values of each garment of Updated.
	Changes wardrobe.List[RowChange] `json:"changes"`
	// Deleted has the rows whose garments were deleted and stay so, and Restored those that came back.
	Deleted  wardrobe.List[DeletedRow] `json:"deleted"`
	Restored wardrobe.List[DeletedRow] `json:"restored"`
	// DaysLogged counts the days that a wear log added to ours.
	DaysLogged int `json:"days_logged"`
	// Warnings tell of cells and photos that could not be used, in rows that came in.
	Warnings wardrobe.List[RowProblem] `json:"warnings"`
	// Columns maps each header to its meaning. Layout has the same in the sheet's order.
	Columns map[string]string          `json:"columns"`
	Layout  wardrobe.List[SheetColumn] `json:"layout"`
}

// Wished counts the new garments that are on the wishlist.
func (in Imported) Wished() (n int) {
	for i := range in.Added {
		if in.Added[i].Status == wardrobe.Wishlist {
			n++
		}
	}
	return n
}

// DeletedNames names the first few of Deleted.
func (in Imported) DeletedNames() wardrobe.Message {
	return someNames(in.Deleted, func(row DeletedRow) string { return row.Name })
}

// someNames names as many things as a sentence can hold, and counts the rest.
func someNames[T any](things []T, nameOf func(T) string) wardrobe.Message {
	const shown = 8
	var names []string
	for _, thing := range things[:min(len(things), shown)] {
		names = append(names, nameOf(thing))
	}
	return wardrobe.Msg("sheet.some_names", "names", names, "more", len(things)-len(names))
}

// RowChange is what a row changed in a garment.
type RowChange struct {
	sheet.Place
	ID string `json:"id"`
	// Name is the one that it had before.
	Name   string                     `json:"name"`
	Fields wardrobe.List[FieldChange] `json:"fields"`
}

// FieldChange is a field's value, or the status or the photo's file, before and after.
type FieldChange struct {
	Field wardrobe.Field `json:"field"`
	Old   string         `json:"old"`
	New   string         `json:"new"`
}

// DeletedRow is a row whose garment was deleted, or rejected as a draft.
type DeletedRow struct {
	sheet.Place
	Name string `json:"name"`
}

func newImported(read *sheet.Sheet) Imported {
	result := Imported{Skipped: read.Skipped, Rejected: read.Rejected, Warnings: read.Warnings, Layout: read.Columns, Columns: map[string]string{}}
	for _, column := range read.Columns {
		result.Columns[column.Header] = column.Meaning
	}
	return result
}

func (in *Imported) count(change *sheet.Change) {
	if !change.Warning.IsZero() {
		in.Warnings = append(in.Warnings, sheet.NewProblem(change.Place, change.Warning))
	}
	switch before := change.Before; change.Outcome {
	case sheet.Added:
		in.Added = append(in.Added, change.Garment)
	case sheet.Updated:
		in.Updated = append(in.Updated, change.Garment)
		in.Changes = append(in.Changes, RowChange{change.Place, before.ID, before.Name, fieldChanges(before, &change.Garment)})
	default:
		in.Unchanged++
	}
}

func fieldChanges(before, after *wardrobe.Garment) []FieldChange {
	all := []FieldChange{{"status", string(before.Status), string(after.Status)}, {"photo", before.File, after.File}}
	for _, f := range wardrobe.Fields() {
		all = append(all, FieldChange{f, before.Text(f), after.Text(f)})
	}
	return slices.Clone(slices.DeleteFunc(all, func(c FieldChange) bool { return c.Old == c.New }))
}
