package stylist

import (
	"cmp"
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// censusKind is garments that compete for one place, of which a census takes only so many.
type censusKind struct {
	garments []*wardrobe.Garment
	most     int
}

// slotsFor returns the slots that a garment can be worn in: none for an accessory, and two for a pullover.
func slotsFor(g *wardrobe.Garment) []slot {
	switch {
	case g.Category == wardrobe.Accessory:
		return nil
	case g.Category == wardrobe.Top && lexicon.FactsOf(g).Has(pullover):
		return []slot{base, mid}
	}
	return []slot{slotOf(g.Category)}
}

// kindsOf sorts a closet by kind. The limits bound the work, and leave room for extras in each slot's set.
func kindsOf(closet []wardrobe.Garment) []censusKind {
	const mostPullovers = 26
	most := map[wardrobe.Category]int{
		wardrobe.Top: 72, wardrobe.Dress: 48, wardrobe.Mid: 24, wardrobe.Bottom: 44, wardrobe.Outer: 28, wardrobe.Shoes: 32, wardrobe.Accessory: 64,
	}
	categories := wardrobe.Categories()
	kinds := make([]censusKind, len(categories)+1)
	for i := range closet {
		g := &closet[i]
		at, limit := slices.Index(categories, g.Category), most[g.Category]
		if len(slotsFor(g)) > 1 {
			at, limit = len(categories), mostPullovers
		}
		kinds[at] = censusKind{append(kinds[at].garments, g), limit}
	}
	return slices.DeleteFunc(kinds, func(k censusKind) bool { return len(k.garments) == 0 })
}

func (k *censusKind) samples() int { return (len(k.garments) + k.most - 1) / k.most }

// sample takes garments at even steps through the types and colors, so that it has each in proportion.
func (k *censusKind) sample(number int) (taken []*wardrobe.Garment) {
	step := k.samples()
	if step == 1 {
		return k.garments
	}
	sorted := slices.SortedStableFunc(slices.Values(k.garments), func(a, b *wardrobe.Garment) int {
		return cmp.Or(a.Formality-b.Formality, a.Warmth-b.Warmth, cmp.Compare(a.Type, b.Type), cmp.Compare(a.MainColor(), b.MainColor()))
	})
	for i := number % step; i < len(sorted); i += step {
		taken = append(taken, sorted[i])
	}
	return taken
}

// Samples returns how many censuses it takes to cover a closet: one, unless it is large.
func Samples(closet []wardrobe.Garment) int {
	n := 1
	for _, kind := range kindsOf(closet) {
		n = max(n, kind.samples())
	}
	return n
}
