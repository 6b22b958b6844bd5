package pages

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

func idsOf(garments []wardrobe.Garment) []string {
	ids := make([]string, len(garments))
	for i := range garments {
		ids[i] = garments[i].ID
	}
	return ids
}

func garmentsWhere(garments []wardrobe.Garment, keep func(*wardrobe.Garment) bool) (kept []wardrobe.Garment) {
	for i := range garments {
		if keep(&garments[i]) {
			kept = append(kept, garments[i])
		}
	}
	return kept
}

func countDrafts(garments []wardrobe.Garment) (n int) {
	for i := range garments {
		if garments[i].Status == wardrobe.Draft {
			n++
		}
	}
	return n
}

// optionsIn lists the confirmed garments of one category by name.
func optionsIn(garments []wardrobe.Garment, category wardrobe.Category) (options []option) {
	for i := range garments {
		if g := &garments[i]; g.Category == category && g.Status == wardrobe.Confirmed {
			options = append(options, option{g.ID, g.Name})
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return strings.Compare(a.Label, b.Label) })
	return options
}
