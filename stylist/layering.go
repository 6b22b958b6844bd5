package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// isUnderPin reports whether a pin goes under another pin, and so takes no slot.
func (r *pool) isUnderPin(p *guards.Piece) bool {
	return p.Pinned && !slices.Contains(r.day.Core(r.day.Pins()), p)
}

// layerDress adds a top or a bottom under a dress if it is pinned, if a rule requires it,
// or if a rule allows it and the day is cool.
func (r *pool) layerDress(dress *option) {
	d := r.day
	if !dress.Has(onePiece) || len(d.Layering) == 0 {
		return
	}
	slots := d.MustCover(dress.Piece)
	if dress.Has(bareLegs) && !dress.Has(shorts) && d.chill {
		slots = append(slots, wardrobe.Bottom)
	}
	if dress.Has(sleeveless) && d.high < sleevelessFromC {
		slots = append(slots, wardrobe.Top)
	}
	hides := map[wardrobe.Category]style{wardrobe.Top: sleeveless, wardrobe.Bottom: bareLegs}
	for _, slot := range [...]wardrobe.Category{wardrobe.Top, wardrobe.Bottom} {
		under := r.pinnedUnder(dress, slot)
		if under == nil && slices.Contains(slots, slot) {
			under = r.bestUnder(dress, slot)
		}
		switch {
		case under != nil:
			covered := hides[slot] &^ under.style
			dress.under = append(dress.under, under)
			dress.clo += under.clo
			dress.style &^= covered
		case slices.Contains(d.MustCover(dress.Piece), slot):
			dress.style |= uncovered
		}
	}
}

// layerWaistcoats puts a suit's waistcoat under its jacket, unless the day is hot, and does
// not offer it in the jacket's place. One that was asked for alone is left as it is.
func (r *pool) layerWaistcoats() {
	for _, jacket := range slices.Clone(r.options[mid]) {
		i := slices.IndexFunc(r.options[mid], func(o *option) bool { return guards.IsWaistcoatOf(o.Piece, jacket.Piece) && o.meets == 0 })
		if i < 0 {
			continue
		}
		waistcoat := r.options[mid][i]
		r.options[mid] = slices.Delete(r.options[mid], i, i+1)
		if r.day.high < oneLayerFromHighC && !waistcoat.score.isTaboo() && !r.day.KeepsApart(waistcoat.Piece, jacket.Piece) {
			jacket.under, jacket.clo = []*option{waistcoat}, jacket.clo+waistcoat.clo
		}
	}
}

// layerJackets offers each jacket a second time, over the knit that suits it best.
func (r *pool) layerJackets() {
	if len(r.day.Layering) == 0 && len(r.day.Pins()) < 2 {
		return
	}
	for _, jacket := range r.options[mid] {
		if under := r.pinnedUnder(jacket, wardrobe.Mid); under != nil {
			jacket.under, jacket.clo = []*option{under}, jacket.clo+under.clo
			continue
		}
		if !jacket.Has(tailored) || jacket.Has(sleeveless) || !r.day.chill || len(jacket.under) > 0 {
			continue
		}
		if under := r.bestUnder(jacket, wardrobe.Mid); under != nil {
			both := *jacket
			both.under, both.clo, both.score = []*option{under}, jacket.clo+under.clo, jacket.score.plus(under.score).half()
			r.options[mid] = append(r.options[mid], &both)
		}
	}
}

func (r *pool) pinnedUnder(over *option, slot wardrobe.Category) *option {
	for _, w := range guards.Arrange(r.day.Pins()) {
		if over.Pinned && w.Slot == slot && r.isUnderPin(w.Piece) {
			return r.option(w.Piece)
		}
	}
	return nil
}

// bestUnder returns nil if nothing may go under the garment in that slot.
func (r *pool) bestUnder(over *option, slot wardrobe.Category) *option {
	var best *option
	bestScore := impossible
	for _, p := range r.day.Underlayers(over.Piece, slot) {
		if p.Pinned || r.conflictsWithAlways(p) || slices.ContainsFunc(over.under, func(o *option) bool { return r.day.KeepsApart(o.Piece, p) }) {
			continue
		}
		o := newOption(p, slot)
		r.price(o, slot)
		total := o.score.plus(cost(colorCost(over, o) + bothWays(clashTerms, over, o) + fabricCost(over, o) +
			when(over.Has(patterned) && o.Has(patterned|graphic), twoPatterns) + when(slot == wardrobe.Mid, perWarmStepUnderneath*excess(float64(o.Warmth), wardrobe.MildWarmth))))
		if total.less(bestScore) {
			best, bestScore = o, total
		}
	}
	return best
}

// clashesUnder reports whether something worn under a garment cannot be worn with another.
// A second pullover cannot, since it would change which of them is the top.
func (d *day) clashesUnder(over, other *option) bool {
	return slices.ContainsFunc(over.under, func(under *option) bool {
		return under.Piece == other.Piece || d.KeepsApart(under.Piece, other.Piece) || under.Has(pullover) && other.Has(pullover)
	})
}

// underCost scores what is worn under a garment against another of the outfit.
func underCost(over, other *option) (amount float64) {
	for _, under := range over.under {
		amount += accentCost(under, other)
		if under.slot == mid && other.slot == base {
			amount += sumPair(layerTerms, other.style, under.style) + when(other.Has(onePiece), twoMidLayersOnDress)
		}
	}
	return amount
}
