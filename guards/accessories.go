package guards

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// looseTie warns of a tie that has no collar to go under.
func (c *Checker) looseTie(t *trial) []objection {
	i := slices.IndexFunc(t.look, func(w Worn) bool { return w.TypeInfo().Name == "tie" })
	if i < 0 || t.look[i].Pinned || c.AlwaysWorn(t.look[i].Piece) || slices.ContainsFunc(t.look, func(w Worn) bool { return w.Is(wardrobe.Collared) }) {
		return nil
	}
	return warn("", wardrobe.Msg("guard.loose_tie", "garment", t.look[i]), t.look[i].Piece)
}
