package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/wardrobe"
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

// readText reads text as a table if some separator makes one of it, and else as blocks or a list.
func readText(text string, corrections []Correction) ([]table, error) {
	// Excel hides a first line such as "sep=;".
	if first, rest, _ := strings.Cut(text, "\n"); len(first) == len("sep=;") && strings.HasPrefix(first, "sep=") {
		text = rest
	}
	if err := checkLines(text, cellSeparators); err != nil {
		return nil, err
	}
	if separator, found := findSeparator(text, corrections); found {
		return readSeparated(text, separator, corrections)
	} else if parted, aligned := partAligned(text, corrections); aligned {
		return readSeparated(parted, '\t', corrections)
	} else if documents := parseBlocks(text); documents != nil {
		return readTree(documents, corrections)
	}
	t, err := readList(text)
	return []table{t}, err
}

func readSeparated(text string, separator rune, corrections []Correction) ([]table, error) {
	const limit = maxRows + maxHeaderRow + 1
	all := grid{corrections: corrections}
	if err := all.read(text, separator, limit); err != nil {
		return nil, err
	} else if len(all.records) == limit {
		return nil, tooManyRows()
	}
	tables, err := findTables(all.records, separator == '|', corrections)
	for _, t := range tables {
		for i, rec := range t.body {
			if len(t.header) == 1 && len(rec.cells) > 1 {
				t.body[i].cells = []string{strings.Join(rec.cells, string(separator)+" ")}
			}
		}
	}
	return append(tables, table{textWarnings: all.warnings()}), err
}

var columnGap = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(` {2,}`) })

// partAligned puts tabs between columns that are aligned with spaces under a header. Every
// row must fill them all, since an empty cell leaves no mark.
func partAligned(text string, corrections []Correction) (parted string, aligned bool) {
	first, _, _ := strings.Cut(text, "\n")
	header := columnGap().Split(strings.TrimSpace(first), maxColumns)
	if !isHeader(header, corrections) {
		return "", false
	}
	for line := range strings.Lines(text) {
		if hasWords(line) && len(columnGap().Split(strings.TrimSpace(line), maxColumns)) != len(header) {
			return "", false
		}
	}
	return columnGap().ReplaceAllString(text, "\t"), true
}

// findSeparator prefers the separator that gives the best header, and then one
// that gives even rows.
func findSeparator(text string, corrections []Correction) (separator rune, found bool) {
	best := 0
	for _, candidate := range ",;\t|" {
		var start grid
		_ = start.read(text, candidate, 2*maxHeaderRow) // the full reading reports any error
		top := start.records
		at, score := findHeader(top, corrections)
		if score > 0 {
			score = (maxColumns+1)*score + len(top[at].cells) // known headers first, then the number of columns
		} else if _, ticked := tickedTable(top, corrections); ticked || isGrid(top, candidate) || candidate == ',' && isTight(text, top) {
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
		_, items := cutGroup(strings.Join(rec.cells, ", "), false)
		if len(rec.cells) > 1 && !rec.alone() && !listMarker().MatchString(rec.cells[0]) && items == nil {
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

// isTight reports whether most rows have commas with no space after them, as a program
// writes them, and are not just lists of garments.
func isTight(text string, top []record) bool {
	lines := strings.SplitN(text, "\n", len(top)+1)
	tight := count(lines[:min(len(lines), len(top))], func(line string) bool {
		return tightCommas(strings.TrimRight(line, ", ")) > 1 && len(severalGarments(line)) == 1
	})
	return tight > 1 && 2*tight > len(top)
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

func trimCells(cells []string) []string {
	end := 0
	for i, cell := range cells {
		if cells[i] = clip(strings.TrimSpace(cell)); cells[i] != "" {
			end = i + 1
		}
	}
	return slices.Clone(cells[:end])
}
