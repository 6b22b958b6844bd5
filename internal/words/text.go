package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// OneLine makes outside text safe to show and store: one line, with no control
// or invisible characters, cut to at most limit bytes.
func OneLine(text string, limit int) string {
	const ellipsis = "…"
	text = strings.Join(strings.Fields(strings.Map(printable, text)), " ")
	if len(text) <= limit {
		return text
	}
	if limit < len(ellipsis) {
		return ""
	}
	return strings.ToValidUTF8(text[:limit-len(ellipsis)], "") + ellipsis
}

func printable(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == utf8.RuneError:
		return -1
	}
	return r
}
