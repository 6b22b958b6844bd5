package stylist

import (
	"math"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// pairCost scores two choices worn together, of which a has the earlier slot.
func (d *day) pairCost(a, b *option) float64 {
	cost := setCost(a, b) + setCost(b, a)
	if a.slot == bottom && b.slot == mid && d.wantsTailoring() {
		// Formal trousers want a jacket.
		cost += when(!a.any(skirted) && !b.any(tailored), 4+when(a.any(suiting), 3))
	}
	if a.Piece == nil || b.Piece == nil {
		return cost
	}
	if a.Piece == b.Piece || d.KeepsApart(a.Piece, b.Piece) {
		return math.Inf(1)
	}
	cost += d.underCost(a, b) + d.underCost(b, a) + clothCost(a, b) + clothCost(b, a)
	gap := square(excess(math.Abs(float64(a.Formality-b.Formality)), 1))
	cost += colorCost(a, b) + when(a.any(patterned|graphic) && b.any(patterned), 4) + when(a.any(patterned) && b.any(graphic), 2)
	if a.slot == outer || b.slot == outer {
		cost += 0.4*gap - 0.5*colorCost(a, b)
	} else {
		cost += gap + clashCost(a, b) + clashCost(b, a)
	}
	switch b.slot {
	case mid:
		return cost + midCost(a, b)
	case outer:
		return cost + outerCost(a, b)
	case shoes:
		return cost + d.shoesCost(a, b)
	}
	return cost + when(a.any(denim) && b.any(denim), 1.5)
}

// setCost keeps a set together. Pinning one of its garments frees that one.
func setCost(a, b *option) float64 {
	switch {
	case b.any(onePiece) && a.setSlots&(1<<bottom) != 0 && b.Set != a.Set:
		// A dress leaves no place for the set's trousers.
	case a.setSlots&(1<<b.slot) == 0, b.Piece != nil && b.Set == a.Set:
		return 0
	}
	if a.Pinned {
		return 1
	}
	return taboo
}

// clothCost scores fabrics of different seasons, and corduroy on corduroy.
func clothCost(a, b *option) float64 {
	if a.slot == shoes || b.slot == shoes || a.Set != "" && a.Set == b.Set {
		return 0
	}
	return when(a.any(summery) && (b.any(wintry) || b.Warmth >= 4 && b.slot != outer), 6) + when(a.any(corduroy) && b.any(corduroy), 3)
}

// clashCost scores what looks wrong together wherever it is worn.
func clashCost(a, b *option) float64 {
	return when(a.any(sporty) && b.any(tailored|heeled|festive), 7) +
		when(a.any(slouchy) && b.any(tailored|heeled|festive), 4) +
		when(a.any(sporty) && a.slot != shoes && !b.any(sporty) && b.Formality >= 3, 1.5) +
		when(a.any(shorts) && (b.any(tailored) || b.Warmth >= 4), 3) +
		when(a.any(trail) && b.any(skirted|tailored), 2.5)
}

func midCost(under, layer *option) float64 {
	if under.slot == bottom {
		oddSuit := under.any(tailored) && layer.any(tailored) && (under.Set == "" || under.Set != layer.Set)
		sameCloth := under.color == layer.color && under.Set == layer.Set && under.Material == layer.Material
		return when(oddSuit && !sameCloth && (under.style|layer.style).any(suiting), 6)
	}
	cost := when(layer.any(sleeveless) && under.any(sleeveless|shortSleeved), 2) +
		when(layer.any(slouchy) && (under.Formality >= 3 || under.any(onePiece)), 2)
	cost += when(layer.any(highNeck), 1.5+when(under.any(collared) || under.Formality >= 4, 6)) +
		when(layer.Warmth == 5 && under.Formality >= 4, 1.5) + when(layer.any(suiting) && !under.any(collared), 0.7)
	knit := layer.Category == wardrobe.Top
	switch {
	case under.any(onePiece):
		return cost + when(knit, 1.5+when(under.Formality >= 4, 3)) + when(under.Warmth >= 4, 1.5)
	case !under.any(pullover):
		return cost
	case knit && !guards.GoesUnder(under.Piece, layer.Piece):
		return math.Inf(1)
	case knit:
		return cost + 5 - when(under.any(highNeck) && !layer.any(highNeck), 3)
	}
	return cost + when(under.Warmth >= 4 || under.any(slouchy), 3.5) + when(!under.any(highNeck) && !layer.any(tailored), 4)
}

func outerCost(under, coat *option) float64 {
	return when(under.any(shorts|summery) && coat.Warmth >= 4, 4) +
		when(under.any(denim) && coat.any(denim) && under.color == coat.color, 2) +
		when(under.slot == mid && under.any(tailored) && (coat.any(shortJacket) || coat.Type == "jacket"), 4) +
		when(under.slot == mid && under.Warmth >= 4 && coat.any(shortJacket), 1) +
		when(under.any(sporty) && coat.Formality >= 4, 2)
}

func (d *day) shoesCost(other, pair *option) float64 {
	return when(pair.any(open) && (other.Warmth >= 4 || d.chill && other.any(skirted)), 5) +
		when(pair.any(boot) && other.any(shorts) && d.kind != wardrobe.Outdoors, 2.5) +
		when(pair.any(sporty|laceUp) && other.any(skirted), 1.5+when(other.Formality == 5, 4))
}

// indoorCost scores the insulation that stays on: in a room, and, with the mid
// layer off too, in the warmest hour.
func (d *day) indoorCost(clothes, midLayer float64) float64 {
	const mostInARoom = 0.95
	room := clothes + midLayer
	return 20*square(excess(clothes, d.cloPeak)) + 15*square(excess(room, mostInARoom)) + 20*square(excess(d.cloRoom, room))
}

// outdoorCost scores the whole outfit's insulation. Too little is worse than too
// much, since a layer can be opened, and in the cold few mind being warm.
func (d *day) outdoorCost(clo float64) float64 {
	if clo < d.cloOutside {
		return 24 * square(d.cloOutside-clo)
	}
	return clamp(d.dressFor+2, 3, 12) * square(clo-d.cloOutside)
}
