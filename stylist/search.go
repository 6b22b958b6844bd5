package stylist

import (
	"cmp"
	"math"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// A search first tries only narrowBeam of a slot's options, beside those that a
// need or a set calls for, and half as many coats and shoes. If they make no
// outfit, it tries wideBeam.
const narrowBeam, wideBeam = 12, 2 * rackDepth

// combination is the garment in each slot, or nil.
type combination [slotCount]*guards.Piece

// candidate is an option with the cost of wearing it yet again added.
type candidate struct {
	*option
	price float64
}

// search finds the cheapest outfit by branch and bound, a slot at a time.
type search struct {
	*rack
	taken      []combination
	beam       int
	candidates [slotCount][]candidate
	// From each slot on: the least that the rest can cost, and the needs they can meet.
	floor     [slotCount + 1]float64
	reachable [slotCount + 1]uint64

	chosen, best [slotCount]*option
	bestCost     float64
}

// compose returns up to n outfits that differ from the accepted ones and from
// each other. It returns fewer rather than break a taboo that the best keeps.
func (s *Stylist) compose(accepted []wardrobe.Outfit, n int) []guards.Look {
	var taken []combination
	for _, outfit := range accepted {
		taken = append(taken, s.day.combinationOf(outfit.GarmentIDs()))
	}
	var looks []guards.Look
	for len(looks) < n {
		found := s.rack.find(taken, s.ceiling)
		if found == nil {
			break
		}
		s.ceiling = min(s.ceiling, (math.Floor(found.bestCost/taboo)+1)*taboo)
		taken = append(taken, combine(&found.best))
		looks = append(looks, s.rack.accessorize(found.best[:]))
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

// find returns a finished search, or nil if no outfit costs less than the ceiling.
func (r *rack) find(taken []combination, ceiling float64) *search {
	for _, beam := range [...]int{narrowBeam, wideBeam} {
		s := &search{rack: r, taken: taken, beam: beam, bestCost: ceiling}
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
			s.floor[at] += list[0].price
		}
		for _, c := range list {
			s.reachable[at] |= c.meets
		}
	}
	for _, c := range s.candidates[base] {
		s.chosen = [slotCount]*option{base: c.option}
		next := bottom
		if c.any(onePiece) {
			next = mid
		}
		s.extend(next, c.price, c.clo, c.meets)
	}
}

// narrow prices a slot's options and keeps the most promising, cheapest first.
func (s *search) narrow(options []*option) []candidate {
	all := make([]candidate, len(options))
	for i, o := range options {
		all[i] = candidate{o, o.cost + s.reuseCost(o)}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(a.price, b.price) })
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

// reuseCost makes suggestions differ where it shows, from each other and, by
// half as much, from those already seen. Coats and shoes repeat more freely.
func (s *search) reuseCost(o *option) float64 {
	if o.Piece == nil || o.Pinned {
		return 0
	}
	weight := [slotCount]float64{base: 4, bottom: 3, mid: 2.5, outer: 1.6, shoes: 1.3}[o.slot]
	if o.any(onePiece) {
		weight = 6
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
		uses += when(slices.Contains(s.seen[i][:], o.Piece), 0.25)
	}
	return weight * (math.Sqrt(uses) + 0.12*math.Sqrt(lookalikes))
}

func (s *search) extend(at slot, cost, clo float64, met uint64) {
	bound := cost + s.missCost(met|s.reachable[at])
	if at == slotCount {
		if bound += s.repeatCost(); bound < s.bestCost {
			s.best, s.bestCost = s.chosen, bound
		}
		return
	}
	for _, c := range s.candidates[at] {
		if bound+c.price+s.floor[at+1] >= s.bestCost {
			return
		}
		next := cost + c.price + s.warmthCost(c.option, clo)
		limit := s.bestCost - s.leastAfter(at, clo+c.clo)
		for _, earlier := range s.chosen[:at] {
			if earlier != nil && next < limit {
				next += s.pairCost(earlier, c.option)
			}
		}
		if next < limit {
			s.chosen[at] = c.option
			s.extend(at+1, next, clo+c.clo, met|c.meets)
		}
	}
}

// leastAfter returns the least that the slots after this one can add. Once the
// mid layer is chosen, that includes how well the best coat would suit the day.
func (s *search) leastAfter(at slot, clo float64) float64 {
	if at != mid {
		return s.floor[at+1]
	}
	least := math.Inf(1)
	for _, coat := range s.candidates[outer] {
		least = min(least, coat.price+s.day.outdoorCost(clo+coat.clo))
	}
	return least + s.floor[shoes]
}

// warmthCost adds each part of the thermal score as soon as it is settled.
func (s *search) warmthCost(o *option, before float64) float64 {
	switch {
	case o.slot == mid && len(o.under) > 0: // the jacket can come off indoors
		return s.day.indoorCost(before, o.under[0].clo)
	case o.slot == mid:
		return s.day.indoorCost(before, o.clo)
	case o.slot == outer:
		return s.day.outdoorCost(before + o.clo)
	}
	return 0
}

func (s *search) missCost(met uint64) float64 {
	var cost float64
	for i, costIfMissed := range s.needs {
		cost += when(met&(1<<i) == 0, costIfMissed)
	}
	return cost
}

// repeatCost rules out an outfit already taken, and leaves one that differs only
// in its shoes as a last resort.
func (s *search) repeatCost() float64 {
	const onlyShoesDiffer, sameClothes, thirdSameOutside = 40, 3, 3
	var cost, sameOutside float64
	c := combine(&s.chosen)
	for _, t := range s.taken {
		switch {
		case t == c:
			return math.Inf(1)
		case [shoes]*guards.Piece(t[:shoes]) == [shoes]*guards.Piece(c[:shoes]):
			cost = max(cost, onlyShoesDiffer)
		case t[base] == c[base] && t[bottom] == c[bottom]:
			cost = max(cost, sameClothes)
		}
		sameOutside += when(t[outer] == c[outer] && t[shoes] == c[shoes], 1)
	}
	return cost + when(sameOutside > 1 && c[outer] != nil, thirdSameOutside) + s.memoryCost(&c)
}
