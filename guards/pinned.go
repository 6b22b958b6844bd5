package guards

import "slices"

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
	return drop(missing, "It leaves out %s, which you pinned.", listed(missing))
}
