package guards

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Grounding names the guard whose warning means that the rationale must not be shown.
const Grounding = "grounding"

// grounding warns of a rationale that claims what the garments or the forecast lack.
func (c *Checker) grounding(t *trial) []objection {
	const mostNamed = 3
	if t.SkipRationale {
		return nil
	}
	if strings.TrimSpace(t.Rationale) == "" {
		return warn("", wardrobe.Msg("guard.no_rationale"))
	}
	facts, text := factsOf(t.look), readable(t.Rationale, c.ownWords(t.look))
	var untrue []string
	for _, claim := range claimsIn(text) {
		if quoted := strconv.Quote(claim.String()); !claim.holds(facts) && !slices.Contains(untrue, quoted) {
			untrue = append(untrue, quoted)
		}
	}
	untrue = append(untrue, c.othersNamed(t)...)
	if len(untrue) > 0 {
		return warn("", wardrobe.Msg("guard.untrue_of_outfit", "claims", untrue[:min(len(untrue), mostNamed)]))
	}
	if untrue = c.untrueWeather(text); len(untrue) > 0 {
		return warn("", wardrobe.Msg("guard.untrue_of_forecast", "claims", untrue[:min(len(untrue), mostNamed)]))
	}
	return nil
}

// othersNamed returns the ids in a rationale of garments that are not in its outfit.
func (c *Checker) othersNamed(t *trial) []string {
	var ids []string
	for word := range strings.FieldsFuncSeq(t.Rationale, partsWords) {
		if c.Piece(word) != nil && strings.ContainsFunc(word, unicode.IsDigit) && !slices.Contains(t.GarmentIDs, word) && !slices.Contains(ids, word) {
			ids = append(ids, word)
		}
	}
	return ids
}

// ownWords returns the person's own phrases, which claim nothing when repeated:
// a "white wedding", a "coat-check ticket tee".
func (c *Checker) ownWords(look Look) []string {
	occasion := c.brief.Occasion.Name
	phrases := []string{"“" + occasion + "”"}
	if strings.Contains(occasion, " ") {
		phrases = append(phrases, occasion)
	}
	for _, w := range look {
		phrases = append(phrases, "the "+words.Label(w.Garment))
	}
	slices.SortFunc(phrases, func(a, b string) int { return len(b) - len(a) })
	return phrases
}

// fact is what is known of one garment, as words.
type fact struct {
	Worn
	words []string
}

func factsOf(look Look) []fact {
	facts := make([]fact, len(look))
	for i, w := range look {
		words := wordsOf(strings.Join([]string{w.Name, w.Type, w.Material, w.Pattern, strings.Join(w.Colors, " ")}, " "))
		for j := range words {
			words[j] = singular(words[j])
		}
		facts[i] = fact{w, words}
	}
	return facts
}

func (f fact) says(words string) bool {
	for word := range strings.FieldsSeq(words) {
		if slices.Contains(f.words, word) {
			return true
		}
	}
	return false
}

// holds reports whether one garment bears out all of the claim. Where the claim
// lists several colors, as in "the navy and white tee", each is a claim apart.
func (c claim) holds(facts []fact) bool {
	return slices.ContainsFunc(facts, func(f fact) bool {
		if c.garment != "" && !f.isA(singular(c.garment)) {
			return false
		}
		return !slices.ContainsFunc(c.qualities, func(quality string) bool { return !f.has(quality) })
	})
}

func (f fact) has(quality string) bool {
	switch quality {
	case "waterproof", "rainproof":
		return f.Waterproof
	case "windproof":
		return f.Windproof
	case staysDry:
		return f.Waterproof || f.says("umbrella")
	}
	return f.says(quality) || f.says(qualityKin(quality))
}

// isA is generous: people call a parka a coat, and a blazer a jacket.
func (f fact) isA(noun string) bool {
	if kin, _ := garmentKin(noun); f.says(noun) && noun != "dress" && noun != "short" || f.says(kin) {
		return true
	}
	switch noun {
	case "coat", "outerwear":
		return f.Slot == wardrobe.Outer
	case "jacket":
		return f.Slot == wardrobe.Outer || f.Slot == wardrobe.Mid && !f.Is(wardrobe.Pullover)
	case "raincoat":
		return f.Slot == wardrobe.Outer && f.Waterproof
	case "sweater", "jumper", "pullover":
		return f.Is(wardrobe.Pullover)
	case "shirt", "blouse":
		return f.Category == wardrobe.Top
	case "trouser", "pant", "slack":
		return f.Slot == wardrobe.Bottom && !f.Is(wardrobe.Skirted) && !f.Is(wardrobe.Shorts)
	case "short":
		return f.Is(wardrobe.Shorts)
	case "skirt":
		return f.Is(wardrobe.Skirted)
	case "dress":
		return f.Slot == wardrobe.Dress
	case "shoe", "footwear":
		return f.Slot == wardrobe.Shoes
	case "boot":
		return f.Is(wardrobe.Boot)
	case "sandal":
		return f.Is(wardrobe.Open)
	case "heel":
		return f.Is(wardrobe.Heeled)
	case "hat":
		return f.Place() == wardrobe.Head
	}
	return false
}
