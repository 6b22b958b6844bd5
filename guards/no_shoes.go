package guards

import "wardrobe/internal/wardrobe"

// noShoes warns of an outfit without shoes.
func (c *Checker) noShoes(t *trial) []objection {
	shoes := inCategory(wardrobe.Shoes)
	switch {
	case t.look.First(wardrobe.Shoes) != nil:
		return nil
	case c.offers(shoes):
		return warn("", wardrobe.Msg("guard.shoes_missing"))
	}
	gap := c.findGap(shoes)
	return gap.warn(wardrobe.Msg("guard.shoes_unavailable", "reason", gap.reason))
}
