package stylist

import (
	"math"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// Fitting is an outfit that someone who plans several days is weighing.
type Fitting struct {
	Look guards.Look
	// Cost is how poorly it suits the day, surcharges aside. About 1 is a matter
	// of taste, and 5 is something that a friend would mention.
	Cost float64
	// Faults counts what the guards would warn of.
	Faults int
}

// Try returns the best outfit once each garment's surcharge is added to its
// cost. A surcharge is never negative, and an infinite one rules out any garment
// but an accessory. The outfit is none of those in unlike, and differs from them
// where it can. There is none if all that are left break a taboo that the day's best keeps.
func (s *Stylist) Try(surcharge func(guards.Worn) float64, unlike [][]string) (Fitting, bool) {
	defer s.rack.charge(surcharge)()
	taken := make([]combination, len(unlike))
	for i, ids := range unlike {
		taken[i] = s.day.combinationOf(ids)
	}
	found := s.rack.find(taken, s.ceiling)
	if found == nil {
		return Fitting{}, false
	}
	f := Fitting{Look: s.rack.accessorize(found.best[:]), Cost: found.bestCost}
	for _, o := range found.best {
		f.Cost -= o.surcharged(surcharge)
	}
	f.Faults = s.faults(f.Look)
	return f, true
}

// charge adds surcharges to the options until undo is called.
func (r *rack) charge(surcharge func(guards.Worn) float64) (undo func()) {
	options := append(slices.Concat(r.options[:]...), r.extras...)
	costs := make([]float64, len(options))
	for i, o := range options {
		costs[i] = o.cost
		o.cost += o.surcharged(surcharge)
	}
	return func() {
		for i, o := range slices.Backward(options) {
			o.cost = costs[i]
		}
	}
}

// surcharged counts what is worn under the garment too.
func (o *option) surcharged(surcharge func(guards.Worn) float64) float64 {
	if o == nil || o.Piece == nil {
		return 0
	}
	worn := guards.Worn{Slot: o.Category, Piece: o.Piece}
	if o.slot == mid {
		worn.Slot = wardrobe.Mid
	}
	sum := surcharge(worn)
	for _, under := range o.under {
		sum += under.surcharged(surcharge)
	}
	return sum
}

// Amiss reports whether a guard would warn of the garment itself on this day.
func (s *Stylist) Amiss(p *guards.Piece) bool {
	return s.day.OffOccasion(p) != 0 || !s.day.SuitsWeather(p) || s.day.SpoilsInRain(p) != ""
}

// faults is a quick count, where the guards would also write their messages.
func (s *Stylist) faults(look guards.Look) (n int) {
	for _, w := range look {
		if s.Amiss(w.Piece) {
			n++
		}
	}
	if coat := look.First(wardrobe.Outer); s.day.NeedsWindCover() && (coat == nil || !coat.Windproof) {
		n++
	}
	return n
}

// Only is a surcharge that rules out all but the garments with those ids.
func Only(ids []string) func(guards.Worn) float64 {
	return func(p guards.Worn) float64 { return when(!slices.Contains(ids, p.ID), math.Inf(1)) }
}

// Present puts an outfit through the guards and explains it, in words that vary
// with its place in a list. If they drop it, the error is Conflict and says why.
func (s *Stylist) Present(ids []string, place int) (outfit wardrobe.Outfit, advice []string, err error) {
	proposal := wardrobe.Proposal{GarmentIDs: ids}
	round := guards.Round{Source: wardrobe.SourceRules}
	verdict := s.checker.Check(proposal, round)
	if verdict.Drop != nil {
		return outfit, nil, wardrobe.Errorf(wardrobe.Conflict, "%s", verdict.Drop.Message)
	}
	// Only an outfit that stands can be explained, and the explanation is checked too.
	proposal.Rationale = s.day.explain(verdict.Look, place)
	var sel Selection
	s.admit(&sel, proposal, round)
	return sel.Outfits[0], s.advise(sel.Outfits), nil
}
