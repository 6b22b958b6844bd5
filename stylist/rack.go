package stylist

import (
	"cmp"
	"math"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

const (
	// rackDepth is how many wearable garments of a category are looked at closely.
	rackDepth = 24
	// perNeed is how many more are taken for each need that they meet.
	perNeed = 4
	// unmetWish is the cost of lacking something that the note asks for.
	unmetWish = 15
)

// rack holds the garments that the search chooses from. Its size does not grow
// with the closet's.
type rack struct {
	day *day
	// ranked has the usable garments of each category, roughly best first.
	ranked map[wardrobe.Category][]rough
	// options has the choices for each slot, best first.
	options [slotCount][]*option
	// needs has the cost of missing each thing that is pinned, required or wished for.
	needs []float64
	// always has the accessories that go with every outfit, and extras the others.
	always, extras []*option
	hung           map[*guards.Piece]*option
	hasTights      bool
	memory
	// pairs remembers pairCost by option index, a row at a time as it is needed.
	pairs [][]float64
}

// rough is a garment with the cost that its plain fields give it.
type rough struct {
	*guards.Piece
	cost float64
}

func newRack(d *day) *rack {
	r := &rack{day: d, ranked: rank(d), hung: map[*guards.Piece]*option{}, memory: d.recall()}
	r.hangAccessories()
	for _, pin := range d.Core(d.Pins()) {
		r.need([]*guards.Piece{pin}, math.Inf(1))
	}
	for _, group := range d.Required() {
		r.need(group, math.Inf(1))
	}
	for _, wish := range d.wishes.wanted {
		r.need(r.matching(wish), unmetWish)
	}
	for _, category := range wardrobe.Categories() {
		if category != wardrobe.Accessory {
			r.hangBest(category)
		}
	}
	r.joinSets()
	r.sortIntoSlots()
	return r
}

func rank(d *day) map[wardrobe.Category][]rough {
	ranked := map[wardrobe.Category][]rough{}
	all := make([]rough, 0, len(d.Usable()))
	for _, category := range wardrobe.Categories() {
		start, ideal := len(all), d.idealWarmth(category)
		for _, p := range d.Usable() {
			if p.Category == category {
				all = append(all, rough{p, d.roughCost(p, ideal)})
			}
		}
		ranked[category] = all[start:]
		slices.SortFunc(ranked[category], func(a, b rough) int { return cmp.Compare(a.cost, b.cost) })
	}
	return ranked
}

// hang looks at a garment closely, once.
func (r *rack) hang(p *guards.Piece) *option {
	o := r.hung[p]
	if o == nil {
		o = newOption(p, p.Category)
		r.hung[p] = o
		r.layerDress(o)
		r.price(o, p.Category)
	}
	return o
}

func (r *rack) price(o *option, as wardrobe.Category) {
	if !o.Pinned {
		o.cost = r.day.roughCost(o.Piece, r.day.idealWarmth(as)) + r.day.fineCost(o, r.hasTights)
		for _, under := range o.under {
			o.cost += 1 + under.cost/2
		}
	}
}

func (r *rack) hangBest(category wardrobe.Category) {
	type kind struct {
		name              string
		warmth, formality int
	}
	alike := map[kind]int{}
	wearable, pullovers := 0, 0
	for _, p := range r.ranked[category] {
		if wearable == rackDepth {
			return
		}
		// Twenty near-identical shirts must not crowd out everything else.
		k := kind{p.Type, p.Warmth, p.Formality}
		if alike[k] >= max(rackDepth/4, r.day.brief.Count) || !r.day.Tolerates(p.Piece) {
			continue
		}
		o := r.hang(p.Piece)
		if o.cost < taboo || category == wardrobe.Outer {
			alike[k]++
		}
		// Nor must pullovers crowd out the shirts that go under them.
		if o.any(pullover) && pullovers < rackDepth/2 {
			pullovers++
		} else if o.cost < taboo {
			wearable++
		}
	}
}

func (r *rack) matching(w wish) []*guards.Piece {
	var group []*guards.Piece
	for _, p := range r.day.Usable() {
		if w.matches(p.Garment) && r.day.Tolerates(p) && !r.day.wishes.avoids(p.Garment) {
			group = append(group, p)
		}
	}
	return group
}

// need asks for one garment of the group in every outfit. Where only accessories
// will do, the best is settled on at once.
func (r *rack) need(group []*guards.Piece, costIfMissed float64) {
	const mostNeeds = 64
	if slices.ContainsFunc(r.always, func(o *option) bool { return slices.Contains(group, o.Piece) }) ||
		slices.ContainsFunc(group, r.tucked) || len(r.needs) == mostNeeds {
		return
	}
	var clothes, accessories []*option
	for _, p := range group {
		if o := r.hang(p); o.slot == slotCount {
			accessories = append(accessories, o)
		} else {
			clothes = append(clothes, o)
		}
	}
	for _, o := range clothes {
		o.meets |= 1 << len(r.needs)
	}
	if len(clothes) > 0 {
		r.needs = append(r.needs, costIfMissed)
		return
	}
	slices.SortStableFunc(accessories, byCost)
	if i := slices.IndexFunc(accessories, func(o *option) bool { return r.day.goesWith(r.always, o) }); i >= 0 {
		r.always = append(r.always, accessories[i])
	}
}

// joinSets tells each garment of a set which slots its wearable partners fill.
func (r *rack) joinSets() {
	sets := map[string][]*guards.Piece{}
	for _, p := range r.day.Usable() {
		if p.Set != "" && p.Category != wardrobe.Accessory && r.day.Tolerates(p) && !r.day.wishes.avoids(p.Garment) {
			sets[p.Set] = append(sets[p.Set], p)
		}
	}
	for _, members := range sets {
		if !slices.ContainsFunc(members, func(p *guards.Piece) bool { return r.hung[p] != nil }) {
			continue
		}
		var filled uint8
		for _, p := range members {
			filled |= 1 << slotOf(p.Category)
		}
		for _, p := range members {
			o := r.hang(p)
			o.setSlots = filled &^ (1 << o.slot)
		}
	}
}

func (r *rack) sortIntoSlots() {
	for _, p := range r.day.Usable() {
		o := r.hung[p]
		if o == nil || o.slot == slotCount || o.any(uncovered) || r.tucked(p) || r.keptFromAlways(p) {
			continue
		}
		r.options[o.slot] = append(r.options[o.slot], o)
		if p.Category == wardrobe.Top && o.any(pullover) && r.day.TakesAsMid(p) {
			layer := *o
			layer.slot = mid
			r.price(&layer, wardrobe.Mid)
			r.options[mid] = append(r.options[mid], &layer)
		}
	}
	r.layerJackets()
	for s := mid; s < slotCount; s++ {
		if cost := r.day.emptyCost(s, len(r.options[s])); !math.IsInf(cost, 1) {
			r.options[s] = append(r.options[s], &option{slot: s, cost: cost + r.leastHabit(s)})
		}
	}
	for _, o := range r.options[base] {
		if o.any(onePiece) && !o.Pinned {
			o.cost += r.leastHabit(bottom)
		}
	}
	r.settleNeeds()
	for s := range r.options {
		slices.SortStableFunc(r.options[s], byCost)
		for _, o := range r.options[s] {
			o.index = len(r.pairs)
			r.pairs = append(r.pairs, nil)
		}
	}
}

func (r *rack) keptFromAlways(p *guards.Piece) bool {
	return slices.ContainsFunc(r.always, func(a *option) bool { return r.day.KeepsApart(a.Piece, p) })
}

// pairCost is the day's, worked out once for each pair.
func (r *rack) pairCost(a, b *option) float64 {
	const unknown = -1
	if r.pairs[a.index] == nil {
		r.pairs[a.index] = slices.Repeat([]float64{unknown}, len(r.pairs))
	}
	cost := &r.pairs[a.index][b.index]
	if *cost == unknown {
		*cost = r.day.pairCost(a, b)
	}
	return *cost
}

// settleNeeds turns a need that only one of the later slots can meet into a cost
// on that slot's other options, which the search can see from the start.
func (r *rack) settleNeeds() {
	var met [slotCount]uint64
	for s, options := range r.options {
		for _, o := range options {
			met[s] |= o.meets
		}
	}
	for i, costIfMissed := range r.needs {
		var slots []slot
		for s := range slotCount {
			if met[s]&(1<<i) != 0 {
				slots = append(slots, s)
			}
		}
		if len(slots) != 1 || slots[0] < mid {
			continue
		}
		for _, o := range r.options[slots[0]] {
			o.cost += when(o.meets&(1<<i) == 0, costIfMissed)
		}
		r.needs[i] = 0
	}
}

func byCost(a, b *option) int { return cmp.Compare(a.cost, b.cost) }
