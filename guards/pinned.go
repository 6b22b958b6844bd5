package guards

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// pinned drops an outfit that lacks a pinned garment.
func (c *Checker) pinned(t *trial) []objection {
	var missing []*Piece
	for _, pin := range c.pins {
		if !slices.Contains(t.GarmentIDs, pin.ID) {
			missing = append(missing, pin)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	return drop(wardrobe.Msg("guard.pin_missing", "garments", missing), missing...)
}
