package lexicon

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A token is a stemmed word of an occasion, or "," for a mark of punctuation.
type token struct {
	stem string
	// start and end locate it in the text, with the articles before it.
	start, end int
	// name says that it is a possessive or a number, which need not be known.
	name bool
	// slip says that the stem is a correction of what was typed.
	slip bool
}

var (
	tokenPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`[\pL\pN\pM'’]+|[-=]+>|→|[,;!?()&+/]|[.:](?:\s|$)|\s[-–—]+\s`)
	})
	signWords = map[string]string{"&": "and", "/": "and", "+": "plus", "→": "then"}
	articles  = []string{"a", "an", "the", "my", "our", "your", "his", "her", "their", "some", "this", "that"}
)

func tokenize(text string) (tokens []token) {
	start := -1
	for _, at := range tokenPattern().FindAllStringIndex(text, -1) {
		if start < 0 {
			start = at[0]
		}
		raw := text[at[0]:at[1]]
		t := token{stem: Stem(strings.Join(Words(raw), "")), start: start, end: at[1]}
		switch {
		case slices.Contains(articles, strings.ToLower(raw)):
			continue
		case signWords[raw] != "":
			t.stem = signWords[raw]
		case strings.HasSuffix(raw, ">"):
			t.stem = "then"
		case t.stem == "":
			t.stem = ","
		default:
			t.name = unicode.IsDigit(rune(t.stem[0])) || strings.ContainsAny(raw, "'’")
		}
		tokens, start = append(tokens, t), -1
	}
	return tokens
}

func keyOf(tokens []token) string {
	var key strings.Builder
	for _, t := range tokens {
		key.WriteString(t.stem)
	}
	return key.String()
}

// OccasionKey is the same for two spellings of an occasion that are read alike, such as
// "the stand-up" and "Standup". It is empty for a text without words.
func OccasionKey(text string) string {
	return keyOf(slices.DeleteFunc(tokenize(text), func(t token) bool { return t.stem == "," }))
}

// An occasionTerm is a phrase of the table or of the owner's, or one unknown word.
type occasionTerm struct {
	occasionSense
	start, end int
	footing    footing
}

// footing is how firmly the typed words stand for a phrase.
type footing int

const (
	severalWords footing = iota
	oneWord
	otherForm  // "raving" for "rave"
	misspelled // "funreal" for "funeral"
)

// terms reads tokens from the left, always taking the longest phrase. An owner's phrase hides the table's.
func (t *occasionTable) terms(tokens []token, taught phrases[*occasionSense]) (terms []occasionTerm) {
	for i := range tokens {
		person := i > 0 && tokens[i-1].stem == "with"
		if stem := tokens[i].stem; !person && !tokens[i].name && !t.knows(stem) && !isTaught(stem, taught) {
			tokens[i].stem = t.corrected(stem)
			tokens[i].slip = tokens[i].stem != stem
		}
	}
	for len(tokens) > 0 {
		sense, n := t.senseAt(tokens, taught)
		terms = append(terms, occasionTerm{sense, tokens[0].start, tokens[n-1].end, t.footingOf(tokens[:n])})
		tokens = tokens[n:]
	}
	return terms
}

func (t *occasionTable) footingOf(phrase []token) footing {
	switch {
	case len(phrase) > 1:
		return severalWords
	case phrase[0].slip:
		return misspelled
	case t.senses[phrase[0].stem] == nil:
		return otherForm
	}
	return oneWord
}

// anyones returns the tokens with "someone" for each person, or nil if they name none.
func (t *occasionTable) anyones(tokens []token) (general []token) {
	for i := range tokens {
		if t.people[tokens[i].stem] {
			if general == nil {
				general = slices.Clone(tokens)
			}
			general[i].stem = "someone"
		}
	}
	return general
}

func isTaught(stem string, taught phrases[*occasionSense]) bool {
	for key := range taught {
		if strings.Contains(key, stem) {
			return true
		}
	}
	return false
}

// senseAt returns the meaning of the phrase that tokens start with, and its length.
func (t *occasionTable) senseAt(tokens []token, taught phrases[*occasionSense]) (occasionSense, int) {
	const longest = 8
	tokens = tokens[:min(len(tokens), longest)]
	sense, n := t.literalSenseAt(tokens, taught)
	if general := t.anyones(tokens); general != nil {
		if other, length := t.literalSenseAt(general, nil); length > n {
			return other, length
		}
	}
	return sense, n
}

func (t *occasionTable) literalSenseAt(tokens []token, taught phrases[*occasionSense]) (occasionSense, int) {
	first := tokens[0]
	if first.stem == "," {
		return occasionSense{role: comma}, 1
	}
	forms := append([]string{first.stem}, verbForms(first.stem)...)
	for n := len(tokens); n > 0; n-- {
		rest := keyOf(tokens[1:n])
		if n > 2 && tokens[n-2].name && t.senses[first.stem+rest] == nil { // "celebration of Joan's life", "meeting Sam's parents"
			rest = keyOf(tokens[1:n-2]) + tokens[n-1].stem
		}
		for _, form := range forms {
			if sense := taught[form+rest]; sense != nil {
				return *sense, n
			}
			if sense := t.senses[form+rest]; sense != nil {
				return *sense, n
			}
		}
	}
	if first.name {
		return occasionSense{role: plain}, 1
	}
	return occasionSense{}, 1
}
