package sheet

import (
	"fmt"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// A table is rows under a header. Where the file has none, one is made up.
type table struct {
	// tab names it among the several of a workbook.
	tab string
	// title is the name of its tab, if that says something of the garments.
	title   string
	header  []string
	body    []record
	skipped []Problem
	// above has the headings that come before the header.
	above []string
	// textWarnings are of the file's text as a whole.
	textWarnings []Problem
	// list says that each row is a line of a list, with its bullet and remarks.
	list bool
	// log says that a garment has a row for each time that it was worn.
	log bool
	// unpivoted has the file's columns, where its rows were made of their cells.
	unpivoted []Column
	// unfamiliar says that it is a list in which few lines, or none, name a garment or a color.
	unfamiliar bool
	// unheaded says that the header is made up, and only values show what a column is.
	unheaded bool
	// typed says that numbers come from number cells, so a dot marks decimals.
	typed bool
}

func (t *table) skip(records []record, code string) {
	for _, rec := range records {
		t.skipped = append(t.skipped, NewProblem(Place{Number: rec.number}, wardrobe.Msg(code)))
	}
}

// findTable finds the shape of a grid of cells.
func findTable(records []record, corrections []Correction) (table, error) {
	if t, ok := tickedTable(records, corrections); ok {
		return t, nil
	} else if hasHeaderColumn(records, corrections) {
		records = transpose(records)
	}
	var t table
	at, _ := findHeader(records, corrections)
	if at < 0 {
		at = slices.IndexFunc(records, func(rec record) bool { return !rec.alone() })
		if at < 0 {
			for i, rec := range records {
				records[i].cells = []string{rec.first()}
			}
			return listOf(records)
		}
		if slots := slotsOf(nil, records[at:], corrections); slots != nil && slices.ContainsFunc(records[at].cells, isValue) {
			t = outfitTable(nil, records[at:], slots, corrections)
			t.skip(records[:at], "sheet.title")
			return t, nil
		} else if slices.ContainsFunc(records[at].cells, isValue) {
			return unheaded(records), nil
		}
	}
	header, body := records[at].cells, records[at+1:]
	if slots := slotsOf(header, body, corrections); slots != nil && (!headsCategories(header) || slices.ContainsFunc(body[0].cells, isDate)) {
		t = outfitTable(header, body, slots, corrections)
	} else if headsCategories(header) {
		t = table{header: []string{"name"}, body: unpivot(header, body), list: true}
	} else {
		var above record
		if at > 0 {
			above = records[at-1]
		}
		t = stack(above, header, body)
	}
	t.skip(records[:at], "sheet.above_header")
	for _, rec := range records[:at] {
		if rec.alone() && (isHeading(rec.first()) || isWanted(rec.first())) {
			t.above = append(t.above, rec.first())
		}
	}
	return t, nil
}

// findHeader returns the index of the row near the top that names the most
// columns, and how many, or -1.
func findHeader(records []record, corrections []Correction) (at, score int) {
	at = -1
	garmentsAbove := 0
	for i, rec := range records[:min(len(records), maxHeaderRow)] {
		known, identifies, values := 0, false, 0
		for _, cell := range rec.cells {
			m, _ := meaningOf(cell, corrections)
			if m != "" {
				known++
				identifies = identifies || m == wardrobe.FieldName || m == wardrobe.FieldType
			} else if namesGarment(cell) {
				values++
			}
		}
		if at < 0 && (headsCategories(rec.cells) || headsOutfits(rec.cells) || garmentsAbove == 0 && slotsOf(rec.cells, records[i+1:], corrections) != nil) {
			known = count(rec.cells, filled)
		} else if known <= values || known == 1 && (!identifies || garmentsAbove > 1) {
			known = 0
		}
		if known > score {
			at, score = i, known
		}
		garmentsAbove += min(values, 1)
	}
	return at, score
}

// isValue reports whether a cell is something that a header would not be.
func isValue(cell string) bool {
	return !strings.HasSuffix(cell, "_id") && (namesGarment(cell) || len(lexicon.ParseColors(cell)) > 0)
}

func unheaded(records []record) table {
	t := table{body: records, unheaded: true}
	for _, rec := range records {
		for len(t.header) < len(rec.cells) {
			t.header = append(t.header, fmt.Sprintf("column %d", len(t.header)+1))
		}
	}
	return t
}

// headsCategories reports whether a header is like "Tops, Bottoms, Shoes".
func headsCategories(header []string) bool {
	plain, others := 0, 0
	for _, cell := range header {
		switch {
		case isGroupName(cell):
			plain++
		case cell != "" && !couldBeGroupName(cell):
			others++
		}
	}
	return plain >= 2 && others < plain/2
}

// headsOutfits reports whether a header is like "Date, Top, Bottom".
func headsOutfits(header []string) bool {
	return isOneOf(headerKey(header[0]), known().Lists.PlainDates) && count(header, couldBeGroupName) > 1
}

// unpivot makes a row of each cell, under its column's header.
func unpivot(header []string, body []record) []record {
	var records []record
	for _, rec := range body {
		for i, cell := range rec.cells {
			if !isBlank(cell) && len(records) <= maxRows {
				records = append(records, record{number: rec.number, cells: []string{cell}, path: pathOf(record{cells: header}.cell(i))})
			}
		}
	}
	return records
}
