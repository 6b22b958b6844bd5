package lexicon

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// verbForms returns the other forms that a word would have if it were a verb: "hike" for "hiking", and the reverse.
func verbForms(word string) []string {
	if len(word) < 3 {
		return nil
	}
	if root, ok := strings.CutSuffix(word, "ie"); ok { // the stem of "parties"
		return []string{root + "y"}
	}
	for _, ending := range [...]string{"ing", "ed"} {
		if root, ok := strings.CutSuffix(word, ending); ok && len(root) >= 3 {
			forms := []string{root + "ing", root, root + "e"}
			if last := len(root) - 1; root[last] == root[last-1] {
				forms = append(forms, root[:last])
			}
			return forms
		}
	}
	return []string{strings.TrimSuffix(word, "e") + "ing", word + word[len(word)-1:] + "ing"}
}

// knows reports whether the table has the stem in any form or phrase.
func (t *occasionTable) knows(stem string) bool {
	return t.words[stem] || t.knowsAlone(stem)
}

// knowsAlone reports whether the stem, in any form, is a phrase by itself.
func (t *occasionTable) knowsAlone(stem string) bool {
	return t.senses[stem] != nil || slices.ContainsFunc(verbForms(stem), func(form string) bool { return t.senses[form] != nil })
}

// repeatedChore returns "grouting" for "regrouting", and "" if the word is no chore that is done again.
func (t *occasionTable) repeatedChore(word string) string {
	if chore, ok := strings.CutPrefix(word, "re"); ok {
		for _, form := range append(verbForms(chore), chore) {
			if sense := t.senses[form]; sense != nil && sense.code == wardrobe.CodeDirtyWork {
				return form
			}
		}
	}
	return ""
}

// corrected returns the word of the table that typed repeats, or is a slip for, and the kind of slip.
// If there is none, or two with different meanings are as likely, it returns typed.
func (t *occasionTable) corrected(typed string) (string, slip) {
	if chore := t.repeatedChore(typed); chore != "" {
		return chore, noSlip
	}
	best, likeliest, tied := typed, noSlip, false
	consider := func(word string) {
		switch kind := slipOf(typed, word); {
		case kind == noSlip, !t.believes(kind, word):
		case kind > likeliest:
			best, likeliest, tied = word, kind, false
		case kind == likeliest && word != best:
			a, b := t.senses[best], t.senses[word]
			tied = tied || a == nil || b == nil || a.code != b.code
			best = min(best, word)
		}
	}
	for _, word := range t.singles {
		consider(word)
	}
	if likeliest == noSlip {
		for word := range t.words {
			consider(word)
		}
	}
	if tied {
		return typed, noSlip
	}
	return best, likeliest
}

// believes reports whether a slip is likelier than a real word that the table lacks: "beating" is not "boating".
func (t *occasionTable) believes(kind slip, word string) bool {
	const long = 8
	if t.often[word] {
		return true
	}
	return kind == swappedOrDoubled && len(word) >= 5 || kind >= wrongLetter && len(word) >= long && !strings.HasSuffix(word, "ing")
}

// A slip is a way to mistype a word. The later ones are less often another real word.
type slip int

const (
	noSlip slip = iota
	wrongVowels
	wrongLetter
	lostLetter
	swappedOrDoubled
)

// slipOf returns how typed differs from word. The shorter the word, the fewer slips count.
func slipOf(typed, word string) slip {
	if len(typed) < 4 || len(word) < 3 || typed[0] != word[0] || len(typed) > len(word)+1 || len(word) > len(typed)+1 {
		return noSlip
	}
	same := 1
	for same < min(len(typed), len(word)) && typed[same] == word[same] {
		same++
	}
	got, want, before := typed[same:], word[same:], word[same-1]
	extra, lost := got != "" && got[1:] == want, want != "" && want[1:] == got
	changed := got != "" && want != "" && got[1:] == want[1:]
	swapped := len(got) > 1 && len(want) > 1 && got[0] == want[1] && got[1] == want[0] && got[2:] == want[2:]
	switch {
	case swapped, extra && got[0] == before, lost && want[0] == before:
		return swappedOrDoubled
	case lost && (len(word) >= 5 || isVowel(rune(want[0])) && got != ""):
		return lostLetter
	case extra && len(word) >= 6, changed && (len(word) >= 8 || len(word) >= 7 && isVowel(rune(got[0])) && isVowel(rune(want[0]))):
		return wrongLetter
	case len(word) >= 7 && len(consonants(word)) >= 4 && consonants(typed) == consonants(word):
		return wrongVowels
	}
	return noSlip
}

func isVowel(r rune) bool { return strings.ContainsRune("aeiouy", r) }

// consonants is the same for a word and for that word with the wrong vowels.
func consonants(word string) string {
	return string(slices.DeleteFunc(slices.Compact([]rune(word)), isVowel))
}
