package sheet

import (
	"fmt"
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// A table is rows under a header. Where the file has none, one is made up.
type table struct {
	// tab names it among the several of a workbook.
	tab     string
	header  []string
	body    []record
	skipped []Problem
	// textWarnings are of the file's text as a whole.
	textWarnings []Problem
	// list says that each row is a line of a list, with its bullet and remarks.
	list bool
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
		if slices.ContainsFunc(records[at].cells, isValue) {
			return unheaded(records), nil
		}
	}
	t.skip(records[:at], "sheet.above_header")
	t.header, t.body = records[at].cells, records[at+1:]
	if headsCategories(t.header) {
		t.header, t.body, t.list = []string{"name"}, unpivot(t.header, t.body), true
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
		if headsCategories(rec.cells) && at < 0 {
			known = len(rec.cells)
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

func namesGarment(cell string) bool { return typeIn(cell) != nil }

// isValue reports whether a cell is something that a header would not be.
func isValue(cell string) bool { return namesGarment(cell) || len(lexicon.ParseColors(cell)) > 0 }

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

// unpivot makes a row of each cell, under its column's header.
func unpivot(header []string, body []record) []record {
	var records []record
	for _, rec := range body {
		for i, cell := range rec.cells {
			if !isBlank(cell) && len(records) <= maxRows {
				records = append(records, record{number: rec.number, cells: []string{cell}, section: record{cells: header}.cell(i)})
			}
		}
	}
	return records
}
