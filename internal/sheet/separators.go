package sheet

import (
	"regexp"
	"strings"
	"sync"
)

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
