package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// Reasons says why each garment of the brief is or is not in the outfits.
func (s *Stylist) Reasons(outfits []wardrobe.Outfit) wardrobe.Reasons {
	c := s.newComparison(outfits)
	n := len(s.brief.Available) + len(s.brief.Absent)
	ids, reasons := make([]string, 0, n), make([]wardrobe.Reason, 0, n)
	for i := range s.brief.Available {
		p := s.checker.Piece(s.brief.Available[i].ID)
		ids, reasons = append(ids, p.ID), append(reasons, c.reason(p))
	}
	for i := range s.brief.Absent {
		absent, reason := &s.brief.Absent[i], wardrobe.WasLeftOut
		switch {
		case slices.Contains(c.chosen, s.checker.Piece(absent.Garment.ID)):
			reason = wardrobe.Suggested
		case absent.Why == wardrobe.InWash:
			reason = wardrobe.WasInWash
		case absent.Why == wardrobe.LentOut:
			reason = wardrobe.WasLent
		case absent.Why == wardrobe.PackedAway:
			reason = wardrobe.WasPackedAway
		case absent.Why == wardrobe.OutsideCapsule:
			reason = wardrobe.WasUntagged
		}
		ids, reasons = append(ids, absent.Garment.ID), append(reasons, reason)
	}
	return wardrobe.NewReasons(ids, reasons)
}

// comparison compares the garments that were not chosen with those that were.
type comparison struct {
	*Stylist
	chosen  []*guards.Piece
	byModel bool
	// firstChosen has an entry for each category of which something was chosen.
	firstChosen map[wardrobe.Category]*chosenScore
}

// chosenScore is how the first garment chosen of a category scored.
type chosenScore struct {
	idealWarmth, styleCost float64
	basicScore
}

func (s *Stylist) newComparison(outfits []wardrobe.Outfit) *comparison {
	c := &comparison{Stylist: s, firstChosen: map[wardrobe.Category]*chosenScore{}}
	for _, outfit := range outfits {
		c.chosen = append(c.chosen, s.checker.Known(outfit.GarmentIDs())...)
		c.byModel = c.byModel || outfit.Source == wardrobe.SourceModel
	}
	for _, p := range c.chosen {
		if c.firstChosen[p.Category] == nil {
			ideal := s.day.idealWarmth(p.Category)
			c.firstChosen[p.Category] = &chosenScore{ideal, c.styleCost(p), s.day.basicScore(p, ideal)}
		}
	}
	if top := c.firstChosen[wardrobe.Top]; top != nil && c.firstChosen[wardrobe.Dress] == nil {
		c.firstChosen[wardrobe.Dress] = &chosenScore{s.day.idealWarmth(wardrobe.Dress), top.styleCost, top.basicScore}
	}
	return c
}

// styleCost is 0 for a garment that the search did not score in full.
func (c *comparison) styleCost(p *guards.Piece) float64 {
	if o := c.pool.byPiece[p]; o != nil {
		return c.day.styleScore(o, c.pool.hasTights).total()
	}
	return 0
}

func (c *comparison) reason(p *guards.Piece) wardrobe.Reason {
	if slices.Contains(c.chosen, p) {
		return wardrobe.Suggested
	}
	if objection := c.checker.Objection(p); objection != 0 {
		return objection
	}
	switch f := c.firstChosen[p.Category]; {
	case c.note.Refuses(p.Garment):
		return wardrobe.NoteAvoids
	case c.byModel && slices.Contains(c.shortlist, p):
		return wardrobe.PassedOver
	case p.Category == wardrobe.Accessory && !c.placeTaken(p), f == nil && slotOf(p.Category) >= mid:
		return wardrobe.NotNeeded
	case f != nil:
		return c.weakness(p, f)
	}
	return wardrobe.WorseInWhole
}

func (c *comparison) placeTaken(p *guards.Piece) bool {
	place := p.Place()
	return place != "" && slices.ContainsFunc(c.chosen, func(q *guards.Piece) bool { return q.Place() == place })
}

// weakness names the part of the score in which a garment fell furthest behind.
func (c *comparison) weakness(p *guards.Piece, f *chosenScore) wardrobe.Reason {
	m := c.day.basicScore(p, f.idealWarmth)
	warmth, formality := wardrobe.Lighter, wardrobe.MoreCasual
	if float64(p.Warmth) > f.idealWarmth {
		warmth = wardrobe.Warmer
	}
	if float64(p.Formality) > c.day.formality {
		formality = wardrobe.Dressier
	}
	const leastTelling = 0.3
	reason, widest := wardrobe.WorseInWhole, leastTelling
	for _, gap := range [...]struct {
		reason wardrobe.Reason
		behind float64
	}{
		{warmth, m.warmth - f.warmth}, {formality, m.formality - f.formality}, {wardrobe.LessCover, m.cover.minus(f.cover).total()},
		{wardrobe.WornLately, m.rotation - f.rotation}, {wardrobe.LessLiked, m.taste - f.taste}, {wardrobe.CutOrFabric, c.styleCost(p) - f.styleCost},
	} {
		if gap.behind > widest {
			reason, widest = gap.reason, gap.behind
		}
	}
	return reason
}
