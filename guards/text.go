package guards

import (
	"slices"
	"strings"
	"unicode"
)

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), partsWords)
}

func partsWords(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// mentions reports whether a garment's name, type or material has one of the words.
func mentions(p *Piece, words ...string) bool {
	for _, text := range [...]string{p.Name, p.Type, p.Material} {
		for word := range strings.FieldsFuncSeq(text, partsWords) {
			if slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) }) {
				return true
			}
		}
	}
	return false
}

// wordAt returns "" past either end.
func wordAt(words []string, i int) string {
	if i < 0 || i >= len(words) {
		return ""
	}
	return words[i]
}

// oneOf reports whether a word is in a list that is parted by spaces.
func oneOf(word, list string) bool {
	for candidate := range strings.FieldsSeq(list) {
		if word == candidate {
			return true
		}
	}
	return false
}
