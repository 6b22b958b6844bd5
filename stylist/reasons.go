package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// Reasons says, of every garment in the brief, why it is or is not in the outfits.
func (s *Stylist) Reasons(outfits []wardrobe.Outfit) wardrobe.Reasons {
	j := s.newJudge(outfits)
	n := len(s.brief.Available) + len(s.brief.Absent)
	ids, reasons := make([]string, 0, n), make([]wardrobe.Reason, 0, n)
	for i := range s.brief.Available {
		p := s.checker.Piece(s.brief.Available[i].ID)
		ids, reasons = append(ids, p.ID), append(reasons, j.reason(p))
	}
	for i := range s.brief.Absent {
		absent, reason := &s.brief.Absent[i], wardrobe.WasLeftOut
		switch {
		case slices.Contains(j.chosen, s.checker.Piece(absent.Garment.ID)):
			reason = wardrobe.Suggested
		case absent.Why == wardrobe.InWash:
			reason = wardrobe.WasInWash
		case absent.Why == wardrobe.LentOut:
			reason = wardrobe.WasLent
		}
		ids, reasons = append(ids, absent.Garment.ID), append(reasons, reason)
	}
	return wardrobe.NewReasons(ids, reasons)
}

// judge compares the garments that were not chosen with those that were.
type judge struct {
	*Stylist
	chosen  []*guards.Piece
	byModel bool
	// leaders has an entry for each category of which something was chosen.
	leaders map[wardrobe.Category]*leader
}

// leader is how the first garment chosen of a category scored.
type leader struct {
	idealWarmth, fine float64
	marks
}

func (s *Stylist) newJudge(outfits []wardrobe.Outfit) *judge {
	j := &judge{Stylist: s, leaders: map[wardrobe.Category]*leader{}}
	for _, outfit := range outfits {
		j.chosen = append(j.chosen, s.checker.Known(outfit.GarmentIDs())...)
		j.byModel = j.byModel || outfit.Source == wardrobe.SourceModel
	}
	for _, p := range j.chosen {
		if j.leaders[p.Category] == nil {
			ideal := s.day.idealWarmth(p.Category)
			j.leaders[p.Category] = &leader{ideal, j.fine(p), s.day.mark(p, ideal)}
		}
	}
	if top := j.leaders[wardrobe.Top]; top != nil && j.leaders[wardrobe.Dress] == nil {
		j.leaders[wardrobe.Dress] = &leader{s.day.idealWarmth(wardrobe.Dress), top.fine, top.marks}
	}
	return j
}

// fine is 0 for a garment that the search did not look at closely.
func (j *judge) fine(p *guards.Piece) float64 {
	if o := j.rack.hung[p]; o != nil {
		return j.day.fineCost(o, j.rack.hasTights)
	}
	return 0
}

func (j *judge) reason(p *guards.Piece) wardrobe.Reason {
	if slices.Contains(j.chosen, p) {
		return wardrobe.Suggested
	}
	if objection := j.checker.Objection(p); objection != 0 {
		return objection
	}
	switch f := j.leaders[p.Category]; {
	case j.wishes.avoids(p.Garment):
		return wardrobe.NoteAvoids
	case j.byModel && slices.Contains(j.shortlist, p):
		return wardrobe.PassedOver
	case p.Category == wardrobe.Accessory && !j.placeTaken(p), f == nil && slotOf(p.Category) >= mid:
		return wardrobe.NotNeeded
	case f != nil:
		return j.weakness(p, f)
	}
	return wardrobe.WorseInWhole
}

func (j *judge) placeTaken(p *guards.Piece) bool {
	place := p.Place()
	return place != "" && slices.ContainsFunc(j.chosen, func(q *guards.Piece) bool { return q.Place() == place })
}

// weakness names the mark on which a garment fell furthest behind.
func (j *judge) weakness(p *guards.Piece, f *leader) wardrobe.Reason {
	m := j.day.mark(p, f.idealWarmth)
	warmth, formality := wardrobe.Lighter, wardrobe.MoreCasual
	if float64(p.Warmth) > f.idealWarmth {
		warmth = wardrobe.Warmer
	}
	if float64(p.Formality) > j.day.formality {
		formality = wardrobe.Dressier
	}
	reason, widest := wardrobe.WorseInWhole, 0.3
	for _, gap := range [...]struct {
		reason wardrobe.Reason
		behind float64
	}{
		{warmth, m.warmth - f.warmth}, {formality, m.formality - f.formality}, {wardrobe.LessCover, m.cover - f.cover},
		{wardrobe.WornLately, m.rotation - f.rotation}, {wardrobe.LessLiked, m.taste - f.taste}, {wardrobe.CutOrFabric, j.fine(p) - f.fine},
	} {
		if gap.behind > widest {
			reason, widest = gap.reason, gap.behind
		}
	}
	return reason
}
