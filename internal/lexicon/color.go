package lexicon

import (
	"math"
	"strings"
	"sync"

	"github.com/lucasb-eyer/go-colorful"

	"wardrobe/internal/wardrobe"
)

var colorWords = sync.OnceValue(func() phrases[string] {
	index := phrases[string]{}
	for color, list := range sections()["colors"] {
		index.add(color+","+list, color)
	}
	return index
})

// ParseColors returns the palette colors that text names, by word or as "#hex",
// in order and once each. It ignores all other words.
func ParseColors(text string) []string {
	var colors []string
	for _, part := range splitList(text) {
		found := colorsAmong(Stems(part))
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
	color, err := colorful.Hex("#" + strings.TrimPrefix(strings.TrimSpace(hex), "#"))
	if err != nil {
		return "", false
	}
	nearest, least := "", math.Inf(1)
	for _, name := range wardrobe.Palette() {
		for _, shade := range shadesOf(name) {
			c, _ := colorful.Hex(shade) // a test checks every shade
			if distance := color.DistanceCIEDE2000(c); distance < least {
				nearest, least = name, distance
			}
		}
	}
	return nearest, true
}

func shadesOf(color string) []string {
	return append(strings.Fields(sections()["shades"][color]), wardrobe.ColorHex(color))
}
