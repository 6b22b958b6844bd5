package lexicon

import (
	"cmp"
	"maps"
	"slices"

	"wardrobe/internal/wardrobe"
)

// NewGarment returns a manual draft. A name is enough: what the edits leave out
// or leave empty follows from its words and the type table.
func NewGarment(edits wardrobe.Edits) (wardrobe.Garment, error) {
	g, err := statedGarment(edits)
	if err != nil {
		return wardrobe.Garment{}, err
	}
	inferType(&g)
	return completed(g, Clues{})
}

// Clues are what a source says of a garment less exactly than Edits do. They fill gaps.
type Clues struct {
	// Type and Category are what the caller has concluded, and may be empty.
	Type     string
	Category wardrobe.Category
	// Kind is words for what it is, such as a spreadsheet's subcategory.
	Kind string
	// Look is words for its pattern and fabric.
	Look string
	// About is running text, such as a description. Only what it says about weather is used.
	About string
}

// InferGarment is NewGarment with clues beside the name. The name gives no type or category.
func InferGarment(edits wardrobe.Edits, clues Clues) (wardrobe.Garment, error) {
	g, err := statedGarment(edits)
	if err != nil {
		return wardrobe.Garment{}, err
	}
	g.Type, g.Category = cmp.Or(g.Type, clues.Type), cmp.Or(g.Category, clues.Category)
	return completed(g, clues)
}

func statedGarment(edits wardrobe.Edits) (wardrobe.Garment, error) {
	edits = maps.Clone(edits)
	maps.DeleteFunc(edits, func(_ wardrobe.Field, text string) bool { return oneLine(text) == "" })
	g := wardrobe.Garment{Quantity: 1, Status: wardrobe.Draft, Source: wardrobe.SourceManual}
	err := state(&g, edits)
	return g, err
}

// completed gives a new garment the values that follow from its words and its type.
func completed(g wardrobe.Garment, clues Clues) (wardrobe.Garment, error) {
	inferLook(&g, clues)
	followType(&g, clues)
	return checked(g)
}

// Edit returns a copy with the edits made and marked as stated. A new type brings its
// category, and its usual values to the fields that nobody stated. A new name corrects
// the fields that were guessed, and new fields correct a name that nobody stated.
func Edit(g wardrobe.Garment, edits wardrobe.Edits) (wardrobe.Garment, error) {
	before := g
	if err := state(&g, edits); err != nil {
		return wardrobe.Garment{}, err
	}
	if _, typeGiven := edits[wardrobe.FieldType]; typeGiven {
		_, categoryGiven := edits[wardrobe.FieldCategory]
		followCategory(&g, g.Type != before.Type && (!categoryGiven || g.Category == ""))
	}
	renamed := g.Name != before.Name
	if renamed {
		followName(&g)
	}
	if renamed && g.Category == "" {
		inferType(&g)
	}
	_, known := LookupType(g.Type)
	newType := known && g.Type != before.Type
	if newType {
		forgetMaterial(&g, &before)
	}
	CorrectName(&g, &before)
	newKind := newType || g.Category != before.Category && (before.Category == "" || g.Assumes(wardrobe.FieldWarmth))
	if g.Source == wardrobe.SourceRecognizer && (newKind || renamed || g.Pattern != before.Pattern || g.Material != before.Material) {
		followRecognized(&g)
	} else if newKind {
		followType(&g, Clues{})
	}
	return checked(g)
}

// followCategory takes a garment whose type a person gave. That settles the type's
// own category, which replaces the garment's if replace is set.
func followCategory(g *wardrobe.Garment, replace bool) {
	t, known := LookupType(g.Type)
	if known && replace {
		g.Category, g.Stated = t.Category, without(g.Stated, wardrobe.FieldCategory)
	}
	if known && g.Category == t.Category {
		g.Uncertain = without(g.Uncertain, wardrobe.FieldCategory)
	}
}

// Borrow returns a copy whose field is as in other: its value, and whether that
// is stated, assumed or uncertain. Nothing follows from it.
func Borrow(g wardrobe.Garment, other *wardrobe.Garment, f wardrobe.Field) (wardrobe.Garment, error) {
	if err := setText(&g, f, other.Text(f)); err != nil {
		return wardrobe.Garment{}, err
	}
	mark := func(list *wardrobe.List[wardrobe.Field], marked bool) {
		if *list = without(*list, f); marked {
			*list = with(*list, f)
		}
	}
	mark(&g.Stated, other.States(f))
	mark(&g.Assumed, other.Assumes(f))
	mark(&g.Uncertain, other.Doubts(f) && g.Status == wardrobe.Draft)
	return checked(g)
}

// state sets each edited field and marks it as stated.
func state(g *wardrobe.Garment, edits wardrobe.Edits) error {
	fields := wardrobe.Fields()
	for _, f := range slices.Sorted(maps.Keys(edits)) {
		if !slices.Contains(fields, f) {
			return wardrobe.Invalid.Err("garment.no_field", "field", f, "fields", fields)
		}
	}
	for _, f := range fields {
		if text, ok := edits[f]; ok {
			if err := setText(g, f, text); err != nil {
				return wardrobe.WithField(f, err)
			}
			g.Stated, g.Assumed, g.Uncertain = with(g.Stated, f), without(g.Assumed, f), without(g.Uncertain, f)
		}
	}
	return nil
}

func checked(g wardrobe.Garment) (wardrobe.Garment, error) {
	if g.Category == "" {
		g.Stated, g.Uncertain = without(g.Stated, wardrobe.FieldCategory), with(g.Uncertain, wardrobe.FieldCategory)
	}
	if err := g.Validate(); err != nil {
		return wardrobe.Garment{}, err
	}
	return g, nil
}
