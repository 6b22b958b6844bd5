package wardrobe

import (
	"maps"
	"slices"
	"strings"
)

// Edits are values for fields as a person writes them, in a flag, a form or a cell.
type Edits map[Field]string

// NewGarment returns a manual draft. A name is enough: what the edits leave out
// or leave empty follows from its words and the type table.
func NewGarment(edits Edits) (Garment, error) { return InferGarment(edits, Clues{}) }

// Clues are what a source says of a garment less exactly than Edits do. They
// fill gaps, and the name outranks them.
type Clues struct {
	// Kind is words for what it is, such as a spreadsheet's subcategory.
	Kind string
	// Category stands if no words name a type.
	Category Category
	// Look is words for its pattern and fabric.
	Look string
	// About is running text, such as a description. It tells only of the weather.
	About string
}

// InferGarment is NewGarment with clues beside the name.
func InferGarment(edits Edits, clues Clues) (Garment, error) {
	edits = maps.Clone(edits)
	maps.DeleteFunc(edits, func(_ Field, text string) bool { return oneLine(text) == "" })
	g := Garment{Quantity: 1, Status: Draft, Source: SourceManual}
	if err := g.state(edits); err != nil {
		return Garment{}, err
	}
	g.inferType(clues)
	g.inferLook(clues)
	g.followType(clues)
	return g.checked()
}

// Edit returns a copy with the edits made and marked as stated. A new type
// brings its category, and its usual values to the fields that nobody stated.
func (g Garment) Edit(edits Edits) (Garment, error) {
	before := g
	if err := g.state(edits); err != nil {
		return Garment{}, err
	}
	_, categoryGiven := edits[FieldCategory]
	t, known := LookupType(g.Type)
	newType := known && g.Type != before.Type
	if newType && (!categoryGiven || g.Category == "") {
		g.Category = t.Category
		g.Stated, g.Uncertain = without(g.Stated, FieldCategory), without(g.Uncertain, FieldCategory)
	}
	if _, typeGiven := edits[FieldType]; typeGiven && known && g.Category == t.Category {
		g.Uncertain = without(g.Uncertain, FieldCategory) // to vouch for the type is to vouch for its category
	}
	if g.Category == "" && g.Name != before.Name {
		g.inferType(Clues{})
	}
	if newType || g.Category != before.Category && (before.Category == "" || g.Assumes(FieldWarmth)) {
		g.followType(Clues{})
	}
	g.keepNameTrue(&before)
	return g.checked()
}

// Borrow returns a copy whose field is as in other: its value, and whether that
// is stated, assumed or uncertain. Nothing follows from it.
func (g Garment) Borrow(other *Garment, f Field) (Garment, error) {
	if err := g.setText(f, other.Text(f)); err != nil {
		return Garment{}, err
	}
	mark := func(list *List[Field], marked bool) {
		if *list = without(*list, f); marked {
			*list = with(*list, f)
		}
	}
	mark(&g.Stated, other.states(f))
	mark(&g.Assumed, other.Assumes(f))
	mark(&g.Uncertain, other.Doubts(f) && g.Status == Draft)
	return g.checked()
}

// Confirm returns a copy that may be suggested.
func (g Garment) Confirm() (Garment, error) {
	if g.Category == "" {
		return Garment{}, Errorf(Conflict, "%s has no category; set its type, or its category to %s",
			strings.TrimSpace(g.ID+` "`+g.Name+`"`), JoinWords(Categories(), "or"))
	}
	g.Status, g.Uncertain = Confirmed, nil
	return g.checked()
}

// state sets each edited field on the person's word.
func (g *Garment) state(edits Edits) error {
	fields := Fields()
	for _, f := range slices.Sorted(maps.Keys(edits)) {
		if !slices.Contains(fields, f) {
			return Errorf(Invalid, "a garment has no field %q; it has %s", f, JoinWords(fields, "and"))
		}
	}
	for _, f := range fields {
		if text, ok := edits[f]; ok {
			if err := g.setText(f, text); err != nil {
				return err
			}
			g.Stated, g.Assumed, g.Uncertain = with(g.Stated, f), without(g.Assumed, f), without(g.Uncertain, f)
		}
	}
	return nil
}

func (g *Garment) states(f Field) bool { return slices.Contains(g.Stated, f) }

func (g Garment) checked() (Garment, error) {
	if g.Category == "" {
		g.Stated, g.Uncertain = without(g.Stated, FieldCategory), with(g.Uncertain, FieldCategory)
	}
	if err := g.Validate(); err != nil {
		return Garment{}, err
	}
	return g, nil
}

// keepNameTrue takes the garment as it was before an edit. A plain name that
// nobody stated follows the new type and color, so that a corrected "Red dress"
// does not go on being called one.
func (g *Garment) keepNameTrue(before *Garment) {
	if !g.states(FieldName) && before.Name == before.PlainName() {
		g.Name = g.PlainName()
	}
}
