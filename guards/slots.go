package guards

import "wardrobe/internal/wardrobe"

// slots drops a garment named twice, and a second garment where one fits.
func (c *Checker) slots(t *trial) []objection {
	seen := map[string]bool{}
	for _, id := range t.GarmentIDs {
		if p := c.Piece(id); seen[id] {
			return drop([]*Piece{p}, "It names %s twice.", p.The())
		}
		seen[id] = true
	}
	for _, slot := range []wardrobe.Category{wardrobe.Mid, wardrobe.Outer, wardrobe.Shoes} {
		if pieces := t.core.In(slot); len(pieces) > 1 {
			return drop(pieces, "It has more than one %s: %s.", slotNoun(slot), listed(pieces))
		}
	}
	taken := map[wardrobe.BodyPlace]*Piece{}
	for _, p := range t.look.In(wardrobe.Accessory) {
		place := p.Place()
		if other := taken[place]; other != nil && place != "" {
			both := []*Piece{other, p}
			return drop(both, "%s go in the same place.", listed(both))
		}
		taken[place] = p
	}
	return nil
}
