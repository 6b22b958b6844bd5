package stylist

import (
	"math"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// A search first tries the best narrowBeam options of each slot (half as many for coats
// and shoes), plus those that a need or a set requires. If they make no outfit, it tries wideBeam.
const narrowBeam, wideBeam = 12, 2 * poolDepth

// combination is the garment in each slot, or nil.
type combination [slotCount]*guards.Piece

// candidate is an option whose price includes the cost of reusing it.
type candidate struct {
	*option
	price score
}

// search finds the cheapest outfit by branch and bound, a slot at a time.
type search struct {
	*pool
	taken      []combination
	beam       int
	candidates [slotCount][]candidate
	// From each slot on: the least that the rest can cost, and the needs they can meet.
	floor     [slotCount + 1]score
	reachable [slotCount + 1]uint64

	chosen, best [slotCount]*option
	bestScore    score
}

// compose returns up to n outfits that differ from the accepted ones and from
// each other. None breaks more taboos than the day's best outfit, so there may be fewer.
func (s *Stylist) compose(accepted []wardrobe.Outfit, n int) []guards.Arrangement {
	var taken []combination
	for _, outfit := range accepted {
		taken = append(taken, s.day.combinationOf(outfit.GarmentIDs()))
	}
	var looks []guards.Arrangement
	for len(looks) < n {
		found := s.pool.find(taken, s.ceiling)
		if found == nil {
			break
		}
		s.ceiling = score{taboos: math.Floor(found.bestScore.taboos) + 1}
		taken = append(taken, combine(&found.best))
		looks = append(looks, s.pool.finish(s.pool.accessorize(found.best[:], looks), looks, nil))
	}
	return looks
}

// combinationOf puts garments in their slots, without accessories and what goes
// underneath. Ids that the request does not have are left out.
func (d *day) combinationOf(ids []string) combination {
	var c combination
	for _, w := range guards.Arrange(d.Core(d.Known(ids))) {
		if w.Slot != wardrobe.Accessory {
			c[slotOf(w.Slot)] = w.Piece
		}
	}
	return c
}

func combine(options *[slotCount]*option) combination {
	var c combination
	for i, o := range options {
		if o != nil {
			c[i] = o.Piece
		}
	}
	return c
}

// find returns a finished search, or nil if no outfit scores below the ceiling.
func (r *pool) find(taken []combination, ceiling score) *search {
	for _, beam := range [...]int{narrowBeam, wideBeam} {
		s := &search{pool: r, taken: taken, beam: beam, bestScore: ceiling}
		if s.run(); s.best[base] != nil {
			return s
		}
	}
	return nil
}

func (s *search) run() {
	for _, at := range [...]slot{shoes, outer, mid, bottom, base} {
		list := s.narrow(s.options[at])
		s.candidates[at], s.floor[at], s.reachable[at] = list, s.floor[at+1], s.reachable[at+1]
		if len(list) > 0 {
			s.floor[at] = s.floor[at].plus(list[0].price)
		}
		for _, c := range list {
			s.reachable[at] |= c.meets
		}
	}
	for _, c := range s.candidates[base] {
		s.chosen = [slotCount]*option{base: c.option}
		next := bottom
		if c.Has(onePiece) {
			next = mid
		}
		if s.mayWin(next, c.price, c.clo) {
			s.extend(next, c.price, c.clo, c.meets)
		}
	}
}

// narrow prices a slot's options and keeps the most promising, cheapest first.
func (s *search) narrow(options []*option) []candidate {
	all := make([]candidate, len(options))
	for i, o := range options {
		all[i] = candidate{o, o.score.plus(cost(s.reuseCost(o)))}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return a.price.compare(b.price) })
	// Dresses, pullovers and other tops lead to different outfits, so each kind has a beam.
	kept, ofKind, ofNeed := all[:0], map[style]int{}, map[uint64]int{}
	for _, c := range all {
		kind := c.style & (onePiece | pullover)
		if ofKind[kind]++; c.slot >= outer {
			ofKind[kind]++
		}
		ofNeed[c.meets]++
		if ofKind[kind] <= s.beam || c.Piece == nil || c.setSlots != 0 || c.meets != 0 && ofNeed[c.meets] <= perNeed {
			kept = append(kept, c)
		}
	}
	return kept
}

// reuseCost is the cost of using a garment that is in an outfit already taken or seen.
// It makes the suggestions differ from each other.
func (s *search) reuseCost(o *option) float64 {
	if o.Piece == nil || o.Pinned {
		return 0
	}
	weight := reuse[o.slot]
	if o.Has(onePiece) {
		weight = dressReuse
	}
	var uses, lookalikes float64
	for i := range s.taken {
		if slices.Contains(s.taken[i][:], o.Piece) {
			uses++
		} else if p := s.taken[i][o.slot]; p != nil && p.Type == o.Type {
			lookalikes++
		}
	}
	for i := range s.seen {
		uses += when(slices.Contains(s.seen[i][:], o.Piece), seenAsReuse)
	}
	return weight * (math.Sqrt(uses) + sameTypeAsReuse*math.Sqrt(lookalikes))
}

// extend tries each candidate for a slot, after the choices so far.
func (s *search) extend(at slot, sofar score, clo float64, met uint64) {
	bound := sofar.plus(s.missScore(met | s.reachable[at]))
	if at == slotCount {
		if bound = bound.plus(s.repeatScore()); bound.less(s.bestScore) {
			s.best, s.bestScore = s.chosen, bound
		}
		return
	}
	bound = bound.plus(s.floor[at+1])
	for _, c := range s.candidates[at] {
		if !bound.plus(c.price).less(s.bestScore) {
			return
		}
		next := sofar.plus(c.price).plus(s.warmthScore(c.option, clo))
		limit := s.bestScore.minus(s.floor[at+1])
		for _, earlier := range s.chosen[:at] {
			if earlier != nil && next.less(limit) {
				next = next.plus(s.pairScore(earlier, c.option))
			}
		}
		if s.chosen[at] = c.option; next.less(limit) && s.mayWin(at+1, next, clo+c.clo) {
			s.extend(at+1, next, clo+c.clo, met|c.meets)
		}
	}
}

// mayWin reports whether the choices before a slot could still beat the best outfit, if
// each remaining slot had the candidate that goes best with them.
func (s *search) mayWin(from slot, sofar score, clo float64) bool {
	// The sum is in another order than the outfit's own, so it may differ in its last digits.
	const roundingError = 1e-9
	sofar.cost -= roundingError
	for at := from; at < slotCount && from < shoes; at++ {
		if sofar = sofar.plus(s.leastIn(at, from, clo)); !sofar.plus(s.floor[at+1]).less(s.bestScore) {
			return false
		}
	}
	return true
}

// leastIn returns the least that a slot can add to the choices before the slot from.
func (s *search) leastIn(at, from slot, clo float64) score {
	least := impossible
	for _, c := range s.candidates[at] {
		if !c.price.less(least) {
			break // the rest are more costly still
		}
		total := c.price
		if at == from {
			total = total.plus(s.warmthScore(c.option, clo))
		}
		for _, earlier := range s.chosen[:from] {
			if earlier != nil && total.less(least) {
				total = total.plus(s.pairScore(earlier, c.option))
			}
		}
		if total.less(least) {
			least = total
		}
	}
	return least
}

// warmthScore adds each part of the thermal score as soon as it is settled.
func (s *search) warmthScore(o *option, before float64) score {
	switch {
	case o.slot == mid && len(o.under) > 0: // the jacket can come off indoors
		return cost(s.day.indoorCost(before, o.under[0].clo))
	case o.slot == mid:
		return cost(s.day.indoorCost(before, o.clo))
	case o.slot == outer:
		return s.day.outdoorScore(before-s.chosen[mid].clo, s.chosen[mid], o)
	}
	return score{}
}

func (s *search) missScore(met uint64) (total score) {
	for i, ifMissed := range s.needs {
		if met&(1<<i) == 0 {
			total = total.plus(ifMissed)
		}
	}
	return total
}

// repeatScore rules out an outfit already taken, and leaves one that differs only
// in its shoes as a last resort.
func (s *search) repeatScore() score {
	var amount, sameOutside float64
	c := combine(&s.chosen)
	for _, t := range s.taken {
		switch {
		case t == c:
			return impossible
		case [shoes]*guards.Piece(t[:shoes]) == [shoes]*guards.Piece(c[:shoes]):
			amount = max(amount, onlyShoesDiffer)
		case t[base] == c[base] && t[bottom] == c[bottom]:
			amount = max(amount, sameClothes)
		}
		sameOutside += when(t[outer] == c[outer] && t[shoes] == c[shoes], 1)
	}
	return cost(amount + when(sameOutside > 1 && c[outer] != nil, thirdSameOutside) + s.memoryCost(&c))
}
