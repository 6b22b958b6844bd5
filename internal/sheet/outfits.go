package sheet

import (
	"cmp"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// A slot is a column that has one part of an outfit in each row, or the whole outfit.
type slot struct {
	column int
	// heading is empty where the header says nothing of the garments.
	heading string
	// color is the column that has its color, or -1.
	color int
}

// slotsOf returns the columns of a table that has an outfit in each row, such as "date, top,
// bottom, shoes". It returns nil for any other table. The header is nil if there is none.
func slotsOf(header []string, body []record, corrections []Correction) []slot {
	body = body[:min(len(body), maxHeaderRow)]
	var slots, wholes []slot
	named := false
	for i, cell := range header {
		m, basis := meaningOf(cell, corrections)
		switch {
		case m == wardrobe.FieldType, m == wardrobe.FieldCategory, m == "" && (isColor(cell) || isDate(cell)):
			return nil
		case basis == byCorrection:
		case isOneOf(headerKey(cell), known().Lists.Outfits) && most(valuesOf(body, i), namesSeveral):
			wholes = append(wholes, slot{column: i, color: -1})
		case isGroup(cell) && most(valuesOf(body, i), couldFillSlot):
			color := slices.IndexFunc(header, func(other string) bool {
				rest, ok := strings.CutPrefix(headerKey(other), headerKey(cell))
				return ok && meaningOfKey(rest) == wardrobe.FieldColors
			})
			slots = append(slots, slot{i, cell, color})
		}
		named = named || m == wardrobe.FieldName
	}
	for i := 0; header == nil && len(body) > 0 && i < len(body[0].cells); i++ {
		if most(valuesOf(body, i), func(cell string) bool { return couldFillSlot(cell) && namesGarment(cell) }) {
			slots = append(slots, slot{column: i, color: -1})
		}
	}
	// In a list such as "jeans, loafers" the first line is no header.
	heads := header == nil || slices.ContainsFunc(header, func(cell string) bool { _, ok := categoryOf(cell); return ok || !namesGarment(cell) })
	if len(slots) > 1 && heads && holdOutfits(slots, body) {
		return slots
	} else if len(wholes) > 0 && !named {
		return wholes[:1]
	}
	return nil
}

func couldFillSlot(cell string) bool {
	_, isCategory := categoryOf(cell)
	return !isCategory && !isEmptySlot(cell) && !isCode(cell)
}

func isEmptySlot(cell string) bool {
	return isBlank(cell) || strings.EqualFold(cell, "none") || len(cell) <= len("unchecked") && answerIn(cell) != ""
}

// isCode reports whether a cell is an id such as "12" or "top_3".
func isCode(cell string) bool {
	return !strings.Contains(cell, " ") && strings.ContainsAny(cell, "0123456789")
}

// holdOutfits tells the parts of outfits from two words for one garment, such as its name and its type.
func holdOutfits(slots []slot, body []record) bool {
	alike := count(body, func(rec record) bool {
		var worn []wardrobe.Category
		for _, s := range slots {
			if t := typeIn(rec.cell(s.column)); t != nil && lexicon.WornAbove(t.Category) {
				worn = append(worn, wardrobe.Top)
			} else if t != nil {
				worn = append(worn, t.Category)
			}
		}
		return len(worn) > 1 && len(slices.Compact(worn)) == 1
	})
	return 2*alike < len(body)
}

// outfitTable makes a row of each garment of each outfit, with its day.
func outfitTable(header []string, body []record, slots []slot, corrections []Correction) table {
	t, headers := table{header: []string{"name"}, list: true, log: true}, record{cells: header}
	day := dayColumn(headers, body, corrections)
	if day >= 0 {
		t.header = append(t.header, cmp.Or(headers.cell(day), "date"))
	}
	for i, cell := range header {
		if i != day && cell != "" && !strings.EqualFold(cell, "name") {
			column := Column{Header: oneLine(cell), Meaning: string(ignored), Example: oneLine(body[0].cell(i))}
			if slices.ContainsFunc(slots, func(s slot) bool { return s.column == i }) {
				column.Meaning = string(wardrobe.FieldName)
			}
			t.unpivoted = append(t.unpivoted, column)
		}
	}
	for _, rec := range body {
		for _, s := range slots {
			if cell := rec.cell(s.column); !isEmptySlot(cell) && cell != s.heading && len(t.body) <= maxRows {
				for _, name := range s.garments(rec) {
					t.body = append(t.body, record{number: rec.number, outfit: rec.number, cells: trimCells([]string{name, rec.cell(day)}), path: pathOf(s.heading)})
				}
			}
		}
	}
	return t
}

func (s slot) garments(rec record) []string {
	cell := rec.cell(s.column)
	if s.heading == "" {
		return splitGarments(cell)
	}
	if colors := lexicon.ParseColors(rec.cell(s.color)); len(colors) > 0 && !isColor(cell) {
		return []string{colors[0] + " " + cell}
	}
	return severalGarments(cell)
}

// dayColumn returns the column of days, or -1.
func dayColumn(header record, body []record, corrections []Correction) int {
	for i := range max(len(header.cells), len(body[0].cells)) {
		m, basis := meaningOf(header.cell(i), corrections)
		m, _ = cutDateOrder(m)
		values := valuesOf(sampleOf(body), i)
		if basis == byCorrection && m == asWorn || basis != byCorrection && (most(values, isDate) || m == asWorn && most(values, isDay)) {
			return i
		}
	}
	return -1
}
