package weather

import (
	"strings"
	"unicode"
)

// plainText makes text from a server or a model fit to show: one line of at
// most limit characters, with nothing that a terminal would act on.
func plainText(text string, limit int) string {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, text)
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > limit {
		return strings.TrimSpace(string(runes[:limit-1])) + "…"
	}
	return string(runes)
}
