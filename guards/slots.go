package guards

import "wardrobe/internal/wardrobe"

// slots drops a garment named twice, and a second garment where one fits.
func (c *Checker) slots(t *trial) (objections []objection) {
	seen := map[string]bool{}
	for _, id := range t.GarmentIDs {
		if p := c.Piece(id); seen[id] {
			return drop(wardrobe.Msg("guard.named_twice", "garment", p), p)
		}
		seen[id] = true
	}
	for _, slot := range []wardrobe.Category{wardrobe.Mid, wardrobe.Outer, wardrobe.Shoes} {
		if pieces := t.core.In(slot); len(pieces) > 1 {
			objections = append(objections, slotTaken(slot, pieces)...)
		}
	}
	taken := map[wardrobe.BodyPlace]*Piece{}
	for _, p := range t.look.In(wardrobe.Accessory) {
		place := p.Place()
		if other := taken[place]; other != nil && place != "" {
			both := []*Piece{other, p}
			objections = append(objections, drop(wardrobe.Msg("guard.same_place", "garments", both), both...)...)
		}
		taken[place] = p
	}
	return objections
}

func slotTaken(slot wardrobe.Category, pieces []*Piece) []objection {
	return drop(wardrobe.Msg("guard.slot_taken", "slot", slot, "garments", pieces), pieces...)
}
