package lexicon

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wardrobe/internal/wardrobe"
)

// withinSentence returns an occasion as it is written within a sentence. It keeps the owner's capitals,
// but for one that only starts the text: "Work" is "work", and "Eid" and "Lake District" stay.
func withinSentence(text string, taught phrases[*occasionSense]) string {
	lower := strings.ToLower(text)
	if _, isCode := wardrobe.LookupDressCode(lower); isCode || lower == text {
		return lower
	}
	first, rest, _ := strings.Cut(text, " ")
	proper := func(stem string) bool {
		return occasions().proper[stem] || !occasions().knowsAlone(stem) && !isTaught(stem, taught) && !slices.Contains(articles, stem)
	}
	startsName := startsUpper(rest) && !slices.Contains(articles, strings.ToLower(first)) && !strings.HasSuffix(first, ",")
	if startsName || first == "I" || strings.ContainsAny(first, "'’") || strings.ContainsFunc(first[1:], unicode.IsUpper) || slices.ContainsFunc(Stems(first), proper) {
		return text
	}
	return strings.ToLower(first) + text[len(first):]
}

func startsUpper(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

func isFirstPerson(word string) bool {
	return word == "I" || strings.HasPrefix(word, "I'") || strings.HasPrefix(word, "I’")
}

// withoutNames leaves out the words with a capital, so that "with Amber" asks for no color.
func withoutNames(text string) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(text), func(word string) bool { return startsUpper(word) && !isFirstPerson(word) }), " ")
}

// capitalsMarkNames reports whether some word is in lower case. If none is, a capital says nothing.
func capitalsMarkNames(text string) bool {
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return unicode.IsLower(first)
	})
}
