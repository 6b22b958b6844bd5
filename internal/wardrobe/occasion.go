package wardrobe

import (
	"slices"
	"strings"
)

// The occasions that the stylist knows. Free words are mapped to the nearest.
const (
	Casual   = "casual"
	Work     = "work"
	Dinner   = "dinner"
	Formal   = "formal"
	Errands  = "errands"
	Outdoors = "outdoors"
	Sport    = "sport"
)

// OnlyPinned as a garment's sole occasion keeps it out of every suggestion
// that does not ask for it: swimwear, sleepwear, holiday sweaters.
const OnlyPinned = "pinned"

// Occasion is what a day is dressed for.
type Occasion struct {
	// Name is what the person said, such as "job interview".
	Name string
	// Kind is the known occasion nearest to Name.
	Kind string
	// Garments from MinFormality to MaxFormality suit it; Formality suits it best.
	MinFormality, MaxFormality int
	Formality                  float64
}

// Occasions returns the kinds of occasion.
func Occasions() []string { return []string{Casual, Work, Dinner, Formal, Errands, Outdoors, Sport} }

// SuitsOccasion reports whether the garment's Occasions allow o. It does not
// look at formality.
func (g *Garment) SuitsOccasion(o Occasion) bool {
	return len(g.Occasions) == 0 || slices.ContainsFunc(g.Occasions, func(name string) bool {
		return name != OnlyPinned && (name == o.Kind || strings.EqualFold(name, o.Name))
	})
}
