package lexicon

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// isPartOfSuit is what "suit" means in a rule or a note: the jacket, the trousers, and
// the rest of their set. A tie is not part of it.
func isPartOfSuit(g *wardrobe.Garment) bool {
	if slices.Contains([]string{"suit jacket", "suit trousers", "tuxedo jacket"}, g.TypeInfo().Name) {
		return true
	}
	if g.Set == "" || g.Category == wardrobe.Accessory {
		return false
	}
	_, setIsSuit := readSuit(Stems(g.Set))
	named := suitWords().find(Stems(g.Name))
	return setIsSuit || slices.ContainsFunc(named, means(plainSuit)) && !slices.ContainsFunc(named, means(notASuit))
}

// namesSetOf reports whether words are the name of the garment's set.
func namesSetOf(words string, g *wardrobe.Garment) bool {
	return g.Set != "" && g.Category != wardrobe.Accessory && wardrobe.SetKey(words) == wardrobe.SetKey(g.Set)
}

// IsKind reports whether words are one term of the clothing vocabulary, such as "jeans", "tank top" or "black".
func IsKind(words string) bool {
	m := NewMatcher(words)
	return m.known && len(m.parts) == 1
}
