package wardrobe

import (
	"math"
	"slices"
)

// GarmentType is a row of the type table: what is usually true of a peacoat,
// of chinos, of loafers.
type GarmentType struct {
	Name string
	// Aliases are its other names: US, UK and shop wording, marked as types.csv explains.
	Aliases []string
	// Families names the broader types that it is a kind of: jeans are trousers.
	Families []string
	Category Category
	// Warmth and Formality are the usual values, on the garment's scales.
	Warmth, Formality int
	// Clo is its insulation at the usual warmth, as a share of the whole body's.
	Clo        float64
	Material   string
	Waterproof bool
	Windproof  bool
	// Covers is where an accessory is worn; an outfit has one for each place.
	// It is empty for other categories, whose traits say what they leave bare.
	Covers BodyPlace
	Traits []Trait
	// Occasions is what a new garment's Occasions start as.
	Occasions []string
	// Wears is how often it is worn between washes; 0 means it is never washed.
	Wears int
	// Plural says that it takes a plural verb: jeans are, a coat is.
	Plural bool
}

// BodyPlace is where an accessory is worn or carried.
type BodyPlace string

// The places. Carried holds an umbrella, apart from a bag.
const (
	Head    BodyPlace = "head"
	Hair    BodyPlace = "hair"
	Eyes    BodyPlace = "eyes"
	Ears    BodyPlace = "ears"
	Neck    BodyPlace = "neck"
	Collar  BodyPlace = "collar"
	Torso   BodyPlace = "torso"
	Waist   BodyPlace = "waist"
	Wrist   BodyPlace = "wrist"
	Hands   BodyPlace = "hands"
	Fingers BodyPlace = "fingers"
	Legs    BodyPlace = "legs"
	Feet    BodyPlace = "feet"
	Bag     BodyPlace = "bag"
	Carried BodyPlace = "carried"
)

// Trait is a fact about a garment that its warmth and formality do not carry.
type Trait string

// The traits.
const (
	// Pullover is a top that can also be the mid layer over a top or a dress.
	Pullover Trait = "pullover"
	// Sleeveless and ShortSleeved say how much of the arms it leaves bare.
	Sleeveless   Trait = "sleeveless"
	ShortSleeved Trait = "short_sleeved"
	// Collared tops take a tie.
	Collared Trait = "collared"
	// Shorts are any bottoms or one-piece with short legs.
	Shorts Trait = "shorts"
	// BareLegs is a skirt, dress or shorts that ends well above the ankle.
	BareLegs Trait = "bare_legs"
	// Skirted is any skirt or dress, of whatever length: tights go under it.
	Skirted Trait = "skirted"
	// Open shoes leave the toes or most of the foot bare.
	Open Trait = "open"
	// Boot and Heeled describe shoes.
	Boot   Trait = "boot"
	Heeled Trait = "heeled"
	// Sporty is clothing made for exercise, out of place at work or dinner.
	Sporty Trait = "sporty"
	// Tailored is a blazer, suit jacket, waistcoat or their trousers.
	Tailored Trait = "tailored"
	// Warming accessories are worn against the cold, Shading ones against the sun.
	Warming Trait = "warming"
	Shading Trait = "shading"
	// Ornament is a bag, jewelry or the like, which is not worn for the weather.
	Ornament Trait = "ornament"
)

// Is reports whether the type has the trait.
func (t *GarmentType) Is(trait Trait) bool { return slices.Contains(t.Traits, trait) }

// KindOf reports whether the type is the broader one or a kind of it.
func (t *GarmentType) KindOf(broader *GarmentType) bool {
	return t == broader || slices.Contains(t.Families, broader.Name)
}

// Clo returns the garment's insulation. Published thin and thick versions of a
// garment differ by about 45%, which is taken as two steps of warmth.
func (g *Garment) Clo() float64 {
	const perStep = 1.2
	t := g.TypeInfo()
	return t.Clo * math.Pow(perStep, float64(g.Warmth-t.Warmth))
}
