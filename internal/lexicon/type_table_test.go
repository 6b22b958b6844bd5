package lexicon

import (
	"slices"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestTypeRowsAreSound(t *testing.T) {
	traits := []wardrobe.Trait{wardrobe.Pullover, wardrobe.Sleeveless, wardrobe.ShortSleeved, wardrobe.Collared, wardrobe.Shorts, wardrobe.BareLegs, wardrobe.Skirted, wardrobe.Open, wardrobe.Boot, wardrobe.Heeled, wardrobe.Sporty, wardrobe.Tailored, wardrobe.Warming, wardrobe.Shading, wardrobe.Ornament}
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
			if !slices.Contains(traits, trait) {
				t.Errorf("%s: unknown trait %q", row.Name, trait)
			}
		}
		for _, occasion := range row.Occasions {
			if !slices.Contains(append(wardrobe.Occasions(), wardrobe.OnlyPinned), occasion) {
				t.Errorf("%s: unknown occasion %q", row.Name, occasion)
			}
		}
		for _, family := range row.Families {
			if broader := table().byName[family]; broader == nil || broader.KindOf(table().byName[row.Name]) {
				t.Errorf("%s: family %q is missing or circular", row.Name, family)
			}
		}
		for _, alias := range row.Aliases {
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

func TestTraits(t *testing.T) {
	for _, c := range []struct {
		name, typ string
		want      []wardrobe.Trait
	}{
		{"Long-Sleeve Polo", "polo shirt", nil},
		{"Sleeveless maxi", "dress", []wardrobe.Trait{wardrobe.Skirted, wardrobe.Sleeveless}},
		{"Floor-length skirt", "skirt", []wardrobe.Trait{wardrobe.Skirted}},
		{"Long wool skirt", "skirt", []wardrobe.Trait{wardrobe.Skirted}},
		{"Open-toe heels", "heels", []wardrobe.Trait{wardrobe.Heeled, wardrobe.Open}},
		{"Closed-toe sandals", "sandals", nil},
		{"Leather sandals", "shoes", []wardrobe.Trait{wardrobe.Open}},
		{"Linen shorts", "trousers", []wardrobe.Trait{wardrobe.Shorts, wardrobe.BareLegs}},
		{"Gym hoodie", "hoodie", []wardrobe.Trait{wardrobe.Pullover, wardrobe.Sporty}},
		{"Athletic fit jeans", "jeans", nil},
	} {
		row, _ := LookupType(c.typ)
		before := slices.Clone(row.Traits)
		g := wardrobe.Garment{Name: c.name, Type: c.typ, Category: row.Category}
		if got := Traits(g); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", c.name, got, c.want)
		}
		if !slices.Equal(row.Traits, before) {
			t.Errorf("%s changed the table", c.name)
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

func BenchmarkTraits(b *testing.B) {
	g := wardrobe.Garment{Name: "Navy long-sleeve cotton maxi dress", Type: "dress", Category: wardrobe.Dress}
	for b.Loop() {
		Traits(g)
	}
}

func BenchmarkParseTypes(b *testing.B) {
	for b.Loop() {
		if _, err := parseTypes(typesCSV); err != nil {
			b.Fatal(err)
		}
	}
}
