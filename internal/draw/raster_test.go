package draw_test

import (
	"fmt"
	"testing"

	"wardrobe/internal/draw"
	"wardrobe/internal/wardrobe"
)

// pixels counts a drawing's opaque pixels by color.
func pixels(t *testing.T, g wardrobe.Garment, side int) map[string]int {
	t.Helper()
	picture, err := draw.Raster(g, side)
	if err != nil {
		t.Fatal(g.Type, g.Pattern, err)
	}
	counts := map[string]int{}
	for i := 0; i < len(picture.Pix); i += 4 {
		if picture.Pix[i+3] == 0xff {
			counts[fmt.Sprintf("#%x", picture.Pix[i:i+3])]++
		}
	}
	return counts
}

func TestEveryTypeAndPatternIsRasterizedInItsColors(t *testing.T) {
	red, navy := wardrobe.ColorHex("red"), wardrobe.ColorHex("navy")
	for _, info := range wardrobe.Types() {
		if len(pixels(t, wardrobe.Garment{Type: info.Name, Category: info.Category, Colors: []string{"red"}}, 100)) == 0 {
			t.Errorf("%s is blank", info.Name)
		}
	}
	for _, pattern := range []string{"striped", "plaid", "dotted", "floral", "animal", "sparkly", "patterned", "graphic"} {
		g := wardrobe.Garment{Type: "t-shirt", Category: wardrobe.Top, Colors: []string{"red", "navy"}}
		plain := pixels(t, g, 400)
		g.Pattern = pattern
		if got := pixels(t, g, 400); got[red] == 0 || got[red] > plain[red]*99/100 || pattern == "striped" && got[navy] == 0 {
			t.Errorf("%s has %d red pixels and %d navy, and a plain one %d red", pattern, got[red], got[navy], plain[red])
		}
	}
}
