package sheet

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// words splits text into lower-case words without accents.
func words(text string) []string {
	return strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		case unicode.Is(unicode.Mn, r):
			return -1
		}
		return ' '
	}, norm.NFKD.String(text)))
}

// isOneOf reports whether word is among the space-separated ones.
func isOneOf(word, list string) bool {
	for other := range strings.FieldsSeq(list) {
		if other == word {
			return true
		}
	}
	return false
}

// byWord turns meanings with their space-separated words into a lookup.
func byWord[T comparable](meanings map[T]string) map[string]T {
	lookup := map[string]T{}
	for meaning, list := range meanings {
		for word := range strings.FieldsSeq(list) {
			lookup[word] = meaning
		}
	}
	return lookup
}

// splitValues parts a cell that holds several values.
func splitValues(cell string) []string {
	values := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune("|,;/>\n", r) })
	for i := range values {
		values[i] = strings.TrimSpace(values[i])
	}
	return slices.DeleteFunc(values, isBlank)
}

// isBlank reports whether a cell is empty or says that it is.
func isBlank(cell string) bool {
	if len(cell) > len("unknown") {
		return false
	}
	switch strings.ToLower(cell) {
	case "", "-", "--", "–", "—", "?", "n/a", "na", "#n/a", "nan", "null", "unknown":
		return true
	}
	return false
}

// oneLine makes text fit to be shown.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) }), " ")
}
