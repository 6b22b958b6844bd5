package sheet

import (
	"strings"
	"sync"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// translate puts in English the words of text that it knows.
func translate(text string) string {
	all := wordsOf(text)
	for i, word := range all {
		all[i] = translateWord(word)
	}
	return phrases().Replace(strings.Join(all, " "))
}

// phrases corrects what word-by-word translation gets wrong.
var phrases = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer("blue navy", "navy", "kurze trousers", "shorts", "trousers corto", "shorts")
})

// translateWord allows for endings, and for German compounds, whose last part decides.
func translateWord(word string) string {
	const shortestPart, longestWord = 4, 30
	for start := 0; len(word) <= longestWord && (start == 0 || len(word)-start >= shortestPart); start = max(start+1, 3) {
		for _, ending := range [...]string{"", "s", "e", "n", "es", "er", "en"} {
			stem, ok := strings.CutSuffix(word[start:], ending)
			if english := known().English[stem]; ok && english != "" && (start == 0 || isOneOf(stem, known().Lists.Compounds)) {
				return english
			}
		}
	}
	return word
}

func categoryOf(text string) (wardrobe.Category, bool) {
	if c, ok := lexicon.ParseCategory(text); ok {
		return c, true
	}
	if c := known().Categories[strings.Join(wordsOf(text), "")]; c != "" {
		return wardrobe.Category(c), true
	}
	return lexicon.ParseCategory(translate(text))
}

func colorsIn(text string) []string {
	if isCode := strings.Contains(text, "#"); isCode || !strings.ContainsAny(text, " ,/") {
		if colors := lexicon.ParseColors(text); isCode || len(colors) > 0 {
			return colors
		}
	}
	var colors []string
	for _, part := range splitValues(text) {
		colors = append(colors, lexicon.ParseColors(translate(part))...)
	}
	return colors
}
