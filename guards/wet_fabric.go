package guards

import (
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// SpoilsInRain returns the garment's fabric if the day is wet and would spoil
// it, and otherwise "". A tie is under cover.
func (c *Checker) SpoilsInRain(p *Piece) string {
	if !c.air.Wet || p.Waterproof || p.Place() == wardrobe.Collar {
		return ""
	}
	switch {
	case p.Facts().Has(lexicon.Suede):
		return "suede"
	case p.Facts().Has(lexicon.Silk):
		return "silk"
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
		var cause wardrobe.Cause
		switch {
		case w.Pinned:
			cause = wardrobe.CauseRequest
		case !c.replaceable(w.Piece, func(p *Piece) bool { return c.SpoilsInRain(p) == "" }):
			cause = wardrobe.CauseCloset
		}
		objections = append(objections, warn(cause, wardrobe.Msg("guard.wet_fabric", "garment", w, "fabric", fabric, "assumed", w.Assumes(wardrobe.FieldMaterial),
			"in_name", strings.Contains(strings.ToLower(w.Name), fabric), "unavoidable", cause == wardrobe.CauseCloset), w.Piece)...)
	}
	return objections
}
