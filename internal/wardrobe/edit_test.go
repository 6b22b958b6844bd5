package wardrobe

import (
	"slices"
	"strings"
	"testing"
)

func mustGarment(t *testing.T, edits Edits) Garment {
	t.Helper()
	g, err := NewGarment(edits)
	if err != nil {
		t.Fatalf("NewGarment(%v): %v", edits, err)
	}
	return g
}

func mustEdit(t *testing.T, g Garment, edits Edits) Garment {
	t.Helper()
	g, err := g.Edit(edits)
	if err != nil {
		t.Fatalf("Edit(%v): %v", edits, err)
	}
	return g
}

func wantText(t *testing.T, g Garment, want Edits) {
	t.Helper()
	for f, text := range want {
		if got := g.Text(f); got != text {
			t.Errorf("%s: %s is %q, want %q", g.Name, f, got, text)
		}
	}
}

func TestHeadNounDecidesTheType(t *testing.T) {
	for name, want := range map[string]string{
		"Ribbed knit sweater dress": "sweater dress", "dress shirt": "dress shirt", "shirt dress": "shirt dress",
		"boot cut jeans": "jeans", "Jeans, boot-cut": "jeans", "blouse cap sleeve": "blouse", "short sleeve": "",
		"short sleeve tee": "t-shirt", "tee, tie dye": "t-shirt", "coat with belt": "coat", "denim short": "shorts",
		"Cardigan Sweater": "cardigan", "denim cropped jacket": "denim jacket", "jean shorts": "shorts",
		"high-top sneakers": "sneakers", "oxford shirt": "shirt", "oxford shoes": "dress shoes", "down vest": "gilet",
		"BLAZÉRS": "blazer", "Women’s trench-coat": "trench coat", "strappy sandals": "sandals", "blouse pockets": "blouse",
		"picnic blanket": "", "heeled pumps": "heels", "stiletto heels": "heels",
		"jacket with fur hood": "jacket", "fur trim coat": "coat",
	} {
		wantText(t, mustGarment(t, Edits{FieldName: name}), Edits{FieldType: want})
	}
}

func TestWordsGiveTheRest(t *testing.T) {
	for name, want := range map[string]Edits{
		"navy wool peacoat":        {FieldCategory: "outer", FieldColors: "navy", FieldMaterial: "wool", FieldPattern: "solid", FieldWarmth: "4", FieldFormality: "3"},
		"linen trousers":           {FieldWarmth: "2", FieldMaterial: "linen"},
		"chunky cardigan":          {FieldWarmth: "4"},
		"chunky heel boots":        {FieldWarmth: "4"},
		"light blue shirt":         {FieldWarmth: "2", FieldColors: "blue"},
		"button-down shirt":        {FieldWarmth: "2", FieldMaterial: "cotton"},
		"lace-up boots":            {FieldMaterial: ""},
		"waterproof parka":         {FieldWaterproof: "yes"},
		"christmas jumper":         {FieldOccasions: "pinned"},
		"cutout glitter dress":     {FieldFormality: "4", FieldOccasions: "dinner|formal"},
		"red and white stripe tee": {FieldColors: "red|white", FieldPattern: "striped"},
		"leopard print skirt":      {FieldPattern: "animal"},
	} {
		wantText(t, mustGarment(t, Edits{FieldName: name}), want)
	}
}

func TestNewGarmentSaysWhereValuesCameFrom(t *testing.T) {
	g := mustGarment(t, Edits{FieldName: " Waterproof\x1b[31m wool\tcoat\a", FieldWarmth: "5", FieldBrand: ""})
	if g.Name != "Waterproof wool coat" || g.Status != Draft || g.Source != SourceManual || g.Warmth != 5 ||
		!slices.Equal(g.Stated, []Field{FieldName, FieldWarmth}) || !slices.Equal(g.Assumed, []Field{FieldFormality, FieldWindproof}) {
		t.Errorf("got %+v", g)
	}
}

func TestUnknownTypeNeedsACategory(t *testing.T) {
	g := mustGarment(t, Edits{FieldName: "Red silk one", FieldType: "Haori"})
	if g.Type != "Haori" || g.Category != "" || !g.Doubts(FieldCategory) {
		t.Fatalf("got %+v", g)
	}
	if _, err := g.Confirm(); KindOf(err) != Conflict || !strings.Contains(err.Error(), "its category to top") {
		t.Errorf("Confirm gave %v", err)
	}
	g, err := mustEdit(t, g, Edits{FieldCategory: "Outerwear"}).Confirm()
	if err != nil || g.Status != Confirmed || g.Category != Outer || g.Type != "Haori" || len(g.Uncertain) > 0 {
		t.Errorf("got %+v, %v", g, err)
	}
}

func TestNewTypeLeavesStatedFields(t *testing.T) {
	old := mustGarment(t, Edits{FieldName: "Old faithful", FieldType: "jeans", FieldFormality: "4"})
	assumed := slices.Clone(old.Assumed)
	g := mustEdit(t, old, Edits{FieldType: "Cagoule", FieldWarmth: "2"})
	wantText(t, g, Edits{FieldType: "rain jacket", FieldCategory: "outer", FieldWaterproof: "yes", FieldFormality: "4", FieldWarmth: "2", FieldMaterial: ""})
	if g.Assumes(FieldWarmth) || !g.Assumes(FieldWaterproof) || !slices.Equal(old.Assumed, assumed) {
		t.Errorf("assumed %v; the original's %v", g.Assumed, old.Assumed)
	}
}

func TestTextRoundTrips(t *testing.T) {
	want := Edits{
		FieldName: "=Coat", FieldType: "parka", FieldCategory: "outer", FieldColors: "olive|black", FieldPattern: "plaid",
		FieldMaterial: "nylon", FieldWarmth: "4", FieldFormality: "1", FieldWaterproof: "yes", FieldWindproof: "no",
		FieldOccasions: "work|wedding", FieldSet: "ski", FieldBrand: "Å & Co", FieldPrice: "1249.5",
		FieldBought: "2024-03-05", FieldQuantity: "2", FieldNotes: "one\ntwo", FieldWashAfter: "0", FieldLent: "yes",
	}
	if len(want) != len(Fields()) {
		t.Fatal("a field is not covered")
	}
	g := mustEdit(t, mustGarment(t, Edits{FieldName: "tee"}), want)
	wantText(t, g, want)
	cleared := Edits{FieldColors: "", FieldPrice: "", FieldBought: "", FieldOccasions: "", FieldNotes: "", FieldWashAfter: ""}
	wantText(t, mustEdit(t, g, cleared), cleared)
}

func TestEditReadsUsualSpellings(t *testing.T) {
	for _, c := range []struct {
		field      Field
		text, want string
	}{
		{FieldPrice, "$1,200", "1200"}, {FieldPrice, "1.249,50 €", "1249.5"}, {FieldPrice, "9,5", "9.5"}, {FieldPrice, "0", "0"},
		{FieldColors, "Charcoal, cream & grey", "gray|white"}, {FieldOccasions, "Office, gym", "work|sport"},
		{FieldWarmth, "Freezing", "5"}, {FieldWarmth, "3.0", "3"}, {FieldWaterproof, "TRUE", "yes"}, {FieldPattern, "Tartan", "plaid"},
	} {
		wantText(t, mustGarment(t, Edits{FieldName: "coat", c.field: c.text}), Edits{c.field: c.want})
	}
}

func TestBadValuesNameTheFieldAndTheFix(t *testing.T) {
	g, _ := mustGarment(t, Edits{FieldName: "coat"}).Confirm()
	for _, c := range []struct {
		field      Field
		text, want string
	}{
		{FieldName, " ", "name must not be empty"},
		{FieldName, strings.Repeat("a", 201), "name must be at most 200 characters"},
		{FieldWarmth, "9", "warmth must be a whole number from 1"},
		{FieldWarmth, "toasty", `not "toasty"`},
		{FieldCategory, "hat", `category must be top, dress, mid, bottom, outer, shoes or accessory, not "hat"`},
		{FieldCategory, "", "category must be top"},
		{FieldColors, "red|blurple", `"blurple" is not a known color; use black`},
		{FieldPrice, "NaN", "price must be an amount"},
		{FieldPrice, "-3", "price must be an amount"},
		{FieldBought, "2024-02-30", "bought must be a date"},
		{FieldWaterproof, "maybe", "waterproof must be yes or no"},
		{"size", "M", `no field "size"`},
	} {
		if _, err := g.Edit(Edits{c.field: c.text}); KindOf(err) != Invalid || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %q: %v, want %q", c.field, c.text, err, c.want)
		}
	}
	g.Colors = List[string]{"charcoal"}
	if err := g.Validate(); KindOf(err) != Invalid || !strings.HasPrefix(err.Error(), "colors must be black, white") {
		t.Errorf("a color outside the palette gave %v", err)
	}
}
