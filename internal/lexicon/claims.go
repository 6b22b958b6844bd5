package lexicon

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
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

// A Rationale is a model's English reason for an outfit, ready to be read for its claims.
type Rationale struct{ text string }

// NewRationale takes a rationale and the person's own phrases, which claim nothing when it repeats them.
func NewRationale(text string, ownPhrases []string) Rationale {
	text = strings.ToLower(text)
	for _, phrase := range slices.SortedFunc(slices.Values(ownPhrases), func(a, b string) int { return len(b) - len(a) }) {
		text = strings.ReplaceAll(text, strings.ToLower(phrase), "it")
	}
	return Rationale{strings.ReplaceAll(strings.ReplaceAll(text, "’", "'"), "n't", " not")}
}

// UntrueOf returns what the rationale says the outfit has, and none of its garments bears out.
func (r Rationale) UntrueOf(items []wardrobe.Item) (untrue []string) {
	garments := make([]described, len(items))
	for i := range items {
		g := &items[i].Garment
		garments[i] = described{&items[i], FactsOf(g), Stems(strings.Join(append([]string{g.Name, g.Type, g.Material, g.Pattern}, g.Colors...), " "))}
	}
	for _, c := range claimsIn(r.text) {
		if !slices.ContainsFunc(garments, c.holdsFor) && !slices.Contains(untrue, c.String()) {
			untrue = append(untrue, c.String())
		}
	}
	return untrue
}

// claimsIn finds only plain claims:
// what is denied, advised or supposed is no claim.
func claimsIn(text string) []claim {
	var claims []claim
	for _, clause := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(".,;:!?()—–", r) }) {
		words := Words(clause)
		for len(words) > 0 {
			end := 1
			for end < len(words) && !listed(words[end], "starts_clause") {
				end++
			}
			claims = append(claims, claimsOf(asserted(words[:end]))...)
			words = words[end:]
		}
	}
	return claims
}

// asserted returns the part of a clause that states something of the outfit.
func asserted(words []string) []string {
	denied := slices.Contains(words, "not") || slices.Contains(words, "no")
	for i, word := range words {
		// "Or" after a garment is a choice, or the tail of "no coat, scarf or gloves".
		if listed(word, "dismisses") || word == "or" && namesGarment(words, max(i-1, 0)) ||
			denied && listed(word, "needed") || listed(word, "home") && listed(wordAt(words, i-1), "before_home") {
			return nil
		}
	}
	for i, word := range words {
		if listed(word, "ends_assertion") || listed(word, "advises") && !listed(wordAt(words, i+1), "definite") {
			return words[:i]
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

// garmentWords and qualityWords return the stems that bear out a word, or nil if it is not of their kind.
func garmentWords(word string) []string { return sentenceWords()["garments"][Stem(word)] }
func qualityWords(word string) []string { return sentenceWords()["qualities"][word] }

func namesGarment(words []string, i int) bool {
	before, word, after := wordAt(words, i-1), words[i], wordAt(words, i+1)
	// In "shirt dress" and "dress shoes" the last word is the garment.
	if garmentWords(word) == nil || listed(word, "not_garment") || garmentWords(after) != nil || listed(after, "not_after_garment") {
		return false
	}
	return Stem(word) != "dress" || word == "dress" && !listed(after, "not_after_dress") && (listed(before, "before_dress") || qualityWords(before) != nil)
}

func namesQuality(words []string, i int) bool {
	return qualityWords(words[i]) != nil && !listed(wordAt(words, i+1), "not_after_quality")
}

func saysDry(words []string, i int) bool {
	return (words[i] == "dry" || words[i] == "rain") && anyListed(words[max(0, i-3):i], "keeps")
}

// described is a garment of an outfit with all that is known of it.
type described struct {
	*wardrobe.Item
	facts Facts
	stems []string
}

func (d described) says(stems ...string) bool {
	return slices.ContainsFunc(stems, func(stem string) bool { return slices.Contains(d.stems, stem) })
}

// holdsFor reports whether one garment bears out all of the claim.
func (c claim) holdsFor(d described) bool {
	return (c.garment == "" || d.isA(Stem(c.garment))) && !slices.ContainsFunc(c.qualities, func(quality string) bool { return !d.has(quality) })
}

func (d described) has(quality string) bool {
	switch quality {
	case "waterproof", "rainproof":
		return d.Garment.Waterproof
	case "windproof":
		return d.Garment.Windproof
	case staysDry:
		return d.Garment.Waterproof || d.says("umbrella")
	}
	return d.says(qualityWords(quality)...)
}

// isA is generous: people call a parka a coat, and a blazer a jacket.
func (d described) isA(noun string) bool {
	if noun != "dress" && noun != "shorts" && d.says(garmentWords(noun)...) {
		return true
	}
	outer := d.Slot == wardrobe.Outer
	switch noun {
	case "coat", "outerwear":
		return outer
	case "jacket":
		return outer || d.Slot == wardrobe.Mid && !d.facts.Has(Pullover)
	case "raincoat":
		return outer && d.Garment.Waterproof
	case "shirt", "blouse":
		return d.Garment.Category == wardrobe.Top
	case "trouser", "pant", "slack":
		return d.Slot == wardrobe.Bottom && !d.facts.Has(Skirted|Shorts)
	case "dress":
		return d.Slot == wardrobe.Dress
	case "shoe", "footwear":
		return d.Slot == wardrobe.Shoes
	case "hat":
		return d.Slot == wardrobe.Accessory && d.Garment.TypeInfo().Covers == wardrobe.Head
	}
	return d.facts.Has(nounFacts[noun])
}

var nounFacts = map[string]Facts{
	"sweater": Pullover, "jumper": Pullover, "pullover": Pullover, "shorts": Shorts, "skirt": Skirted, "boot": Boot, "sandal": Open, "heel": Heeled,
}
