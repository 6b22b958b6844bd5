package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

const (
	// headerReach is how many rows from the top may hold the header.
	headerReach = 20
	maxColumns  = 500
)

// A record is a row with something in it. Its cells are trimmed, and the last is filled.
type record struct {
	number int
	cells  []string
	// section is the heading that it stands under, where that is not a row above it.
	section string
}

// cell returns "" past the end of a short row.
func (r record) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func filled(cell string) bool { return cell != "" }

// first returns the first filled cell.
func (r record) first() string { return r.cells[slices.IndexFunc(r.cells, filled)] }

// alone reports whether only one cell is filled.
func (r record) alone() bool { return slices.IndexFunc(r.cells, filled) == len(r.cells)-1 }

// readText reads text as a table if some separator makes one of it, and else as a list.
func readText(text string, corrections []Correction) (table, error) {
	// Excel hides a first line such as "sep=;".
	if first, rest, _ := strings.Cut(text, "\n"); len(first) == len("sep=;") && strings.HasPrefix(first, "sep=") {
		text = rest
	}
	separator, found := findSeparator(text, corrections)
	if !found {
		return readList(text)
	}
	const limit = maxRows + headerReach + 1
	records, err := readRecords(text, separator, limit)
	if err != nil {
		return table{}, err
	} else if len(records) == limit {
		return table{}, tooManyRows()
	}
	t, err := findTable(records, corrections)
	if len(t.header) == 1 {
		for i, rec := range t.body {
			if len(rec.cells) > 1 {
				t.body[i].cells = []string{strings.Join(rec.cells, string(separator)+" ")}
			}
		}
	}
	return t, err
}

// findSeparator prefers the separator that gives the best header, and then one
// that gives even rows.
func findSeparator(text string, corrections []Correction) (separator rune, found bool) {
	best := 0
	for _, candidate := range ",;\t|" {
		top, _ := readRecords(text, candidate, 2*headerReach) // the full reading reports any error
		at, score := findHeader(top, corrections)
		if score > 0 {
			score = 1000*score + len(top[at].cells)
		} else if isGrid(top, candidate) {
			score = strings.IndexRune(" ,|;\t", candidate) // the later, the less likely within a cell
		}
		if score > best {
			separator, best = candidate, score
		}
	}
	return separator, best > 0
}

// isGrid reports whether rows without a known header are parted into columns.
// People put commas in lists too, so those must be the same in every row.
func isGrid(records []record, separator rune) bool {
	parted, even := 0, 0
	for _, rec := range records {
		if len(rec.cells) > 1 && !rec.alone() && !listMarker().MatchString(rec.cells[0]) {
			parted++
			if len(rec.cells) == len(records[len(records)-1].cells) && len(severalGarments(strings.Join(rec.cells, ","))) == 1 {
				even++
			}
		}
	}
	if separator == ',' {
		return even >= 2 && 10*even >= 9*len(records)
	}
	return parted > 0 && 3*parted >= 2*len(records)
}

// readRecords returns up to limit records, and with an error those before it.
func readRecords(text string, separator rune, limit int) ([]record, error) {
	reader := newReader(text, separator)
	reader.LazyQuotes = true // people write 32" waist
	var records []record
	for folded := 0; len(records) < limit; {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return records, wardrobe.Errorf(wardrobe.Unreadable, "the sheet is not valid CSV: %w", err)
		}
		line, _ := reader.FieldPos(0)
		for i, cell := range cells {
			cells[i] = unshield(cell)
		}
		rec := record{number: line - folded, cells: trimCells(cells)}
		raw := strings.Trim(text[start:reader.InputOffset()], "\n")
		if err := checkRecord(rec, raw, separator); err != nil {
			return records, err
		}
		folded += strings.Count(raw, "\n")
		if len(rec.cells) > 0 {
			records = append(records, rec)
		}
	}
	return records, nil
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

func trimCells(cells []string) []string {
	end := 0
	for i, cell := range cells {
		if cells[i] = strings.TrimSpace(cell); cells[i] != "" {
			end = i + 1
		}
	}
	return slices.Clone(cells[:end])
}

// checkRecord catches the stray quote that would swallow the rows after it.
func checkRecord(rec record, raw string, separator rune) error {
	if len(rec.cells) > maxColumns {
		return wardrobe.Errorf(wardrobe.TooLarge, "row %d has more than the limit of %d columns", rec.number, maxColumns)
	}
	if strings.Contains(raw, "\n") {
		if _, err := newReader(raw, separator).Read(); errors.Is(err, csv.ErrQuote) {
			return wardrobe.Errorf(wardrobe.Unreadable, "row %d opens a quotation mark that is not closed; close or remove it", rec.number)
		}
	}
	return nil
}
