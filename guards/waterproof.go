package guards

import "wardrobe/internal/wardrobe"

// NeedsRainCover reports whether the day calls for a waterproof outer layer.
// Nobody wants a jacket in the heat, so warm rain brings only advice.
func (c *Checker) NeedsRainCover() bool {
	return c.brief.Constraints.Waterproof && c.brief.Forecast.LowC < hotFromLowC
}

// waterproof warns of a wet day with no waterproof outer layer.
func (c *Checker) waterproof(t *trial) []objection {
	if !c.NeedsRainCover() {
		return nil
	}
	need := "The rain calls for a waterproof layer"
	if c.brief.Forecast.Snow {
		need = "The snow calls for a waterproof layer"
	}
	return c.cover(t, wardrobe.FieldWaterproof, need, func(p *Piece) bool { return p.Waterproof })
}
