package stylist

import (
	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// option is a garment as the search sees it, or the choice to leave a slot empty.
type option struct {
	// Piece is nil for an empty slot.
	*guards.Piece
	slot slot
	// index is its place among all the pool's options.
	index int
	// score is how poorly it suits the day on its own.
	score score
	clo   float64
	style
	color color
	// meets has a bit for each of the pool's needs that it satisfies.
	meets uint64
	// setSlots has a bit for each other slot that the garment's set fills.
	setSlots uint8
	// under has what is worn beneath it, where the owner's rules allow that.
	under []*option
}

func newOption(p *guards.Piece, as wardrobe.Category) *option {
	return &option{Piece: p, slot: slotOf(as), clo: p.Clo(), style: styleOf(p), color: colorOf(p)}
}

func (o *option) styleInSlot() style { return o.style | styleIf(o.slot < slotCount, inBase<<o.slot) }

func (o *option) worn() guards.Worn {
	if o.slot == mid {
		return guards.Worn{Slot: wardrobe.Mid, Piece: o.Piece}
	}
	return guards.Worn{Slot: o.Category, Piece: o.Piece}
}

func byScore(a, b *option) int { return a.score.compare(b.score) }

// slot is a step of the search. The base is a top or a dress.
type slot uint8

const (
	base slot = iota
	bottom
	mid
	outer
	shoes
	slotCount
)

// slotOf returns slotCount for an accessory, which the search does not choose.
func slotOf(category wardrobe.Category) slot {
	switch category {
	case wardrobe.Top, wardrobe.Dress:
		return base
	case wardrobe.Bottom:
		return bottom
	case wardrobe.Mid:
		return mid
	case wardrobe.Outer:
		return outer
	case wardrobe.Shoes:
		return shoes
	}
	return slotCount
}
