package sheet

import (
	"cmp"
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// Outcome is what a row does to the closet.
type Outcome int

// The outcomes.
const (
	Unchanged Outcome = iota
	Added
	Updated
	// Deleted says that the row's garment has been deleted or rejected, and the row changes nothing.
	Deleted
)

// Change is the effect of one row.
type Change struct {
	Place
	Outcome Outcome
	// Garment is as it should be stored. If the row's has been deleted, it is as the row describes it.
	Garment wardrobe.Garment
	// Before is the closet's garment as it is now, if it has one.
	Before *wardrobe.Garment
	// Worn has the days that the sheet logs for it.
	Worn []Wearing
	// Warning is set for a new garment that has the name of one whose row has left the sheet.
	Warning wardrobe.Message
	// Photo is the file that the row names, as written, unless it was attached before.
	Photo string
	// Conflicts are the edits that were not made.
	Conflicts []Conflict
	// Memory is the row as it now is, to be stored if Remember is set.
	Memory   Memory
	Remember bool
}

// Conflict is a cell that was not taken, because the closet's value stands.
type Conflict struct {
	Problem
	ID     string         `json:"id"`
	Field  wardrobe.Field `json:"field"`
	Sheet  string         `json:"sheet"`
	Closet string         `json:"closet"`
}

// Merge works out what each row does to the closet, in row order. A suit has a change
// for each piece. It changes nothing.
func (s *Sheet) Merge(closet Closet) []Change {
	rows := splitSuits(s.Rows, closet)
	m := newMatcher(rows, closet)
	m.run()
	garments := wardrobe.ByID(closet.Garments)
	sheet, line := m.numbers()
	changes := make([]Change, len(rows))
	for i, found := range m.matches {
		row, c := &rows[i], &changes[i]
		*c = Change{Place: row.Place, Memory: m.now[i], Remember: true, Photo: row.photo, Worn: row.worn}
		line++
		c.Memory.Sheet, c.Memory.Line = sheet, line
		if found.last == nil {
			c.Outcome, c.Garment, c.Warning = Added, row.Garment, m.namesakeWarning(i)
			continue
		}
		c.follow(found, row)
		switch c.Before = garments[found.last.GarmentID]; {
		case c.Before == nil:
			c.Outcome, c.Garment, c.Photo = Deleted, row.Garment, row.photo
		case row.logged: // a log says what was worn, and is no edit of it
			c.Garment, c.Remember = *c.Before, false
		default:
			c.Garment = *c.Before
			c.merge(found, row)
		}
	}
	separateSets(rows, changes, closet)
	return changes
}

// numbers returns the number of this sheet, which is that of the one it is most
// like or else a new one, and the highest line so far.
func (m *matcher) numbers() (sheet, line int) {
	for _, old := range m.latest {
		sheet, line = max(sheet, old.Sheet+1), max(line, old.Line)
	}
	best := 0
	for _, old := range m.linesOfKnownSheets() {
		if votes := m.votes[old.Sheet]; votes > best {
			sheet, best = old.Sheet, votes
		}
	}
	return sheet, line
}

// follow makes the row's memory the next version of the last.
func (c *Change) follow(found match, row *Row) {
	last := found.last
	c.Memory.GarmentID, c.Memory.Photo = last.GarmentID, last.Photo
	switch {
	case last.Line != 0:
		c.Memory.Sheet, c.Memory.Line = last.Sheet, last.Line
		c.Remember = !found.stale && last.Key != row.key
	case last.Stamp != "":
		c.Remember = last.Print != c.Memory.Print
	}
	if found.stale || row.photo == last.Photo {
		c.Photo = ""
	}
}

// merge takes each field whose cell has changed, unless the closet's has too.
func (c *Change) merge(found match, row *Row) {
	last := found.last
	if last.Key == row.key {
		return
	}
	g, before := c.Garment, fingerprintOf(&c.Garment)
	firstImport := last.Line == 0 && last.Stamp == ""
	var taken []wardrobe.Field
	for i, f := range tracked() {
		// The field as the row has it now, as the row had it, and as the closet has it.
		cell, held, stored := c.Memory.Print.at(i), last.Print.at(i), before.at(i)
		said, owned := row.says(f), f == asStatus || slices.Contains(g.Stated, f) && textOf(&g, f) != ""
		nothingNew := cell == held || cell == stored || !row.decides(f, last.Stamp != "", &g)
		fillsGap := said && f != asStatus && f != wardrobe.FieldName && row.Garment.Text(f) != ""
		switch {
		case nothingNew, firstImport && !fillsGap:
		case found.stale:
			c.refuse(row, f, said, wardrobe.Msg("sheet.older_copy"))
		case firstImport && owned:
			c.refuse(row, f, said, wardrobe.Msg("sheet.already_set"))
		case stored != held && (owned || slices.Contains(g.Stated, f)):
			c.refuse(row, f, said, wardrobe.Msg("sheet.changed_in_both"))
		case said || stored == held && (!owned || slices.Contains(row.covers, f)):
			taken = append(taken, f)
		}
	}
	c.apply(row, taken)
	if fingerprintOf(&c.Garment) != before {
		c.Outcome = Updated
	}
}

// says reports whether the row gives the field outright, and not by inference.
func (r *Row) says(f wardrobe.Field) bool {
	return r.exported && slices.Contains(r.covers, f) || slices.Contains(r.Garment.Stated, f)
}

// decides reports whether the row's value for the field is used. What is inferred
// from a cut-down export is not, because the closet has the full record.
func (r *Row) decides(f wardrobe.Field, stamped bool, g *wardrobe.Garment) bool {
	switch {
	case r.exported:
		return slices.Contains(r.covers, f)
	case f == asStatus: // most rows say nothing of it, which makes a draft only of what was on the wishlist
		return slices.Contains(r.covers, f) && (r.Garment.Status != wardrobe.Draft || g.Status == wardrobe.Wishlist)
	case stamped:
		return r.says(f) || slices.Contains(r.covers, f) && r.Garment.Text(f) == ""
	}
	return true
}

func (c *Change) refuse(row *Row, f wardrobe.Field, said bool, why wardrobe.Message) {
	if said || slices.Contains(row.covers, f) {
		sheet, closet := textOf(&row.Garment, f), textOf(&c.Garment, f)
		m := wardrobe.Msg("sheet.conflict", "id", c.Garment.ID, "name", c.Garment.Name, "field", f, "closet", closet, "sheet", sheet, "why", why)
		c.Conflicts = append(c.Conflicts, Conflict{NewProblem(row.Place, m), c.Garment.ID, f, sheet, closet})
	}
}

// apply makes the row's own statements as one edit, so that a new type brings
// what follows from it, then takes what the row implies, and last the status.
func (c *Change) apply(row *Row, fields []wardrobe.Field) {
	edits := wardrobe.Edits{}
	for _, f := range fields {
		if f != asStatus && row.says(f) {
			edits[f] = row.Garment.Text(f)
		}
	}
	g, err := c.Garment, error(nil)
	if len(edits) > 0 {
		g, err = lexicon.Edit(g, edits)
	}
	for _, f := range fields {
		if _, edited := edits[f]; err == nil && !edited && f != asStatus && (f != wardrobe.FieldCategory || row.Garment.Category != "") {
			g, err = lexicon.Borrow(g, &row.Garment, f)
		}
	}
	if err == nil && slices.Contains(fields, asStatus) {
		if g.Status = row.Garment.Status; g.Status != wardrobe.Draft {
			g.Uncertain = nil
		}
	}
	if err = cmp.Or(err, g.Validate()); err == nil {
		c.Garment = g
		return
	}
	c.Remember = false
	for _, f := range fields {
		c.refuse(row, f, true, wardrobe.MessageOf(err))
	}
}
