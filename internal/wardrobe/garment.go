package wardrobe

import (
	"slices"
)

// Category is the kind of place a garment takes in an outfit.
type Category string

// The categories. Mid is a layer worn over a top and kept on indoors; Dress is
// any one-piece.
const (
	Top       Category = "top"
	Mid       Category = "mid"
	Bottom    Category = "bottom"
	Dress     Category = "dress"
	Outer     Category = "outer"
	Shoes     Category = "shoes"
	Accessory Category = "accessory"
)

// Categories returns every category, in the order an outfit is listed.
func Categories() []Category {
	return []Category{Top, Dress, Mid, Bottom, Outer, Shoes, Accessory}
}

// Status says whether a garment may be suggested. Only confirmed ones are.
type Status string

// The statuses of a garment. One on the wishlist is not owned, so it is listed
// only when it is asked for.
const (
	Draft     Status = "draft"
	Confirmed Status = "confirmed"
	Retired   Status = "retired"
	Wishlist  Status = "wishlist"
	// Deleted is never stored. A deleted garment has it where it is still shown, as in a past day.
	Deleted Status = "deleted"
	// AnyStatus asks for every garment that is not deleted.
	AnyStatus Status = "all"
)

// Selects reports whether a listing by this status has a garment of the other.
// The empty status selects all but the wishlist.
func (s Status) Selects(other Status) bool {
	return s == other || other != Deleted && (s == AnyStatus || s == "" && other != Wishlist)
}

// Disposal is what became of a retired garment.
type Disposal string

// The disposals.
const (
	Sold    Disposal = "sold"
	Donated Disposal = "donated"
	WornOut Disposal = "worn_out"
)

// Disposals returns every disposal.
func Disposals() []Disposal { return []Disposal{Sold, Donated, WornOut} }

// Source says who produced a garment record, constraints or an outfit.
type Source string

// The sources. Constraints and outfits come from the model or the rules.
const (
	SourceModel      Source = "model"
	SourceRules      Source = "rules"
	SourceRecognizer Source = "recognizer"
	SourceSheet      Source = "sheet"
	SourceSample     Source = "sample"
	SourceManual     Source = "manual"
)

// Garment is one thing to wear, or several identical ones.
type Garment struct {
	// ID is "g" and a number. It is empty until stored, and never reused.
	ID   string `json:"id"`
	Name string `json:"name" validate:"required,max=200"`
	// Type is a name from the type table, or whatever the person called it.
	Type string `json:"type" validate:"max=80"`
	// Category may be empty only on a draft.
	Category Category `json:"category" validate:"required_unless=Status draft,omitempty,category"`
	// Colors come from the palette, the main one first. Empty means unknown.
	Colors   List[string] `json:"colors" validate:"max=16,unique,dive,color"`
	Pattern  string       `json:"pattern" validate:"max=80"`
	Material string       `json:"material" validate:"max=80"`
	// Warmth is the weather it suits, judged within its category: 1 hot to 5 freezing.
	Warmth int `json:"warmth" validate:"min=1,max=5"`
	// Formality runs from 1, lounge or sport, to 5, formal.
	Formality  int  `json:"formality" validate:"min=1,max=5"`
	Waterproof bool `json:"waterproof"`
	Windproof  bool `json:"windproof"`
	// Occasions limits where it is suggested; empty means anywhere. See OnlyPinned.
	Occasions List[string] `json:"occasions" validate:"max=16,dive,required,max=40"`
	// Set names a group worn together, such as a suit.
	Set      string   `json:"set" validate:"max=80"`
	Brand    string   `json:"brand" validate:"max=120"`
	Price    *float64 `json:"price" validate:"omitempty,min=0,max=1000000000"`
	Bought   *Date    `json:"bought" validate:"omitempty,datetime=2006-01-02"`
	Quantity int      `json:"quantity" validate:"min=1,max=999"`
	Notes    string   `json:"notes" validate:"max=8000"`
	Status   Status   `json:"status" validate:"oneof=draft confirmed retired wishlist"`
	// Uncertain names the fields that are likely to be wrong.
	Uncertain List[Field] `json:"uncertain"`
	// Assumed names the fields taken from the type. No message states them as fact.
	Assumed List[Field] `json:"assumed"`
	// Stated names the fields that a person set. No agent overwrites them.
	Stated List[Field] `json:"stated"`
	Source Source      `json:"source" validate:"oneof=model recognizer sheet sample manual"`
	// File is the original base name of its photo, if it has one.
	File string `json:"file"`
	// Photo is the key under which its pictures are stored; empty if it has none.
	Photo string `json:"photo"`
	// WashAfter is how many wears it takes between washes, 0 for never washed.
	// Nil means the type's usual number.
	WashAfter *int `json:"wash_after" validate:"omitempty,min=0,max=999"`
	// Lent says that someone else has it, so it is not suggested.
	Lent bool `json:"lent"`
	// Tags are the owner's own words, in lower case. One can bound a request.
	Tags List[string] `json:"tags" validate:"max=32,unique,dive,required,max=60"`
	Size string       `json:"size" validate:"max=40"`
	// Care is how it is cleaned, and Location where it is kept.
	Care     string `json:"care" validate:"max=200"`
	Location string `json:"location" validate:"max=80"`
	// PackedAway says that it is stored for a season, so it is not suggested.
	PackedAway bool `json:"packed_away"`
	// RetiredAs, RetiredOn and SoldFor are empty unless it is retired, and may be then.
	RetiredAs Disposal `json:"retired_as" validate:"omitempty,oneof=sold donated worn_out"`
	RetiredOn *Date    `json:"retired_on" validate:"omitempty,datetime=2006-01-02"`
	SoldFor   *float64 `json:"sold_for" validate:"omitempty,min=0,max=1000000000"`
}

// HasTag takes a tag in lower case.
func (g *Garment) HasTag(tag string) bool { return slices.Contains(g.Tags, tag) }

// Away reports whether the garment is lent or packed away, and which.
func (g *Garment) Away() (why Absence, away bool) {
	switch {
	case g.Lent:
		return LentOut, true
	case g.PackedAway:
		return PackedAway, true
	}
	return "", false
}

// CountDrafts returns how many of the garments are drafts.
func CountDrafts(garments []Garment) (n int) {
	for i := range garments {
		if garments[i].Status == Draft {
			n++
		}
	}
	return n
}

// Field names a field of a garment, spelled as in JSON.
type Field string

// The fields that a person can set.
const (
	FieldName       Field = "name"
	FieldType       Field = "type"
	FieldCategory   Field = "category"
	FieldColors     Field = "colors"
	FieldPattern    Field = "pattern"
	FieldMaterial   Field = "material"
	FieldWarmth     Field = "warmth"
	FieldFormality  Field = "formality"
	FieldWaterproof Field = "waterproof"
	FieldWindproof  Field = "windproof"
	FieldOccasions  Field = "occasions"
	FieldSet        Field = "set"
	FieldBrand      Field = "brand"
	FieldPrice      Field = "price"
	FieldBought     Field = "bought"
	FieldQuantity   Field = "quantity"
	FieldNotes      Field = "notes"
	FieldWashAfter  Field = "wash_after"
	FieldLent       Field = "lent"
	FieldTags       Field = "tags"
	FieldSize       Field = "size"
	FieldCare       Field = "care"
	FieldLocation   Field = "location"
	FieldPackedAway Field = "packed_away"
	FieldRetiredAs  Field = "retired_as"
	FieldRetiredOn  Field = "retired_on"
	FieldSoldFor    Field = "sold_for"
)

// Assumes reports whether the field holds the type's usual value and not a known one.
func (g *Garment) Assumes(f Field) bool { return slices.Contains(g.Assumed, f) }

// Doubts reports whether the field is marked uncertain.
func (g *Garment) Doubts(f Field) bool { return slices.Contains(g.Uncertain, f) }

// Doubt marks fields as uncertain.
func (g *Garment) Doubt(fields ...Field) {
	for _, f := range fields {
		if !g.Doubts(f) {
			g.Uncertain = append(slices.Clip(g.Uncertain), f)
		}
	}
}

// Confirm returns a copy that may be suggested.
func (g Garment) Confirm() (Garment, error) {
	if g.Category == "" {
		return Garment{}, Conflict.Err("garment.no_category", "id", g.ID, "name", g.Name, "categories", Categories())
	}
	g.Status, g.Uncertain = Confirmed, nil
	g.RetiredAs, g.RetiredOn, g.SoldFor = "", nil, nil
	return g, g.Validate()
}

// MainColor returns the first of the colors, or "".
func (g *Garment) MainColor() string {
	if len(g.Colors) == 0 {
		return ""
	}
	return g.Colors[0]
}

// FromPhoto reports whether a model or the recognizer described the garment.
func (g *Garment) FromPhoto() bool { return g.Source == SourceModel || g.Source == SourceRecognizer }

// States reports whether a person set the field.
func (g *Garment) States(f Field) bool { return slices.Contains(g.Stated, f) }
