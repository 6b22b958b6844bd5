package wardrobe

import (
	"cmp"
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
	// Code is the name of its dress code. Understood is false if that is only a guess.
	Code       string
	Understood bool
}

// DressCode returns the occasion's dress code: that of its kind if it names none, and otherwise casual.
func (o Occasion) DressCode() *DressCode {
	code, ok := LookupDressCode(cmp.Or(o.Code, o.Kind))
	if !ok {
		code, _ = LookupDressCode(CodeCasual)
	}
	return code
}

// At returns the occasion at a formality from 1 to 5, in place of its dress code's.
func (o Occasion) At(formality int) Occasion {
	levels := [...]struct {
		least int
		best  float64
		most  int
	}{{1, 1.8, 3}, {2, 2.3, 3}, {3, 3.1, 4}, {3, 4.2, 5}, {4, 4.8, 5}}
	level := levels[min(max(formality, 1), len(levels))-1]
	o.MinFormality, o.Formality, o.MaxFormality = level.least, level.best, level.most
	return o
}

// GoesBy reports whether a garment or a rule that names an occasion means this one.
func (o Occasion) GoesBy(name string) bool {
	return name == o.Kind || strings.EqualFold(name, o.Code) || strings.EqualFold(name, o.Name) ||
		o.Code != "" && strings.EqualFold(name, o.DressCode().Broad())
}

// Occasions returns the kinds of occasion.
func Occasions() []string { return []string{Casual, Work, Dinner, Formal, Errands, Outdoors, Sport} }

// SuitsOccasion reports whether the garment's Occasions allow o. It does not
// look at formality.
func (g *Garment) SuitsOccasion(o Occasion) bool {
	return len(g.Occasions) == 0 || slices.ContainsFunc(g.Occasions, func(name string) bool {
		return name != OnlyPinned && o.GoesBy(name)
	})
}
