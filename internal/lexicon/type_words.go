package lexicon

import (
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/wardrobe"
)

// findType returns the type that a description names, and how surely. The head
// noun decides ("sweater dress"), and other words may narrow it within its
// family ("denim jacket"). Given a category, it sees only the types of that one.
func findType(words []string, within wardrobe.Category) (*wardrobe.GarmentType, sureness) {
	var head sense
	var headHit hit[[]sense]
	var modifiers []hit[[]sense]
	for _, h := range typeSenses().find(words) {
		if head.sureness == names && slices.ContainsFunc(words[headHit.end:h.start], opensAside) {
			break
		}
		s := h.meaning[0]
		switch {
		case namesGear(words, h.end):
		case (s.Category == wardrobe.Accessory || s.sureness != names) && describesPart(words, h.end):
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
func TypeIn(text string) (t *wardrobe.GarmentType, sure bool) {
	t, sureness := findType(stems(text), "")
	return t, sureness == names
}

// narrow returns the most specific kind of t that any of the hits means.
func narrow(t *wardrobe.GarmentType, hits []hit[[]sense], within wardrobe.Category) *wardrobe.GarmentType {
	best := sense{t, narrows}
	for _, h := range hits {
		for _, s := range h.meaning {
			if s.GarmentType != t && s.KindOf(t) && s.sureness >= best.sureness && (within == "" || s.Category == within) {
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

var categoryWords = sync.OnceValue(func() lexicon[wardrobe.Category] {
	return newLexicon(map[wardrobe.Category]string{
		wardrobe.Top:       "top",
		wardrobe.Mid:       "mid, mid layer, layer",
		wardrobe.Bottom:    "bottom, bottomwear",
		wardrobe.Dress:     "dress, one piece, full body, all in one, all body",
		wardrobe.Outer:     "outer, outerwear, outwear, outer layer",
		wardrobe.Shoes:     "shoes, footwear",
		wardrobe.Accessory: "accessory, accessories",
	})
})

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
		var sure sureness
		if row, sure = findType(stems(text), ""); sure != names {
			return strings.TrimSpace(text), nil
		}
	}
	return row.Name, row
}

// sureness is how firmly a phrase names a type.
type sureness int

const (
	// narrows only picks a type out within a family: "denim", of jackets.
	narrows sureness = iota
	// suggests names a type if nothing surer does: "flannel".
	suggests
	names
)

// A sense is one thing that a phrase can mean.
type sense struct {
	*wardrobe.GarmentType
	sureness sureness
}

// typeSenses has the surest sense of each phrase first.
var typeSenses = sync.OnceValue(func() lexicon[[]sense] {
	senses := lexicon[[]sense]{}
	for _, row := range wardrobe.Types() {
		t, _ := wardrobe.TypeNamed(row.Name)
		for _, phrase := range append([]string{t.Name}, t.Aliases...) {
			s := sense{t, names}
			switch phrase[0] {
			case '+':
				s.sureness = narrows
			case '~':
				s.sureness = suggests
			}
			key := phraseKey(phrase)
			senses[key] = append(senses[key], s)
			slices.SortStableFunc(senses[key], func(a, b sense) int { return int(b.sureness - a.sureness) })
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
	if senses := typeSenses()[phraseKey(name)]; len(senses) > 0 && senses[0].sureness > narrows {
		return senses[0].GarmentType, true
	}
	return nil, false
}
