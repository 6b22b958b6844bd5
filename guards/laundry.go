package guards

import "wardrobe/internal/wardrobe"

// Dirty reports whether the garment is in the wash.
func (p *Piece) Dirty() bool { return p.absence == wardrobe.InWash }

// laundry warns of a garment that is in the wash or lent out. One gets this far
// only if it is pinned, or nothing clean would do.
func (c *Checker) laundry(t *trial) []objection {
	var objections []objection
	for _, w := range t.look {
		if w.absence == "" {
			continue
		}
		one, is := []*Piece{w.Piece}, w.Verb("is", "are")
		if w.Pinned {
			objections = append(objections, warn(wardrobe.CauseRequest, one, "%s %s %s, but you asked for %s.", w.The(), is, w.absence, w.Verb("it", "them"))...)
		} else {
			objections = append(objections, warn(wardrobe.CauseCloset, one, "It is time to wash: %s %s not clean, and nothing clean would do instead.", w.The(), is)...)
		}
	}
	return objections
}
