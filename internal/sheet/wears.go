package sheet

import (
	"cmp"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// settleLog decides whether a table with a column of days is a log, in which a
// garment has a row for each time that it was worn.
func (l *layout) settleLog() {
	days := l.find(asWorn)
	if days == nil || l.list || days.day != "" {
		return
	}
	seen, repeats := map[string]bool{}, 0
	for _, rec := range l.body {
		var cells []string
		for i, c := range l.columns {
			if c.meaning == wardrobe.FieldName || c.meaning == wardrobe.FieldColors || c.meaning == wardrobe.FieldBrand || c.meaning == wardrobe.FieldType {
				cells = append(cells, rec.cell(i))
			}
		}
		key := strings.ToLower(strings.Join(cells, "\x00"))
		if seen[key] {
			repeats++
		}
		seen[key] = true
	}
	// A "Date" beside a price is of a purchase, and a "Last worn" is a fact about a garment.
	plainDate := days.basis != byCorrection && isOneOf(days.key, known().Lists.PlainDates)
	l.log = repeats > 0 && 5*repeats >= len(l.body) && !strings.HasPrefix(days.key, "last") && (!plainDate || l.find(wardrobe.FieldPrice) == nil)
	if plainDate && !l.log {
		days.meaning = ""
	}
}

// Wearing is a time that a row's garment was worn. Those that are equal were worn together.
type Wearing struct {
	Date   wardrobe.Date
	Outfit int
}

// foldLog leaves one row for each garment of a log, with all its days. Where the file also
// lists the garments, the log adds none, and its days go to the listed ones.
func (s *Sheet) foldLog() {
	if !slices.ContainsFunc(s.Rows, func(r Row) bool { return r.logged }) {
		return
	}
	rows, byName := slices.DeleteFunc(slices.Clone(s.Rows), func(r Row) bool { return r.logged }), map[string]int{}
	listed := len(rows) > 0
	for i := range slices.Backward(rows) {
		g := &rows[i].Garment
		byName[nameKey(g)], byName[g.MainColor()+" "+nameKey(g)], byName[strings.ToLower(rows[i].id)] = i, i, i
	}
	unknown := map[string]bool{}
	for _, row := range s.Rows {
		key := nameKey(&row.Garment)
		if !listed {
			key += "\x00" + row.Garment.Text(wardrobe.FieldColors) + "\x00" + row.Garment.Brand
		}
		switch i, found := byName[key]; {
		case !row.logged:
		case found:
			rows[i].worn = append(rows[i].worn, row.worn...)
		case !listed:
			byName[key], rows = len(rows), append(rows, row)
		case !unknown[key]:
			unknown[key] = true
			s.Skipped = append(s.Skipped, NewProblem(row.Place, wardrobe.Msg("sheet.worn_not_listed", "name", row.Garment.Name)))
		}
	}
	s.Rows = rows
}

// isTick reports whether a cell only marks its place, as "x" and "1" do.
func isTick(cell string) bool { return len(cell) <= len("checked") && answerIn(cell) == "yes" }

func isTickOrEmpty(cell string) bool { return isBlank(cell) || isTick(cell) || isEmptySlot(cell) }

// tickedTable reads a grid with a row for each day, a column for each garment, and ticks for what was worn.
func tickedTable(records []record, corrections []Correction) (t table, ok bool) {
	at := slices.IndexFunc(records, func(rec record) bool { return !rec.alone() })
	if at < 0 || at == len(records)-1 || count(records[at].cells, namesGarment) < 2 {
		return t, false
	}
	header, body := records[at], records[at+1:]
	day := dayColumn(header, body, corrections)
	if day < 0 {
		return t, false
	}
	t = table{header: []string{"name", cmp.Or(header.cell(day), "date")}, list: true, log: true}
	t.skip(records[:at], "sheet.above_header")
	garments := 0
	for i, name := range header.cells {
		// The last row may have the totals.
		cells := valuesOf(sampleOf(body), i)
		if name == "" || meaningOfKey(headerKey(name)) != "" || count(cells, isTickOrEmpty) < len(cells)-1 || !most(cells, isTickOrEmpty) && (len(cells) > 0 || !namesGarment(name)) {
			continue
		}
		garments, t.body = garments+1, append(t.body, record{number: header.number, cells: []string{name}})
		for _, rec := range body {
			if isTick(rec.cell(i)) && isDay(rec.cell(day)) && len(t.body) <= maxRows {
				t.body = append(t.body, record{number: rec.number, outfit: rec.number, cells: []string{name, rec.cell(day)}})
			}
		}
	}
	return t, 2*garments >= len(header.cells)
}

// tickColumn completes a column whose header is a day.
func (l *layout) tickColumn(c *column, day string) *column {
	c.meaning, c.day, c.firstDay = asWorn, day, c
	if i := slices.IndexFunc(l.columns, func(other *column) bool { return other.day != "" }); i >= 0 {
		c.firstDay = l.columns[i]
	} else if c.dates == unknownOrder {
		c.dates = dateOrderOf(l.header)
	}
	return c
}

func allDaysIn(cells []string) (days []string) {
	for _, cell := range cells {
		days = append(days, daysIn(cell)...)
	}
	return days
}

// daysIn splits a cell such as "2025-03-01, 2025-03-03".
func daysIn(cell string) []string {
	days := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(",;|\n", r) })
	for i := range days {
		if days[i] = strings.TrimSpace(days[i]); !isDate(days[i]) {
			return []string{cell}
		}
	}
	return days
}

// takeDays logs no day for a cell that is no date, or could be either of two.
func (r *reading) takeDays(c *column, cell string, number int) {
	if c.day != "" && !isTick(cell) {
		return
	}
	days := daysIn(cmp.Or(c.day, cell))
	c = cmp.Or(c.firstDay, c)
	for _, written := range days {
		if text, sure := c.text(written); !sure {
			c.ambiguous.add(written, number)
		} else if day, err := lexicon.ParseDate(text); err == nil {
			r.days = append(r.days, day)
		}
	}
}
