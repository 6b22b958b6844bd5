package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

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

// read adds up to limit records, and with an error those before it. A
// row that is not valid CSV ends with its line, so a stray quote swallows no others.
func (g *grid) read(text string, separator rune, limit int) error {
	reader, offset, reread := newReader(text, separator), 0, 0
	for number := 0; len(g.records) < limit; {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		end := int(reader.InputOffset())
		raw := strings.TrimLeft(text[offset:end], "\n")
		number += 1 + end - offset - len(raw)
		rec := record{number: number}
		if offset = end; err != nil {
			line, _, _ := strings.Cut(raw, "\n")
			if reread += len(raw) - len(line); reread > 2*MaxBytes {
				return wardrobe.Unreadable.Err("sheet.bad_csv", "row", number)
			}
			cells, rec.unclosed = splitLoosely(line, string(separator))
			text = strings.TrimPrefix(text[end-len(raw)+len(line):], "\n")
			reader, offset = newReader(text, separator), 0
		}
		for i, cell := range cells {
			cells[i] = unescapeFormula(cell)
		}
		if rec.cells = trimCells(cells); len(rec.cells) > maxColumns {
			return tooManyColumns(rec.number)
		} else if len(rec.cells) > 0 {
			g.add(rec)
		}
	}
	return nil
}

// splitLoosely parts a line in which quotation marks are also text, as in
// 32" waist or "Lucky" shirt.
func splitLoosely(line, separator string) (cells []string, unclosed bool) {
	pieces := strings.Split(line, separator)
	start, quotes := 0, 0
	for i, piece := range pieces {
		quotes += strings.Count(piece, `"`)
		piece = strings.TrimSpace(piece)
		closes := strings.HasSuffix(piece, `"`) && !strings.HasSuffix(piece, `""`) && quotes > 1
		if strings.HasPrefix(strings.TrimSpace(pieces[start]), `"`) && quotes%2 == 1 && !closes {
			continue
		}
		cells = append(cells, unquote(strings.TrimSpace(strings.Join(pieces[start:i+1], separator))))
		start, quotes = i+1, 0
	}
	return append(cells, pieces[start:]...), start < len(pieces)
}

func unquote(cell string) string {
	if len(cell) > 1 && cell[0] == '"' && strings.HasSuffix(cell, `"`) {
		return strings.TrimSpace(strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`))
	}
	return cell
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}
