package lexicon

import (
	"slices"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestTypeRowsAreSound(t *testing.T) {
	places := []wardrobe.BodyPlace{"", wardrobe.Head, wardrobe.Hair, wardrobe.Eyes, wardrobe.Ears, wardrobe.Neck, wardrobe.Collar, wardrobe.Torso, wardrobe.Waist, wardrobe.Wrist, wardrobe.Hands, wardrobe.Fingers, wardrobe.Legs, wardrobe.Feet, wardrobe.Bag, wardrobe.Carried}
	for _, row := range wardrobe.Types() {
		g, err := NewGarment(wardrobe.Edits{wardrobe.FieldName: row.Name})
		if err != nil || g.Type != row.Name || g.Category != row.Category || g.Warmth != row.Warmth || g.Formality != row.Formality {
			t.Errorf("the name %q gives %+v, %v", row.Name, g, err)
		}
		if row.Category != wardrobe.Accessory && (row.Clo <= 0 || row.Covers != "") || !slices.Contains(places, row.Covers) {
			t.Errorf("%s: clo %v, covers %q", row.Name, row.Clo, row.Covers)
		}
		for _, trait := range row.Traits {
			if factNamed[trait] == 0 {
				t.Errorf("%s: unknown trait %q", row.Name, trait)
			}
		}
		for _, occasion := range row.Occasions {
			if !slices.Contains(append(wardrobe.Occasions(), wardrobe.OnlyPinned), occasion) {
				t.Errorf("%s: unknown occasion %q", row.Name, occasion)
			}
		}
		for _, family := range row.Families {
			if broader, ok := wardrobe.TypeNamed(family); !ok || broader.KindOf(&row) {
				t.Errorf("%s: family %q is missing or circular", row.Name, family)
			}
		}
		for _, alias := range row.Aliases {
			if alias[0] == '+' {
				continue // it names no type by itself
			}
			if found, ok := LookupType(alias); !ok || found.Name != row.Name {
				t.Errorf("%s: its alias %q finds %v", row.Name, alias, found)
			}
		}
	}
}

func TestLookupType(t *testing.T) {
	for text, want := range map[string]string{
		"Pea Coats": "peacoat", "JUMPER": "sweater", "tshirts": "t-shirt", "dresses": "dress", "trouser": "trousers",
		"wellies": "rain boots", "oxfords": "dress shoes", "haori": "", "leather": "", "": "",
	} {
		got := ""
		if row, ok := LookupType(text); ok {
			got = row.Name
		}
		if got != want {
			t.Errorf("LookupType(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestTypeInfoFollowsTheCategory(t *testing.T) {
	for _, c := range append(wardrobe.Categories(), "") {
		for _, name := range []string{"haori", "sandals"} {
			g := wardrobe.Garment{Type: name, Category: c}
			if got := g.TypeInfo(); got.Category != c || got.Is(wardrobe.Open) != (c == wardrobe.Shoes && name == "sandals") {
				t.Errorf("%s as %q: %+v", name, c, got)
			}
		}
	}
}

func TestCloFollowsWarmth(t *testing.T) {
	clo := func(warmth int) float64 {
		return (&wardrobe.Garment{Type: "coat", Category: wardrobe.Outer, Warmth: warmth}).Clo()
	}
	if clo(4) != 0.60 || clo(5) < 0.70 || clo(3) > 0.51 {
		t.Errorf("a coat of warmth 3, 4, 5 has clo %v, %v, %v", clo(3), clo(4), clo(5))
	}
}
