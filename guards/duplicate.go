package guards

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// duplicate drops the garments of an accepted outfit, order and accessories aside.
func (c *Checker) duplicate(t *trial) []objection {
	var pieces []*Piece
	for _, w := range t.look {
		if w.Slot != wardrobe.Accessory {
			pieces = append(pieces, w.Piece)
		}
	}
	ids := idsOf(pieces)
	slices.Sort(ids)
	for i, outfit := range t.Accepted {
		if slices.Equal(ids, clothesOf(outfit)) {
			return drop(pieces, "It repeats outfit %d.", i+1)
		}
	}
	return nil
}

func clothesOf(outfit wardrobe.Outfit) []string {
	var ids []string
	for i := range outfit.Items {
		if item := &outfit.Items[i]; item.Slot != wardrobe.Accessory {
			ids = append(ids, item.Garment.ID)
		}
	}
	slices.Sort(ids)
	return ids
}
