package stylist

import (
	"math"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// Fitting is an outfit that someone who plans several days is weighing.
type Fitting struct {
	Look guards.Arrangement
	// Cost is how poorly it suits the day, surcharges aside. About 1 is a matter
	// of taste, 5 is plain to see, and each taboo counts as 1000.
	Cost float64
	// Faults counts what the guards would warn of.
	Faults int
}

// Try returns the best outfit once each garment's surcharge is added to its
// cost. A surcharge is never negative, and an infinite one rules out any garment
// but an accessory. The outfit is none of those in unlike, and differs from them
// where it can. It reports false if every remaining outfit breaks more taboos than the day's best.
// It lacks the accessories that Finish adds.
func (s *Stylist) Try(surcharge func(guards.Worn) float64, unlike [][]string) (Fitting, bool) {
	defer s.pool.charge(surcharge)()
	taken := make([]combination, len(unlike))
	for i, ids := range unlike {
		taken[i] = s.day.combinationOf(ids)
	}
	found := s.pool.find(taken, s.ceiling)
	if found == nil {
		return Fitting{}, false
	}
	f := Fitting{Look: s.pool.accessorize(found.best[:], nil), Cost: found.bestScore.total()}
	for _, o := range found.best {
		f.Cost -= o.surcharged(surcharge)
	}
	f.Faults = s.faults(f.Look)
	return f, true
}

// SameOutfit reports whether two outfits differ only in accessories and in what goes underneath.
func (s *Stylist) SameOutfit(a, b []string) bool {
	return s.day.combinationOf(a) == s.day.combinationOf(b)
}

// charge adds surcharges to the options until undo is called.
func (r *pool) charge(surcharge func(guards.Worn) float64) (undo func()) {
	options := append(slices.Concat(r.options[:]...), r.extras...)
	scores := make([]score, len(options))
	for i, o := range options {
		scores[i] = o.score
		if o.score.cost += o.surcharged(surcharge); math.IsInf(o.score.cost, 1) {
			o.score = impossible
		}
	}
	return func() {
		for i, o := range slices.Backward(options) {
			o.score = scores[i]
		}
	}
}

// surcharged counts what is worn under the garment too.
func (o *option) surcharged(surcharge func(guards.Worn) float64) float64 {
	if o == nil || o.Piece == nil {
		return 0
	}
	amount := surcharge(o.worn())
	for _, under := range o.under {
		amount += under.surcharged(surcharge)
	}
	return amount
}

// Unsuitable reports whether a guard would warn of the garment itself on this day.
func (s *Stylist) Unsuitable(p *guards.Piece) bool {
	return s.day.OffOccasion(p) != 0 || !s.day.SuitsWeather(p) || s.day.SpoilsInRain(p) != "" || s.day.Taboo(p)
}

// faults counts what the guards would warn of, without making their findings.
func (s *Stylist) faults(look guards.Arrangement) (n int) {
	for _, w := range look {
		if s.Unsuitable(w.Piece) {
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

// Explain puts an outfit through the guards, and returns it with its rationale and the
// day's advice. The wording varies with its place in a list. A drop is a Conflict error.
func (s *Stylist) Explain(ids []string, place int) (wardrobe.Outfit, []wardrobe.Message, error) {
	outfit, err := s.check(wardrobe.Proposal{GarmentIDs: ids}, guards.Round{Source: wardrobe.SourceRules, SkipRationale: true}, place)
	if err != nil {
		return outfit, nil, err
	}
	return outfit, s.advise([]wardrobe.Outfit{outfit}), nil
}
