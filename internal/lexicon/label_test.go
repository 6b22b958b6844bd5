package lexicon

import (
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestLabelReadsWellInASentence(t *testing.T) {
	for _, c := range []struct{ name, colors, pattern, want string }{
		{"Trouser", "beige", "", "beige trousers"},
		{"Tennis Shoe", "black", "", "black tennis shoes"},
		{"Oxford", "blue", "", "blue oxford"},
		{"brown chelsea boots", "", "", "brown Chelsea boots"},
		{"Breton Top", "navy|white", "", "navy Breton top"},
		{"T-SHIRT", "black", "", "black T-shirt"},
		{"Shirt", "black|white", "cheetah", "black and white animal-print shirt"},
		{"Light blue shirt", "", "stripes", "light blue striped shirt"},
		{"H&M grey wool coat", "", "", "H&M grey wool coat"},
		{"RED UV shirt", "", "", "red UV shirt"},
		{"UV HAT", "red", "", "red uv hat"},
		{"The Everyday Tote", "navy", "", "navy everyday tote"},
		{"My jeans", "blue", "", "blue jeans"},
		{"Leopard Tank", "black|beige", "", "black leopard tank"},
	} {
		g, err := NewGarment(wardrobe.Edits{wardrobe.FieldName: c.name, wardrobe.FieldColors: c.colors, wardrobe.FieldPattern: c.pattern})
		if got := Label(&g); err != nil || got != c.want {
			t.Errorf("%q is labeled %q (%v), want %q", c.name, got, err, c.want)
		}
	}
}

func TestYellowAndGrayAreGoldAndSilverOnJewelry(t *testing.T) {
	for _, c := range [][4]string{{"Hoops", "earrings", "yellow", "gold hoops"}, {"Bangle", "bracelet", "gray", "silver bangle"}, {"Scarf", "scarf", "yellow", "yellow scarf"}} {
		if got := Label(&wardrobe.Garment{Name: c[0], Type: c[1], Category: wardrobe.Accessory, Colors: []string{c[2]}}); got != c[3] {
			t.Errorf("got %q, want %q", got, c[3])
		}
	}
}
