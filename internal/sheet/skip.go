package sheet

import (
	"slices"
	"strings"
	"unicode"

	"wardrobe/internal/wardrobe"
)

// skipReason says why a row that has no fault is not a garment. It is zero for a garment.
func (l *layout) skipReason(rec record, in section) wardrobe.Message {
	switch {
	case l.keptCells(rec)[asStamp] != "" && !l.repeatsHeader(rec):
		return wardrobe.Message{}
	case !l.list && l.repeatsHeader(rec):
		return wardrobe.Msg("sheet.repeats_header")
	case !slices.ContainsFunc(rec.cells, hasWords):
		return wardrobe.Msg("sheet.no_words")
	case isTotal(rec.first()), !l.own && isTotal(rec.cell(l.position(wardrobe.FieldName))), l.isBareTotal(rec):
		return wardrobe.Msg("sheet.total")
	case isGone(in.unowned):
		return wardrobe.Msg("sheet.listed_under", "heading", oneLine(in.unowned))
	case l.list && isProse(rec.first()):
		return wardrobe.Msg("sheet.sentence")
	case l.list && strings.HasPrefix(withoutMarker(rec.first()), "~~") && strings.HasSuffix(rec.first(), "~~"):
		return wardrobe.Msg("sheet.crossed_out")
	}
	for i, c := range l.columns {
		if c.tellsStatus() && isGone(rec.cell(i)) {
			return wardrobe.Msg("sheet.status", "status", oneLine(rec.cell(i)))
		}
	}
	return wardrobe.Message{}
}

// isProse reports whether a line is a sentence between the garments, and not a garment with a remark.
func isProse(line string) bool {
	line, _ = cutLinks(line)
	name, _ := cutRemark(line)
	return isSentence(name) && !listMarker().MatchString(line) && strings.ContainsAny(line[len(line)-1:], ".!?")
}

func (c *column) tellsStatus() bool {
	return c.meaning != ignored && (strings.HasSuffix(c.key, "status") || isOneOf(c.key, known().Lists.Statuses))
}

// statusOf returns Wishlist or Retired if a heading or a cell of the row says so, and else Draft.
func (l *layout) statusOf(rec record, in section) wardrobe.Status {
	for i, c := range l.columns {
		cell := rec.cell(i)
		tells := c.tellsStatus() || c.meaning == wardrobe.FieldCategory || c.meaning == wardrobe.FieldType || c.meaning == wardrobe.FieldTags
		switch {
		case isBlank(cell) || c.meaning == ignored:
		case tells && slices.ContainsFunc(splitValues(cell), isWanted), c.key == "owned" && answerIn(cell) == "no", isWanted(c.key) && answerIn(cell) == "yes":
			return wardrobe.Wishlist
		case c.tellsStatus() && strings.EqualFold(cell, string(wardrobe.Retired)), slices.Contains(wardrobe.RetirementFields(), c.meaning),
			isOneOf(c.key, known().Lists.Retired) && answerIn(cell) == "yes":
			return wardrobe.Retired
		}
	}
	if isWanted(in.unowned) {
		return wardrobe.Wishlist
	}
	return wardrobe.Draft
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
