package guards

import (
	"cmp"
	"slices"

	"wardrobe/internal/wardrobe"
)

// Worn is a garment in its slot.
type Worn struct {
	Slot wardrobe.Category
	*Piece
}

// Arrangement is a set of garments in their slots, in the order an outfit is listed. Unlike a
// wardrobe.Outfit, it has not been checked.
type Arrangement []Worn

// Arrange gives each garment its slot, whatever their order. A pullover is the
// mid layer over a dress or another top (of two pullovers, the warmer), and
// otherwise the top. The result need not be a valid outfit.
func Arrange(pieces []*Piece) Arrangement {
	base := baseLayer(pieces)
	look := make(Arrangement, len(pieces))
	for i, p := range pieces {
		look[i] = Worn{p.Category, p}
		if p != base && isPullover(p) {
			look[i].Slot = wardrobe.Mid
		}
	}
	order := wardrobe.Categories()
	slices.SortFunc(look, func(a, b Worn) int {
		return cmp.Or(slices.Index(order, a.Slot)-slices.Index(order, b.Slot), byID(a.Piece, b.Piece))
	})
	return look
}

// ArrangeGarments is Arrange for garments that are in no request.
func ArrangeGarments(garments []wardrobe.Garment) Arrangement {
	pieces := make([]*Piece, len(garments))
	for i := range garments {
		pieces[i] = &Piece{Garment: &garments[i]}
	}
	return Arrange(pieces)
}

// baseLayer returns the pullover that is worn as the top, if one is.
func baseLayer(pieces []*Piece) *Piece {
	var base *Piece
	for _, p := range pieces {
		switch {
		case isPullover(p):
			if base == nil || GoesUnder(p, base) {
				base = p
			}
		case p.Category == wardrobe.Top, p.Category == wardrobe.Dress:
			return nil
		}
	}
	return base
}

// GoesUnder reports whether, of two pullovers worn together, a is the top.
func GoesUnder(a, b *Piece) bool {
	if a.Warmth != b.Warmth {
		return a.Warmth < b.Warmth
	}
	return cmp.Or(cmp.Compare(a.Clo(), b.Clo()), byID(a, b)) < 0
}

func isPullover(p *Piece) bool { return p.Category == wardrobe.Top && p.Is(wardrobe.Pullover) }

// In returns the garments in a slot.
func (l Arrangement) In(slot wardrobe.Category) []*Piece {
	var pieces []*Piece
	for _, w := range l {
		if w.Slot == slot {
			pieces = append(pieces, w.Piece)
		}
	}
	return pieces
}

// First returns the first garment in a slot, or nil.
func (l Arrangement) First(slot wardrobe.Category) *Piece {
	for _, w := range l {
		if w.Slot == slot {
			return w.Piece
		}
	}
	return nil
}

// IDs returns the garments' ids, in order.
func (l Arrangement) IDs() []string {
	ids := make([]string, len(l))
	for i, w := range l {
		ids[i] = w.ID
	}
	return ids
}

// Items returns the garments as an outfit holds it.
func (l Arrangement) Items() []wardrobe.Item {
	items := make([]wardrobe.Item, len(l))
	for i, w := range l {
		items[i] = wardrobe.Item{Slot: w.Slot, Garment: *w.Garment}
	}
	return items
}

// FitsWith reports whether some outfit has room for p beside the others.
func FitsWith(others []*Piece, p *Piece) bool {
	if len(others) == 0 {
		return true
	}
	var n slotCounts
	n.add(p)
	place := p.Place()
	for _, other := range others {
		if place != "" && place == other.Place() {
			return false
		}
		n.add(other)
	}
	return n.possible()
}

// slotCounts counts garments by the room they take.
type slotCounts struct{ tops, pullovers, dresses, mids, bottoms, outers, shoes int }

func (n *slotCounts) add(p *Piece) {
	switch p.Category {
	case wardrobe.Top:
		if isPullover(p) {
			n.pullovers++
		} else {
			n.tops++
		}
	case wardrobe.Dress:
		n.dresses++
	case wardrobe.Mid:
		n.mids++
	case wardrobe.Bottom:
		n.bottoms++
	case wardrobe.Outer:
		n.outers++
	case wardrobe.Shoes:
		n.shoes++
	}
}

func (n *slotCounts) possible() bool {
	bases := n.tops + n.dresses
	return max(bases, n.dresses+n.bottoms, n.mids, n.outers, n.shoes) <= 1 && bases+n.pullovers+n.mids <= 2
}
