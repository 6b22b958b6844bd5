package guards

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// duplicate drops the garments of an accepted outfit, order and accessories aside.
// It also drops a model's repeat of one already shown; the built-in stylist
// repeats those only when it has no others.
func (c *Checker) duplicate(t *trial) []objection {
	var pieces []*Piece
	for _, w := range t.look {
		if w.Slot != wardrobe.Accessory {
			pieces = append(pieces, w.Piece)
		}
	}
	ids := idsOf(pieces)
	for i, outfit := range t.Accepted {
		if wardrobe.SameGarments(ids, clothesOf(outfit)) {
			return drop(wardrobe.Msg("guard.repeats", "number", i+1), pieces...)
		}
	}
	if t.Source != wardrobe.SourceModel {
		return nil
	}
	for _, seen := range c.brief.Seen {
		clothes := slices.DeleteFunc(c.Known(seen), inCategory(wardrobe.Accessory))
		if wardrobe.SameGarments(ids, idsOf(clothes)) {
			return drop(wardrobe.Msg("guard.shown_already"), pieces...)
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
	return ids
}
