package guards

import (
	"slices"
	"strings"
)

// claim is something that a rationale says the outfit has: a garment, some
// qualities, or a garment with those qualities.
type claim struct {
	qualities []string
	garment   string
}

// staysDry is the quality claimed by "keeps you dry" and "keeps the rain off".
const staysDry = "keeping dry"

func (c claim) String() string {
	return strings.TrimSpace(strings.Join(c.qualities, " ") + " " + c.garment)
}

// readable puts a rationale in lower case, with "it" for each of the phrases to
// pass over, and "not" for "n't".
func readable(rationale string, passOver []string) string {
	text := strings.ToLower(rationale)
	for _, phrase := range passOver {
		text = strings.ReplaceAll(text, strings.ToLower(phrase), "it")
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "’", "'"), "n't", " not")
}

// claimsIn reads what readable makes of an English rationale. It errs toward
// silence: what is denied, advised or supposed is no claim.
func claimsIn(text string) []claim {
	var claims []claim
	for _, clause := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(".,;:!?()—–", r) }) {
		words := wordsOf(clause)
		for len(words) > 0 {
			end := 1
			for end < len(words) && !startsClause(words[end]) {
				end++
			}
			claims = append(claims, claimsOf(asserted(words[:end]))...)
			words = words[end:]
		}
	}
	return claims
}

func startsClause(word string) bool {
	switch word {
	case "but", "so", "while", "because", "since", "though", "although", "yet":
		return true
	}
	return false
}

// asserted returns the part of a clause that states something of the outfit.
func asserted(words []string) []string {
	denied := slices.Contains(words, "not") || slices.Contains(words, "no")
	for i, word := range words {
		switch word {
		case "unnecessary", "optional", "overkill", "unavailable", "missing":
			return nil
		case "or":
			// A choice of garments, or the tail of "no coat, scarf or gloves".
			if namesGarment(words, max(i-1, 0)) {
				return nil
			}
		case "needed", "necessary", "required", "available":
			if denied {
				return nil
			}
		case "home", "behind":
			if oneOf(wordAt(words, i-1), "at stay stays left") {
				return nil
			}
		}
	}
	for i, word := range words {
		switch word {
		case "no", "not", "never", "none", "nothing", "nor", "neither", "without", "instead", "than", "unlike", "skip", "skips", "skipping",
			"leave", "leaving", "avoid", "avoids", "avoiding", "lack", "lacks", "lacking", "if", "unless", "could", "might", "consider", "swap", "too":
			return words[:i]
		case "take", "bring", "add", "grab", "pack", "carry", "throw", "want":
			if !oneOf(wordAt(words, i+1), "the your this these") {
				return words[:i]
			}
		}
	}
	return words
}

// claimsOf binds each run of qualities to the garment that directly follows it.
func claimsOf(words []string) []claim {
	var claims []claim
	var pending []string
	for i, word := range words {
		switch {
		case namesGarment(words, i):
			claims, pending = append(claims, claim{pending, word}), nil
		case namesQuality(words, i):
			pending = append(pending, word)
		default:
			claims, pending = appendApart(claims, pending), nil
			if saysDry(words, i) {
				claims = append(claims, claim{qualities: []string{staysDry}})
			}
		}
	}
	return appendApart(claims, pending)
}

func appendApart(claims []claim, qualities []string) []claim {
	for _, quality := range qualities {
		claims = append(claims, claim{qualities: []string{quality}})
	}
	return claims
}

func namesGarment(words []string, i int) bool {
	before, word, after := wordAt(words, i-1), words[i], wordAt(words, i+1)
	if _, known := garmentKin(singular(word)); !known || oneOf(word, "short tight slack heel flat pump") {
		return false
	}
	// In "shirt dress" and "dress shoes" the last word is the garment.
	if _, compound := garmentKin(singular(after)); compound || oneOf(after, "weather season free") {
		return false
	}
	if singular(word) == "dress" {
		return word == "dress" && !oneOf(after, "code up down") && (oneOf(before, "a the this your midi maxi summer wrap") || qualityKin(before) != "")
	}
	return true
}

func namesQuality(words []string, i int) bool {
	return qualityKin(words[i]) != "" && !oneOf(wordAt(words, i+1), "sky skies day morning afternoon weather clouds tie")
}

func saysDry(words []string, i int) bool {
	keeps := slices.ContainsFunc(words[max(0, i-3):i], func(w string) bool { return oneOf(w, "keep keeps keeping") })
	return keeps && (words[i] == "dry" || words[i] == "rain")
}
