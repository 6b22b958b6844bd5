package draw

import (
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func named(t *testing.T, name string) wardrobe.Garment {
	t.Helper()
	g, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: name})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestEveryTypeIsDrawnAsWellFormedSVG(t *testing.T) {
	distinct := map[string]bool{}
	for _, info := range wardrobe.Types() {
		svg := new(Page).Garment(wardrobe.Garment{Type: info.Name, Category: info.Category})
		if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || !strings.Contains(svg, "<path") {
			t.Errorf("%s: %v in %s", info.Name, err, svg)
		}
		distinct[svg] = true
	}
	if len(distinct) < 60 {
		t.Errorf("only %d shapes are in use", len(distinct))
	}
}

func TestEveryNameAndLayerInTheShapesFileMeansSomething(t *testing.T) {
	for key, strokes := range shapes() {
		name, _, _ := strings.Cut(key, "/")
		_, isType := lexicon.LookupType(name)
		if _, isCategory := lexicon.ParseCategory(name); !isType && !isCategory && name[0] != '+' {
			t.Errorf("%q is no type or category", name)
		}
		for _, s := range strokes {
			if (paints{}).attributes(s.layer) == "" {
				t.Errorf("%s has the unknown layer %q", key, s.layer)
			}
		}
	}
}

func TestTheNameChoosesTheCut(t *testing.T) {
	for name, want := range map[string]string{
		"workout tank": "tank top", "sleeveless bodysuit": "tank top", "sleeveless polo": "tank top",
		"sleeveless blouse": "tank top", "short sleeve blouse": "blouse/short", "chelsea boots": "boots", "tuxedo jacket": "blazer",
	} {
		if g := named(t, name); fmt.Sprint(shapeOf(&g)) != fmt.Sprint(shapes()[want]) {
			t.Errorf("%s is not drawn as %s", name, want)
		}
	}
}

func TestADrawingHasTheGarmentsColorsAndNoneOfItsText(t *testing.T) {
	g := named(t, "navy and white striped t-shirt")
	if svg := new(Page).Garment(g); !strings.Contains(svg, "<pattern") || !strings.Contains(svg, wardrobe.ColorHex("navy")) || !strings.Contains(svg, wardrobe.ColorHex("white")) {
		t.Errorf("no navy and white stripes in %s", svg)
	}
	const hostile = `"><script>`
	if svg := new(Page).Garment(wardrobe.Garment{Name: hostile, Type: hostile, Pattern: hostile, Colors: []string{hostile}}); strings.Contains(svg, "script") {
		t.Errorf("text reached %s", svg)
	}
}

func TestEachDrawingOnAPageHasAPatternOfItsOwn(t *testing.T) {
	var page Page
	seen := map[string]bool{}
	for range 3 {
		svg := page.Garment(named(t, "plaid shirt"))
		_, rest, _ := strings.Cut(svg, `<pattern id="`)
		id, _, _ := strings.Cut(rest, `"`)
		if seen[id] || !strings.Contains(svg, "url(#"+id+")") {
			t.Errorf("the pattern %q is shared or unused in %s", id, svg)
		}
		seen[id] = true
	}
}

func TestAGarmentOfNoCategoryIsAHanger(t *testing.T) {
	if got := shapeOf(&wardrobe.Garment{Name: "Thing"}); len(got) == 0 || fmt.Sprint(got) != fmt.Sprint(shapes()["+hanger"]) {
		t.Errorf("it is drawn as %v", got)
	}
}
