package guards

import (
	"fmt"

	"wardrobe/internal/wardrobe"
)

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

// cover warns when the outer layer lacks a quality, which is named by its field.
func (c *Checker) cover(t *trial, quality wardrobe.Field, need string, has want) []objection {
	gives := func(p *Piece) bool { return p.Category == wardrobe.Outer && has(p) }
	outer := t.look.First(wardrobe.Outer)
	switch {
	case outer != nil && gives(outer):
		return nil
	case c.offers(func(p *Piece) bool { return gives(p) && c.Tolerates(p) }):
		if outer == nil {
			return warn("", nil, "%s, and this outfit has none.", need)
		}
		return warn("", []*Piece{outer}, "%s, and %s %s not marked %s.", need, outer.The(), outer.Verb("is", "are"), quality)
	case c.offers(gives):
		return warn(wardrobe.CauseCloset, nil, "%s, but none that is marked %s suits %s.", need, quality, c.temperatures())
	}
	reason, cause, pieces := c.explain(gives, "")
	switch doubt := c.likeliest(quality); {
	case cause == wardrobe.CauseRequest && outer != nil && outer.Pinned:
		return warn(cause, []*Piece{outer}, "%s, and %s that you pinned %s not marked %s.", need, outer.The(), outer.Verb("is", "are"), quality)
	case reason != "":
		return warn(cause, pieces, "%s, but %s.", need, reason)
	case doubt != nil:
		question := fmt.Sprintf("%s your %s?", doubt.Verb("is", "are"), label(doubt.Garment))
		return warn(cause, []*Piece{doubt}, "%s, but no outer layer is marked %s; %s", need, quality, question)
	}
	return warn(cause, nil, "%s, but the closet has none.", need)
}

// likeliest returns the outer layer most worth asking about, among those that
// are only assumed to lack a quality, or nil.
func (c *Checker) likeliest(quality wardrobe.Field) *Piece {
	var best *Piece
	for _, p := range c.usable {
		if p.Category == wardrobe.Outer && p.Assumes(quality) && (best == nil || weatherly(p) > weatherly(best)) {
			best = p
		}
	}
	return best
}

func weatherly(p *Piece) int {
	switch {
	case mentions(p, "trench", "trenchcoat", "mac", "anorak", "shell", "windbreaker", "parka"):
		return 2
	case mentions(p, "nylon", "polyester", "puffer"):
		return 1
	}
	return 0
}
