package draw

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// typeLengths has the types whose length is not their category's. A type that is
// not here takes the length of the first of its families that is.
var typeLengths = map[string]int{
	"crop top": 5, "sports bra": 4, "corset": 5, "camisole": 6, "tunic": 9, "bodysuit": 8,
	"shrug": 5, "duster": 11, "kimono": 9,
	"shorts": 5, "swim trunks": 5, "skort": 5, "mini skirt": 5, "skirt": 7, "midi skirt": 8, "maxi skirt": 10, "culottes": 8,
	"mini dress": 10, "romper": 10, "swimsuit": 8, "maxi dress": 14, "gown": 14, "abaya": 14, "sari": 14, "jumpsuit": 14, "overalls": 14,
	"coat": 11, "peacoat": 9, "parka": 10, "raincoat": 10, "cape": 9, "jacket": 8,
	"boots": 5, "knee-high boots": 6, "rain boots": 6,
	"scarf": 5, "tights": 6, "tie": 5, "umbrella": 5, "bag": 4,
}

var categoryLengths = map[wardrobe.Category]int{
	wardrobe.Top: 7, wardrobe.Mid: 7, wardrobe.Outer: 8, wardrobe.Bottom: 10, wardrobe.Dress: 12, wardrobe.Shoes: 4, wardrobe.Accessory: 3,
}

// Length returns about how long a garment is when laid flat, in decimeters. Small
// things count as a little longer than they are, so that they can be made out.
func Length(g *wardrobe.Garment) int {
	t := g.TypeInfo()
	for _, name := range slices.Concat([]string{t.Name}, t.Families) {
		if length, ok := typeLengths[name]; ok && t.Category == g.Category {
			return length
		}
	}
	return max(categoryLengths[g.Category], categoryLengths[wardrobe.Accessory])
}
