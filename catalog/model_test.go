package catalog

import (
	"encoding/json"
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

// describedBy has a scripted model describe the sight, through the real client, and checks its drafts.
func describedBy(t *testing.T, s Sight, garments ...map[string]any) ([]wardrobe.Garment, []wardrobe.Finding) {
	t.Helper()
	server := llmtest.NewServer(t)
	server.Script("garments", llmtest.JSON(phototest.Reply(garments...)))
	model, _ := server.Model(t)
	s.jpeg = []byte("photo")
	drafts, err := NewBatch(model).Describe(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	drafts, findings, err := s.Check(drafts)
	if err != nil {
		t.Fatal(err)
	}
	return drafts, slices.Concat(findings...)
}

func TestRepliesThatCannotBeDraftsFailTheCall(t *testing.T) {
	for _, changes := range [][]any{
		{"warmth", 9}, {"category", "hat"}, {"colors", []string{"plaid"}}, {"name", " "}, {"uncertain", []string{"everything"}},
	} {
		server := llmtest.NewServer(t)
		server.Script("garments", llmtest.JSON(phototest.Reply(phototest.Described(changes...))))
		model, ledger := server.Model(t)
		_, err := NewBatch(model).Describe(t.Context(), Sight{jpeg: []byte("photo")})
		if outcome := ledger.Calls()[0].Outcome; err == nil || outcome != wardrobe.OutcomeInvalid {
			t.Errorf("%v: got %v and the outcome %s, want an invalid call", changes, err, outcome)
		}
	}
}

func TestEveryFieldOfAModelIsChecked(t *testing.T) {
	blind, chinos := recognize.Result{Type: "dress", Category: wardrobe.Dress}, pretrained("chinos")
	for _, c := range []struct {
		seen    recognize.Result
		changes []any
		want    string
	}{
		{chinos, nil, "[]"},
		{pretrained("trousers"), nil, "[]"},
		{chinos, []any{"name", "Red trousers", "type", "trousers"}, "[]"},
		{embedded("trousers"), nil, "[]"},
		{embedded("trousers"), []any{"name", "Burgundy chinos", "colors", []string{"burgundy"}}, "[]"},
		{chinos, []any{"name", "Red\x1b[2J chinos", "pattern", "n/a", "material", "Unknown"}, "[]"},
		{pretrained("jeans", ranking("type", "jeans", "chinos")), nil, "[]"},

		{pretrained("jeans", ranking("type", "jeans", "leggings")), nil, "[type]"},
		{pretrained("jeans", of("denim")), nil, "[type material]"},
		{pretrained("trousers"), []any{"name", "Red joggers", "type", "sweatpants", "formality", 1}, "[type formality]"},
		{embedded("shoes"), nil, "[type category]"},
		{pretrained("bag", showing(recognize.NotClothes)), nil, "[type]"},
		{chinos, []any{"name", "Chinos", "colors", []string{"burgundy"}}, "[colors]"},
		{chinos, []any{"pattern", "striped"}, "[pattern]"},
		{chinos, []any{"material", "leather"}, "[material]"},
		{chinos, []any{"warmth", 5, "formality", 1}, "[warmth formality]"},

		{blind, []any{"waterproof", true, "windproof", true, "warmth", 1}, "[warmth waterproof windproof]"},
		{blind, []any{"name", "Navy wool peacoat"}, "[name]"},
		{blind, []any{"name", "A photo"}, "[name]"},
		{blind, []any{"category", "top"}, "[category]"},
		{blind, []any{"type", "other"}, "[type]"},
		{blind, []any{"name", "Silk haori", "type", "haori", "category", "mid", "material", "unobtainium"}, "[type material]"},
		{blind, []any{"name", "Chinos", "colors", []string{"charcoal"}, "uncertain", []string{"material"}}, "[material]"},
	} {
		drafts, _ := describedBy(t, Sight{seen: c.seen}, phototest.Described(c.changes...))
		if got := fmt.Sprint(drafts[0].Uncertain); got != c.want || len(drafts[0].Stated) > 0 {
			t.Errorf("%v against %s: doubts %s, want %s", c.changes, c.seen.Type, got, c.want)
		}
	}
}

func TestTheRecognizersValuesAreOneTapAway(t *testing.T) {
	s := Sight{seen: pretrained("heels", of("leather"))}
	drafts, findings := describedBy(t, s, phototest.Described(
		"name", "Navy wool peacoat", "type", "PLANE", "category", "shoes", "colors", []string{"black"}, "pattern", "black", "material", "denim"))
	g := drafts[0]
	if g.Type != "PLANE" || g.Pattern != "black" || len(findings) != 5 || !strings.Contains(findings[0].Message, "type as PLANE, but the built-in recognizer sees heels") {
		t.Fatalf("got %+v and %+v", g, findings)
	}
	g.Photo = "key"
	answers := wardrobe.Edits{}
	for _, q := range NewReviewer(nil, map[string]wardrobe.Sighting{"key": s.Sighting()}).Review(g).Asked {
		answers[q.Field] = q.Choices[1]
	}
	g, err := Answer(g, answers)
	if got := brief(g); err != nil || got != "Red leather heels: heels shoes [red], doubts []" || g.Pattern != "solid" || g.Formality != 4 {
		t.Errorf("%v gave %+v, %v", answers, g, err)
	}
}

func TestAGarmentThatTheRecognizerSeesIsNeverSkipped(t *testing.T) {
	for _, c := range []struct {
		seen recognize.Result
		want []string
	}{
		{pretrained("jeans"), []string{"Red jeans: jeans bottom [red], doubts [type]"}},
		{embedded("t-shirt"), []string{"Red t-shirt: t-shirt top [red], doubts [type]"}},
		{pretrained("dress", showing(recognize.Unfamiliar)), []string{"Red item:   [red], doubts [category type colors]"}},
		{pretrained("bag", showing(recognize.NotClothes)), nil},
		{recognize.Result{By: recognize.ByEmbedded, Type: "dress", Category: wardrobe.Dress}, nil},
	} {
		drafts, findings := describedBy(t, Sight{seen: c.seen})
		var got []string
		for _, g := range drafts {
			got = append(got, brief(g))
		}
		if !slices.Equal(got, c.want) || len(findings) != len(c.want) {
			t.Errorf("got %q and %v, want %q", got, findings, c.want)
		}
	}
}

func TestOfSeveralGarmentsOneIsComparedAndRepeatsAreDoubted(t *testing.T) {
	tee := phototest.Described("name", "White tee", "type", "t-shirt", "category", "top", "colors", []string{"white"})
	drafts, _ := describedBy(t, Sight{seen: pretrained("jeans")}, tee, phototest.Described(), tee)
	if got := fmt.Sprint(drafts[0].Uncertain, drafts[1].Uncertain, drafts[2].Uncertain); got != "[] [type] [type]" {
		t.Errorf("got %s", got)
	}
}

func TestTheRequestAllowsOnlyKnownWordsAndHasNothingToCopy(t *testing.T) {
	server := llmtest.NewServer(t)
	server.Script("garments", llmtest.JSON(phototest.Reply()))
	model, _ := server.Model(t)
	if _, err := (Sight{file: "Ann at home.jpg", jpeg: []byte("photo")}).describe(t.Context(), model); err != nil {
		t.Fatal(err)
	}
	sent := server.Requests("garments")[0]
	if faults := sent.Faults(); len(faults) > 0 {
		t.Error(faults)
	}
	if strings.ContainsAny(sent.System, `"{[`) || strings.Contains(strings.ToLower(sent.User), "ann") {
		t.Errorf("an example, or a file name that names no garment, was sent: %q and %q", sent.System, sent.User)
	}
	type schema struct {
		Type       string
		Enum       []string
		MaxLength  int
		MaxItems   int
		Items      *schema
		Properties map[string]*schema
	}
	var format struct {
		JSONSchema struct{ Schema *schema } `json:"json_schema"`
	}
	if content, err := json.Marshal(sent.Body["response_format"]); err != nil || json.Unmarshal(content, &format) != nil {
		t.Fatalf("the schema is %v", sent.Body["response_format"])
	}
	for name, field := range format.JSONSchema.Schema.Properties["garments"].Items.Properties {
		if field.Type == "array" && field.MaxItems > 0 {
			field = field.Items
		}
		if field.Type == "array" || field.Type == "string" && field.Enum == nil && field.MaxLength == 0 {
			t.Errorf("%s is unbounded", name)
		}
		for _, word := range field.Enum {
			if !strings.Contains(sent.System, word) {
				t.Errorf("the prompt lacks the %s %q", name, word)
			}
		}
	}
	for _, material := range materials()[1:] {
		if !lexicon.IsMaterial(material) {
			t.Errorf("%s is allowed, and would be doubted", material)
		}
	}
}
