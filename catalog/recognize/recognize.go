// Package recognize tells what garment a photo shows, on this machine. The
// pretrained recognizer does so where it is installed, and the embedded one
// elsewhere. docs/recognizer.md says how often each is right.
package recognize

import (
	"context"
	"image"

	"wardrobe/internal/wardrobe"
)

// A Recognizer looks at an upright photo of any size. Transparent parts count
// as white. It is safe for concurrent use.
type Recognizer interface {
	Recognize(ctx context.Context, picture image.Image) (Result, error)
}

// In returns the pretrained recognizer whose models are installed in dir. While
// they are missing or damaged the embedded one answers, as Result.By says.
// It reads nothing until it is used.
func In(dir string) Recognizer { return installed{dir} }

// Kind names a recognizer.
type Kind string

// The recognizers.
const (
	ByEmbedded   Kind = "embedded"
	ByPretrained Kind = "pretrained"
)

// Subject is what a photo is of.
type Subject int

// The subjects.
const (
	// Garment is one of the types that the recognizer has learned.
	Garment Subject = iota
	// Unfamiliar may be something to wear, of a kind that it has not learned.
	Unfamiliar
	// NotClothes is a photo of something else, or of nothing.
	NotClothes
)

// Sleeves is a sleeve length; empty for a garment that has no place for sleeves.
type Sleeves string

// The sleeve lengths.
const (
	NoSleeves    Sleeves = "none"
	ShortSleeves Sleeves = "short"
	LongSleeves  Sleeves = "long"
)

// A Guess is one possible value of a field, and the chance from 0 to 1 that it is right.
type Guess struct {
	Value  string
	Chance float32
}

// A Result is the best guess at the one garment in a photo. There is always a
// guess, even for a photo of something else; the Sure fields say what to trust,
// and none is set unless the Subject is Garment.
type Result struct {
	By Kind
	// Damage is why installed models could not be used. It is nil if they were used, or are not installed.
	Damage  error
	Subject Subject

	// Type is a name from the type table, and Category is that type's category.
	Type     string
	Category wardrobe.Category
	// Colors are one to three colors of the palette, main one first.
	Colors []string
	// Pattern is solid, graphic, striped, plaid, floral, dotted, animal, sparkly
	// or patterned. It is empty if the recognizer cannot see patterns.
	Pattern string
	// Material is denim, knit, leather, quilted or lace, and empty for any that does not show.
	Material string
	// Sleeves is empty where their length is not plain to see.
	Sleeves Sleeves

	CategorySure bool
	TypeSure     bool
	// ColorSure speaks of the main color.
	ColorSure    bool
	PatternSure  bool
	MaterialSure bool

	// Guesses has the likeliest values, likeliest first, of each of type, colors
	// (the main one) and pattern that the recognizer can rank.
	Guesses map[wardrobe.Field][]Guess
	// Signature is nil from the embedded recognizer.
	Signature Signature

	// Cutout is the garment alone on transparency, trimmed, with its light evened
	// and at most 800 pixels long. It is nil if there is no outline at all.
	Cutout *image.NRGBA
	// CutoutGood is false if the outline is likely wrong, so that the photo should be shown.
	CutoutGood bool
}
