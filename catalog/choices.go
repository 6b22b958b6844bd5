package catalog

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/lucasb-eyer/go-colorful"

	"wardrobe/internal/wardrobe"
)

// LikelyTypes returns up to nine types that a draft is often of when the recognizer
// ranks none. It returns none if neither type nor category is in doubt.
func LikelyTypes(g wardrobe.Garment) []string {
	switch {
	case g.Doubts(wardrobe.FieldCategory):
		return acrossCategories(g.Category)
	case g.Doubts(wardrobe.FieldType):
		return commonTypes(g.Category)
	}
	return nil
}

func commonTypes(c wardrobe.Category) []string {
	return map[wardrobe.Category][]string{
		wardrobe.Top:       {"t-shirt", "long-sleeve top", "shirt", "blouse", "polo shirt", "tank top", "sweater", "sweatshirt", "hoodie"},
		wardrobe.Mid:       {"blazer", "cardigan", "fleece", "zip hoodie", "overshirt", "vest", "suit jacket"},
		wardrobe.Bottom:    {"jeans", "trousers", "chinos", "dress pants", "sweatpants", "leggings", "shorts", "skirt"},
		wardrobe.Dress:     {"dress", "sundress", "maxi dress", "sweater dress", "cocktail dress", "jumpsuit", "romper"},
		wardrobe.Outer:     {"windbreaker", "denim jacket", "leather jacket", "rain jacket", "trench coat", "overcoat", "puffer jacket", "parka", "fleece"},
		wardrobe.Shoes:     {"sneakers", "running shoes", "sandals", "flats", "loafers", "dress shoes", "heels", "ankle boots", "snow boots"},
		wardrobe.Accessory: {"beanie", "cap", "sun hat", "hat", "scarf", "gloves", "belt", "bag"},
	}[c]
}

// acrossCategories returns types of the guessed category, and of those that are mistaken for it.
func acrossCategories(guess wardrobe.Category) []string {
	switch guess {
	case wardrobe.Top:
		return []string{"t-shirt", "shirt", "sweater", "cardigan", "jacket", "dress", "skirt", "jeans", "shorts"}
	case wardrobe.Mid, wardrobe.Outer:
		return []string{"shirt", "sweater", "cardigan", "blazer", "jacket", "coat", "dress", "jeans", "shorts"}
	case wardrobe.Bottom:
		return []string{"jeans", "trousers", "shorts", "skirt", "dress", "t-shirt", "tank top", "sweater", "jacket"}
	case wardrobe.Dress:
		return []string{"dress", "jumpsuit", "skirt", "t-shirt", "blouse", "cardigan", "coat", "jeans", "shorts"}
	case wardrobe.Shoes:
		return []string{"sneakers", "sandals", "dress shoes", "heels", "ankle boots", "hat", "bag", "shorts", "t-shirt"}
	case wardrobe.Accessory:
		return []string{"beanie", "cap", "hat", "scarf", "bag", "sneakers", "skirt", "shorts", "t-shirt"}
	}
	return []string{"t-shirt", "shirt", "sweater", "jeans", "shorts", "dress", "jacket", "sneakers", "scarf"}
}

// commonPatterns is in the order of how often clothes have them.
func commonPatterns() []string {
	return []string{wardrobe.Solid, "graphic", "patterned", "striped", "floral", "plaid"}
}

// similarColors has the palette for each of its colors, nearest first.
var similarColors = sync.OnceValue(func() map[string][]string {
	similar := map[string][]string{"": wardrobe.Palette()}
	for _, name := range wardrobe.Palette() {
		similar[name] = slices.SortedStableFunc(slices.Values(wardrobe.Palette()), func(a, b string) int {
			return cmp.Compare(colorDistance(name, a), colorDistance(name, b))
		})
	}
	return similar
})

// colorDistance counts lightness for little, because a room's light changes it most.
func colorDistance(a, b string) float64 {
	const lightnessWeight = 0.3
	lab := func(name string) (l, a, b float64) {
		c, _ := colorful.Hex(wardrobe.ColorHex(name)) // every color of the palette has one
		return c.Lab()
	}
	l1, a1, b1 := lab(a)
	l2, a2, b2 := lab(b)
	return math.Hypot(lightnessWeight*(l1-l2), math.Hypot(a1-a2, b1-b2))
}
