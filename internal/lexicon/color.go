package lexicon

import (
	"math"
	"strings"
	"sync"

	"github.com/lucasb-eyer/go-colorful"
)

// A hue is a color of the palette.
type hue struct {
	name string
	// shades are the hex colors that count as it; the first is the one shown.
	shades string
	words  string
}

func hues() []hue {
	return []hue{
		{"black", "#1c1c1e #000000", "jet, onyx, ebony, noir"},
		{"white", "#f7f6f2 #ffffff #fffdd0", "off white, ivory, cream, ecru, eggshell, chalk"},
		{"gray", "#8b8d91 #4a4c50 #c4c6c9", "grey, charcoal, silver, slate, ash, graphite, pewter, gunmetal, anthracite"},
		{"beige", "#d6c3a1 #c19a6b #e8dcc4 #b3a58b", "tan, camel, khaki, sand, stone, oatmeal, oat, taupe, nude, champagne, fawn, biscuit"},
		{"brown", "#6f4a2f #3e2a1e #9a6233", "chocolate, cognac, chestnut, mocha, coffee, espresso, caramel, bronze, tobacco, walnut, toffee"},
		{"red", "#c62f2f #ff0000 #e04a40", "scarlet, crimson, cherry, ruby, brick, tomato"},
		{"burgundy", "#6d1f32 #800000 #481620", "maroon, wine, wine red, dark red, oxblood, bordeaux, claret, merlot, berry"},
		{"pink", "#eba3b8 #ff69b4 #d6337f #f6d0d6", "blush, rose, rose gold, fuchsia, magenta, salmon, coral"},
		{"orange", "#e07b2c #ffa500 #b7532a", "rust, terracotta, clay, peach, apricot, copper, tangerine, amber"},
		{"yellow", "#e8c547 #ffff00 #c9a227 #f5e99b", "gold, golden, mustard, lemon, ochre"},
		{"green", "#2f7d4a #00c000 #1c4230 #a5d6b0 #8fa888", "emerald, sage, mint, lime, forest, jade, pistachio"},
		{"olive", "#6b6f3a #808000 #454a2c", "olive green, khaki green, army green, military green, moss, moss green"},
		{"teal", "#1f7f82 #40d0c8 #134e52", "teal blue, teal green, blue green, turquoise, aqua, cyan, petrol, petrol blue"},
		{"blue", "#3b6fb6 #0000ff #a8c8e8 #5b7a9d", "cobalt, indigo, azure, sky, periwinkle, light wash, mid wash"},
		{"navy", "#1f2a4d #000080", "navy blue, dark blue, midnight, midnight blue, dark wash"},
		{"purple", "#6e4a9e #800080 #c3b1e1 #45264f", "violet, lavender, lilac, plum, mauve, aubergine, eggplant"},
	}
}

var colorWords = sync.OnceValue(func() lexicon[string] {
	phrases := map[string]string{}
	for _, h := range hues() {
		phrases[h.name] = h.name + "," + h.words
	}
	return newLexicon(phrases)
})

// ParseColors returns the palette colors that text names, by word or as "#hex",
// in order and once each. It passes over all other words.
func ParseColors(text string) []string {
	var colors []string
	for _, part := range splitList(text) {
		found := colorsAmong(stems(part))
		if strings.HasPrefix(part, "#") {
			if nearest, ok := NearestColor(part); ok {
				found = []string{nearest}
			}
		} else if phraseKey(part) == "denim" {
			found = []string{"blue"}
		}
		for _, color := range found {
			colors = with(colors, color)
		}
	}
	return colors
}

func colorsAmong(words []string) []string {
	var colors []string
	for _, h := range colorWords().find(words) {
		colors = with(colors, h.meaning)
	}
	return colors
}

// NearestColor returns the palette color that looks most like "#rrggbb" or
// "#rgb", and whether hex was one. The "#" may be left out.
func NearestColor(hex string) (string, bool) {
	hex = "#" + strings.TrimPrefix(strings.TrimSpace(hex), "#")
	color, err := colorful.Hex(hex)
	if err != nil {
		return "", false
	}
	nearest, least := "", math.Inf(1)
	for _, h := range hues() {
		for shade := range strings.FieldsSeq(h.shades) {
			c, _ := colorful.Hex(shade) // a test checks every shade
			if distance := color.DistanceCIEDE2000(c); distance < least {
				nearest, least = h.name, distance
			}
		}
	}
	return nearest, true
}
