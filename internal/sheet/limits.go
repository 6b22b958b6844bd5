package sheet

import (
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
