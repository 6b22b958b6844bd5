package sheet

import (
	"fmt"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

type column struct {
	header, key, example string
	meaning              meaning
	basis                basis
	// labeled says that its cells go into the notes under its header.
	labeled bool
	// qualifies says that it has no header, and a word or two that may narrow the name, as "rain" does "coat".
	qualifies bool
	// day is set where the header is a day, and the cells tick what was worn on it.
	day string
	// firstDay is the first such column, which stands for them all in a preview or a correction.
	firstDay *column
	form
	// ambiguous cells could be read in two ways, and rounded ones lay between two steps of a scale.
	ambiguous, rounded oddCells
}

// A layout is the meaning of a table's columns.
type layout struct {
	table
	columns []*column
	// own says that the headers are ours, so cells mean exactly what they say.
	own bool
	// used has the categories under which the table files any row.
	used map[wardrobe.Category]bool
}

func newLayout(t table, corrections []Correction) *layout {
	l := &layout{table: t, own: !t.list && isOwnHeader(t.header)}
	samples := make([][]string, len(t.header))
	for i, name := range t.header {
		values := valuesOf(t.body, i)
		samples[i] = sampleOf(values)
		l.add(l.newColumn(name, values, corrections))
	}
	l.doubtName(samples)
	l.settleLog()
	if !l.own {
		l.guessFromValues(samples)
		l.carryGroupsDown()
	}
	l.settleDatesByStamps(wardrobe.FieldBought)
	l.settleDatesByStamps(wardrobe.FieldRetiredOn)
	for i, c := range l.columns {
		// In a log, the other columns are about the day.
		aboutDay := l.log && c.basis != byCorrection && (c.meaning == "" || c.meaning == wardrobe.FieldNotes || c.meaning == asSeason || c.meaning == asStyle)
		if aboutDay || c.meaning == "" && len(samples[i]) == 0 {
			c.meaning = ignored
		} else if c.meaning == "" {
			c.meaning, c.labeled = wardrobe.FieldNotes, !t.unheaded
			c.qualifies = t.unheaded && count(samples[i], func(v string) bool { return len(wordsOf(v)) <= 2 }) == len(samples[i])
		}
	}
	l.splitNames()
	l.used = l.usedCategories()
	return l
}

func (l *layout) usedCategories() map[wardrobe.Category]bool {
	var r reading
	used, seen := map[wardrobe.Category]bool{}, map[string]bool{}
	for i, c := range l.columns {
		if c.meaning != wardrobe.FieldCategory && c.meaning != wardrobe.FieldTags && (c.meaning != wardrobe.FieldType || l.find(wardrobe.FieldCategory) != nil) {
			continue
		}
		for _, rec := range l.body {
			if cell := rec.cell(i); !seen[cell] && len(seen) < 10*sampleSize {
				seen[cell], r.filed = true, nil
				r.takeKind(cell, true)
				for _, category := range append(r.filed, groupOf(cell).categories...) {
					used[category] = true
				}
			}
		}
	}
	return used
}

// carryGroupsDown reads a first column that names each category only once, beside
// its first row, as merged cells do.
func (l *layout) carryGroupsDown() {
	first := slices.IndexFunc(l.columns, func(c *column) bool { return c.example != "" })
	if first < 0 || l.columns[first].meaning != wardrobe.FieldCategory || l.body[0].cell(first) == "" {
		return
	}
	groups := valuesOf(l.body, first)
	if 2*len(groups) > len(l.body) || len(slices.Compact(slices.Sorted(slices.Values(groups)))) < len(groups) {
		return
	}
	group := ""
	for i, rec := range l.body {
		if rec.cell(first) != "" {
			group = rec.cell(first)
		} else {
			l.body[i].path = []string{group}
		}
	}
}

// settleDatesByStamps finds how a spreadsheet program has rewritten the dates of an
// export: a stamp knows which of two readings was written.
func (l *layout) settleDatesByStamps(f wardrobe.Field) {
	dates, stamps := l.position(f), l.position(asStamp)
	if dates < 0 || stamps < 0 || l.columns[dates].dates != unknownOrder {
		return
	}
	votes := map[dateOrder]int{}
	for _, rec := range l.body {
		if cell := rec.cell(dates); isAmbiguous(cell) {
			for _, order := range []dateOrder{dayFirst, monthFirst} {
				if hashOf(order.isoDate(cell)) == parseStamp(rec.cell(stamps)).print.of(f) {
					votes[order]++
					l.columns[dates].dates = order
				}
			}
		}
	}
	if len(votes) > 1 {
		l.columns[dates].dates = unknownOrder
	}
}

// isOwnHeader allows for columns that a person added to an export.
func isOwnHeader(header []string) bool {
	others, marks := 0, 0
	for _, cell := range header {
		switch key := headerKey(cell); {
		case isOneOf(key, "stamp assumed uncertain stated"):
			marks++
		case key != "" && !isOurs(key):
			others++
		}
	}
	return others == 0 || marks >= 2 || marks == 1 && others < len(header)/2
}

func (l *layout) newColumn(name string, values []string, corrections []Correction) *column {
	c := &column{header: oneLine(name), key: headerKey(name), form: formOf(values, l.typed)}
	if l.own {
		c.scale = min(c.scale, 5) // in our own form a 9 is a mistake
	}
	if len(values) > 0 {
		c.example = oneLine(values[0])
	}
	if c.header == "" && len(values) > 0 || slices.ContainsFunc(l.columns, func(o *column) bool { return c.header != "" && o.header == c.header }) {
		c.header = strings.TrimSpace(fmt.Sprintf("%s column %d", c.header, len(l.columns)+1))
		name = c.header
	}
	c.meaning, c.basis = meaningOf(name, corrections)
	c.meaning, c.dates = cutDateOrder(c.meaning)
	switch {
	case c.dates != unknownOrder:
	case l.log && len(l.columns) == 1:
		c.meaning = asWorn
	case c.basis == byCorrection:
		c.labeled = c.meaning == wardrobe.FieldNotes && meaningOfKey(c.key) != c.meaning
	case l.own && slices.Contains(bookkeeping(), meaning(c.key)):
		c.meaning = meaning(c.key)
	case l.own && c.meaning == asPhoto && !most(values, isPhoto), c.meaning == "" && isRunningNumber(c.key, values):
		c.meaning = ignored
	case !l.own && c.meaning == wardrobe.FieldOccasions:
		// Another program's occasions say where a garment has been, not where it may go.
		c.meaning = asStyle
	}
	if (c.meaning == "" || c.meaning == asWorn) && isDay(name) && count(values, isTickOrEmpty) == len(values) {
		return l.tickColumn(c, name)
	} else if c.meaning == asWorn {
		values = allDaysIn(values)
	}
	if (c.meaning == wardrobe.FieldBought || c.meaning == wardrobe.FieldRetiredOn || c.meaning == asWorn) && c.dates == unknownOrder {
		c.dates = dateOrderOf(values)
	}
	if c.basis != byCorrection && !l.fits(c, sampleOf(values)) {
		c.meaning = ""
	}
	return c
}

// cutDateOrder parts a meaning such as "bought-dmy".
func cutDateOrder(m meaning) (meaning, dateOrder) {
	if field, ok := strings.CutSuffix(string(m), "-dmy"); ok {
		return meaning(field), dayFirst
	} else if field, ok := strings.CutSuffix(string(m), "-mdy"); ok {
		return meaning(field), monthFirst
	}
	return m, unknownOrder
}

func isRunningNumber(key string, values []string) bool {
	return (key == "" || isOneOf(key, known().Lists.RowNumbers)) && most(values, isDigits)
}

// add keeps the column with the strongest basis for each meaning, or else the first.
func (l *layout) add(c *column) {
	if rival := l.find(c.meaning); rival != nil && !l.mayRepeat(c.meaning) && c.day == "" {
		if c.basis > rival.basis {
			rival.meaning = ""
		} else {
			c.meaning = ""
		}
	}
	l.columns = append(l.columns, c)
}

func (l *layout) mayRepeat(m meaning) bool {
	switch m {
	case "", ignored, wardrobe.FieldNotes, asDescription, asSeason, asStyle:
		return true
	case wardrobe.FieldTags, wardrobe.FieldType, wardrobe.FieldCategory, wardrobe.FieldColors:
		return !l.own
	}
	return false
}

// position returns the index of the first column with that meaning, or -1.
func (l *layout) position(m meaning) int {
	return slices.IndexFunc(l.columns, func(c *column) bool { return c.meaning == m })
}

// find returns the first column with that meaning, or nil.
func (l *layout) find(m meaning) *column {
	if i := l.position(m); i >= 0 {
		return l.columns[i]
	}
	return nil
}

func (l *layout) identifies() bool {
	return l.find(wardrobe.FieldName) != nil || l.find(wardrobe.FieldType) != nil || l.find(wardrobe.FieldCategory) != nil ||
		len(l.body) > 0 && len(sectionOf(l.body[0].path).group.categories) > 0
}

// valuesOf returns the filled cells of a column.
func valuesOf(body []record, i int) []string {
	var values []string
	for _, rec := range body {
		if cell := rec.cell(i); !isBlank(cell) {
			values = append(values, cell)
		}
	}
	return values
}
