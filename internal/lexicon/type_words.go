package lexicon

import (
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/wardrobe"
)

// findType returns the type that a description names, and how certainly. The head
// noun decides ("sweater dress"), and other words may narrow it within its
// family ("denim jacket"). Given a category, it sees only the types of that one.
func findType(words []string, within wardrobe.Category) (*wardrobe.GarmentType, certainty) {
	var head sense
	var headHit hit[[]sense]
	var modifiers []hit[[]sense]
	for _, h := range typeSenses().find(words) {
		if head.certainty == definite && slices.ContainsFunc(words[headHit.end:h.start], func(word string) bool { return prepositions()[word] }) {
			break
		}
		s, next := h.meaning[0], ""
		if h.end < len(words) {
			next = words[h.end]
		}
		switch {
		case equipmentWords()[next]:
		case (s.Category == wardrobe.Accessory || s.certainty != definite) && partWords()[next]:
		case s.certainty > modifier && s.certainty >= head.certainty && (within == "" || s.Category == within):
			modifiers = append(modifiers, headHit)
			head, headHit = s, h
		default:
			modifiers = append(modifiers, h)
		}
	}
	if head.GarmentType == nil {
		return nil, modifier
	}
	return narrow(head.GarmentType, modifiers, within), head.certainty
}

// TypeIn returns the type that a description names, or nil, and whether a word
// names it outright: "flannel" only suggests a shirt.
func TypeIn(text string) (t *wardrobe.GarmentType, sure bool) { return TypeWithin(text, "") }

// TypeWithin is TypeIn among the types of one category, or for "" of all.
func TypeWithin(text string, category wardrobe.Category) (t *wardrobe.GarmentType, sure bool) {
	t, level := findType(Stems(text), category)
	return t, level == definite
}

// narrow returns the most specific kind of t that any of the hits means.
func narrow(t *wardrobe.GarmentType, hits []hit[[]sense], within wardrobe.Category) *wardrobe.GarmentType {
	best := sense{t, modifier}
	for _, h := range hits {
		for _, s := range h.meaning {
			if s.GarmentType != t && s.KindOf(t) && s.certainty >= best.certainty && (within == "" || s.Category == within) {
				best = s
			}
		}
	}
	if best.GarmentType == t {
		return t
	}
	return narrow(best.GarmentType, hits, within)
}

var (
	prepositions   = wordList("prepositions")
	partWords      = wordList("parts")
	equipmentWords = wordList("equipment")
	categoryWords  = section[wardrobe.Category]("categories")
)

// ParseCategory reads a category's name or a usual word for it, such as
// "Outerwear" or "Tops".
func ParseCategory(text string) (wardrobe.Category, bool) {
	c, ok := categoryWords()[phraseKey(text)]
	return c, ok
}

// typeOf returns the type for what a person typed as one: its row if the table
// knows the words, and otherwise only the words.
func typeOf(text string) (name string, row *wardrobe.GarmentType) {
	row, ok := LookupType(text)
	if !ok {
		var sure certainty
		if row, sure = findType(Stems(text), ""); sure != definite {
			return strings.TrimSpace(text), nil
		}
	}
	return row.Name, row
}

// certainty is how firmly a phrase names a type.
type certainty int

const (
	// A modifier only picks a type within a family: "denim", among jackets.
	modifier certainty = iota
	// A likely phrase names a type if no definite one does: "flannel".
	likely
	definite
)

// A sense is one thing that a phrase can mean.
type sense struct {
	*wardrobe.GarmentType
	certainty certainty
}

// typeSenses has the most certain sense of each phrase first.
var typeSenses = sync.OnceValue(func() phrases[[]sense] {
	senses := phrases[[]sense]{}
	for _, row := range wardrobe.Types() {
		t, _ := wardrobe.TypeNamed(row.Name)
		for _, phrase := range append([]string{t.Name}, t.Aliases...) {
			s := sense{t, definite}
			switch phrase[0] {
			case '+':
				s.certainty = modifier
			case '~':
				s.certainty = likely
			}
			key := phraseKey(phrase)
			senses[key] = append(senses[key], s)
			slices.SortStableFunc(senses[key], func(a, b sense) int { return int(b.certainty - a.certainty) })
		}
	}
	return senses
})

// LookupType finds a type by its name or an alias, whatever the case, hyphens
// or number. The result must not be changed.
func LookupType(name string) (*wardrobe.GarmentType, bool) {
	if t, ok := wardrobe.TypeNamed(name); ok {
		return t, true
	}
	if senses := typeSenses()[phraseKey(name)]; len(senses) > 0 && senses[0].certainty > modifier {
		return senses[0].GarmentType, true
	}
	return nil, false
}
