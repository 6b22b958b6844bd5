package lexicon

import (
	"slices"
	"strings"
)

// maxPhrase is the most words in any phrase of the tables.
const maxPhrase = 4

// phraseKey is the same for "Trench-Coats" and "trenchcoat".
func phraseKey(text string) string { return strings.Join(Stems(text), "") }

// phrases has the meaning of each phrase, by its phraseKey.
type phrases[T any] map[string]T

// add gives one meaning to a list from a table.
func (p phrases[T]) add(list string, meaning T) {
	for _, phrase := range entries(list) {
		p[phraseKey(phrase)] = meaning
	}
}

// A hit is a phrase found at words[start:end].
type hit[T any] struct {
	start, end int
	meaning    T
}

// endingAt returns the longest phrase that ends just before words[end].
func (p phrases[T]) endingAt(words []string, end int) (hit[T], bool) {
	var buffer [64]byte
	for start := max(end-maxPhrase, 0); start < end; start++ {
		key := buffer[:0]
		for _, word := range words[start:end] {
			key = append(key, word...)
		}
		if meaning, ok := p[string(key)]; ok {
			return hit[T]{start, end, meaning}, true
		}
	}
	return hit[T]{}, false
}

// find returns the phrases among stemmed words, in order and without overlap. It
// reads from the right, because an English noun follows its modifiers.
func (p phrases[T]) find(words []string) []hit[T] {
	var hits []hit[T]
	for end := len(words); end > 0; end-- {
		if h, ok := p.endingAt(words, end); ok {
			hits = append(hits, h)
			end = h.start + 1
		}
	}
	slices.Reverse(hits)
	return hits
}
