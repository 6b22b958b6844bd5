package weather

import (
	"strings"

	"wardrobe/internal/wardrobe"
)

// plainText makes text from a server or a model fit to show: one line of at
// most limit characters, with nothing that a terminal would act on.
func plainText(text string, limit int) string {
	runes := []rune(strings.Join(strings.Fields(wardrobe.Printable(text)), " "))
	if len(runes) > limit {
		return strings.TrimSpace(string(runes[:limit-1])) + "…"
	}
	return string(runes)
}
