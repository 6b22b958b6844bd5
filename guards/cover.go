package guards

import (
	"fmt"

	"wardrobe/internal/wardrobe"
)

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
	for _, hopeful := range [...]want{
		func(p *Piece) bool {
			return mentions(p, "trench", "trenchcoat", "mac", "anorak", "shell", "windbreaker", "parka")
		},
		func(p *Piece) bool { return mentions(p, "nylon", "polyester", "puffer") },
		func(*Piece) bool { return true },
	} {
		for _, p := range c.usable {
			if p.Category == wardrobe.Outer && p.Assumes(quality) && hopeful(p) {
				return p
			}
		}
	}
	return nil
}
