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
}

// cell returns "" past the end of a short row.
func (r record) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func filled(cell string) bool { return cell != "" }

// split parts text into records by the separator that gives the best header.
func split(text string) ([]record, error) {
	// Excel hides a first line such as "sep=;".
	if first, rest, _ := strings.Cut(text, "\n"); len(first) == len("sep=;") && strings.HasPrefix(first, "sep=") {
		text = rest
	}
	separator, best := ',', 0
	for _, candidate := range ",;\t|" {
		top, _ := readRecords(text, candidate, headerReach) // the full reading reports any error
		if _, score := findHeader(top); score > best {
			separator, best = candidate, score
		}
	}
	const limit = maxRows + headerReach + 1
	records, err := readRecords(text, separator, limit)
	if len(records) == limit {
		return nil, tooManyRows()
	}
	return records, err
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
		rec := record{line - folded, trimCells(cells)}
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

// findHeader returns the index of the row near the top that names the most
// columns, and how many, or -1. A header must name the garment or its type.
func findHeader(records []record) (at, score int) {
	at = -1
	for i, rec := range records[:min(len(records), headerReach)] {
		known, identifies := 0, false
		for _, cell := range rec.cells {
			if f := fieldFor(cell); f != "" {
				known++
				identifies = identifies || f == wardrobe.FieldName || f == wardrobe.FieldType
			}
		}
		if identifies && known > score {
			at, score = i, known
		}
	}
	return at, score
}
