package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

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
	switch c.field {
	case wardrobe.FieldBought:
		return c.dates.isoDate(norm.NFKC.String(cell))
	case wardrobe.FieldPrice, wardrobe.FieldQuantity, wardrobe.FieldWarmth, wardrobe.FieldFormality:
		cell = norm.NFKC.String(cell)
		if n, err := strconv.ParseFloat(cell, 64); err == nil && strings.ContainsAny(cell, "eE+") {
			return strconv.FormatFloat(n, 'f', -1, 64)
		}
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
		case l.own && l.exact(c, cell):
			r.edits[c.field] = c.text(cell)
		default:
			r.takeLoose(c, cell)
		}
	}
	if l.index(wardrobe.FieldName) < 0 {
		r.edits[wardrobe.FieldName] = cmp.Or(r.edits[wardrobe.FieldType], r.clues.Kind)
	}
	return r.garment()
}

// exact reports whether a cell of our own form is its field's value as it
// stands. "Outerwear" as a type and "Jumper" as a category are only clues.
func (l *layout) exact(c column, cell string) bool {
	switch c.field {
	case "", wardrobe.FieldColors, wardrobe.FieldNotes:
		return false
	case wardrobe.FieldType:
		_, isCategory := wardrobe.ParseCategory(cell)
		_, isType := wardrobe.LookupType(cell)
		return !isCategory || isType && l.index(wardrobe.FieldCategory) >= 0
	case wardrobe.FieldCategory:
		category, isCategory := wardrobe.ParseCategory(cell)
		_, isType := wardrobe.LookupType(cell)
		return cell == string(category) || !isCategory && !isType
	}
	return true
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
		r.edits[c.field] = c.text(cell)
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
