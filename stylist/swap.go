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
	verdict := s.checker.Check(proposal, s.laterRound(source, proposal.GarmentIDs, nil))
	if verdict.Drop != nil {
		return wardrobe.Outfit{}, wardrobe.Errorf(wardrobe.Conflict, "%s", verdict.Drop.Message)
	}
	warnings := slices.DeleteFunc(slices.Clone(verdict.Warnings), func(f wardrobe.Finding) bool { return f.Guard == guards.Grounding })
	if proposal.Rationale == "" || len(warnings) < len(verdict.Warnings) {
		proposal.Rationale = s.day.explain(verdict.Look, 0)
	}
	return wardrobe.Outfit{Items: verdict.Look.Items(), Rationale: proposal.Rationale, Source: source, Warnings: warnings}, nil
}

// Alternative is an outfit with one piece changed, which has passed the guards.
type Alternative struct {
	// Garment takes the piece's place. It is nil for going without.
	Garment *wardrobe.Garment
	// GarmentIDs are those of the whole outfit.
	GarmentIDs []string
	// Warnings are those that the change brings about.
	Warnings []wardrobe.Finding

	cost float64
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
			a.Garment, a.cost = p.Garment, s.costIn(look, guards.Worn{Slot: item.Slot, Piece: p})
			found = append(found, a)
		}
	}
	slices.SortStableFunc(found, func(a, b Alternative) int {
		return cmp.Or(len(a.Warnings)-len(b.Warnings), cmp.Compare(a.cost, b.cost))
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
func (s *Stylist) alternative(before wardrobe.Outfit, ids []string) (Alternative, guards.Look) {
	verdict := s.checker.Check(wardrobe.Proposal{GarmentIDs: ids}, guards.Round{Source: wardrobe.SourceRules})
	fresh := slices.DeleteFunc(verdict.Warnings, func(f wardrobe.Finding) bool {
		told := func(old wardrobe.Finding) bool { return old.Message == f.Message }
		return f.Guard == guards.Grounding || slices.ContainsFunc(before.Warnings, told)
	})
	return Alternative{GarmentIDs: ids, Warnings: fresh}, verdict.Look
}

// costIn is the part of the search's score that depends on one garment of a look.
func (s *Stylist) costIn(look guards.Look, newcomer guards.Worn) float64 {
	mine := s.optionFor(newcomer)
	if newcomer.Slot == wardrobe.Accessory {
		return mine.cost
	}
	cost := mine.cost
	var clo [slotCount]float64
	for _, w := range look {
		if w.Slot == wardrobe.Accessory {
			continue
		}
		other := s.optionFor(w)
		clo[other.slot] += other.clo
		switch {
		case other.slot < mine.slot:
			cost += s.day.pairCost(other, mine)
		case other.slot > mine.slot:
			cost += s.day.pairCost(mine, other)
		}
	}
	clothes := clo[base] + clo[bottom]
	return cost + s.day.indoorCost(clothes, clo[mid]) + s.day.outdoorCost(clothes+clo[mid]+clo[outer])
}

func (s *Stylist) optionFor(w guards.Worn) *option {
	o := *s.rack.hang(w.Piece)
	o.slot = slotOf(w.Slot)
	s.rack.price(&o, w.Slot)
	return &o
}
