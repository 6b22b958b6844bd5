package wardrobe

import (
	"slices"
	"strings"
	"sync"
)

// findType returns the type that a description names, and how surely. The head
// noun decides ("sweater dress"), and other words may narrow it within its
// family ("denim jacket"). Given a category, it sees only the types of that one.
func findType(words []string, within Category) (*GarmentType, sureness) {
	var head sense
	var headHit hit[[]sense]
	var modifiers []hit[[]sense]
	for _, h := range table().senses.find(words) {
		if head.sureness == names && slices.ContainsFunc(words[headHit.end:h.start], opensAside) {
			break
		}
		s := h.meaning[0]
		switch {
		case namesGear(words, h.end):
		case (s.Category == Accessory || s.sureness != names) && describesPart(words, h.end):
		case s.sureness > narrows && s.sureness >= head.sureness && (within == "" || s.Category == within):
			modifiers = append(modifiers, headHit)
			head, headHit = s, h
		default:
			modifiers = append(modifiers, h)
		}
	}
	if head.GarmentType == nil {
		return nil, narrows
	}
	return narrow(head.GarmentType, modifiers, within), head.sureness
}

// TypeIn returns the type that a description names, or nil, and whether a word
// names it outright: "flannel" only suggests a shirt.
func TypeIn(text string) (t *GarmentType, sure bool) {
	t, sureness := findType(stems(text), "")
	return t, sureness == names
}

// narrow returns the most specific kind of t that any of the hits means.
func narrow(t *GarmentType, hits []hit[[]sense], within Category) *GarmentType {
	best := sense{t, narrows}
	for _, h := range hits {
		for _, s := range h.meaning {
			if s.GarmentType != t && s.kindOf(t) && s.sureness >= best.sureness && (within == "" || s.Category == within) {
				best = s
			}
		}
	}
	if best.GarmentType == t {
		return t
	}
	return narrow(best.GarmentType, hits, within)
}

// opensAside reports whether what follows the word is not the garment itself:
// "coat with belt".
func opensAside(word string) bool {
	switch word {
	case "with", "w", "in", "for", "from", "by", "featuring":
		return true
	}
	return false
}

// describesPart reports whether words[next] turns the word before it into a
// detail of something else: "cap sleeve", "tie dye", "fur trim".
func describesPart(words []string, next int) bool {
	if next == len(words) {
		return false
	}
	switch words[next] {
	case "sleeve", "sleeved", "dye", "dyed", "neck", "waist", "front", "back", "detail", "toe", "hem", "collar", "trim", "loop", "lined":
		return true
	}
	return false
}

// namesGear reports whether words[next] makes a thing for keeping clothes of the
// word before it: "shoe rack", "coat hanger".
func namesGear(words []string, next int) bool {
	return next < len(words) &&
		slices.Contains([]string{"rack", "hanger", "polish", "cleaner", "organizer", "organiser", "stretcher", "horn", "shaver"}, words[next])
}

var categoryWords = sync.OnceValue(func() lexicon[Category] {
	return newLexicon(map[Category]string{
		Top:       "top",
		Mid:       "mid, mid layer, layer",
		Bottom:    "bottom, bottomwear",
		Dress:     "dress, one piece, full body, all in one, all body",
		Outer:     "outer, outerwear, outwear, outer layer",
		Shoes:     "shoes, footwear",
		Accessory: "accessory, accessories",
	})
})

// ParseCategory reads a category's name or a usual word for it, such as
// "Outerwear" or "Tops".
func ParseCategory(text string) (Category, bool) {
	c, ok := categoryWords()[phraseKey(text)]
	return c, ok
}

// typeOf returns the type for what a person typed as one: its row if the table
// knows the words, and otherwise only the words.
func typeOf(text string) (name string, row *GarmentType) {
	row, ok := LookupType(text)
	if !ok {
		var sure sureness
		if row, sure = findType(stems(text), ""); sure != names {
			return strings.TrimSpace(text), nil
		}
	}
	return row.Name, row
}
