package sheet

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// findTables finds the tables that stand one under another in a grid, each with its own header.
// In Markdown, lists may stand between them.
func findTables(records []record, markdown bool, corrections []Correction) (tables []table, _ error) {
	var over outline
	parts := splitAtHeaders(records, markdown, corrections)
	for _, part := range parts {
		t, err := findTable(part, corrections)
		if len(parts) > 1 && (err != nil || t.unfamiliar) {
			t = table{}
			t.skip(part, "sheet.outside_table")
		} else if err != nil {
			return nil, err
		}
		t.above = slices.Concat(over.lines, t.above)
		for _, rec := range part {
			if rec.alone() && strings.HasPrefix(rec.first(), "#") && isMarkedHeading(rec.first()) {
				over.enter(rec.first())
			}
		}
		tables = append(tables, t)
	}
	return tables, nil
}

// splitAtHeaders starts a part at each header that differs from the last, and at each list
// after a table. The headings just above go with it.
func splitAtHeaders(records []record, markdown bool, corrections []Correction) (parts [][]record) {
	var header []string
	start, end, inList := 0, 0, false // end is past the last row that is no heading
	for i, rec := range records {
		bullet := markdown && len(rec.cells) == 1 && listMarker().MatchString(rec.first())
		if rec.alone() && !bullet {
			continue
		}
		setOff := i == 0 || end < i || records[i-1].number < rec.number-1
		heads := setOff && !slices.Equal(rec.cells, header) && isHeader(rec.cells, corrections)
		if (heads && header != nil || bullet != inList) && end > start && len(parts) < maxTabs {
			parts, start, header = append(parts, records[start:end]), end, nil
		}
		if end, inList = i+1, bullet; heads {
			header = rec.cells
		}
	}
	return append(parts, records[start:])
}

// isHeader asks more than findHeader does, since a garment's row may have a cell such as "Size".
func isHeader(cells []string, corrections []Correction) bool {
	known := count(cells, func(cell string) bool { m, by := meaningOf(cell, corrections); return m != "" && by > byOneWord })
	return known >= 2 && 2*known >= count(cells, filled) && 3*count(cells, namesGarment) <= known
}

// hasHeaderColumn reports whether the headers run down the first column, with a garment in each other column.
func hasHeaderColumn(records []record, corrections []Correction) bool {
	known, identifies := 0, false
	for _, rec := range sampleOf(records) {
		m, _ := meaningOf(rec.cell(0), corrections)
		if m != "" && !rec.alone() {
			known++
		}
		identifies = identifies || (m == wardrobe.FieldName || m == wardrobe.FieldType) && most(sampleOf(rec.cells[1:]), namesGarment)
	}
	return identifies && len(records) <= narrowColumns && known >= 2 && 3*known >= 2*len(records)
}

// transpose makes a row of each column. It has the column's number.
func transpose(records []record) (columns []record) {
	for i := 0; i <= maxRows+1 && slices.ContainsFunc(records, func(rec record) bool { return len(rec.cells) > i }); i++ {
		cells := make([]string, len(records))
		for n, rec := range records {
			cells[n] = rec.cell(i)
		}
		if cells = trimCells(cells); len(cells) > 0 {
			columns = append(columns, record{number: i + 1, cells: cells})
		}
	}
	return columns
}

// stack puts tables that stand side by side with the same header under one another.
// The row above, if there is one, has their headings. It returns any other table as it is.
func stack(above record, header []string, body []record) table {
	first := slices.IndexFunc(header, filled)
	step := 1 + slices.Index(header[first+1:], header[first])
	block := func(cells []string, at int) []string {
		return trimCells(slices.Clone(cells[min(at, len(cells)):min(at+step, len(cells))]))
	}
	if step < 2 {
		return table{header: header, body: body}
	}
	t := table{header: block(header, first)}
	for at := first; at < len(header); at += step {
		if !slices.Equal(block(header, at), t.header) {
			return table{header: header, body: body}
		}
		for _, rec := range body {
			if cells := block(rec.cells, at); len(cells) > 0 && len(t.body) <= maxRows {
				t.body = append(t.body, record{number: rec.number, cells: cells, path: pathOf(above.cell(at))})
			}
		}
	}
	return t
}
