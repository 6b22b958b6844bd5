package sheet

import (
	"slices"
	"strings"
	"unicode"

	"wardrobe/internal/wardrobe"
)

// skipReason says why a row that has no fault is not a garment. It is zero for a garment.
func (l *layout) skipReason(rec record, section string) wardrobe.Message {
	switch {
	case l.keptCells(rec)[asStamp] != "" && !l.repeatsHeader(rec):
		return wardrobe.Message{}
	case !l.list && l.repeatsHeader(rec):
		return wardrobe.Msg("sheet.repeats_header")
	case !slices.ContainsFunc(rec.cells, hasWords):
		return wardrobe.Msg("sheet.no_words")
	case isTotal(rec.first()), l.isBareTotal(rec):
		return wardrobe.Msg("sheet.total")
	case isNotOwned(section):
		return wardrobe.Msg("sheet.listed_under", "heading", oneLine(section))
	}
	for i, c := range l.columns {
		if strings.HasSuffix(c.key, "status") && isNotOwned(rec.cell(i)) {
			return wardrobe.Msg("sheet.status", "status", oneLine(rec.cell(i)))
		}
	}
	return wardrobe.Message{}
}

func (l *layout) repeatsHeader(rec record) bool {
	n := len(rec.cells)
	return n <= len(l.header) && slices.Equal(rec.cells, l.header[:n]) && !slices.ContainsFunc(l.header[n:], filled)
}

func isTotal(cell string) bool {
	all := wordsOf(cell)
	return len(all) > 0 && len(all) <= 4 && cell[0] != '=' && !namesGarment(cell) &&
		(isOneOf(all[0], known().Lists.TotalStarts) || isOneOf(headerKey(cell), known().Lists.Totals) ||
			len(all) == 2 && isDigits(all[0]) && isOneOf(all[1], known().Lists.Counted))
}

// isBareTotal reports whether the last row of a sheet that is not in our form has no name, and only sums.
func (l *layout) isBareTotal(rec record) bool {
	name := l.position(wardrobe.FieldName)
	if l.own || name < 0 || rec.cell(name) != "" || rec.number != l.body[len(l.body)-1].number {
		return false
	}
	return !slices.ContainsFunc(rec.cells, func(cell string) bool { return !readable(wardrobe.FieldPrice, cell) })
}

func hasWords(cell string) bool {
	return strings.ContainsFunc(cell, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.So, r) })
}
