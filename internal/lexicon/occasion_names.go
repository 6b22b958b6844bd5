package lexicon

import (
	"strings"

	"wardrobe/internal/wardrobe"
)

// isName reports whether the token at an index, which has that sense, only names a person or a place.
func (t *occasionTable) isName(tokens []token, at int, sense occasionSense) bool {
	word, next := tokens[at], token{}
	if at+1 < len(tokens) {
		next = tokens[at+1]
	}
	switch {
	case !word.capital, sense.role != unknown && sense.role < ask:
		return false
	case word.name: // "Cole's birthday" and "lunch at Carol's", but not "lunch at Nando's"
		return t.roleOf(next) >= social || at > 0 && !t.proper[word.stem] && sense.code != wardrobe.CodeErrands && sense.code != wardrobe.CodeCasual
	case at == 0:
		return false
	}
	before := tokens[at-1]
	if sense.role == unknown { // "exploring Savannah", "taking Priya to lunch"
		return t.roleOf(before) >= general && strings.HasSuffix(before.stem, "ing") ||
			t.roleOf(before) == plain && word.start == word.word && t.isPreposition(next)
	}
	otherForm := t.senses[word.stem] == nil && !strings.HasSuffix(word.stem, "ing") // "Sue" is not suing
	address := t.isPreposition(before) && next.capital && next.start == next.word && t.landmarks[next.stem]
	return otherForm || address || t.isCompany(tokens, at) && !t.people[word.stem] && !next.capital
}

// isCompany reports whether the token at an index is in a list of names after "with": "with Tom and Ash".
func (t *occasionTable) isCompany(tokens []token, at int) bool {
	for at >= 2 && t.roleOf(tokens[at-1]) == andWord && tokens[at-2].capital {
		at -= 2
	}
	return at > 0 && t.roleOf(tokens[at-1]) == withWord
}

// anyones returns the tokens with one "someone" for each person ("Aunt May"), and how many tokens are read after each.
func (t *occasionTable) anyones(tokens []token) (general []token, read []int) {
	found := false
	for i, next := range tokens {
		known := t.senses[next.stem] != nil || t.senses[keyOf(tokens[i:min(i+2, len(tokens))])] != nil
		introduced := i > 0 && (t.people[tokens[i-1].stem] || tokens[i-1].stem == "meeting" && next.start == next.word && t.roleOf(next) != mark && !t.proper[next.stem])
		if t.people[next.stem] || next.capital && (!known || introduced) {
			found, next.stem, next.name = true, "someone", false
			if last := len(general) - 1; last >= 0 && general[last].stem == next.stem {
				general, read = general[:last], read[:last]
			}
		}
		general, read = append(general, next), append(read, i+1)
	}
	if !found {
		return nil, nil
	}
	return general, read
}
