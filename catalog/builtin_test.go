package catalog

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wardrobe/catalog/recognize"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// embedded returns what the embedded recognizer gives for a red garment of a sure category.
func embedded(typeName string) recognize.Result {
	t, _ := lexicon.LookupType(typeName)
	vague := slices.Contains([]string{"shoes", "jacket", "trousers"}, typeName)
	return recognize.Result{
		By: recognize.ByEmbedded, Type: typeName, Category: t.Category, Colors: []string{"red"}, CategorySure: true, TypeSure: !vague, ColorSure: true,
	}
}

// pretrained returns what the pretrained recognizer gives for a solid red garment that it is sure of, with changes.
func pretrained(typeName string, changes ...func(*recognize.Result)) recognize.Result {
	seen := embedded(typeName)
	seen.By, seen.Pattern, seen.TypeSure, seen.PatternSure, seen.MaterialSure = recognize.ByPretrained, "solid", true, true, true
	for _, change := range changes {
		change(&seen)
	}
	return seen
}

func of(material string) func(*recognize.Result) {
	return func(r *recognize.Result) { r.Material = material }
}

func showing(subject recognize.Subject) func(*recognize.Result) {
	return func(r *recognize.Result) {
		r.Subject = subject
		r.CategorySure, r.TypeSure, r.ColorSure, r.PatternSure, r.MaterialSure = false, false, false, false, false
	}
}

// ranking makes the recognizer unsure of a field, with the same chance for each of the values.
func ranking(f wardrobe.Field, values ...string) func(*recognize.Result) {
	return func(r *recognize.Result) {
		*map[wardrobe.Field]*bool{"type": &r.TypeSure, "colors": &r.ColorSure, "pattern": &r.PatternSure}[f] = false
		if r.Guesses == nil {
			r.Guesses = map[wardrobe.Field][]recognize.Guess{}
		}
		for _, value := range values {
			r.Guesses[f] = append(r.Guesses[f], recognize.Guess{Value: value, Chance: 1 / float32(len(values))})
		}
	}
}

func brief(g wardrobe.Garment) string {
	return fmt.Sprintf("%s: %s %s %v, doubts %v", g.Name, g.Type, g.Category, g.Colors, g.Uncertain)
}

func draftOf(t *testing.T, file string, seen recognize.Result) wardrobe.Garment {
	t.Helper()
	g, err := Sight{file: file, seen: seen}.Draft()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func edited(t *testing.T, g wardrobe.Garment, edits wardrobe.Edits) wardrobe.Garment {
	t.Helper()
	g, err := lexicon.Edit(g, edits)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestDraft(t *testing.T) {
	unsure := recognize.Result{Type: "dress", Category: wardrobe.Dress, Colors: []string{"red"}}
	striped := func(r *recognize.Result) { r.Pattern, r.Sleeves = "striped", recognize.LongSleeves }
	for _, c := range []struct {
		file string
		seen recognize.Result
		want string
	}{
		{"a.jpg", unsure, "Red dress: dress dress [red], doubts [type category colors]"},
		{"a.jpg", embedded("shoes"), "Red shoes: shoes shoes [red], doubts [type warmth]"},
		{"a.jpg", embedded("trousers"), "Red trousers: trousers bottom [red], doubts [type]"},
		{"a.jpg", recognize.Result{Type: "layer", Category: wardrobe.Mid, Colors: []string{"navy"}}, "Navy layer: layer mid [navy], doubts [type category colors]"},
		{"my jacket.jpg", embedded("jacket"), "Jacket: jacket outer [red], doubts [type warmth]"},
		{"SnowBoots2.HEIC", embedded("shoes"), "Snow boots: snow boots shoes [red], doubts []"},
		{"navy-cardigan.jpg", unsure, "Navy cardigan: cardigan mid [navy], doubts []"},
		{"IMG_2041 navy_cardigan copy.jpg", embedded("shirt"), "Navy cardigan: cardigan mid [navy], doubts []"},
		{"navy-cardigan.jpg", embedded("trousers"), "Navy cardigan: cardigan mid [navy], doubts [type category]"},
		{"green.png", embedded("t-shirt"), "Green t-shirt: t-shirt top [green], doubts []"},
		{"wool scarf.jpg", embedded("trousers"), "Wool scarf: scarf accessory [red], doubts []"},

		{"a.jpg", pretrained("long-sleeve top", striped), "Red striped long-sleeve top: long-sleeve top top [red], doubts []"},
		{"a.jpg", pretrained("dress", striped, ranking("pattern")), "Red striped long-sleeve dress: dress dress [red], doubts [pattern]"},
		{"a.jpg", pretrained("jacket"), "Red jacket: jacket outer [red], doubts []"},
		{"a.jpg", pretrained("jacket", of("denim")), "Red denim jacket: denim jacket outer [red], doubts []"},
		{"a.jpg", pretrained("skirt", of("leather"), func(r *recognize.Result) { r.MaterialSure = false }), "Red skirt: skirt bottom [red], doubts []"},
		{"a.jpg", pretrained("sandals", ranking("type")), "Red sandals: sandals shoes [red], doubts [type]"},
		{"plaid.jpg", pretrained("shirt", ranking("pattern")), "Red plaid shirt: shirt top [red], doubts []"},
		{"wool scarf.jpg", pretrained("trousers"), "Wool scarf: scarf accessory [red], doubts [type category]"},
		{"a.jpg", pretrained("bag", showing(recognize.NotClothes)), "Red item:   [red], doubts [category type colors]"},
		{"a.jpg", pretrained("dress", showing(recognize.Unfamiliar)), "Red item:   [red], doubts [category type colors]"},
		{"red sari.jpg", pretrained("dress", showing(recognize.Unfamiliar)), "Red sari: sari dress [red], doubts []"},
	} {
		if got := brief(draftOf(t, c.file, c.seen)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.file, got, c.want)
		}
	}
}

func TestNamesThatSayNothingChangeNothing(t *testing.T) {
	for _, file := range []string{
		"", "IMG_2041.JPG", "PXL_20260305_101112.MP.jpg", "WhatsApp Image 2026-03-05 at 10.11.12.jpeg", "Screen Shot 2026-03-05.png", "0406b620a3a1.jpg",
		"flat-lay.jpg", "top view.jpg", "white background.png", "short.jpg", "写真.jpg", strings.Repeat("word ", 60),
	} {
		if got := brief(draftOf(t, file, embedded("t-shirt"))); got != "Red t-shirt: t-shirt top [red], doubts []" {
			t.Errorf("%q: got %q", file, got)
		}
	}
}

func TestWhatAPhotoCannotTellIsAssumed(t *testing.T) {
	g := draftOf(t, "a.jpg", embedded("trousers"))
	for _, f := range []wardrobe.Field{wardrobe.FieldMaterial, wardrobe.FieldPattern, wardrobe.FieldWaterproof, wardrobe.FieldWarmth} {
		if !g.Assumes(f) {
			t.Errorf("%s is not assumed", f)
		}
	}
	if len(g.Stated) > 0 {
		t.Errorf("nobody stated %v", g.Stated)
	}
	if g = draftOf(t, "striped linen.jpg", embedded("shirt")); g.Name != "Red striped linen shirt" || g.Assumes(wardrobe.FieldMaterial) || g.Warmth != 1 {
		t.Errorf("got %+v", g)
	}
	if g = draftOf(t, "a.jpg", pretrained("jeans", of("denim"))); g.Assumes(wardrobe.FieldPattern) || g.Assumes(wardrobe.FieldMaterial) {
		t.Errorf("what was seen is assumed: %v", g.Assumed)
	}
}

func TestAMaterialNeverMovesADraftToAnotherCategoryOrAddsADoubt(t *testing.T) {
	for _, row := range wardrobe.Types() {
		for _, material := range []string{"", "denim", "knit", "leather", "quilted", "lace"} {
			g := draftOf(t, "a.jpg", pretrained(row.Name, of(material)))
			if g.Category != row.Category || len(g.Uncertain) > 0 || !lexicon.HasGeneratedName(&g) || g.Type != row.Name && !g.TypeInfo().KindOf(&row) {
				t.Errorf("%s %s gave %s", material, row.Name, brief(g))
			}
		}
	}
}
