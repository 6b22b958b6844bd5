package report

import (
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
	widths := measure(rows, lipgloss.Width)
	if t.screen > 0 {
		widths = narrowed(widths, measure(rows, longestWord), t.screen)
	}
	for _, row := range rows {
		t.row(row, widths)
	}
}

// row takes as many lines as its tallest cell.
func (t *Terminal) row(cells []string, widths []int) {
	wrapped, height := make([][]string, len(cells)), 1
	for i, cell := range cells {
		wrapped[i] = []string{cell}
		if lipgloss.Width(cell) > widths[i] {
			wrapped[i] = strings.Split(lipgloss.Wrap(cell, widths[i], ""), "\n")
		}
		height = max(height, len(wrapped[i]))
	}
	for y := range height {
		padded := make([]string, len(cells))
		for i, lines := range wrapped {
			if y < len(lines) {
				padded[i] = lines[y]
			}
			padded[i] += strings.Repeat(" ", max(widths[i]+columnGap-lipgloss.Width(padded[i]), 0))
		}
		t.line(padded...)
	}
}

// measure returns the greatest size of a cell in each column.
func measure(rows [][]string, size func(string) int) []int {
	var sizes []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(sizes) {
				sizes = append(sizes, 0)
			}
			sizes[i] = max(sizes[i], size(cell))
		}
	}
	return sizes
}

func longestWord(cell string) int {
	longest := 0
	for word := range strings.FieldsSeq(cell) {
		longest = max(longest, lipgloss.Width(word))
	}
	return longest
}

// narrowed takes from the widest columns until the table fits the screen. A table
// that cannot fit without a column going below its least width is left as it is.
func narrowed(widths, least []int, screen int) []int {
	excess := columnGap*(len(widths)-1) - screen
	for _, width := range widths {
		excess += width
	}
	fitted := slices.Clone(widths)
	for range excess {
		widest := -1
		for i, width := range fitted {
			if width > least[i] && (widest < 0 || width >= fitted[widest]) {
				widest = i
			}
		}
		if widest < 0 {
			return widths
		}
		fitted[widest]--
	}
	return fitted
}
