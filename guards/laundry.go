package guards

import "wardrobe/internal/wardrobe"

// Dirty reports whether the garment is in the wash.
func (p *Piece) Dirty() bool { return p.absence == wardrobe.InWash }

// laundry warns of a garment that is in the wash or lent out. An outfit has one only
// if it is pinned, or if nothing clean suits.
func (c *Checker) laundry(t *trial) []objection {
	var objections []objection
	for _, w := range t.look {
		switch {
		case w.absence == "":
		case w.Pinned:
			objections = append(objections, warn(wardrobe.CauseRequest, wardrobe.Msg("guard.pinned_absent", "garment", w, "absence", w.absence.Message()), w.Piece)...)
		default:
			objections = append(objections, warn(wardrobe.CauseCloset, wardrobe.Msg("guard.wash_needed", "garment", w), w.Piece)...)
		}
	}
	return objections
}
