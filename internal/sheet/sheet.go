// Package sheet reads a spreadsheet of clothes into draft garments. It goes from
// bytes to text (decode.go), to rows of cells (records.go), to the meaning of
// each column (columns.go), to a garment for each row (row.go).
package sheet

import (
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"wardrobe/internal/wardrobe"
)

const (
	maxMB   = 20
	maxRows = 50_000
)

// Sheet is what a spreadsheet holds.
type Sheet struct {
	// Columns maps each header to the field it was read as. That is "notes" for a
	// column of no known meaning, and "" for one that was not used.
	Columns map[string]string
	Rows    []Row
	// Skipped rows are not garments, such as a total. Rejected ones were meant as
	// garments and could not be read. Empty rows are in neither.
	Skipped, Rejected []Problem
}

// Row is one garment of a sheet.
type Row struct {
	// Number is the row's number as a spreadsheet program shows it.
	Number int
	// Key identifies the row by its content, whatever the order of rows and
	// columns. Identical rows get different keys.
	Key     string
	Garment wardrobe.Garment
}

// Problem says why a row gave no garment.
type Problem struct {
	Row    int    `json:"row"`
	Reason string `json:"reason"`
}

// Read reads comma-, semicolon- or tab-separated text. A bad row is reported in
// the Sheet; an error means that the file as a whole is Unreadable or TooLarge.
func Read(r io.Reader) (*Sheet, error) {
	text, err := decode(r)
	if err != nil {
		return nil, err
	}
	records, err := split(text)
	if err != nil {
		return nil, err
	}
	return interpret(records)
}

func interpret(records []record) (*Sheet, error) {
	at, _ := findHeader(records)
	if at < 0 {
		return nil, wardrobe.Errorf(wardrobe.Unreadable, `no column names the garments; give the sheet a header row with a column called "name"`)
	}
	header, body := records[at], records[at+1:]
	if len(body) > maxRows {
		return nil, tooManyRows()
	}
	l := newLayout(header, body)
	sheet := &Sheet{Columns: l.meanings()}
	for _, rec := range records[:at] {
		sheet.Skipped = append(sheet.Skipped, Problem{rec.number, "it is above the header row"})
	}
	seen := map[string]int{}
	for _, rec := range body {
		if reason := notAGarment(rec, header); reason != "" {
			sheet.Skipped = append(sheet.Skipped, Problem{rec.number, reason})
		} else if g, err := l.garment(rec); err != nil {
			sheet.Rejected = append(sheet.Rejected, Problem{rec.number, err.Error()})
		} else {
			digest := l.digest(rec)
			seen[digest]++
			sheet.Rows = append(sheet.Rows, Row{rec.number, fmt.Sprintf("%s-%d", digest, seen[digest]), g})
		}
	}
	return sheet, nil
}

func tooManyRows() error {
	return wardrobe.Errorf(wardrobe.TooLarge, "the sheet has more than the limit of 50,000 rows; split it into several files")
}

// notAGarment says why a row is part of the sheet's furniture, or returns "".
func notAGarment(rec, header record) string {
	if slices.Equal(rec.cells, header.cells) {
		return "it repeats the header row"
	}
	first := rec.cells[slices.IndexFunc(rec.cells, filled)]
	if !slices.ContainsFunc(rec.cells, hasWords) {
		return "it holds no words"
	}
	switch headerKey(first) {
	case "total", "totals", "grandtotal", "subtotal", "sum":
		return "it is a total"
	}
	return ""
}

func hasWords(cell string) bool {
	return strings.ContainsFunc(cell, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.So, r) })
}

// digest hashes the row's filled cells with their headers. It uses the cells and
// not the garment, so that reading words better does not make old rows new.
func (l *layout) digest(rec record) string {
	var pairs []string
	for i, c := range l.columns {
		if cell := rec.cell(i); cell != "" {
			pairs = append(pairs, headerKey(c.header)+"\x00"+strings.Join(strings.Fields(strings.ToLower(cell)), " "))
		}
	}
	slices.Sort(pairs)
	sum := sha256.Sum256([]byte(strings.Join(pairs, "\x00")))
	return fmt.Sprintf("%x", sum[:12])
}
