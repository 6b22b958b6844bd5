// Package sheet reads people's lists of clothes and writes ours.
//
// Reading goes from bytes (format.go, encoding.go) to rows of cells (separators.go, grid.go, workbook.go)
// or a tree (json.go, yaml.go, blocks.go), to tables with a header (tables.go, table.go, list.go,
// outfits.go, wears.go, tree.go), to the meaning of each column (headers.go, columns.go, guess.go), to a garment for
// each row (row.go). category.go decides what the garment is, and whether that is sure.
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
	"wardrobe/internal/words"
)

// Sheet is what a file holds.
type Sheet struct {
	Columns []Column
	Rows    []Row
	// Skipped rows are not garments, such as a total. Rejected ones were meant as
	// garments and could not be read. Empty rows are in neither.
	Skipped, Rejected []Problem
	// Warnings are about cells that were rounded, ambiguous or possibly garbled.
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

// Place is where a row is in its file.
type Place struct {
	// Number is the row's number as a spreadsheet program shows it.
	Number int `json:"row"`
	// Tab is set only in a workbook with several.
	Tab string `json:"tab,omitempty"`
}

func (p Place) String() string { return words.Text("sheet.row", "row", p.Number, "tab", p.Tab) }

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
	// id is its cell in a column of ids.
	id string
	// covers lists the fields for which the row has a cell, even an empty one.
	covers []wardrobe.Field
	// exported says that it is a row of an export, in which nothing is inferred.
	exported bool
	// heading is the nearest over it, and grounds how sure its category is.
	heading string
	grounds grounds
	// logged says that it is a row of a log, and worn has its days.
	logged bool
	worn   []Wearing
	// pieces has those of a whole suit. Garment is then the suit as one garment.
	pieces []wardrobe.Garment
	// piece numbers, from 1, the rows into which a suit's row was split.
	piece int
	// namesSet says that the set of a piece is from a cell.
	namesSet bool
}

// Problem says what is wrong with a row.
type Problem struct {
	Place
	wardrobe.Message
	// Reason is the message as the command line writes it.
	Reason string `json:"reason"`
}

// NewProblem returns the problem with its Reason written.
func NewProblem(place Place, m wardrobe.Message) Problem {
	return Problem{place, m, words.Writer{}.Say(m)}
}

// Correction gives the column with that header one of Meanings.
type Correction struct{ Header, Meaning string }

// Read reads separated text, a plain list, an xlsx workbook, JSON or YAML. A bad row is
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
	var refusal error
	for _, t := range tables {
		if err := s.take(t, corrections); wardrobe.KindOf(err) == wardrobe.TooLarge {
			return nil, err
		} else if err != nil && len(t.body) > 0 {
			s.Skipped = append(s.Skipped, NewProblem(Place{t.body[0].number, t.tab}, wardrobe.Msg("sheet.table_left_out")))
			refusal = cmp.Or(refusal, err)
		} else if err != nil {
			refusal = wardrobe.Unreadable.Err("sheet.only_header")
		}
	}
	if refusal != nil && len(s.Rows) == 0 {
		return nil, refusal
	}
	s.foldLog()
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
		madeUp := t.unpivoted != nil && c.meaning == wardrobe.FieldName
		if c.header != "" && !madeUp && cmp.Or(c.firstDay, c) == c && !slices.ContainsFunc(s.Columns, func(o Column) bool { return o.Header == c.header }) {
			s.Columns = append(s.Columns, Column{c.header, string(c.meaning), c.example})
		}
	}
	if !l.identifies() {
		var headers []string
		for _, c := range l.columns[:min(len(l.columns), 8)] {
			headers = append(headers, fmt.Sprintf("%.30s", c.header))
		}
		return wardrobe.Unreadable.Err("sheet.no_garment_column", "headers", headers)
	}
	s.Columns = append(s.Columns, t.unpivoted...)
	first := len(s.Rows)
	s.takeRows(l)
	doubtStrays(s.Rows[first:])
	s.Warnings = append(s.Warnings, l.warnings()...)
	if len(s.Rows) > maxRows {
		return tooManyRows()
	}
	return nil
}

func (s *Sheet) takeRows(l *layout) {
	var over outline
	for _, heading := range l.above {
		over.enter(heading)
	}
	var path []string
	var in section
	headings := l.headings()
	for i, rec := range l.body {
		place := Place{rec.number, l.tab}
		if now := slices.Concat(pathOf(l.title), over.headings, rec.path); !slices.Equal(now, path) {
			path, in = now, sectionOf(now)
		}
		if headings[i] {
			over.enter(rec.first())
			s.Skipped = append(s.Skipped, NewProblem(place, wardrobe.Msg("sheet.heading")))
		} else if reason := l.skipReason(rec, in); !reason.IsZero() {
			s.Skipped = append(s.Skipped, NewProblem(place, reason))
		} else if row, err := l.row(rec, in); err != nil {
			s.Rejected = append(s.Rejected, NewProblem(place, wardrobe.MessageOf(err)))
		} else if g := &row.Garment; g.Category == "" && g.Status != wardrobe.Draft {
			s.Skipped = append(s.Skipped, NewProblem(place, wardrobe.Msg("sheet.unowned_no_category", "name", g.Name, "status", g.Status)))
		} else {
			row.Place = place
			s.Rows = append(s.Rows, row)
		}
	}
}

func (s *Sheet) checkCorrections(corrections []Correction) error {
	var headers []string
	for _, c := range s.Columns {
		headers = append(headers, c.Header)
	}
	for _, c := range corrections {
		if _, ok := parseMeaning(c.Meaning); !ok {
			return wardrobe.Invalid.Err("sheet.unknown_meaning", "meaning", c.Meaning, "meanings", Meanings())
		}
		if !slices.ContainsFunc(headers, c.names) {
			return wardrobe.Invalid.Err("sheet.no_column", "header", c.Header, "headers", headers)
		}
	}
	return nil
}

func (c Correction) names(header string) bool {
	return strings.EqualFold(oneLine(c.Header), oneLine(header))
}

func notClothes() error {
	return wardrobe.Unreadable.Err("sheet.not_clothes")
}

// NamesPhotos reports whether any row names a picture file.
func (s *Sheet) NamesPhotos() bool {
	return slices.ContainsFunc(s.Rows, func(r Row) bool { return r.photo != "" })
}
