package sheet

import (
	"slices"
	"strings"
	"unicode"

	"wardrobe/internal/lexicon"
)

// wordsOf is lexicon.Words, except that an apostrophe ends a word, as in the French "l'écharpe".
func wordsOf(text string) []string {
	return lexicon.Words(strings.ReplaceAll(strings.ReplaceAll(text, "’", " "), "'", " "))
}

// splitValues splits a cell that holds several values.
func splitValues(cell string) []string {
	values := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune("|,;/>\n", r) })
	for i := range values {
		values[i] = strings.TrimSpace(values[i])
	}
	return slices.DeleteFunc(values, isBlank)
}

// isBlank reports whether a cell is empty or says that it is.
func isBlank(cell string) bool {
	return cell == "" || len(cell) <= len("unknown") && isOneOf(strings.ToLower(cell), known().Lists.Blanks)
}

// oneLine removes line breaks, invisible characters and needless space.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) }), " ")
}
