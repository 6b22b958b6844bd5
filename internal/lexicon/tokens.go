package lexicon

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxPhrase is the most words in any phrase of the vocabulary.
const maxPhrase = 4

// stems splits text into lower-case singular words without accents.
func stems(text string) []string {
	words := strings.Fields(strings.Map(foldRune, norm.NFKD.String(text)))
	for i, word := range words {
		words[i] = singular(word)
	}
	return words
}

func foldRune(r rune) rune {
	switch {
	case unicode.IsLetter(r) || unicode.IsDigit(r):
		return unicode.ToLower(r)
	case r == '\'' || r == '’' || unicode.Is(unicode.Mn, r):
		return -1
	}
	return ' '
}

// singular drops a plural ending, unless the singular means something else.
func singular(word string) string {
	switch word {
	case "shorts", "tights", "flats", "oxfords", "glasses", "cords", "corduroys", "sweats",
		"briefs", "trunks", "shades", "khakis", "boxers", "braces", "sports":
		return word
	}
	for _, ending := range [...]string{"sses", "ches", "shes", "xes"} {
		if strings.HasSuffix(word, ending) {
			return word[:len(word)-2]
		}
	}
	if len(word) < 4 || strings.HasSuffix(word, "ss") {
		return word
	}
	return strings.TrimSuffix(word, "s")
}

// phraseKey is the same for "Trench-Coats" and "trenchcoat".
func phraseKey(text string) string { return strings.Join(stems(text), "") }

// A lexicon gives the meaning of phrases, by their phraseKey.
type lexicon[T any] map[string]T

// newLexicon takes each meaning with its phrases, separated by commas.
func newLexicon[T comparable](phrases map[T]string) lexicon[T] {
	l := lexicon[T]{}
	for meaning, list := range phrases {
		for phrase := range strings.SplitSeq(list, ",") {
			l[phraseKey(phrase)] = meaning
		}
	}
	return l
}

// A hit is a phrase found at words[start:end].
type hit[T any] struct {
	start, end int
	meaning    T
}

// endingAt returns the longest phrase that ends just before words[end].
func (l lexicon[T]) endingAt(words []string, end int) (hit[T], bool) {
	var buffer [64]byte
	for start := max(end-maxPhrase, 0); start < end; start++ {
		key := buffer[:0]
		for _, word := range words[start:end] {
			key = append(key, word...)
		}
		if meaning, ok := l[string(key)]; ok {
			return hit[T]{start, end, meaning}, true
		}
	}
	return hit[T]{}, false
}

// find returns the phrases among words, in order and without overlap. It reads
// from the right, where English keeps the noun.
func (l lexicon[T]) find(words []string) []hit[T] {
	var hits []hit[T]
	for end := len(words); end > 0; end-- {
		if h, ok := l.endingAt(words, end); ok {
			hits = append(hits, h)
			end = h.start + 1
		}
	}
	slices.Reverse(hits)
	return hits
}

// first returns the meaning of the first phrase among words.
func (l lexicon[T]) first(words []string) (meaning T, ok bool) {
	if hits := l.find(words); len(hits) > 0 {
		return hits[0].meaning, true
	}
	return meaning, false
}
