package draw

import (
	_ "embed" // for the shapes
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

//go:embed shapes.txt
var shapesFile string

// stroke is one path of a shape. shapes.txt describes the layers.
type stroke struct {
	layer, path string
	mirrored    bool
}

var shapes = sync.OnceValue(func() map[string][]stroke {
	byName := map[string][]stroke{}
	var names []string
	for line := range strings.Lines(shapesFile) {
		text := strings.TrimSpace(line)
		switch {
		case text == "" || text[0] == '#':
		case strings.HasSuffix(text, ":"):
			names = strings.Split(strings.TrimSuffix(text, ":"), ", ")
		default:
			strokes := readStrokes(text, byName)
			for _, name := range names {
				byName[name] = append(byName[name], strokes...)
			}
		}
	}
	return byName
})

func readStrokes(line string, earlier map[string][]stroke) []stroke {
	layer, rest, _ := strings.Cut(line, " ")
	if layer != "with" {
		layer, once := strings.CutPrefix(layer, "1")
		return []stroke{{layer, rest, !once}}
	}
	var strokes []stroke
	for part := range strings.FieldsSeq(rest) {
		strokes = append(strokes, earlier[part]...)
	}
	return strokes
}

// shapeOf returns the most exact shape that there is for a garment, or else a hanger.
func shapeOf(g *wardrobe.Garment) []stroke {
	info, cut := g.TypeInfo(), cutOf(lexicon.FactsOf(g))
	for _, name := range slices.Concat([]string{info.Name}, info.Families, []string{string(g.Category)}) {
		for _, key := range []string{name + cut, name} {
			if shape, ok := shapes()[key]; ok {
				return shape
			}
		}
	}
	return shapes()["+hanger"]
}

func cutOf(facts lexicon.Facts) string {
	switch {
	case facts.Has(lexicon.Skirted) && !facts.Has(lexicon.BareLegs):
		return "/long"
	case facts.Has(lexicon.Sleeveless):
		return "/bare"
	case facts.Has(lexicon.ShortSleeved):
		return "/short"
	}
	return "/full"
}
