package lexicon

import (
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
)

func mustGarment(t *testing.T, edits wardrobe.Edits) wardrobe.Garment {
	t.Helper()
	g, err := NewGarment(edits)
	if err != nil {
		t.Fatalf("NewGarment(%v): %v", edits, err)
	}
	return g
}

func mustEdit(t *testing.T, g wardrobe.Garment, edits wardrobe.Edits) wardrobe.Garment {
	t.Helper()
	g, err := Edit(g, edits)
	if err != nil {
		t.Fatalf("Edit(%v): %v", edits, err)
	}
	return g
}

func wantText(t *testing.T, g wardrobe.Garment, want wardrobe.Edits) {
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
		wantText(t, mustGarment(t, wardrobe.Edits{wardrobe.FieldName: name}), wardrobe.Edits{wardrobe.FieldType: want})
	}
}

func TestWordsGiveTheRest(t *testing.T) {
	for name, want := range map[string]wardrobe.Edits{
		"navy wool peacoat":        {wardrobe.FieldCategory: "outer", wardrobe.FieldColors: "navy", wardrobe.FieldMaterial: "wool", wardrobe.FieldPattern: "solid", wardrobe.FieldWarmth: "4", wardrobe.FieldFormality: "3"},
		"linen trousers":           {wardrobe.FieldWarmth: "2", wardrobe.FieldMaterial: "linen"},
		"chunky cardigan":          {wardrobe.FieldWarmth: "4"},
		"chunky heel boots":        {wardrobe.FieldWarmth: "4"},
		"light blue shirt":         {wardrobe.FieldWarmth: "2", wardrobe.FieldColors: "blue"},
		"button-down shirt":        {wardrobe.FieldWarmth: "2", wardrobe.FieldMaterial: "cotton"},
		"lace-up boots":            {wardrobe.FieldMaterial: ""},
		"waterproof parka":         {wardrobe.FieldWaterproof: "yes"},
		"christmas jumper":         {wardrobe.FieldOccasions: "pinned"},
		"cutout glitter dress":     {wardrobe.FieldFormality: "4", wardrobe.FieldOccasions: "dinner|formal"},
		"red and white stripe tee": {wardrobe.FieldColors: "red|white", wardrobe.FieldPattern: "striped"},
		"leopard print skirt":      {wardrobe.FieldPattern: "animal"},
	} {
		wantText(t, mustGarment(t, wardrobe.Edits{wardrobe.FieldName: name}), want)
	}
}

func TestNewGarmentSaysWhereValuesCameFrom(t *testing.T) {
	g := mustGarment(t, wardrobe.Edits{wardrobe.FieldName: " Waterproof\x1b[31m wool\tcoat\a", wardrobe.FieldWarmth: "5", wardrobe.FieldBrand: ""})
	if g.Name != "Waterproof wool coat" || g.Status != wardrobe.Draft || g.Source != wardrobe.SourceManual || g.Warmth != 5 ||
		!slices.Equal(g.Stated, []wardrobe.Field{wardrobe.FieldName, wardrobe.FieldWarmth}) || !slices.Equal(g.Assumed, []wardrobe.Field{wardrobe.FieldFormality, wardrobe.FieldWindproof}) {
		t.Errorf("got %+v", g)
	}
}

func TestUnknownTypeNeedsACategory(t *testing.T) {
	g := mustGarment(t, wardrobe.Edits{wardrobe.FieldName: "Red silk one", wardrobe.FieldType: "Haori"})
	if g.Type != "Haori" || g.Category != "" || !g.Doubts(wardrobe.FieldCategory) {
		t.Fatalf("got %+v", g)
	}
	if _, err := g.Confirm(); wardrobe.KindOf(err) != wardrobe.Conflict || !strings.Contains(err.Error(), "its category to top") {
		t.Errorf("Confirm gave %v", err)
	}
	g, err := mustEdit(t, g, wardrobe.Edits{wardrobe.FieldCategory: "Outerwear"}).Confirm()
	if err != nil || g.Status != wardrobe.Confirmed || g.Category != wardrobe.Outer || g.Type != "Haori" || len(g.Uncertain) > 0 {
		t.Errorf("got %+v, %v", g, err)
	}
}

func TestNewTypeLeavesStatedFields(t *testing.T) {
	old := mustGarment(t, wardrobe.Edits{wardrobe.FieldName: "Old faithful", wardrobe.FieldType: "jeans", wardrobe.FieldFormality: "4"})
	assumed := slices.Clone(old.Assumed)
	g := mustEdit(t, old, wardrobe.Edits{wardrobe.FieldType: "Cagoule", wardrobe.FieldWarmth: "2"})
	wantText(t, g, wardrobe.Edits{wardrobe.FieldType: "rain jacket", wardrobe.FieldCategory: "outer", wardrobe.FieldWaterproof: "yes", wardrobe.FieldFormality: "4", wardrobe.FieldWarmth: "2", wardrobe.FieldMaterial: ""})
	if g.Assumes(wardrobe.FieldWarmth) || !g.Assumes(wardrobe.FieldWaterproof) || !slices.Equal(old.Assumed, assumed) {
		t.Errorf("assumed %v; the original's %v", g.Assumed, old.Assumed)
	}
}

func TestTextRoundTrips(t *testing.T) {
	want := wardrobe.Edits{
		wardrobe.FieldName: "=Coat", wardrobe.FieldType: "parka", wardrobe.FieldCategory: "outer", wardrobe.FieldColors: "olive|black", wardrobe.FieldPattern: "plaid",
		wardrobe.FieldMaterial: "nylon", wardrobe.FieldWarmth: "4", wardrobe.FieldFormality: "1", wardrobe.FieldWaterproof: "yes", wardrobe.FieldWindproof: "no",
		wardrobe.FieldOccasions: "work|wedding", wardrobe.FieldSet: "ski", wardrobe.FieldBrand: "Å & Co", wardrobe.FieldPrice: "1249.5",
		wardrobe.FieldBought: "2024-03-05", wardrobe.FieldQuantity: "2", wardrobe.FieldNotes: "one\ntwo", wardrobe.FieldWashAfter: "0", wardrobe.FieldLent: "yes",
		wardrobe.FieldTags: "ski trip|autumn/winter", wardrobe.FieldSize: "M", wardrobe.FieldCare: "Dry clean", wardrobe.FieldLocation: "Attic", wardrobe.FieldPackedAway: "yes",
		wardrobe.FieldRetiredAs: "worn_out", wardrobe.FieldRetiredOn: "2025-01-02", wardrobe.FieldSoldFor: "12.5",
	}
	if len(want) != len(wardrobe.Fields()) {
		t.Fatal("a field is not covered")
	}
	g := mustEdit(t, mustGarment(t, wardrobe.Edits{wardrobe.FieldName: "tee"}), want)
	wantText(t, g, want)
	cleared := wardrobe.Edits{wardrobe.FieldColors: "", wardrobe.FieldPrice: "", wardrobe.FieldBought: "", wardrobe.FieldOccasions: "", wardrobe.FieldNotes: "", wardrobe.FieldWashAfter: ""}
	wantText(t, mustEdit(t, g, cleared), cleared)
}

func TestEditReadsUsualSpellings(t *testing.T) {
	for _, c := range []struct {
		field      wardrobe.Field
		text, want string
	}{
		{wardrobe.FieldPrice, "$1,200", "1200"}, {wardrobe.FieldPrice, "1.249,50 €", "1249.5"}, {wardrobe.FieldPrice, "9,5", "9.5"}, {wardrobe.FieldPrice, "0", "0"},
		{wardrobe.FieldColors, "Charcoal, cream & grey", "gray|white"}, {wardrobe.FieldOccasions, "Office, gym", "work|sport"},
		{wardrobe.FieldWarmth, "Freezing", "5"}, {wardrobe.FieldWarmth, "3.0", "3"}, {wardrobe.FieldWaterproof, "TRUE", "yes"}, {wardrobe.FieldPattern, "Tartan", "plaid"},
	} {
		wantText(t, mustGarment(t, wardrobe.Edits{wardrobe.FieldName: "coat", c.field: c.text}), wardrobe.Edits{c.field: c.want})
	}
}

func TestBadValuesNameTheFieldAndTheFix(t *testing.T) {
	g, _ := mustGarment(t, wardrobe.Edits{wardrobe.FieldName: "coat"}).Confirm()
	for _, c := range []struct {
		field      wardrobe.Field
		text, want string
	}{
		{wardrobe.FieldName, " ", "name must not be empty"},
		{wardrobe.FieldName, strings.Repeat("a", 201), "name must be at most 200 characters"},
		{wardrobe.FieldWarmth, "9", "warmth must be a whole number from 1"},
		{wardrobe.FieldWarmth, "toasty", `not "toasty"`},
		{wardrobe.FieldCategory, "hat", `category must be top, dress, mid, bottom, outer, shoes or accessory, not "hat"`},
		{wardrobe.FieldCategory, "", "category must be top"},
		{wardrobe.FieldColors, "red|blurple", `"blurple" is not a known color; use black`},
		{wardrobe.FieldPrice, "NaN", "price must be an amount"},
		{wardrobe.FieldPrice, "-3", "price must be an amount"},
		{wardrobe.FieldBought, "2024-02-30", "bought must be a date"},
		{wardrobe.FieldWaterproof, "maybe", "waterproof must be yes or no"},
		{"sleeve", "M", `no field "sleeve"`},
	} {
		if _, err := Edit(g, wardrobe.Edits{c.field: c.text}); wardrobe.KindOf(err) != wardrobe.Invalid || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %q: %v, want %q", c.field, c.text, err, c.want)
		}
	}
	g.Colors = wardrobe.List[string]{"charcoal"}
	if err := g.Validate(); wardrobe.KindOf(err) != wardrobe.Invalid || !strings.HasPrefix(err.Error(), "colors must be black, white") {
		t.Errorf("a color outside the palette gave %v", err)
	}
}
