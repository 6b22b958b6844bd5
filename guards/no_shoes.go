package guards

import "wardrobe/internal/wardrobe"

// noShoes warns of an outfit without shoes.
func (c *Checker) noShoes(t *trial) []objection {
	shoes := inCategory(wardrobe.Shoes)
	switch {
	case t.look.First(wardrobe.Shoes) != nil:
		return nil
	case c.offers(shoes):
		return warn("", nil, "It has no shoes.")
	}
	return c.gap(shoes, "An outfit wants shoes", "the closet has none")
}
