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
	// start and end locate it in the text, with the articles before it, and word is where it starts without them.
	start, word, end int
	// capital says that it has one, in a text whose capitals mark names.
	capital bool
	// noun says that it is a plural, or follows an article or another noun.
	noun bool
	// name says that it is a possessive or a number, which need not be known.
	name bool
	// slip says that the stem is a correction of what was typed.
	slip bool
}

var (
	tokenPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(clockPattern + `|\b[wW]/|[\pL\pN\pM'’]+|[-=]+>|→|[,;!?()&+/]|[.:](?:\s|$)|\s[-–—]+\s`)
	})
	signWords = map[string]string{"&": "and", "/": "and", "+": "plus", "→": "then", "w/": "with", "W/": "with", "w": "with"}
	articles  = []string{"a", "an", "the", "my", "our", "your", "his", "her", "their", "some", "this", "that"}
)

func tokenize(text string) (tokens []token) {
	start, marksNames := -1, capitalsMarkNames(text)
	for _, at := range tokenPattern().FindAllStringIndex(text, -1) {
		if start < 0 {
			start = at[0]
		}
		raw := text[at[0]:at[1]]
		word := strings.Join(Words(raw), "")
		t := token{stem: Stem(word), start: start, word: at[0], end: at[1], capital: marksNames && startsUpper(raw) && !isFirstPerson(raw)}
		t.noun = start < at[0] || t.stem != word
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
	capital    bool
	// verb says that it ends in "-ing" and has an object: "replacing the panels".
	verb bool
}

// footing is how firmly the typed words stand for a phrase.
type footing int

const (
	severalWords footing = iota
	oneWord
	otherForm  // "raving" for "rave"
	misspelled // "funreal" for "funeral"
	lookalike  // "the tiles" for "tiling": as likely another word
)

// terms reads a text from the left, taking the longest phrase. An owner's phrase hides the table's.
func (t *occasionTable) terms(text string, taught phrases[*occasionSense]) (terms []occasionTerm) {
	tokens := tokenize(text)
	t.correct(tokens, taught)
	for i, n := 0, 0; i < len(tokens); i += n {
		var sense occasionSense
		sense, n = t.phraseAt(tokens[i:], taught)
		if n == 1 && !sense.taught {
			sense = t.inContext(text, tokens, i, sense)
		}
		if i > 0 && terms[len(terms)-1].role >= general { // "grocery haul"
			tokens[i].noun = true
		}
		footing := t.footingOf(tokens[i : i+n])
		if n > 1 && sense.role >= ask && !sense.taught && t.isPreposition(tokens[i+n-1]) {
			n-- // the "at" of "interviewing at" still ends the subject
		}
		last := tokens[i+n-1]
		terms = append(terms, occasionTerm{
			occasionSense: sense, start: tokens[i].start, end: last.end, footing: footing, capital: tokens[i].capital,
			verb: strings.HasSuffix(last.stem, "ing") && i+n < len(tokens) && tokens[i+n].start < tokens[i+n].word,
		})
	}
	return terms
}

// inContext returns the sense that a single word has where it stands.
func (t *occasionTable) inContext(text string, tokens []token, at int, sense occasionSense) occasionSense {
	switch code := timeOfDay(text, tokens, at); {
	case code != "":
		return occasionSense{role: mark, code: code}
	case t.isName(tokens, at, sense):
		return occasionSense{role: plain}
	case sense.role == event && tokens[at].capital && at > 0 && tokens[at-1].stem == "in": // "work in Ascot"
		sense.role = place
	}
	return sense
}

// correct mends the slips among the tokens. A name within the text is seldom one.
func (t *occasionTable) correct(tokens []token, taught phrases[*occasionSense]) {
	for i, typed := range tokens {
		if i > 0 && tokens[i-1].stem == "with" || typed.name || t.knows(typed.stem) || isTaught(typed.stem, taught) {
			continue
		}
		if stem, kind := t.corrected(typed.stem); i == 0 || !typed.capital || kind == swappedOrDoubled {
			tokens[i].stem, tokens[i].slip = stem, kind != noSlip
		}
	}
}

func (t *occasionTable) roleOf(word token) role {
	if sense := t.senses[word.stem]; sense != nil {
		return sense.role
	}
	return unknown
}

func (t *occasionTable) isPreposition(word token) bool {
	r := t.roleOf(word)
	return r >= atWord && r <= linkWord
}

func (t *occasionTable) footingOf(phrase []token) footing {
	first := phrase[0]
	switch {
	case len(phrase) > 1:
		return severalWords
	case first.slip:
		return misspelled
	case t.senses[first.stem] != nil:
		return oneWord
	case first.noun && !strings.HasSuffix(first.stem, "ing") && !strings.HasSuffix(first.stem, "ie"):
		return lookalike
	}
	return otherForm
}

func isTaught(stem string, taught phrases[*occasionSense]) bool {
	for key := range taught {
		if strings.Contains(key, stem) {
			return true
		}
	}
	return false
}

// phraseAt is senseAt, but leaves the end of a phrase to a better one that starts there:
// "son's passing" yields to "passing out parade", and "at the rugby" to "rugby club".
func (t *occasionTable) phraseAt(tokens []token, taught phrases[*occasionSense]) (occasionSense, int) {
	sense, n := t.senseAt(tokens, taught)
	for i := 1; i < n && !sense.taught; i++ {
		other, length := t.senseAt(tokens[i:], taught)
		better := other.role >= min(sense.role, event) && (length > n || length == n && other.role > sense.role && other.role != about)
		if i+length > n && (better || i == 1 && other.role >= ask && t.isPreposition(tokens[0])) {
			return t.senseAt(tokens[:i], taught)
		}
	}
	return sense, n
}

// senseAt returns the meaning of the longest phrase that tokens start with, and its length.
func (t *occasionTable) senseAt(tokens []token, taught phrases[*occasionSense]) (occasionSense, int) {
	const longest = 8
	tokens = tokens[:min(len(tokens), longest)]
	sense, n := t.literalSenseAt(tokens, taught)
	if general, read := t.anyones(tokens); general != nil {
		if other, length := t.literalSenseAt(general, nil); length > 1 && read[length-1] > n {
			return other, read[length-1]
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
