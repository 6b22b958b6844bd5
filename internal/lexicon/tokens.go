package lexicon

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Words splits text into lower-case words without accents or apostrophes.
func Words(text string) []string { return strings.Fields(fold(text)) }

// fold replaces everything between words with spaces.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		case r == '\'' || r == '’' || r > unicode.MaxASCII && unicode.Is(unicode.Mn, r):
			return -1
		}
		return ' '
	}, norm.NFKD.String(text))
}

// Stems is Words with each word stemmed.
func Stems(text string) []string {
	words := Words(text)
	for i, word := range words {
		words[i] = Stem(word)
	}
	return words
}

var unstemmed = spellings("unstemmed")

// Stem drops the plural ending of a word from Words. Compare stems only with other stems.
//
// A general stemmer removes too much for clothes: "coated jeans" would name a coat,
// and "shorts" would be the same word as "short".
func Stem(word string) string {
	if len(word) < 4 || !strings.HasSuffix(word, "s") || strings.HasSuffix(word, "ss") || unstemmed()[word] > 0 {
		return word
	}
	for _, ending := range [...]string{"sses", "ches", "shes", "xes"} {
		if strings.HasSuffix(word, ending) {
			return word[:len(word)-2]
		}
	}
	return word[:len(word)-1]
}
