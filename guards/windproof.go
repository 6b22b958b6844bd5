package guards

import "wardrobe/internal/wardrobe"

// NeedsWindCover reports whether the day calls for a windproof outer layer.
// From a low of 15 °C, wind brings only advice.
func (c *Checker) NeedsWindCover() bool {
	const mildFromLowC = 15
	return c.brief.Constraints.Windproof && c.brief.Forecast.LowC < mildFromLowC
}

// windproof warns of a cool, windy day with no windproof outer layer.
func (c *Checker) windproof(t *trial) []objection {
	if !c.NeedsWindCover() {
		return nil
	}
	return c.cover(t, wardrobe.FieldWindproof, "The wind calls for a windproof layer", func(p *Piece) bool { return p.Windproof })
}
