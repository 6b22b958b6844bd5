package guards

import (
	"strings"

	"wardrobe/internal/wardrobe"
)

// SpoilsInRain returns the garment's fabric if the day is wet and would spoil
// it, and otherwise "". A tie is under cover.
func (c *Checker) SpoilsInRain(p *Piece) string {
	if !c.brief.Constraints.Waterproof || p.Waterproof || p.Place() == wardrobe.Collar {
		return ""
	}
	for _, fabric := range [...]string{"suede", "silk"} {
		if strings.Contains(strings.ToLower(p.Material), fabric) || p.Material == "" && mentions(p, fabric) {
			return fabric
		}
	}
	return ""
}

// wetFabric warns of suede or silk on a wet day.
func (c *Checker) wetFabric(t *trial) []objection {
	var objections []objection
	for _, w := range t.look {
		fabric := c.SpoilsInRain(w.Piece)
		if fabric == "" {
			continue
		}
		complaint := "Getting wet could spoil " + w.The()
		if w.Assumes(wardrobe.FieldMaterial) {
			complaint += ", if " + w.Verb("it is ", "they are ") + fabric
		} else if !strings.Contains(w.The(), fabric) {
			complaint += ", which " + w.Verb("is ", "are ") + fabric
		}
		var cause wardrobe.Cause
		switch {
		case w.Pinned:
			cause = wardrobe.CauseRequest
		case !c.replaceable(w.Piece, func(p *Piece) bool { return c.SpoilsInRain(p) == "" }):
			cause, complaint = wardrobe.CauseCloset, complaint+", but nothing else available suits the day"
		}
		objections = append(objections, warn(cause, []*Piece{w.Piece}, "%s.", complaint)...)
	}
	return objections
}
