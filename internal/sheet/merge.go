package sheet

import (
	"cmp"
	"fmt"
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
)

// Change is the effect of one row.
type Change struct {
	Place
	Outcome Outcome
	// Garment is as it should be stored. It is the zero Garment if the row's has been removed.
	Garment wardrobe.Garment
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
	Place
	ID     string         `json:"id"`
	Field  wardrobe.Field `json:"field"`
	Sheet  string         `json:"sheet"`
	Closet string         `json:"closet"`
	Reason string         `json:"reason"`
}

// Merge works out what each row does to the closet, in row order. It changes nothing.
func (s *Sheet) Merge(closet Closet) []Change {
	m := newMatcher(s.Rows, closet)
	m.run()
	garments := make(map[string]*wardrobe.Garment, len(closet.Garments))
	for i := range closet.Garments {
		garments[closet.Garments[i].ID] = &closet.Garments[i]
	}
	sheet, line := m.numbers()
	changes := make([]Change, len(s.Rows))
	for i, found := range m.matches {
		row, c := &s.Rows[i], &changes[i]
		*c = Change{Place: row.Place, Memory: m.now[i], Remember: true, Photo: row.photo}
		line++
		c.Memory.Sheet, c.Memory.Line = sheet, line
		if found.last == nil {
			c.Outcome, c.Garment = Added, row.Garment
			continue
		}
		c.follow(found, row)
		if g := garments[found.last.GarmentID]; g != nil {
			c.Garment = *g
			c.merge(found, row)
		} else {
			c.Photo = ""
		}
	}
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
	firstMeeting := last.Line == 0 && last.Stamp == ""
	var taken []wardrobe.Field
	for i, f := range tracked() {
		// The field as the row has it now, as the row had it, and as the closet has it.
		cell, held, stored := c.Memory.Print.at(i), last.Print.at(i), before.at(i)
		said, owned := row.says(f), f == asStatus || slices.Contains(g.Stated, f) && textOf(&g, f) != ""
		nothingNew := cell == held || cell == stored || !row.speaksOf(f, last.Stamp != "")
		fillsGap := said && f != asStatus && f != wardrobe.FieldName && row.Garment.Text(f) != ""
		switch {
		case nothingNew, firstMeeting && !fillsGap:
		case found.stale:
			c.refuse(row, f, said, "the row is as it was in an older copy of the sheet")
		case firstMeeting && owned:
			c.refuse(row, f, said, "the closet already has a value")
		case stored != held && (owned || slices.Contains(g.Stated, f)):
			c.refuse(row, f, said, "it was changed in the closet too")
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
	return r.recorded && slices.Contains(r.covers, f) || slices.Contains(r.Garment.Stated, f)
}

// speaksOf reports whether the row's value for the field counts. What is inferred
// from a cut-down export does not: the closet knows better.
func (r *Row) speaksOf(f wardrobe.Field, exported bool) bool {
	switch {
	case r.recorded || f == asStatus:
		return r.recorded && slices.Contains(r.covers, f)
	case exported:
		return r.says(f) || slices.Contains(r.covers, f) && r.Garment.Text(f) == ""
	}
	return true
}

func (c *Change) refuse(row *Row, f wardrobe.Field, said bool, why string) {
	if said || slices.Contains(row.covers, f) {
		sheet, closet := textOf(&row.Garment, f), textOf(&c.Garment, f)
		c.Conflicts = append(c.Conflicts, Conflict{row.Place, c.Garment.ID, f, sheet, closet,
			fmt.Sprintf("%s keeps its %s %.60q, not %.60q: %s", c.Garment.ID, f, closet, sheet, why)})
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
		c.refuse(row, f, true, err.Error())
	}
}
