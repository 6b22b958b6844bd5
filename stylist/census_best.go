package stylist

import (
	"math"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// Fit returns how poorly a garment suits a day on its own, as a cost. The day must be among its tally's.
func (c *Census) Fit(id string, day int) float64 {
	t := c.table(day)
	if entries := t.byMember[c.index[id]]; len(entries) > 0 {
		return entries[0].fit
	}
	return t.day.basicScore(t.day.Piece(id), t.day.idealWarmth(wardrobe.Accessory)).formality
}

// Best returns the best outfit with a garment on a day, with its accessories. It prefers garments that the
// earlier looks lack, and is nil if every outfit has the clothes, mid layer and shoes of one of them.
func (c *Census) Best(id string, day int, earlier []guards.Arrangement, extras ...string) guards.Arrangement {
	t, subject := c.table(day), c.index[id]
	prices := t.pricesAfter(earlier, subject)
	var best []*option
	least := math.Inf(1)
	c.walkWith(subject, day, extras, func(o *outfits) step {
		sofar := prices[o.base.index] + when(o.bottom != noBottom, prices[o.bottom.index]) + prices[o.mid.index] + prices[o.shoes.index]
		for place := range o.outers.all {
			coat := t.entries[outer][place]
			total := sofar + prices[coat.index]
			if total >= least {
				continue
			}
			chosen := slices.DeleteFunc([]*option{o.base.option, o.bottom.option, o.mid.option, coat.option, o.shoes.option},
				func(worn *option) bool { return worn == noBottom.option })
			if total += t.togetherCost(o, chosen, coat); total < least && !repeats(earlier, chosen) {
				best, least = chosen, total
			}
		}
		return nextOutfit
	})
	if best == nil {
		return nil
	}
	if p := t.day.Piece(id); p.Category == wardrobe.Accessory && !slices.ContainsFunc(t.always, func(o *option) bool { return o.Piece == p }) {
		best = append(best, newOption(p, p.Category))
	}
	return t.finish(t.accessorize(best, earlier), earlier, nil)
}

// pricesAfter returns, by index, each entry's fit with the cost of wearing it again.
func (t *table) pricesAfter(earlier []guards.Arrangement, subject int) []float64 {
	prices := make([]float64, len(t.pairs))
	for _, e := range slices.Concat(t.entries[:]...) {
		if e == nil || e == noBottom {
			continue
		}
		var uses float64
		for _, look := range earlier {
			uses += when(e.Piece != nil && e.member != subject && slices.Contains(look.IDs(), e.ID), 1)
		}
		price := e.fit + reuse[e.slot]/2*math.Sqrt(uses)
		switch {
		case e.Has(onePiece): // it fills two slots, and is charged for both
			price = 2*price + perUnderlayer
		case e.slot == mid && e.Piece != nil:
			price += perUnderlayer
		}
		if prices[e.index] = price; e.Piece != nil {
			prices[e.index] -= t.day.appeal(e.Piece)
		}
	}
	return prices
}

func (t *table) togetherCost(o *outfits, chosen []*option, coat *entry) float64 {
	indoors, outdoors := t.warmthOf(o.base.clo+o.bottom.clo, o.mid.option, coat.option)
	total := indoors.cost + outdoors.cost
	for i, a := range chosen {
		for _, b := range chosen[i+1:] {
			total += t.pairScore(a, b).cost
		}
	}
	return total
}

// repeats reports whether an earlier look has all of an outfit but its coat.
func repeats(earlier []guards.Arrangement, chosen []*option) bool {
	return slices.ContainsFunc(earlier, func(look guards.Arrangement) bool {
		ids := look.IDs()
		return !slices.ContainsFunc(chosen, func(o *option) bool { return o.Piece != nil && o.slot != outer && !slices.Contains(ids, o.ID) })
	})
}
