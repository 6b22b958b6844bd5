package sheet

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// MaxBytes is the size of the largest sheet that is read.
const MaxBytes = 20 << 20

const (
	maxRows    = 50_000
	maxColumns = 500
	maxTabs    = 100
)

// These keep a file that is within MaxBytes from growing without bound in memory.
const (
	maxUnpackedMB = 100
	maxCells      = 5_000_000
	// maxTabElements is 2 million filled cells, which take some seconds to read.
	maxTabElements = 4_100_000
	maxElements    = 1_000_000
	maxJSONValues  = 2_000_000
	maxYAMLValues  = 1_000_000
	// maxDepth is how deep garments may be nested in JSON or YAML.
	maxDepth = 16
	// maxCellBytes is more than any field holds.
	maxCellBytes = 64 << 10
)

// A budget counts the cells read so far. In a workbook or JSON an empty cell takes no
// room in the file, and in a workbook neither does a repeated text.
type budget struct{ cells, bytes int }

func (b *budget) spend(cells []string) error {
	b.cells += len(cells)
	for _, cell := range cells {
		b.bytes += len(cell)
	}
	if b.cells > maxCells || b.bytes > maxUnpackedMB<<20 {
		return wardrobe.TooLarge.Err("sheet.too_many_cells", "megabytes", maxUnpackedMB)
	}
	return nil
}

// A text file with more cells than manyCells keeps only narrowColumns of its columns.
const manyCells, narrowColumns = 1_000_000, 40

// A grid gathers the records of a text file.
type grid struct {
	records     []record
	corrections []Correction
	cells       int
	// kept has the columns that stay, once there are too many cells, and width how many there were.
	kept  []int
	width int
}

func (g *grid) add(rec record) {
	g.records, g.cells = append(g.records, rec), g.cells+len(rec.cells)
	if g.kept != nil {
		g.narrow(g.records[len(g.records)-1:])
	} else if g.width = max(g.width, len(rec.cells)); g.cells > manyCells && g.width > narrowColumns {
		g.chooseColumns()
		g.narrow(g.records)
	}
}

// chooseColumns takes those whose header has a meaning, and then the first of the others.
func (g *grid) chooseColumns() {
	var header record
	if at, _ := findHeader(g.records, g.corrections); at >= 0 {
		header = g.records[at]
	}
	var others []int
	for i := range g.width {
		if m, _ := meaningOf(header.cell(i), g.corrections); m != "" || isOurs(headerKey(header.cell(i))) {
			g.kept = append(g.kept, i)
		} else {
			others = append(others, i)
		}
	}
	g.kept = append(g.kept, others...)[:narrowColumns]
	slices.Sort(g.kept)
}

func (g *grid) narrow(records []record) {
	for n, rec := range records {
		cells := make([]string, len(g.kept))
		for i, column := range g.kept {
			cells[i] = rec.cell(column)
		}
		records[n].cells = trimCells(cells)
	}
	g.records = append(g.records[:len(g.records)-len(records)], slices.DeleteFunc(records, func(rec record) bool { return len(rec.cells) == 0 })...)
}

func (g *grid) warnings() []Problem {
	if g.kept == nil {
		return nil
	}
	return []Problem{NewProblem(Place{Number: 1}, wardrobe.Msg("sheet.narrowed", "kept", narrowColumns, "left", g.width-narrowColumns))}
}

// clip shortens a cell that is too long for any field, so that its row is soon rejected.
func clip(cell string) string {
	if len(cell) <= maxCellBytes {
		return cell
	}
	return strings.ToValidUTF8(cell[:maxCellBytes], "")
}

// cellSeparators can part a line of a table, and valueSeparators a line of a list.
// A cell is clipped before it is parted further.
const (
	cellSeparators  = ",;\t|"
	valueSeparators = cellSeparators + "/>"
)

// checkLines refuses a line with more parts than a sheet may have rows, before it is split.
func checkLines(text, separators string) error {
	number := 0
	for line := range strings.Lines(text) {
		if number++; len(line) > maxRows && countAny(line, separators) > maxRows {
			return tooManyColumns(number)
		}
	}
	return nil
}

func countAny(text, characters string) (n int) {
	for _, c := range characters {
		n += strings.Count(text, string(c))
	}
	return n
}

func tooManyRows() error {
	return wardrobe.TooLarge.Err("sheet.too_many_rows")
}

func tooManyColumns(row int) error {
	return wardrobe.TooLarge.Err("sheet.too_many_columns", "row", row, "limit", maxColumns)
}
