package guards

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// incomplete drops anything but exactly one top and one bottom, or one dress.
func (c *Checker) incomplete(t *trial) []objection {
	tops, bottoms, dresses := t.core.In(wardrobe.Top), t.core.In(wardrobe.Bottom), t.core.In(wardrobe.Dress)
	all := slices.Concat(dresses, tops, bottoms)
	switch {
	case len(dresses) == 1 && len(all) == 1, len(dresses) == 0 && len(tops) == 1 && len(bottoms) == 1:
		return nil
	case len(all) == 0:
		return drop(wardrobe.Msg("guard.no_clothes"))
	case len(dresses) > 0:
		return drop(wardrobe.Msg("guard.more_than_dress", "garments", all), all...)
	case len(tops) == 0:
		return drop(wardrobe.Msg("guard.no_top", "garments", all), all...)
	case len(bottoms) == 0:
		return drop(wardrobe.Msg("guard.no_bottom", "garments", all), all...)
	case len(tops) > 1:
		return slotTaken(wardrobe.Top, tops)
	}
	return slotTaken(wardrobe.Bottom, bottoms)
}
