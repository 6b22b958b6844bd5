package lexicon

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var terminalCodes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`) })

// cleanText is Printable for text that is stored. It also takes out whole color
// codes, invisible spaces and outer space, and composes accents.
func cleanText(text string) string {
	if strings.ContainsRune(text, '\x1b') {
		text = terminalCodes().ReplaceAllString(text, "")
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\ufeff' || r == '\u200b') {
			return -1
		}
		return r
	}, norm.NFC.String(text)))
}

// oneLine removes control characters and needless space.
func oneLine(text string) string { return strings.Join(strings.Fields(cleanText(text)), " ") }

// splitList splits a cell or flag that holds several values.
func splitList(text string) []string {
	var values []string
	for value := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("|,;/\n", r) }) {
		if value = oneLine(value); value != "" {
			values = append(values, value)
		}
	}
	return values
}
