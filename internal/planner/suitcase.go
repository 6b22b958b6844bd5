package planner

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

// These are on the stylist's scale, where 5 is plain to see.
const (
	// smallShortfall is how much worse than its best a day's outfit may be, to save a garment.
	smallShortfall = 5
	// maxShortfall is how much worse it may be, to save a coat, shoes or doing laundry.
	maxShortfall = 8
)

// These are counted in garments, as is a suitcase's size.
const (
	shoesBulk, coatBulk = 2, 1.5
	// sameTop is for the same top two days running, so a fourth day earns another.
	sameTop = 0.35
	// perCost makes the better outfits win among suitcases of one size.
	perCost = 0.04
	// noticeablyWorse is for an outfit past smallShortfall, and undressed for a day without one.
	noticeablyWorse, undressed = 1.1, 1000
)

// The search ends after this many questions to the stylist, so that it gives the
// same answer on any machine.
const triesPerDay, mostTries = 200, 1500

// tripDay is a day's stylist, with the best that the whole closet can do.
type tripDay struct {
	*stylist.Stylist
	brief wardrobe.Brief
	best  stylist.Fitting
}

// shortfall returns how much worse than the best an outfit is. A fault that the
// best does not have counts as maxShortfall.
func (d *tripDay) shortfall(fit *stylist.Fitting) float64 {
	if fit.Look == nil {
		return undressed
	}
	return max(0, fit.Cost-d.best.Cost) + maxShortfall*float64(max(0, d.faults(fit)-d.faults(&d.best)))
}

// faults adds to the stylist's a sweater or a winter shirt that cannot come off on a warm day. Those last
// more days than a T-shirt, so the search would otherwise pack them in its place.
func (d *tripDay) faults(fit *stylist.Fitting) int {
	const warmFromHighC = 21
	_, high := d.brief.Forecast.Feels()
	warmTop := func(w guards.Worn) bool {
		return w.Slot == wardrobe.Top && (w.Is(wardrobe.Pullover) || w.Facts().Has(lexicon.Wintry))
	}
	if high >= warmFromHighC && slices.ContainsFunc(fit.Look, warmTop) {
		return fit.Faults + 1
	}
	return fit.Faults
}

// suitcase is an outfit for each day of a trip, and the search for a lighter one.
// Each step clears some days, chooses their outfits again with a price on whatever
// is not packed yet, and keeps the result unless it is larger.
type suitcase struct {
	*ledger
	days   []tripDay
	fits   []stylist.Fitting
	random *rand.Rand
	tries  int
}

func bulkOf(category wardrobe.Category) float64 {
	switch category {
	case wardrobe.Shoes:
		return shoesBulk
	case wardrobe.Outer:
		return coatBulk
	}
	return 1
}

// size is what the search minimizes.
func (s *suitcase) size() (sum float64) {
	counted := map[string]bool{}
	for i := range s.fits {
		for _, w := range s.fits[i].Look {
			if !counted[w.ID] {
				counted[w.ID] = true
				sum += bulkOf(w.Category) * float64(s.accounts[w.ID].copies())
			}
		}
		sum += shortfallSize(s.days[i].shortfall(&s.fits[i])) + costIf(s.repeatsTop(i), sameTop)
	}
	return sum
}

// shortfallSize is how many garments a day's shortfall is worth.
func shortfallSize(shortfall float64) float64 {
	return perCost*shortfall + costIf(shortfall > smallShortfall, noticeablyWorse) + costIf(shortfall >= maxShortfall, shortfall)
}

func (s *suitcase) repeatsTop(i int) bool { return s.top(i) != "" && s.top(i) == s.top(i-1) }

// top returns the id of a day's top or dress, or "" if there is none, or no such day.
func (s *suitcase) top(i int) string {
	if i < 0 || i >= len(s.fits) || s.fits[i].Look == nil {
		return ""
	}
	return s.fits[i].Look[0].ID
}

// set replaces a day's outfit. Pins are booked from the start.
func (s *suitcase) set(i int, fit stylist.Fitting) {
	s.book(i, -1)
	s.fits[i] = fit
	s.book(i, 1)
}

func (s *suitcase) book(i, n int) {
	for _, w := range s.fits[i].Look {
		if !w.Pinned {
			s.add(w.ID, i, n)
		}
	}
}

func (s *suitcase) restore(fits []stylist.Fitting) {
	for i, fit := range fits {
		s.set(i, fit)
	}
}

// try asks for a day's outfit within the wash limits.
func (s *suitcase) try(i int, price func(guards.Worn) float64) stylist.Fitting {
	var noTights bool
	surcharge := func(p guards.Worn) float64 {
		switch {
		case p.Pinned:
			return 0
		case s.spare(p.ID, i) <= 0, s.wornOutAsTop(p, i), noTights && (p.Is(wardrobe.Skirted) || p.Is(wardrobe.BareLegs)):
			return math.Inf(1)
		}
		return price(p)
	}
	s.tries++
	fit, _ := s.days[i].Try(surcharge, nil)
	noTights = slices.ContainsFunc(fit.Look, func(w guards.Worn) bool {
		return w.Place() == wardrobe.Legs && !w.Pinned && s.spare(w.ID, i) <= 0
	})
	if noTights {
		fit, _ = s.days[i].Try(surcharge, nil)
	}
	return fit
}

// wornOutAsTop limits a sweater to three days next to the skin, since its usual wash
// limit is for wearing it over a shirt. A limit that the owner set stands.
func (s *suitcase) wornOutAsTop(w guards.Worn, i int) bool {
	const daysNextToSkin = 3
	left := daysNextToSkin
	if w.Slot != wardrobe.Top || w.WashAfter != nil || w.Quantity > 1 || s.total(w.ID) < left {
		return false
	}
	for j := range s.fits {
		if s.cycle[j] == s.cycle[i] && s.top(j) == w.ID {
			left--
		}
	}
	return left <= 0
}

// dress gives an undressed day the outfit that adds least, lowering the price of
// new garments until its shortfall is under limit. bias scales each one's price.
func (s *suitcase) dress(i, daysLeft int, limit float64, bias func(id string) float64) {
	var fit stylist.Fitting
	for _, scale := range [...]float64{8, 3, 1, 0} {
		fit = s.try(i, func(p guards.Worn) float64 {
			price := costIf(p.ID == s.top(i-1) || p.ID == s.top(i+1), sameTop)
			if s.needsCopy(p.ID, i) {
				// A garment that can be worn on more days costs less.
				price += bias(p.ID) * bulkOf(p.Category) * (1 + 1/float64(min(s.accounts[p.ID].each, daysLeft))) / 2
			}
			return scale * price
		})
		if fit.Look == nil || s.days[i].shortfall(&fit) < limit {
			break
		}
	}
	s.set(i, fit)
}

// fill dresses the days in the order given, and reports whether every shortfall is under maxShortfall.
func (s *suitcase) fill(order []int, limit float64, bias func(string) float64) bool {
	ok := true
	for n, i := range order {
		s.dress(i, len(order)-n, limit, bias)
		ok = ok && s.days[i].shortfall(&s.fits[i]) < maxShortfall
	}
	return ok
}

func unbiased(string) float64 { return 1 }

// minimize searches for a lighter suitcase, starting from a full one.
func (s *suitcase) minimize(ctx context.Context) error {
	// A step may be a little worse than the best, so that the search can leave a local minimum.
	const leeway = 0.5
	best, least := slices.Clone(s.fits), s.size()
	for s.tries = 0; s.tries < min(triesPerDay*len(s.days), mostTries); {
		if err := ctx.Err(); err != nil {
			return err
		}
		before := slices.Clone(s.fits)
		s.repack()
		if size := s.size(); size < least {
			best, least = slices.Clone(s.fits), size
		} else if size > least+leeway {
			s.restore(before)
		}
	}
	s.restore(best)
	s.spread()
	return nil
}

// repack takes out one or two garments, and dresses their days and one more anew.
func (s *suitcase) repack() {
	var out []string
	for range 1 + s.random.IntN(2) {
		if look := s.fits[s.random.IntN(len(s.fits))].Look; look != nil {
			out = append(out, s.leastWorn(look[s.random.IntN(len(look))].ID, look[s.random.IntN(len(look))].ID))
		}
	}
	var order []int
	for n, i := range s.random.Perm(len(s.fits)) {
		if n == 0 || slices.ContainsFunc(s.fits[i].Look, func(w guards.Worn) bool { return slices.Contains(out, w.ID) }) {
			order = append(order, i)
			s.set(i, stylist.Fitting{})
		}
	}
	biases := map[string]float64{}
	for _, id := range out {
		biases[id] = 1 + s.random.Float64()
	}
	limit := [...]float64{smallShortfall, smallShortfall, maxShortfall}[s.random.IntN(3)]
	s.fill(order, limit, func(id string) float64 {
		if biases[id] == 0 {
			biases[id] = 0.6 + 0.6*s.random.Float64()
		}
		return biases[id]
	})
}

func (s *suitcase) leastWorn(a, b string) string {
	if s.total(b) < s.total(a) {
		return b
	}
	return a
}

// spread swaps outfits between days, so that a top is not worn two days running.
func (s *suitcase) spread() {
	for i := range s.fits {
		for j := 0; j < len(s.fits) && s.repeatsTop(i); j++ {
			if s.top(j) == s.top(i) {
				continue
			}
			before, size := slices.Clone(s.fits), s.size()
			s.set(i, stylist.Fitting{})
			s.set(j, stylist.Fitting{})
			s.set(i, s.try(i, stylist.Only(before[j].Look.IDs())))
			s.set(j, s.try(j, stylist.Only(before[i].Look.IDs())))
			if s.size() >= size {
				s.restore(before)
			}
		}
	}
}
