// Package sheet reads people's lists of clothes and writes ours.
//
// Reading goes from bytes (format.go, encoding.go) to rows of cells (records.go,
// workbook.go, json.go), to a table with a header (table.go, list.go), to the
// meaning of each column (headers.go, columns.go, guess.go), to a garment for each row (row.go).
// Merging then finds the garment that each row stands for (match.go) and works
// out what changes (merge.go).
package sheet

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// Sheet is what a file holds.
type Sheet struct {
	Columns []Column
	Rows    []Row
	// Skipped rows are not garments, such as a total. Rejected ones were meant as
	// garments and could not be read. Empty rows are in neither.
	Skipped, Rejected []Problem
	// Warnings tell of cells that were not taken at their word.
	Warnings []Problem
}

// Column says how a column was read.
type Column struct {
	Header string `json:"header"`
	// Meaning is one of Meanings.
	Meaning string `json:"meaning"`
	// Example is its first filled cell.
	Example string `json:"example"`
}

// Place is where a row stands.
type Place struct {
	// Number is the row's number as a spreadsheet program shows it.
	Number int `json:"row"`
	// Tab is set only in a workbook with several.
	Tab string `json:"tab,omitempty"`
}

func (p Place) String() string {
	if p.Tab != "" {
		return fmt.Sprintf("Row %d of %q", p.Number, p.Tab)
	}
	return fmt.Sprintf("Row %d", p.Number)
}

// Row is one garment of a sheet.
type Row struct {
	Place
	Garment wardrobe.Garment

	// photo is the file that the row names, as written.
	photo string
	// key identifies the row by its cells, whatever the order of rows and columns.
	key string
	// cells has a hash of each filled cell but the name, with its header, sorted.
	cells []uint32
	// ref is what the row's source calls it: a stamp's mark, or a header and an id with a space between.
	ref   string
	stamp stamp
	// covers lists the fields that the row speaks of, if only by an empty cell.
	covers []wardrobe.Field
	// recorded says that it is a row of an export, in which nothing is inferred.
	recorded bool
}

// Problem says what is the matter with a row.
type Problem struct {
	Place
	Reason string `json:"reason"`
}

// Correction gives the column with that header one of Meanings.
type Correction struct{ Header, Meaning string }

// Read reads separated text, a plain list, an xlsx workbook or JSON. A bad row is
// reported in the Sheet. An error means that the file as a whole is Unreadable or
// TooLarge, or that a correction is Invalid.
func Read(r io.Reader, corrections ...Correction) (*Sheet, error) {
	return ReadEncoded(r, "", corrections...)
}

// ReadEncoded is Read for text in the encoding of that name, such as "windows-1251".
// An unknown name is Invalid. A workbook needs none, and takes no notice of it.
func ReadEncoded(r io.Reader, encodingName string, corrections ...Correction) (*Sheet, error) {
	tables, err := readTables(r, encodingName, corrections)
	if err != nil {
		return nil, err
	}
	s, rows := &Sheet{}, 0
	for _, t := range tables {
		rows += len(t.body)
	}
	if rows > maxRows {
		return nil, tooManyRows()
	}
	for _, t := range tables {
		if err := s.take(t, corrections); err != nil {
			return nil, err
		}
	}
	return s, s.checkCorrections(corrections)
}

func (s *Sheet) take(t table, corrections []Correction) error {
	s.Warnings = append(s.Warnings, t.textWarnings...)
	for _, p := range t.skipped {
		p.Tab = t.tab
		s.Skipped = append(s.Skipped, p)
	}
	if len(t.header) == 0 {
		return nil
	}
	l := newLayout(t, corrections)
	for _, c := range l.columns {
		if c.header != "" && !slices.ContainsFunc(s.Columns, func(o Column) bool { return o.Header == c.header }) {
			s.Columns = append(s.Columns, Column{c.header, string(c.meaning), c.example})
		}
	}
	if !l.identifies() {
		return unnamed()
	}
	headings, section := t.headings(), t.section()
	for i, rec := range t.body {
		place := Place{rec.number, t.tab}
		if headings[i] {
			section = bareHeading(rec.first())
			s.Skipped = append(s.Skipped, Problem{place, "it is a heading"})
		} else if reason := l.notAGarment(rec, section); reason != "" {
			s.Skipped = append(s.Skipped, Problem{place, reason})
		} else if row, err := l.row(rec, cmp.Or(rec.section, section)); err != nil {
			s.Rejected = append(s.Rejected, Problem{place, err.Error()})
		} else {
			row.Place = place
			s.Rows = append(s.Rows, row)
		}
	}
	s.Warnings = append(s.Warnings, l.warnings()...)
	return nil
}

func (s *Sheet) checkCorrections(corrections []Correction) error {
	var headers []string
	for _, c := range s.Columns {
		headers = append(headers, c.Header)
	}
	for _, c := range corrections {
		if _, ok := parseMeaning(c.Meaning); !ok {
			return wardrobe.Errorf(wardrobe.Invalid, "a column cannot be read as %q; choose %s", c.Meaning, wardrobe.JoinWords(Meanings(), "or"))
		}
		if !slices.ContainsFunc(headers, c.names) {
			return wardrobe.Errorf(wardrobe.Invalid, "the sheet has no column %q; it has %s", c.Header, wardrobe.JoinWords(headers, "and"))
		}
	}
	return nil
}

func (c Correction) names(header string) bool {
	return strings.EqualFold(oneLine(c.Header), oneLine(header))
}

func unnamed() error {
	return wardrobe.Errorf(wardrobe.Unreadable,
		`this does not look like a list of clothes; write one garment a line, or give the sheet a header row with a column called "name"`)
}

// NamesPhotos reports whether any row names a picture file.
func (s *Sheet) NamesPhotos() bool {
	return slices.ContainsFunc(s.Rows, func(r Row) bool { return r.photo != "" })
}
