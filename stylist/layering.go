package stylist

import (
	"math"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// tucked reports whether a pin goes under another pin, and so takes no slot.
func (r *rack) tucked(p *guards.Piece) bool {
	return p.Pinned && !slices.Contains(r.day.Core(r.day.Pins()), p)
}

// layerDress puts under a dress what is pinned there, what the owner's rules
// demand, and what they allow and the day calls for.
func (r *rack) layerDress(dress *option) {
	d := r.day
	if !dress.any(onePiece) || len(d.Layering) == 0 {
		return
	}
	slots := d.MustCover(dress.Piece)
	if dress.any(bareLegs) && !dress.any(shorts) && d.chill {
		slots = append(slots, wardrobe.Bottom)
	}
	if dress.any(sleeveless) && d.high < 19 {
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

// layerJackets offers each jacket a second time, over the knit that suits it best.
func (r *rack) layerJackets() {
	if len(r.day.Layering) == 0 {
		return
	}
	for _, jacket := range r.options[mid] {
		if knit := r.pinnedUnder(jacket, wardrobe.Mid); knit != nil {
			jacket.under, jacket.clo = []*option{knit}, jacket.clo+knit.clo
			continue
		}
		if !jacket.any(tailored) || jacket.any(sleeveless) || !r.day.chill {
			continue
		}
		if knit := r.bestUnder(jacket, wardrobe.Mid); knit != nil {
			both := *jacket
			both.under, both.clo, both.cost = []*option{knit}, jacket.clo+knit.clo, (jacket.cost+knit.cost)/2
			r.options[mid] = append(r.options[mid], &both)
		}
	}
}

func (r *rack) pinnedUnder(over *option, slot wardrobe.Category) *option {
	for _, w := range guards.Arrange(r.day.Pins()) {
		if over.Pinned && w.Slot == slot && r.tucked(w.Piece) {
			return r.hang(w.Piece)
		}
	}
	return nil
}

// bestUnder returns nil if nothing may go under the garment in that slot.
func (r *rack) bestUnder(over *option, slot wardrobe.Category) *option {
	var best *option
	bestCost := math.Inf(1)
	for _, p := range r.day.Underlayers(over.Piece, slot) {
		if p.Pinned || r.keptFromAlways(p) || slices.ContainsFunc(over.under, func(o *option) bool { return r.day.KeepsApart(o.Piece, p) }) {
			continue
		}
		o := newOption(p, slot)
		r.price(o, slot)
		cost := o.cost + colorCost(over, o) + clashCost(over, o) + clashCost(o, over) + clothCost(over, o) + clothCost(o, over) +
			when(over.any(patterned) && o.any(patterned|graphic), 4) + when(slot == wardrobe.Mid, 3*excess(float64(o.Warmth), 3))
		if cost < bestCost {
			best, bestCost = o, cost
		}
	}
	return best
}

// underCost scores what is worn under a garment against another of the outfit.
func (d *day) underCost(over, other *option) (cost float64) {
	for _, under := range over.under {
		// A second pullover would change which of them is the top.
		if under.Piece == other.Piece || d.KeepsApart(under.Piece, other.Piece) || under.any(pullover) && other.any(pullover) {
			return math.Inf(1)
		}
		cost += colorCost(under, other) + when(under.any(patterned) && other.any(patterned), 4)
		if under.slot == mid && other.slot == base {
			cost += midCost(other, under) + when(other.any(onePiece), 4)
		}
	}
	return cost
}
