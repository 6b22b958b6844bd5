package sheet

import (
	"cmp"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// A reading gathers what the cells of one row say.
type reading struct {
	edits  wardrobe.Edits
	clues  wardrobe.Clues
	notes  []string
	doubts []wardrobe.Field
}

// isBlank reports whether a cell is empty or says that it is.
func isBlank(cell string) bool {
	switch strings.ToLower(cell) {
	case "", "-", "--", "–", "—", "?", "n/a", "na", "#n/a", "null":
		return true
	}
	return false
}

// text returns a cell in the spelling that wardrobe.Edits take.
func (c column) text(cell string) string {
	if c.field == wardrobe.FieldBought {
		return c.dates.isoDate(cell)
	}
	return cell
}

func (l *layout) garment(rec record) (wardrobe.Garment, error) {
	if len(rec.cells) > len(l.columns) {
		return wardrobe.Garment{}, wardrobe.Errorf(wardrobe.Invalid,
			"it has %d cells but the header has %d; name every column, and put quotation marks around a cell that holds the separator",
			len(rec.cells), len(l.columns))
	}
	r := reading{edits: wardrobe.Edits{}}
	for i, c := range l.columns {
		switch cell := rec.cell(i); {
		case c.unused || isBlank(cell):
		case l.own:
			r.takeExact(c, cell)
		default:
			r.takeLoose(c, cell)
		}
	}
	if l.index(wardrobe.FieldName) < 0 {
		r.edits[wardrobe.FieldName] = cmp.Or(r.edits[wardrobe.FieldType], r.clues.Kind)
	}
	return r.garment()
}

// takeExact reads a cell of our own form.
func (r *reading) takeExact(c column, cell string) {
	switch c.field {
	case "", wardrobe.FieldColors, wardrobe.FieldNotes:
		r.takeLoose(c, cell)
	case wardrobe.FieldType, wardrobe.FieldCategory:
		// "Outerwear" as a type and "Jumper" as a category are only clues.
		_, isType := wardrobe.LookupType(cell)
		category, isCategory := wardrobe.ParseCategory(cell)
		if c.field == wardrobe.FieldType && isCategory && cell != string(category) || c.field == wardrobe.FieldCategory && isType && !isCategory {
			r.takeLoose(c, cell)
		} else {
			r.edits[c.field] = cell
		}
	default:
		r.edits[c.field] = c.text(cell)
	}
}

// takeLoose reads a cell of somebody else's form. A color, price or date that
// cannot be read is kept as a note and marked uncertain.
func (r *reading) takeLoose(c column, cell string) {
	switch c.field {
	case "":
		r.note(c, cell)
	case wardrobe.FieldNotes:
		r.notes = slices.Insert(r.notes, 0, cell)
	case wardrobe.FieldType, wardrobe.FieldCategory:
		if category, ok := wardrobe.ParseCategory(cell); ok && (c.field == wardrobe.FieldCategory || r.clues.Category == "") {
			r.clues.Category = category
		} else {
			r.clues.Kind = strings.TrimSpace(r.clues.Kind + " " + cell)
		}
	case wardrobe.FieldPattern:
		r.clues.Look = cell
	case wardrobe.FieldColors, wardrobe.FieldPrice, wardrobe.FieldBought:
		if text := c.text(cell); readable(c.field, text) {
			r.edits[c.field] = text
			return
		}
		if c.field == wardrobe.FieldColors {
			r.edits[c.field] = strings.Join(wardrobe.ParseColors(cell), "|")
		}
		r.note(c, cell)
		r.doubts = append(r.doubts, c.field)
	default:
		r.edits[c.field] = cell
	}
}

func (r *reading) note(c column, cell string) { r.notes = append(r.notes, c.header+": "+cell) }

func (r *reading) garment() (wardrobe.Garment, error) {
	r.edits[wardrobe.FieldNotes] = strings.Join(r.notes, "; ")
	g, err := wardrobe.InferGarment(r.edits, r.clues)
	if err != nil {
		return g, err
	}
	if g.Type == "" && r.clues.Kind != "" {
		r.edits[wardrobe.FieldType] = r.clues.Kind
		if typed, err := wardrobe.InferGarment(r.edits, r.clues); err == nil && typed.Category == g.Category {
			g = typed
		}
	}
	g.Source = wardrobe.SourceSheet
	g.Uncertain = append(g.Uncertain, r.doubts...)
	return g, nil
}
