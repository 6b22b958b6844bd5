package pages

import (
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func garmentsWhere(garments []wardrobe.Garment, keep func(*wardrobe.Garment) bool) (kept []wardrobe.Garment) {
	for i := range garments {
		if keep(&garments[i]) {
			kept = append(kept, garments[i])
		}
	}
	return kept
}

// optionsIn lists the confirmed garments of one category by name. A list has no
// pictures, so those that share a name are told apart in words.
func optionsIn(garments []wardrobe.Garment, category wardrobe.Category) (options []option) {
	listed := garmentsWhere(garments, func(g *wardrobe.Garment) bool { return g.Category == category && g.Status == wardrobe.Confirmed })
	names := lexicon.DisplayNames(listed)
	for _, id := range wardrobe.IDsOf(listed) {
		options = append(options, option{id, names[id]})
	}
	slices.SortStableFunc(options, func(a, b option) int { return strings.Compare(strings.ToLower(a.Label), strings.ToLower(b.Label)) })
	return options
}
