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
		return drop(nil, "It has neither a top and a bottom nor a dress.")
	case len(dresses) > 0:
		return drop(all, "A dress takes no other top, bottom or dress, but it has %s.", listed(all))
	case len(tops) == 0:
		return drop(all, "It has no top to go with %s.", listed(all))
	case len(bottoms) == 0:
		return drop(all, "It has no bottom to go with %s.", listed(all))
	case len(tops) > 1:
		return drop(tops, "It has more than one top: %s.", listed(tops))
	}
	return drop(bottoms, "It has more than one bottom: %s.", listed(bottoms))
}
