package catalog

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"
	"text/template"

	"github.com/invopop/jsonschema"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

//go:embed prompt.txt
var promptTemplate string

// prompt lists every allowed word and has no example, since small models copy examples.
var prompt = sync.OnceValue(func() string {
	types := map[wardrobe.Category][]string{}
	for _, t := range wardrobe.Types() {
		types[t.Category] = append(types[t.Category], t.Name)
	}
	var text strings.Builder
	t := template.Must(template.New("").Funcs(template.FuncMap{"join": strings.Join}).Parse(promptTemplate))
	if err := t.Execute(&text, map[string]any{
		"Categories": wardrobe.Categories(), "Types": types, "Colors": wardrobe.Palette(), "Patterns": wardrobe.Patterns(), "Materials": materials(),
	}); err != nil {
		panic(err) // the template and its data are fixed
	}
	return text.String()
})

// materials are those that a model may answer. Small models favor what comes first.
func materials() []string {
	return []string{
		"unknown", "cotton", "denim", "knit", "wool", "fleece", "linen", "silk", "satin", "velvet", "corduroy", "lace",
		"leather", "suede", "canvas", "nylon", "polyester", "quilted", "fur", "rubber", "straw",
	}
}

// maxReplyTokens is ample for the 8 garments that the schema allows.
const maxReplyTokens = 2500

type reply struct {
	Garments []described `json:"garments" jsonschema:"maxItems=8" validate:"max=40,dive"`
}

// described has the name after the fields that it should agree with, because a model writes them in this order.
type described struct {
	Type       string   `json:"type" validate:"required"`
	Category   string   `json:"category" validate:"oneof=top mid bottom dress outer shoes accessory"`
	Colors     []string `json:"colors" jsonschema:"minItems=1,maxItems=3"`
	Pattern    string   `json:"pattern"`
	Material   string   `json:"material"`
	Name       string   `json:"name" jsonschema:"minLength=3,maxLength=48" validate:"required"`
	Warmth     int      `json:"warmth" jsonschema:"minimum=1,maximum=5" validate:"min=1,max=5"`
	Formality  int      `json:"formality" jsonschema:"minimum=1,maximum=5" validate:"min=1,max=5"`
	Waterproof bool     `json:"waterproof"`
	Windproof  bool     `json:"windproof"`
	Uncertain  []string `json:"uncertain" jsonschema:"maxItems=10,enum=name,enum=type,enum=category,enum=colors,enum=pattern,enum=material,enum=warmth,enum=formality,enum=waterproof,enum=windproof"`
}

// JSONSchemaExtend limits the words of a reply to those of the prompt. Not every
// server enforces that, so Sight.Check looks at them again.
func (described) JSONSchemaExtend(s *jsonschema.Schema) {
	var types []string
	for _, t := range wardrobe.Types() {
		types = append(types, t.Name)
	}
	allow(s.Properties.Value("type"), append(types, otherType))
	allow(s.Properties.Value("category"), wardrobe.Categories())
	allow(s.Properties.Value("colors").Items, wardrobe.Palette())
	allow(s.Properties.Value("pattern"), wardrobe.Patterns())
	allow(s.Properties.Value("material"), materials())
}

// otherType is a model's answer for a garment of no type in the table.
const otherType = "other"

func allow[T ~string](s *jsonschema.Schema, values []T) {
	for _, value := range values {
		s.Enum = append(s.Enum, string(value))
	}
}

// Validate fails the call, and so its record, if any of it cannot be a draft.
func (r reply) Validate() error {
	_, err := r.drafts()
	return err
}

func (r reply) drafts() ([]wardrobe.Garment, error) {
	drafts := make([]wardrobe.Garment, len(r.Garments))
	for i, d := range r.Garments {
		var err error
		if drafts[i], err = d.draft(); err != nil {
			return nil, wardrobe.Wrap(err, "catalog.bad_garment", "index", i)
		}
	}
	return drafts, nil
}

// draft keeps every value that the model gave, and marks those that it left open.
func (d described) draft() (wardrobe.Garment, error) {
	g, err := lexicon.NewGarment(wardrobe.Edits{
		wardrobe.FieldName: words.WithoutLinks(d.Name), wardrobe.FieldType: known(d.Type), wardrobe.FieldCategory: d.Category,
		wardrobe.FieldColors: strings.Join(d.Colors, "|"), wardrobe.FieldPattern: known(d.Pattern), wardrobe.FieldMaterial: known(d.Material),
		wardrobe.FieldWarmth: fmt.Sprint(d.Warmth), wardrobe.FieldFormality: fmt.Sprint(d.Formality),
		wardrobe.FieldWaterproof: fmt.Sprint(d.Waterproof), wardrobe.FieldWindproof: fmt.Sprint(d.Windproof),
	})
	if err != nil {
		return g, err
	}
	g.Source, g.Stated = wardrobe.SourceModel, nil
	for _, name := range d.Uncertain {
		field := wardrobe.Field(name)
		if name == "color" {
			field = wardrobe.FieldColors
		}
		if !slices.Contains(wardrobe.Fields(), field) {
			return g, wardrobe.Invalid.Err("catalog.not_a_field")
		}
		g.Doubt(field)
	}
	if known(d.Type) == "" {
		g.Doubt(wardrobe.FieldType)
	}
	if t, ok := lexicon.LookupType(g.Type); ok && t.Category != g.Category {
		g.Doubt(wardrobe.FieldCategory)
	}
	if len(g.Colors) == 0 {
		g.Doubt(wardrobe.FieldColors)
	}
	return g, nil
}

// known returns "" for a word that only says that the model could not tell.
func known(word string) string {
	if slices.Contains([]string{"unknown", "unclear", "n/a", "none", "null", otherType}, strings.ToLower(strings.TrimSpace(word))) {
		return ""
	}
	return word
}

// describe makes the one vision call. A photo of no clothing gives no drafts.
func (s Sight) describe(ctx context.Context, model *llm.Model) ([]wardrobe.Garment, error) {
	user := "Describe the clothing in this photo."
	if named := readWords(fileWords(s.file), ""); named.Type != "" {
		user += fmt.Sprintf(" Its file name, which may be wrong, says %q.", named.Name)
	}
	answer, err := llm.Ask[reply](ctx, model, llm.Request{
		Agent: wardrobe.AgentCataloguer, Schema: "garments", System: prompt(), User: user, JPEG: s.jpeg, MaxTokens: maxReplyTokens,
	})
	if err != nil {
		return nil, err
	}
	return answer.drafts()
}
