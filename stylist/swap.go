package stylist

import (
	"cmp"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

const maxAlternatives = 24

// Recheck runs the guards over an outfit that was chosen earlier, or changed by
// hand, and returns it with the garments as they now are. One with no rationale
// is given the built-in one. A drop is a Conflict error that says why.
func (s *Stylist) Recheck(proposal wardrobe.Proposal, source wardrobe.Source) (wardrobe.Outfit, error) {
	return s.check(proposal, s.laterRound(source, proposal.GarmentIDs, nil), 0)
}

// RecheckOutfit is Recheck for a stored outfit. It keeps a built-in rationale with its codes.
func (s *Stylist) RecheckOutfit(stored wardrobe.Outfit) (wardrobe.Outfit, error) {
	proposal := wardrobe.Proposal{GarmentIDs: stored.GarmentIDs(), Rationale: stored.Rationale}
	round := s.laterRound(stored.Source, proposal.GarmentIDs, nil)
	round.SkipRationale = len(stored.RationaleCodes) > 0
	outfit, err := s.check(proposal, round, 0)
	if round.SkipRationale {
		outfit.RationaleCodes = stored.RationaleCodes
	}
	return outfit, err
}

// check returns the outfit of one proposal, with no warning about its rationale.
func (s *Stylist) check(proposal wardrobe.Proposal, round guards.Round, place int) (wardrobe.Outfit, error) {
	result := s.checker.Check(proposal, round)
	if result.Drop != nil {
		return wardrobe.Outfit{}, &wardrobe.Error{Kind: wardrobe.Conflict, Message: result.Drop.Fact()}
	}
	outfit := s.outfit(result, round.Source, place)
	outfit.Warnings = slices.DeleteFunc(outfit.Warnings, isGrounding)
	return outfit, nil
}

// Alternative is an outfit with one piece changed, which has passed the guards.
type Alternative struct {
	// Garment takes the piece's place. It is nil for going without.
	Garment *wardrobe.Garment
	// GarmentIDs are those of the whole outfit.
	GarmentIDs []string
	// Warnings are those that the change brings about.
	Warnings []wardrobe.Finding

	score score
}

// Alternatives returns what could be worn in place of one of an outfit's items,
// the best first and those with warnings last.
func (s *Stylist) Alternatives(outfit wardrobe.Outfit, item wardrobe.Item) []Alternative {
	rest := slices.DeleteFunc(outfit.GarmentIDs(), func(id string) bool { return id == item.Garment.ID })
	old := &guards.Piece{Garment: &item.Garment}
	var found []Alternative
	for _, p := range s.checker.Usable() {
		sameKind := p.Category == item.Slot && p.Place() == old.Place() || item.Slot == wardrobe.Mid && p.Category == wardrobe.Top
		if !sameKind || p.ID == old.ID {
			continue
		}
		if a, look := s.alternative(outfit, append(slices.Clone(rest), p.ID)); slices.Contains(look.In(item.Slot), p) {
			a.Garment, a.score = p.Garment, s.scoreIn(look, guards.Worn{Slot: item.Slot, Piece: p})
			found = append(found, a)
		}
	}
	slices.SortStableFunc(found, func(a, b Alternative) int {
		return cmp.Or(len(a.Warnings)-len(b.Warnings), a.score.compare(b.score))
	})
	found = found[:min(len(found), maxAlternatives)]
	if slices.Contains([]wardrobe.Category{wardrobe.Mid, wardrobe.Outer, wardrobe.Accessory}, item.Slot) {
		if without, look := s.alternative(outfit, rest); look != nil {
			found = append(found, without)
		}
	}
	return found
}

// alternative returns a nil look if the guards drop the changed outfit.
func (s *Stylist) alternative(before wardrobe.Outfit, ids []string) (Alternative, guards.Arrangement) {
	ids = s.withoutStrays(before.GarmentIDs(), ids)
	result := s.checker.Check(wardrobe.Proposal{GarmentIDs: ids}, guards.Round{Source: wardrobe.SourceRules, SkipRationale: true})
	fresh := slices.DeleteFunc(result.Warnings, func(f wardrobe.Finding) bool { return slices.ContainsFunc(before.Warnings, f.Same) })
	return Alternative{GarmentIDs: ids, Warnings: fresh}, result.Look
}

// scoreIn is the part of the search's score that depends on one garment of a look.
func (s *Stylist) scoreIn(look guards.Arrangement, newcomer guards.Worn) score {
	mine := s.optionFor(newcomer)
	if newcomer.Slot == wardrobe.Accessory {
		return mine.score
	}
	total := mine.score.minus(cost(s.day.appeal(mine.Piece)))
	var clo [slotCount]float64
	for _, w := range look {
		if w.Slot == wardrobe.Accessory {
			continue
		}
		other := s.optionFor(w)
		clo[other.slot] += other.clo
		switch {
		case other.slot < mine.slot:
			total = total.plus(s.day.pairScore(other, mine))
		case other.slot > mine.slot:
			total = total.plus(s.day.pairScore(mine, other))
		}
	}
	clothes := clo[base] + clo[bottom]
	return total.plus(cost(s.day.indoorCost(clothes, clo[mid]) + s.day.outdoorCost(clothes+clo[mid]+clo[outer])))
}

func (s *Stylist) optionFor(w guards.Worn) *option {
	o := *s.pool.option(w.Piece)
	o.slot = slotOf(w.Slot)
	s.pool.price(&o, w.Slot)
	return &o
}
