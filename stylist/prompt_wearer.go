package stylist

import (
	"slices"
	"strings"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// The most bytes that each fact about the wearer may take of the prompt.
const (
	maxFact  = 70
	maxAvoid = 220
)

// wearer is what a model is told of the person: the facts that the built-in
// stylist weighs, as far as they concern the shortlist.
type wearer struct {
	Layering, Covered, Warmth  string
	Cycling                    bool
	Likes, Dislikes, Favorites string
	Lately, Neglected, Avoid   string
}

func (s *Stylist) wearer() wearer {
	d, taste := &s.day, &s.brief.Taste
	clothes := func(p *guards.Piece) bool { return slotOf(p.Category) <= mid && p.Set == "" }
	leaning := func(p *guards.Piece) float64 { return taste.Leaning(p.Garment) }
	w := wearer{
		Layering: s.layeringRules(), Cycling: s.brief.Cycling,
		Covered:   s.idsThat(func(p *guards.Piece) bool { return len(d.MustCover(p)) > 0 }),
		Likes:     s.idsThat(func(p *guards.Piece) bool { return leaning(p) >= wardrobe.ClearLeaning }),
		Dislikes:  s.idsThat(func(p *guards.Piece) bool { return leaning(p) <= -wardrobe.ClearLeaning }),
		Lately:    s.idsThat(func(p *guards.Piece) bool { return clothes(p) && d.idle[p.ID] > 0 && d.idle[p.ID] <= latelyDays }),
		Neglected: s.idsThat(func(p *guards.Piece) bool { return clothes(p) && d.neglected(p) }),
		Favorites: s.outfitList(s.pool.favorites, maxFact),
	}
	seen := slices.Clone(s.pool.seen)
	slices.Reverse(seen)
	w.Avoid = s.outfitList(slices.Concat(seen, s.pool.recent, s.pool.turnedDown), maxAvoid)
	switch {
	case taste.ColderByC >= 1:
		w.Warmth = "cold: choose the warmer of what suits"
	case taste.ColderByC <= -1:
		w.Warmth = "warm: choose the lighter of what suits"
	}
	return w
}

func (s *Stylist) idsThat(holds func(*guards.Piece) bool) string {
	var ids []string
	for _, p := range s.shortlist {
		if holds(p) {
			ids = append(ids, p.ID+" ")
		}
	}
	return strings.TrimSpace(within(ids, maxFact))
}

// outfitList leaves out the outfits that the shortlist could not make anyway.
func (s *Stylist) outfitList(outfits []combination, limit int) string {
	var list []string
	for _, c := range outfits {
		pieces := slices.DeleteFunc(c[:], func(p *guards.Piece) bool { return p == nil })
		if !slices.ContainsFunc(pieces, func(p *guards.Piece) bool { return !slices.Contains(s.shortlist, p) }) {
			list = append(list, joinIDs(pieces)+"; ")
		}
	}
	return strings.TrimSuffix(within(list, limit), "; ")
}

func (s *Stylist) layeringRules() string {
	var list []string
	for _, rule := range s.brief.Rules {
		if rule.Kind == wardrobe.Allow && rule.HoldsOn(s.brief.Occasion) {
			list = append(list, `"`+quotable(strings.Join(rule.Subjects, " over "), 40)+`", `)
		}
	}
	return strings.TrimSuffix(within(list, maxFact), ", ")
}
