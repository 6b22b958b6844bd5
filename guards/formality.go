package guards

import (
	"cmp"
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// maxQuoted is the most bytes of a person's words that a message repeats.
const maxQuoted = 60

// OffOccasion returns how many steps too formal (above 0) or too casual (below
// 0) a garment is. Accessories, needed rain cover and what the dress code tolerates are
// never off, and an outer layer, which comes off indoors, is allowed one more step.
func (c *Checker) OffOccasion(p *Piece) int {
	occasion := &c.brief.Occasion
	low, high := occasion.MinFormality, occasion.MaxFormality
	switch {
	case p.Category == wardrobe.Accessory, c.isRainCover(p), c.Exempt(p):
		return 0
	case p.Category == wardrobe.Outer:
		low, high = low-1, high+1
	}
	if p.Formality > high {
		return p.Formality - high
	}
	if p.Formality < low {
		return p.Formality - low
	}
	if c.Dressed() && p.Is(wardrobe.Sporty) {
		return -1
	}
	return 0
}

func (c *Checker) inRange(p *Piece) bool { return c.OffOccasion(p) == 0 }

// formality warns of garments that are off the occasion.
func (c *Checker) formality(t *trial) []objection {
	var objections []objection
	for _, w := range t.look {
		if off := c.OffOccasion(w.Piece); off != 0 || !c.Admits(w.Piece) && !onlyPinned(w.Piece) {
			objections = append(objections, c.wrongFormality(w.Piece, off)...)
		}
	}
	return objections
}

func onlyPinned(p *Piece) bool { return len(p.Occasions) == 1 && p.Occasions[0] == wardrobe.OnlyPinned }

func (c *Checker) wrongFormality(p *Piece, off int) []objection {
	var cause wardrobe.Cause
	if p.Pinned {
		cause = wardrobe.CauseRequest
	}
	if off == 0 {
		return warn(cause, wardrobe.Msg("guard.wrong_occasion", "garment", p, "pinned", p.Pinned), p)
	}
	occasion := OccasionMessage(c.brief.Occasion)
	if p.Pinned || c.replaceable(p, c.inRange) {
		return warn(cause, wardrobe.Msg("guard.wrong_formality", "garment", p, "too_dressy", off > 0, "occasion", occasion,
			"assumed", p.Assumes(wardrobe.FieldFormality), "pinned", p.Pinned), p)
	}
	gap := c.findGap(func(q *Piece) bool { return q.Category == p.Category && c.inRange(q) && c.SuitsWeather(q) })
	return gap.warn(wardrobe.Msg("guard.formality_unavailable", "occasion", occasion, "too_dressy", off > 0, "slot", p.Category, "reason", gap.reason))
}

// OccasionMessage names an occasion after "for": "work", "a casual day", "the
// wedding". Words that might not read well there are quoted.
func OccasionMessage(occasion wardrobe.Occasion) wardrobe.Message {
	if name := cmp.Or(occasion.Name, wardrobe.Casual); slices.Contains(wardrobe.Occasions(), name) {
		return wardrobe.Msg("guard.occasion_" + name)
	}
	name := words.OneLine(occasion.Name, maxQuoted)
	switch event, activity := lexicon.NameKind(occasion.Name); {
	case event:
		return wardrobe.Msg("guard.event", "name", name)
	case activity:
		return wardrobe.Msg("guard.activity", "name", name)
	}
	return wardrobe.Msg("guard.own_words", "name", name)
}
