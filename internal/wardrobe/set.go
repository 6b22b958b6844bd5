package wardrobe

import (
	"slices"
	"strings"
)

// SetKey is equal for two names of one set: letter case and spacing make no difference.
func SetKey(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

// WithSetsUnified returns the garments with each set's name spelled as on its first piece, so
// that == tells whether two are in one set. It copies them only if a spelling changes.
func WithSetsUnified(garments []Garment) []Garment {
	spellings, copied := map[string]string{}, false
	for i := range garments {
		name := garments[i].Set
		if name == "" {
			continue
		}
		switch first, ok := spellings[SetKey(name)]; {
		case !ok:
			spellings[SetKey(name)] = name
		case first != name:
			if !copied {
				garments, copied = slices.Clone(garments), true
			}
			garments[i].Set = first
		}
	}
	return garments
}
