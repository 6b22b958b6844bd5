package wardrobe

import (
	"strings"
	"unicode"
)

// Printable removes the characters with which text could steer a terminal or
// reorder a line. Newlines and tabs stay.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, text)
}

// Shorten ends text that is over so many bytes with an ellipsis, after a whole character.
func Shorten(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
