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
	if folded, ok := foldASCII(text); ok {
		return folded
	}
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

// foldASCII is fold for the plain text that most names are, at a fraction of the cost.
func foldASCII(text string) (folded string, ok bool) {
	var buffer [64]byte
	letters := buffer[:0]
	for i := range len(text) {
		switch c := text[i]; {
		case c > unicode.MaxASCII:
			return "", false
		case 'a' <= c && c <= 'z', '0' <= c && c <= '9':
			letters = append(letters, c)
		case 'A' <= c && c <= 'Z':
			letters = append(letters, c-'A'+'a')
		case c != '\'':
			letters = append(letters, ' ')
		}
	}
	if string(letters) == text {
		return text, true
	}
	return string(letters), true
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
