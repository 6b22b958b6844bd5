package sheet

import (
	"slices"
	"strings"
	"unicode"

	"wardrobe/internal/wardrobe"
)

// notAGarment says why a row gives no garment though nothing is wrong with it, or returns "".
func (l *layout) notAGarment(rec record, section string) string {
	switch {
	case l.keptCells(rec)[asStamp] != "" && !l.repeatsHeader(rec):
		return ""
	case !l.list && l.repeatsHeader(rec):
		return "it repeats the header row"
	case !slices.ContainsFunc(rec.cells, hasWords):
		return "it holds no words"
	case isTotal(rec.first()), l.isBareTotal(rec):
		return "it is a total"
	case isNotOwned(section):
		return "it is listed under " + oneLine(section)
	}
	for i, c := range l.columns {
		if strings.HasSuffix(c.key, "status") && isNotOwned(rec.cell(i)) {
			return "its status is " + oneLine(rec.cell(i))
		}
	}
	return ""
}

func (l *layout) repeatsHeader(rec record) bool {
	n := len(rec.cells)
	return n <= len(l.header) && slices.Equal(rec.cells, l.header[:n]) && !slices.ContainsFunc(l.header[n:], filled)
}

func isTotal(cell string) bool {
	all := words(cell)
	return len(all) > 0 && len(all) <= 4 && cell[0] != '=' && !namesGarment(cell) &&
		(isOneOf(all[0], "total totals subtotal totale totaal") || isOneOf(headerKey(cell), "grandtotal sum summe gesamt gesamtsumme average") ||
			len(all) == 2 && isDigits(all[0]) && isOneOf(all[1], "items pieces garments"))
}

// isBareTotal reports whether the last row of somebody else's form has no name, and only sums.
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
