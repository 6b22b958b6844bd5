package catalog

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
)

//go:embed prompt.txt
var prompt string

// maxReplyTokens is ample for the 12 garments that the schema allows.
const maxReplyTokens = 2500

type reply struct {
	Garments []described `json:"garments" jsonschema:"maxItems=12" validate:"max=40,dive"`
}

type described struct {
	Name       string   `json:"name" validate:"required"`
	Type       string   `json:"type" validate:"required"`
	Category   string   `json:"category" jsonschema:"enum=top,enum=mid,enum=bottom,enum=dress,enum=outer,enum=shoes,enum=accessory" validate:"oneof=top mid bottom dress outer shoes accessory"`
	Colors     []string `json:"colors" jsonschema:"minItems=1,maxItems=3,enum=black,enum=white,enum=gray,enum=beige,enum=brown,enum=red,enum=burgundy,enum=pink,enum=orange,enum=yellow,enum=green,enum=olive,enum=teal,enum=blue,enum=navy,enum=purple"`
	Pattern    string   `json:"pattern"`
	Material   string   `json:"material"`
	Warmth     int      `json:"warmth" jsonschema:"minimum=1,maximum=5" validate:"min=1,max=5"`
	Formality  int      `json:"formality" jsonschema:"minimum=1,maximum=5" validate:"min=1,max=5"`
	Waterproof bool     `json:"waterproof"`
	Windproof  bool     `json:"windproof"`
	Uncertain  []string `json:"uncertain" jsonschema:"maxItems=10,enum=name,enum=type,enum=category,enum=colors,enum=pattern,enum=material,enum=warmth,enum=formality,enum=waterproof,enum=windproof"`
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
			return nil, fmt.Errorf("garments[%d]: %w", i, err)
		}
	}
	return drafts, nil
}

// draft keeps every value that the model gave. One that looks wrong is marked, not mended.
func (d described) draft() (wardrobe.Garment, error) {
	g, err := lexicon.NewGarment(wardrobe.Edits{
		wardrobe.FieldName: d.Name, wardrobe.FieldType: d.Type, wardrobe.FieldCategory: d.Category,
		wardrobe.FieldColors: strings.Join(d.Colors, "|"), wardrobe.FieldPattern: told(d.Pattern), wardrobe.FieldMaterial: told(d.Material),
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
			return g, errors.New("uncertain names something that is not a field")
		}
		g.Doubt(field)
	}
	if t, known := lexicon.LookupType(g.Type); known && t.Category != g.Category {
		g.Doubt(wardrobe.FieldCategory)
	}
	if len(g.Colors) == 0 {
		g.Doubt(wardrobe.FieldColors)
	}
	return g, nil
}

// told returns "" for a word that only says that the model could not tell.
func told(word string) string {
	if slices.Contains([]string{"unknown", "unclear", "n/a", "none", "null"}, strings.ToLower(strings.TrimSpace(word))) {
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
		Agent: wardrobe.AgentCataloguer, Schema: "garments", System: prompt, User: user, JPEG: s.jpeg, MaxTokens: maxReplyTokens,
	})
	if err != nil {
		return nil, err
	}
	return answer.drafts()
}
