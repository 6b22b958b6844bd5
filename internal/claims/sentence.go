package claims

import (
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// A sentence is a list of terms. Its methods take any index, and find nothing past either end.
type sentence []term

func (s sentence) at(i int) term {
	if i < 0 || i >= len(s) {
		return term{roles: []string{"stop"}}
	}
	return s[i]
}

// is reports whether a term has any of the roles.
func (s sentence) is(i int, roles ...string) bool {
	return slices.ContainsFunc(s.at(i).roles, func(role string) bool { return slices.Contains(roles, role) })
}

func (s sentence) has(roles ...string) bool {
	for i := range s {
		if s.is(i, roles...) {
			return true
		}
	}
	return false
}

func (s sentence) only(kind termKind) sentence {
	return slices.DeleteFunc(slices.Clone(s), func(t term) bool { return t.kind != kind })
}

// skip returns the nearest index after i, in the direction of step, that is not passed over.
func (s sentence) skip(i, step int, passed func(int) bool) int {
	for i += step; i >= 0 && i < len(s) && passed(i); {
		i += step
	}
	return i
}

// clause returns the bounds of the clause that holds a term.
func (s sentence) clause(i int) (start, end int) {
	within := func(j int) bool { return !s.is(j, "stop", "comma", "conjunction") }
	return s.skip(i, -1, within) + 1, s.skip(i, 1, within)
}

// describes reports whether a term can stand between an article and its noun.
func (s sentence) describes(i int) bool {
	return s.at(i).kind == qualityWord || s.is(i, "adjective", "adverb") && !s.is(i, "negates")
}

// modifies is describes with the joints of "navy and white" and "soft, warm".
func (s sentence) modifies(i int) bool {
	return s.describes(i) || s.is(i, "comma", "and") && s.describes(i-1) && s.describes(i+1)
}

// isAboutDressing keeps out what is made of known words but has no bearing on clothes.
func (s sentence) isAboutDressing() bool {
	return s.has("adjective", "style", "time") || slices.ContainsFunc(s, func(t term) bool { return t.kind != plainWord || t.own })
}

// settle gives the words with several senses the one that their neighbors call for.
func (s sentence) settle() {
	for i := range s {
		t, next := &s[i], s.at(i+1)
		switch {
		case t.kind == weatherWord && s.is(i, "adjective") && !s.isOfWeather(i):
			t.kind, t.meaning = plainWord, ""
			if s.is(i, "insulates") && (next.kind == garmentWord || s.is(s.skip(i, -1, s.describes), "copula")) {
				t.kind, t.meaning = qualityWord, "warm"
			}
		case t.meaning == "stays_dry" && strings.HasPrefix(t.text, "stay") && s.hasWeatherAsSubject(i):
			t.meaning = "dry"
		case t.kind == garmentWord && t.named == nil && s.is(i-1, "stop", "comma", "and", "or") && next.text == "the":
			t.kind = plainWord // a verb: "belt the coat"
		case s.is(i, "sometimes_garment") && s.isNoun(i):
			if t.garmentType, _ = lexicon.LookupType(t.text); t.garmentType != nil || t.text == "suit" {
				t.kind, t.meaning = garmentWord, t.text
			}
		case s.is(i, "sometimes_quality") && (next.kind == garmentWord || next.kind == qualityWord):
			t.kind, t.meaning = qualityWord, lexicon.LookupQuality(t.text)
		case s.isRecollection(i):
			t.kind, t.meaning = historyWord, "past"
		}
	}
	for i := range s {
		// In "turtleneck sweater" the last word is the garment.
		if next := s.at(i + 1); s[i].kind == garmentWord && next.kind == garmentWord && s[i].named == nil && next.named == nil {
			s[i].kind, s[i].meaning = qualityWord, "stated"
		}
	}
}

// hasWeatherAsSubject tells "it stays dry" from "you stay dry".
func (s sentence) hasWeatherAsSubject(i int) bool {
	subject := s.skip(i, -1, func(j int) bool { return s.is(j, "auxiliary", "adverb", "copula", "likely", "negates") })
	return s.at(subject).text == "it" || s.is(subject, "time", "ground")
}

// isNoun tells "a silk top" and "the dress" from "top it off" and "the colors suit you".
func (s sentence) isNoun(i int) bool {
	before := s.skip(i, -1, s.describes)
	return (s.is(before, "definite", "indefinite") || s.at(i-1).kind == qualityWord || s.is(before, "and", "comma") && s.at(before-1).kind == garmentWord) &&
		!s.is(i+1, "definite", "indefinite", "object")
}

// isOfWeather tells "a warm day", "it is warm" and "the cold" from "a warm coat" and "stay warm".
func (s sentence) isOfWeather(i int) bool {
	after := s.skip(i, 1, func(j int) bool { return s.modifies(j) || s.at(j).kind == weatherWord || s.is(j, "season") })
	if s.at(after).kind == garmentWord || s.is(after, "style", "indoors") {
		return false
	}
	before := s.skip(i, -1, func(j int) bool {
		return s.modifies(j) || s.is(j, "copula", "auxiliary", "negates", "and") || s.at(j).kind == weatherWord
	})
	switch {
	case s.is(before, "object") && s.at(before).text != "it" || s.is(before, "keeps") && !s.is(before-1, "time", "pronoun"):
		return false
	case s.is(after, "time"), s.is(before, "time"), s.at(after).kind == numberWord, before < 0 && s[i].meaning != "warm" && s[i].meaning != "cool":
		return true
	case s.at(before).text == "it":
		return !s.is(before-1, "keeps") && (len(s[:i].only(garmentWord)) == 0 || !s.is(i, "insulates"))
	}
	return s.at(before).text == "the" && !s.is(after, "noun")
}

// isRecollection finds "have worn", "you loved" and "you like".
func (s sentence) isRecollection(i int) bool {
	before := s.skip(i, -1, func(j int) bool { return s.is(j, "adverb", "negates") || s.at(j).text == "been" })
	past := strings.HasSuffix(s[i].text, "ed") && !strings.HasSuffix(s[i].text, "eed")
	if s.is(before, "have") {
		return s[i].text == "worn" || past && s.at(before-1).text == "you"
	}
	return s.at(before).text == "you" && s[i].kind == plainWord && !s.is(i, "requests") && (past || s.is(i, "likes")) &&
		!s.is(before-1, "keeps", "verb", "supposes", "have", "conjunction")
}

// negator returns the index of the word that denies a term, or -1.
func (s sentence) negator(i int) int {
	alike := func(j int) bool { return s.at(j).kind == s[i].kind }
	listed := s.is(i+1, "stop", "comma", "or", "needed")
	before := s.skip(i, -1, func(j int) bool {
		return !s.is(j, "negates") && (s.describes(j) || s.is(j, "definite", "indefinite", "or", "bridges", "auxiliary") ||
			s[i].kind == weatherWord && s.is(j, "copula") ||
			alike(j) && s.is(j+1, "or", "comma", "and") || listed && s.is(j, "comma", "and") && alike(j-1))
	})
	if s.is(before, "negates") {
		return before
	}
	after := s.skip(i, 1, func(j int) bool { return s.is(j, "copula", "auxiliary", "adverb", "layer") && !s.is(j, "negates") })
	if s.is(after, "dismisses") || s.at(after).text == "not" &&
		s.is(s.skip(after, 1, func(j int) bool { return s.is(j, "copula", "indefinite", "adverb", "filler") }), "needed") {
		return after
	}
	return -1
}

// isSupposed reports whether a term stands under "if" or "in case".
func (s sentence) isSupposed(i int) bool {
	start, _ := s.clause(i)
	return s[start:i].has("supposes") || s.at(start).text == "should" || s.is(i+1, "comma") && s.is(i+2, "supposes")
}

// isAdvised reports whether a garment is only suggested: "add a scarf", "a belt would finish it".
func (s sentence) isAdvised(i int) bool {
	article := s.skip(i, -1, s.modifies)
	carried := s[i].garmentType != nil && s[i].garmentType.Category == wardrobe.Accessory
	if s.is(article, "definite") && (s[article].text != "your" || !carried) {
		return false
	}
	start, end := s.clause(i)
	for j := range i {
		if s.is(j, "advises") && s.at(j-1).kind == plainWord && !s.is(j-1, "noun", "style") || carried && s.is(j, "pairs") && s.is(j-1, "stop", "comma") {
			return true
		}
	}
	return s[start:end].has("might", "supposes") || s[start:i].has("excess") || s.is(article, "indefinite") && s.is(start-1, "comma") && s[:start].has("supposes")
}

// withGarment quotes a quality with the garment that it stands before.
func (s sentence) withGarment(i int) string {
	if t := s.at(s.skip(i, 1, s.modifies)); t.kind == garmentWord {
		return s[i].text + " " + t.text
	}
	return s[i].text
}
