package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// maxShortlist keeps the prompt within a small local model's context.
const maxShortlist = 48

// quota is each category's share of a full shortlist. What one leaves unused goes to the others.
var quota = map[wardrobe.Category]int{
	wardrobe.Top: 12, wardrobe.Bottom: 8, wardrobe.Mid: 6, wardrobe.Outer: 6, wardrobe.Shoes: 6, wardrobe.Dress: 5, wardrobe.Accessory: 5,
}

// chooseShortlist takes the pins and the best outfits whole, then the best of
// each category in proportion to its quota, and last what the pins displace. It
// offers nothing that the warmth guard would drop, and of what the dress code forbids only
// what the best outfits cannot do without. Within a category, the list is best first.
func (s *Stylist) chooseShortlist() []*guards.Piece {
	var list []*guards.Piece
	listed := map[*guards.Piece]bool{}
	count := map[wardrobe.Category]int{}
	add := func(p *guards.Piece) {
		if !listed[p] && len(listed) < maxShortlist {
			list, listed[p] = append(list, p), true
			count[p.Category]++
		}
	}
	for _, look := range s.best {
		for _, w := range look {
			add(w.Piece)
		}
	}
	queues := s.pool.queues()
	for len(listed) < maxShortlist {
		var next wardrobe.Category
		for _, c := range wardrobe.Categories() {
			if len(queues[c]) > 0 && (next == "" || count[c]*quota[next] < count[next]*quota[c]) {
				next = c
			}
		}
		if next == "" {
			break
		}
		if p := queues[next][0]; s.checker.Tolerates(p) && !s.checker.Fit(p).Forbidden && !s.day.declines(p) {
			add(p)
		}
		queues[next] = queues[next][1:]
	}
	for _, p := range s.checker.Displaced() {
		if s.checker.Tolerates(p) && !s.checker.Fit(p).Forbidden {
			add(p)
		}
	}
	return list
}

// queues returns each category's garments, best first: those in the pool that
// meet a need, the rest of the pool, and then all in their rough order.
func (r *pool) queues() map[wardrobe.Category][]*guards.Piece {
	queues := map[wardrobe.Category][]*guards.Piece{}
	for category, ranked := range r.ranked {
		var scored []*option
		rest := make([]*guards.Piece, len(ranked))
		for i, p := range ranked {
			if o := r.byPiece[p.Piece]; o != nil && (!o.score.isTaboo() || category == wardrobe.Outer) {
				scored = append(scored, o)
			}
			rest[i] = p.Piece
		}
		slices.SortStableFunc(scored, byScore)
		wanted := slices.DeleteFunc(slices.Clone(scored), func(o *option) bool { return o.meets == 0 })
		queues[category] = slices.Concat(piecesOf(wanted[:min(len(wanted), perNeed)]), piecesOf(scored), rest)
	}
	return queues
}

// Shortlist returns the garments that a model may choose from, the best of each category first.
func (s *Stylist) Shortlist() []wardrobe.Garment {
	garments := make([]wardrobe.Garment, len(s.shortlist))
	for i, p := range s.shortlist {
		garments[i] = *p.Garment
	}
	return garments
}

// UseShortlist restores the list that a resumed run sent before. Ids that are no
// longer available are left out.
func (s *Stylist) UseShortlist(ids []string) {
	s.shortlist = nil
	for _, id := range ids {
		if p := s.checker.Piece(id); p != nil && !slices.Contains(s.shortlist, p) {
			s.shortlist = append(s.shortlist, p)
		}
	}
}

// CheckShortlist returns an error unless the shortlist is within its size, holds
// the pins and can make an outfit.
func (s *Stylist) CheckShortlist() error {
	if len(s.shortlist) > maxShortlist {
		return wardrobe.Internal.Err("stylist.shortlist_too_long", "count", len(s.shortlist), "most", maxShortlist)
	}
	for _, pin := range s.checker.Pins() {
		if !slices.Contains(s.shortlist, pin) {
			return wardrobe.Conflict.Err("stylist.shortlist_lacks_pin", "garment", pin)
		}
	}
	if has := holds(s.shortlist); !has(wardrobe.Dress) && (!has(wardrobe.Top) || !has(wardrobe.Bottom)) {
		return wardrobe.Conflict.Err("stylist.shortlist_incomplete")
	}
	return nil
}
