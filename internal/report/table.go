package report

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
)

const columnGap = 2

// Table writes rows in aligned columns under a header. Cells are made printable,
// and wrap within their columns where the terminal is too narrow for them.
func (t *Terminal) Table(header []string, rows [][]string) {
	for _, row := range rows {
		for i := range row {
			row[i] = t.plain(row[i])
		}
	}
	t.table(header, rows)
}

// table is Table for cells that are already painted. A nil header is left out.
func (t *Terminal) table(header []string, rows [][]string) {
	if header != nil {
		painted := make([]string, len(header))
		for i, cell := range header {
			painted[i] = t.faint(cell)
		}
		rows = append([][]string{painted}, rows...)
	}
	columns := measure(rows)
	if t.screen > 0 {
		columns = narrowed(columns, t.screen)
	}
	for _, row := range rows {
		t.row(row, columns)
	}
}

// row takes as many lines as its tallest cell.
func (t *Terminal) row(cells []string, columns []column) {
	wrapped, height := make([][]string, len(cells)), 1
	for i, cell := range cells {
		wrapped[i] = []string{cell}
		if lipgloss.Width(cell) > columns[i].width {
			wrapped[i] = strings.Split(wrap(cell, columns[i].width), "\n")
		}
		height = max(height, len(wrapped[i]))
	}
	for y := range height {
		padded := make([]string, len(cells))
		for i, lines := range wrapped {
			if y < len(lines) {
				padded[i] = lines[y]
			}
			padded[i] += strings.Repeat(" ", max(columns[i].width+columnGap-lipgloss.Width(padded[i]), 0))
		}
		t.line(padded...)
	}
}

// column holds what decides a column's width.
type column struct {
	// width is its widest cell's at first, and never less than its longest word's.
	width, least int
	// cells counts its cells by their widths, and wrapping those that are wider than it.
	cells    map[int]int
	wrapping int
}

func measure(rows [][]string) []column {
	var columns []column
	for _, row := range rows {
		for i, cell := range row {
			if i == len(columns) {
				columns = append(columns, column{cells: map[int]int{}})
			}
			c, width := &columns[i], lipgloss.Width(cell)
			c.cells[width]++
			c.width = max(c.width, width)
			for word := range strings.FieldsSeq(cell) {
				c.least = max(c.least, lipgloss.Width(word))
			}
		}
	}
	return columns
}

// wrappingIfNarrower is how many cells would wrap if the column lost one place.
func (c *column) wrappingIfNarrower() int { return c.wrapping + c.cells[c.width] }

// narrowed takes from the columns in which the fewest cells must wrap, until the table
// fits the screen. A table that cannot fit without breaking a word is left as it is.
func narrowed(columns []column, screen int) []column {
	excess := columnGap*(len(columns)-1) - screen
	for _, c := range columns {
		excess += c.width
	}
	fitted := slices.Clone(columns)
	for range excess {
		var best *column
		for i := range fitted {
			c := &fitted[i]
			if c.width > c.least && (best == nil || cmp.Or(c.wrappingIfNarrower()-best.wrappingIfNarrower(), best.width-c.width) < 0) {
				best = c
			}
		}
		if best == nil {
			return columns
		}
		best.wrapping = best.wrappingIfNarrower()
		best.width--
	}
	return fitted
}
