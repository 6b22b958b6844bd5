package catalog

import (
	"slices"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestAnyClothesInDoubtMayBeJeansOrShorts(t *testing.T) {
	for _, guess := range []wardrobe.Category{"", wardrobe.Top, wardrobe.Mid, wardrobe.Outer, wardrobe.Bottom, wardrobe.Dress} {
		types := LikelyTypes(wardrobe.Garment{Category: guess, Uncertain: []wardrobe.Field{wardrobe.FieldCategory}})
		if !slices.Contains(types, "jeans") || !slices.Contains(types, "shorts") || len(types) > 9 {
			t.Errorf("%q offers %v", guess, types)
		}
	}
}

func TestUnknownIsNoMaterial(t *testing.T) {
	g, err := described{Name: "Blue jeans", Type: "jeans", Category: "bottom", Pattern: "n/a", Material: "Unknown", Warmth: 3, Formality: 2}.draft()
	if err != nil || g.Material != "denim" || !g.Assumes(wardrobe.FieldMaterial) || g.Pattern != "solid" {
		t.Errorf("got %+v, %v", g, err)
	}
}
