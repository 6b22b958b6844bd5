package lexicon

import (
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestTheNameCorrectsTheTraitsOfTheType(t *testing.T) {
	const traits = Denim - 1
	for _, c := range []struct {
		name, typ string
		want      Facts
	}{
		{"Long-Sleeve Polo", "polo shirt", 0},
		{"Cap sleeves", "blouse", ShortSleeved},
		{"Sleeveless maxi", "dress", Skirted | Sleeveless},
		{"Floor-length skirt", "skirt", Skirted},
		{"Long wool skirt", "skirt", Skirted},
		{"Wrap skirt", "trousers", Skirted | BareLegs},
		{"Maxi skirt", "trousers", Skirted},
		{"Open-toe heels", "heels", Heeled | Open},
		{"Flat heel boots", "shoes", Boot},
		{"Closed-toe sandals", "sandals", 0},
		{"Leather sandals", "shoes", Open},
		{"Linen shorts", "trousers", Shorts | BareLegs},
		{"Long shorts", "shorts", Shorts | BareLegs},
		{"Gym hoodie", "hoodie", Pullover | Sporty},
		{"Athletic slim fit jeans", "jeans", 0},
	} {
		row, _ := LookupType(c.typ)
		if got := FactsOf(&wardrobe.Garment{Name: c.name, Type: c.typ, Category: row.Category}) & traits; got != c.want {
			t.Errorf("%s: %b, want %b", c.name, got, c.want)
		}
	}
}

func TestFactsFromWords(t *testing.T) {
	for _, c := range []struct {
		g    wardrobe.Garment
		want Facts
	}{
		{wardrobe.Garment{Name: "Old JEANS"}, Denim | ShortJacket},
		{wardrobe.Garment{Name: "Oxford"}, 0},
		{wardrobe.Garment{Name: "Oxfords"}, LaceUp},
		{wardrobe.Garment{Type: "trench coat", Material: "nylon"}, ShedsRain | Synthetic},
		{wardrobe.Garment{Name: "Suede thing"}, Suede},
		{wardrobe.Garment{Name: "Suede-look thing", Material: "cotton"}, 0},
		{wardrobe.Garment{Material: "70% Silk"}, Silk},
		{wardrobe.Garment{Pattern: "floral"}, Patterned | Floral},
		{wardrobe.Garment{Pattern: "graphic"}, Graphic},
		{wardrobe.Garment{Pattern: "cable knit"}, 0},
		{wardrobe.Garment{Occasions: []string{wardrobe.Sport}}, Sporty},
	} {
		if got := FactsOf(&c.g); got != c.want {
			t.Errorf("%+v: %b, want %b", c.g, got, c.want)
		}
	}
}

func TestEveryWordForSparkleMakesEveningWear(t *testing.T) {
	for _, word := range entries("@sparkly") {
		g := mustGarment(t, wardrobe.Edits{wardrobe.FieldName: word + " top"})
		if g.Pattern != "sparkly" || !FactsOf(&g).Has(Festive) || g.Text(wardrobe.FieldOccasions) != "dinner|formal" {
			t.Errorf("%s: %+v", word, g)
		}
	}
}

func TestNumberComesFromTheType(t *testing.T) {
	for name, want := range map[string]bool{
		"Denim jacket by Levis": false, "Tee from Paris": false, "Dress": false, "Kilt": false, "Nightgown": false, "Belt": false,
		"Jeans by Acne": true, "Chelsea boot": true, "Sunglasses": true, "Boxers": true, "Red suspenders": true, "Pajamas": true,
		"Trousers with braces": true, "Shirt with cufflinks": false,
	} {
		if g := mustGarment(t, wardrobe.Edits{wardrobe.FieldName: name}); IsPlural(&g) != want {
			t.Errorf("%s (%s): want plural %v", name, g.Type, want)
		}
	}
}

func TestSearch(t *testing.T) {
	g := mustGarment(t, wardrobe.Edits{"name": "Tailored gray chinos ⭐", "brand": "Levi's", "notes": "Café stain; 冬のズボン"})
	for text, want := range map[string]bool{
		"": true, "grey pants": true, "chin": true, "levis": true, "LEVI’S": true, "cafe": true, "⭐": true, "ズボン": true,
		"red": false, "gray shirt": false, "%": false,
	} {
		if NewSearch(text).Matches(&g) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func BenchmarkFactsOf(b *testing.B) {
	g := wardrobe.Garment{Name: "Navy long-sleeve cotton maxi dress", Type: "dress", Category: wardrobe.Dress, Material: "cotton"}
	for b.Loop() {
		FactsOf(&g)
	}
}
