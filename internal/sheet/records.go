package sheet

import (
	"slices"
	"strings"
)

// maxHeaderRow is how many rows from the top may hold the header.
const maxHeaderRow = 20

// A record is a row with something in it. Its cells are trimmed, and the last is filled.
type record struct {
	number int
	cells  []string
	// path has the headings that it stands under, where those are not rows above it.
	path []string
	// outfit is the same for the records that were parted from one outfit.
	outfit int
	// indented says that it is a line that begins with space.
	indented bool
	// unclosed says that it opens a quotation mark and never closes it.
	unclosed bool
}

func pathOf(heading string) []string {
	if heading == "" {
		return nil
	}
	return []string{heading}
}

// cell returns "" past the end of a short row, and for -1.
func (r record) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func filled(cell string) bool { return cell != "" }

// first returns the first filled cell.
func (r record) first() string { return r.cells[slices.IndexFunc(r.cells, filled)] }

// alone reports whether only one cell is filled.
func (r record) alone() bool { return slices.IndexFunc(r.cells, filled) == len(r.cells)-1 }

func trimCells(cells []string) []string {
	end := 0
	for i, cell := range cells {
		if cells[i] = clip(strings.TrimSpace(cell)); cells[i] != "" {
			end = i + 1
		}
	}
	return slices.Clone(cells[:end])
}
