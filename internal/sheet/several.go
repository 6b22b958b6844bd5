package sheet

import (
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/wardrobe"
)

var garmentSeparators = sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer(";", ",", "|", ",", "\n", ",", " + ", ",") })

// splitGarments parts text that is known to name several garments.
func splitGarments(text string) (parts []string) {
	for part := range strings.SplitSeq(garmentSeparators().Replace(text), ",") {
		part = strings.TrimPrefix(strings.TrimSpace(part), "and ")
		if first, second, _ := strings.Cut(part, " and "); second != "" && isPlain(first) && isPlain(second) {
			parts = append(parts, first, second)
		} else if !isBlank(part) {
			parts = append(parts, part)
		}
	}
	return parts
}

// severalGarments splits "jeans, white tee, Sambas", and leaves "jeans, slim" whole.
func severalGarments(line string) []string {
	if !strings.ContainsAny(line, ",;|+\n") && !strings.Contains(line, " and ") {
		return []string{line}
	}
	parts, garments := splitGarments(line), 0
	for i, part := range parts {
		_, sure := namedType(part, "")
		switch {
		case isSentence(part), i > 0 && isRemark(part), !sure && (i == 0 || !couldBeProduct(part)):
			return []string{line}
		case sure:
			garments++
		}
	}
	if garments < 2 || 2*garments <= len(parts) {
		return []string{line}
	}
	return parts
}

func namesSeveral(cell string) bool { return count(splitGarments(cell), namesGarment) > 1 }

// couldBeProduct tells "Sambas" from "slim", "Blue" and "M".
func couldBeProduct(part string) bool {
	return part != strings.ToLower(part) && len(part) > 3 && couldBeName(part) && !isQuality(strings.ToLower(part))
}

// isRemark spots a part such as "goes with jeans" or "Tops".
func isRemark(part string) bool {
	_, isCategory := categoryOf(part)
	return isCategory && !strings.EqualFold(part, "dress") || hasOneOf(wordsOf(part), known().Lists.Remarks) || strings.Count(part, "(") != strings.Count(part, ")")
}

// splitNames makes a row of each garment, where a cell of names lists several.
func (l *layout) splitNames() {
	at := l.position(wardrobe.FieldName)
	if at < 0 || l.list || l.find(asStatus) != nil {
		return
	}
	// Shops put commas in their titles, so those part garments only where a table has little else.
	separators := ";|\n+"
	if len(l.columns) <= 3 {
		separators += ","
	}
	lists := func(cell string) bool {
		return strings.ContainsAny(cell, ";|\n") && namesSeveral(cell) || strings.ContainsAny(cell, separators) && len(severalGarments(cell)) > 1
	}
	always := len(l.body) > 1 && most(valuesOf(sampleOf(l.body), at), lists)
	var body []record
	for _, rec := range l.body {
		names := []string{rec.cell(at)}
		if cell := names[0]; strings.ContainsAny(cell, separators) && len(body) <= maxRows {
			if parts := splitGarments(cell); len(parts) > 1 && (always || count(parts, isPlain) == len(parts) && !strings.Contains(cell, ",")) {
				names = parts
			}
		}
		for _, name := range names {
			if len(names) > 1 {
				rec.cells = slices.Clone(rec.cells)
				rec.cells[at] = name
			}
			body = append(body, rec)
		}
	}
	l.body = body
}
