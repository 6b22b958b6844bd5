package lexicon

import (
	"cmp"

	"wardrobe/internal/wardrobe"
)

var (
	patternWords  = section[string]("patterns")
	materialWords = section[string]("materials")
)

// PatternIn returns the pattern that text names, or "".
func PatternIn(text string) string { return patternAmong(Stems(text)) }

// patternAmong returns the most specific pattern that the words name, or "".
func patternAmong(words []string) string {
	pattern := ""
	for _, h := range patternWords().find(words) {
		if pattern == "" || pattern == wardrobe.Solid || pattern == "patterned" {
			pattern = h.meaning
		}
	}
	return pattern
}

// materialAmong returns the first material that the words name, or "".
func materialAmong(words []string) string {
	for _, h := range materialWords().find(words) {
		if h.meaning != "" {
			return h.meaning
		}
	}
	return ""
}

// LookupQuality returns the color, material or pattern that the whole of a phrase names, or "".
func LookupQuality(phrase string) string {
	key := phraseKey(phrase)
	return cmp.Or(colorWords()[key], materialWords()[key], patternWords()[key])
}
