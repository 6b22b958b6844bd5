package catalog

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/catalog/recognize"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

func sureOf(typeName string) recognize.Result {
	t, _ := lexicon.LookupType(typeName)
	generic := typeName == "shoes" || typeName == "jacket"
	return recognize.Result{Type: typeName, Category: t.Category, Colors: []string{"red"}, CategorySure: true, TypeSure: !generic, ColorSure: true}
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

func TestDraft(t *testing.T) {
	unsure := recognize.Result{Type: "dress", Category: wardrobe.Dress, Colors: []string{"red"}}
	for _, c := range []struct {
		file string
		seen recognize.Result
		want string
	}{
		{"a.jpg", unsure, "Red dress: dress dress [red], doubts [type category colors]"},
		{"a.jpg", sureOf("shoes"), "Red shoes: shoes shoes [red], doubts [type warmth]"},
		{"my jacket.jpg", sureOf("jacket"), "Jacket: jacket outer [red], doubts [type warmth]"},
		{"SnowBoots2.HEIC", sureOf("shoes"), "Snow boots: snow boots shoes [red], doubts []"},
		{"navy-cardigan.jpg", unsure, "Navy cardigan: cardigan mid [navy], doubts []"},
		{"IMG_2041 navy_cardigan copy.jpg", sureOf("shirt"), "Navy cardigan: cardigan mid [navy], doubts []"},
		{"navy-cardigan.jpg", sureOf("trousers"), "Navy cardigan: cardigan mid [navy], doubts [type category]"},
		{"green.png", sureOf("trousers"), "Green trousers: trousers bottom [green], doubts []"},
		{"wool scarf.jpg", sureOf("trousers"), "Wool scarf: scarf accessory [red], doubts []"},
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
		if got := brief(draftOf(t, file, sureOf("t-shirt"))); got != "Red t-shirt: t-shirt top [red], doubts []" {
			t.Errorf("%q: got %q", file, got)
		}
	}
}

func TestWhatAPhotoCannotTellIsAssumed(t *testing.T) {
	g := draftOf(t, "a.jpg", sureOf("trousers"))
	for _, f := range []wardrobe.Field{wardrobe.FieldMaterial, wardrobe.FieldPattern, wardrobe.FieldWaterproof, wardrobe.FieldWarmth} {
		if !g.Assumes(f) {
			t.Errorf("%s is not assumed", f)
		}
	}
	if len(g.Stated) > 0 {
		t.Errorf("nobody stated %v", g.Stated)
	}
	if g = draftOf(t, "striped linen.jpg", sureOf("shirt")); g.Pattern != "striped" || g.Material != "linen" || g.Assumes(wardrobe.FieldMaterial) {
		t.Errorf("got %+v", g)
	}
}

func TestOneChoiceSettlesType(t *testing.T) {
	for _, category := range append(wardrobe.Categories(), "") {
		for _, doubt := range []wardrobe.Field{wardrobe.FieldType, wardrobe.FieldCategory} {
			for _, name := range LikelyTypes(wardrobe.Garment{Category: category, Uncertain: []wardrobe.Field{doubt}}) {
				if known, ok := lexicon.LookupType(name); !ok || known.Name != name {
					t.Errorf("%q is not in the type table", name)
				}
			}
		}
	}
	shoes := draftOf(t, "a.jpg", sureOf("shoes"))
	g, err := lexicon.Edit(shoes, wardrobe.Edits{wardrobe.FieldType: LikelyTypes(shoes)[2]})
	if got := brief(g); err != nil || got != "Red sandals: sandals shoes [red], doubts []" || g.Warmth != 1 || LikelyTypes(g) != nil {
		t.Errorf("got %q, warmth %d, %v", got, g.Warmth, err)
	}
}

func TestModelReplies(t *testing.T) {
	for _, c := range []struct {
		changes []any
		want    string
	}{
		{[]any{"name", "Silk haori", "type", "haori", "category", "mid"}, "Silk haori: haori mid [red], doubts []"},
		{[]any{"colors", []string{"charcoal"}, "uncertain", []string{"material"}}, "Red chinos: chinos bottom [gray], doubts [material]"},
		{[]any{"category", "top"}, "Red chinos: chinos top [red], doubts [category]"},
		{[]any{"name", "Red\x1b[2J chinos"}, "Red chinos: chinos bottom [red], doubts []"},
		{[]any{"warmth", 9}, ""},
		{[]any{"category", "hat"}, ""},
		{[]any{"colors", []string{"plaid"}}, ""},
		{[]any{"name", " "}, ""},
		{[]any{"uncertain", []string{"everything"}}, ""},
	} {
		server := llmtest.NewServer(t)
		server.Script("garments", llmtest.JSON(phototest.Reply(phototest.Described(c.changes...))))
		model, ledger := server.Model(t)
		drafts, err := NewBatch(model).Describe(t.Context(), Sight{jpeg: []byte("photo")})
		switch outcome := ledger.Calls()[0].Outcome; {
		case c.want == "" && (err == nil || outcome != wardrobe.OutcomeInvalid):
			t.Errorf("%v: got %v and the outcome %s, want an invalid call", c.changes, err, outcome)
		case c.want != "" && (err != nil || brief(drafts[0]) != c.want || len(drafts[0].Stated) > 0):
			t.Errorf("%v: got %+v, %v; want %q", c.changes, drafts, err, c.want)
		}
	}
}

func TestPromptAndSchemaListThePalette(t *testing.T) {
	server := llmtest.NewServer(t)
	server.Script("garments", llmtest.JSON(phototest.Reply()))
	model, _ := server.Model(t)
	if _, err := (Sight{file: "Ann at home.jpg", jpeg: []byte("photo")}).describe(t.Context(), model); err != nil {
		t.Fatal(err)
	}
	sent := server.Requests("garments")[0]
	if !strings.Contains(sent.System, strings.Join(wardrobe.Palette(), ", ")) || !strings.Contains(fmt.Sprint(sent.Body["response_format"]), fmt.Sprint(wardrobe.Palette())) {
		t.Errorf("the palette is missing from %v", sent.Body)
	}
	if strings.Contains(strings.ToLower(sent.User), "ann") {
		t.Errorf("a file name that names no garment was sent: %q", sent.User)
	}
}

func TestReviseKeepsTheOwnersWord(t *testing.T) {
	fresh := draftOf(t, "green.jpg", sureOf("dress"))
	for _, c := range []struct {
		edits wardrobe.Edits
		want  string
	}{
		{nil, "Green dress: dress dress [green], doubts []"},
		{wardrobe.Edits{wardrobe.FieldColors: "navy", wardrobe.FieldWarmth: "5"}, "Navy dress: dress dress [navy], doubts []"},
		{wardrobe.Edits{wardrobe.FieldType: "parka"}, "Green parka: parka outer [green], doubts []"},
		{wardrobe.Edits{wardrobe.FieldCategory: "bottom"}, "Green trousers: trousers bottom [green], doubts []"},
		{wardrobe.Edits{wardrobe.FieldName: "Old red trousers"}, "Old red trousers: trousers bottom [red], doubts []"},
	} {
		before, err := lexicon.Edit(draftOf(t, "a.jpg", sureOf("trousers")), c.edits)
		if err != nil {
			t.Fatal(err)
		}
		after, err := Revise(before, fresh)
		if err != nil || brief(after) != c.want {
			t.Errorf("%v: got %q, %v; want %q", c.edits, brief(after), err, c.want)
		}
		if slices.ContainsFunc(before.Stated, func(f wardrobe.Field) bool { return after.Text(f) != before.Text(f) }) || after.Type == "parka" && after.Warmth != 5 {
			t.Errorf("%v: got %+v", c.edits, after)
		}
	}
}
