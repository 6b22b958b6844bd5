package catalog

import (
	"slices"
	"testing"

	"wardrobe/catalog/recognize"
	"wardrobe/internal/lexicon"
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

func TestAnUnsureLayerHasANameThatFollowsItsCorrections(t *testing.T) {
	g := draftOf(t, "a.jpg", recognize.Result{Type: recognize.AnyLayer, Category: wardrobe.Mid, Colors: []string{"navy"}})
	if got := brief(g); got != "Navy cardigan: cardigan mid [navy], doubts [type category colors]" {
		t.Errorf("got %q", got)
	}
	g, err := lexicon.Edit(g, wardrobe.Edits{wardrobe.FieldColors: "black"})
	if err != nil || g.Name != "Black cardigan" {
		t.Fatalf("got %q, %v", g.Name, err)
	}
	for _, choice := range LikelyTypes(g) {
		if chosen, err := lexicon.Edit(g, wardrobe.Edits{wardrobe.FieldType: choice}); err != nil || chosen.Name != "Black "+choice || chosen.Doubts(wardrobe.FieldCategory) {
			t.Errorf("choosing %s gave %q, %v", choice, brief(chosen), err)
		}
	}
}
