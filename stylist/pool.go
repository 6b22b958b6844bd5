package stylist

import (
	"slices"
	"strings"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

const (
	// poolDepth is how many wearable garments of a category are scored in full.
	poolDepth = 24
	// Of those, this many may share a type, warmth and formality, and this many be pullovers.
	mostAlike, mostPullovers = poolDepth / 4, poolDepth / 2
	// perNeed is how many more are taken for each need that they meet.
	perNeed = 4
)

// pool holds the garments that the search chooses from. Its size does not grow
// with the closet's.
type pool struct {
	day *day
	// ranked has the usable garments of each category, roughly best first.
	ranked map[wardrobe.Category][]rough
	// options has the choices for each slot, best first.
	options [slotCount][]*option
	// needs has the score for missing each thing that is pinned, required or wished for.
	needs []score
	// always has the accessories that go with every outfit, and extras the others.
	always, extras []*option
	// touches has the accessories that may finish an outfit.
	touches   []touch
	byPiece   map[*guards.Piece]*option
	hasTights bool
	memory
	// pairs remembers pairScore by option index, a row at a time as it is needed.
	pairs [][]score
}

// rough is a garment with the score that its numbers and history give it.
type rough struct {
	*guards.Piece
	score score
}

func newPool(d *day) *pool {
	d.terms = d.newTerms()
	r := &pool{day: d, ranked: rank(d), byPiece: map[*guards.Piece]*option{}, memory: d.recall()}
	r.addAccessories()
	r.touches = r.findTouches()
	for _, pin := range d.Core(d.Pins()) {
		r.need([]*guards.Piece{pin}, impossible)
	}
	for _, group := range d.Required() {
		r.need(group, impossible)
	}
	for _, wish := range d.note.Wanted {
		r.need(r.matching(wish), cost(unmetWish))
	}
	for _, category := range wardrobe.Categories() {
		if category != wardrobe.Accessory {
			r.addBest(category)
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
				all = append(all, rough{p, d.roughScore(p, ideal)})
			}
		}
		ranked[category] = all[start:]
		slices.SortFunc(ranked[category], func(a, b rough) int { return a.score.compare(b.score) })
	}
	return ranked
}

// option adds a garment to the pool, scoring it in full, unless it is there already.
func (r *pool) option(p *guards.Piece) *option {
	o := r.byPiece[p]
	if o == nil {
		o = newOption(p, p.Category)
		r.byPiece[p] = o
		r.layerDress(o)
		r.price(o, p.Category)
	}
	return o
}

func (r *pool) price(o *option, as wardrobe.Category) {
	if !o.Pinned {
		o.score = r.day.roughScore(o.Piece, r.day.idealWarmth(as)).plus(r.day.styleScore(o, r.hasTights))
		if o.slot == slotCount {
			o.score.cost -= r.day.appeal(o.Piece)
		}
		for _, under := range o.under {
			o.score = o.score.plus(cost(perUnderlayer)).plus(under.score.half())
		}
	}
}

func (r *pool) addBest(category wardrobe.Category) {
	type kind struct {
		name              string
		warmth, formality int
	}
	alike := map[kind]int{}
	wearable, pullovers := 0, 0
	for _, p := range r.ranked[category] {
		if wearable == poolDepth {
			return
		}
		// Twenty near-identical shirts must not crowd out everything else.
		k := kind{p.Type, p.Warmth, p.Formality}
		if alike[k] >= max(mostAlike, r.day.brief.Count) || !r.day.Tolerates(p.Piece) {
			continue
		}
		o := r.option(p.Piece)
		if !o.score.isTaboo() || category == wardrobe.Outer {
			alike[k]++
		}
		// Pullovers are counted apart, to leave room for the shirts that go under them.
		if o.Has(pullover) && pullovers < mostPullovers {
			pullovers++
		} else if !o.score.isTaboo() {
			wearable++
		}
	}
}

func (r *pool) matching(w lexicon.Wish) []*guards.Piece {
	var group []*guards.Piece
	for _, p := range r.day.Usable() {
		if w.Matches(p.Garment) && r.day.Tolerates(p) && !r.day.note.Refuses(p.Garment) {
			group = append(group, p)
		}
	}
	return preferring(group, func(p *guards.Piece) bool {
		// A color must show once the coat is off, and "my blazer" is the one that goes by that name.
		return (!w.Color || p.Category != wardrobe.Outer) && (!w.Definite || strings.Contains(strings.ToLower(p.Name), w.Words))
	})
}

// preferring returns the garments that pass a test, or all if none does.
func preferring(group []*guards.Piece, passes func(*guards.Piece) bool) []*guards.Piece {
	if !slices.ContainsFunc(group, passes) {
		return group
	}
	return slices.DeleteFunc(group, func(p *guards.Piece) bool { return !passes(p) })
}

// need asks for one garment of the group in every outfit. If the group has only
// accessories, the best of them is added to always.
func (r *pool) need(group []*guards.Piece, ifMissed score) {
	const mostNeeds = 64
	if slices.ContainsFunc(r.always, func(o *option) bool { return slices.Contains(group, o.Piece) }) ||
		slices.ContainsFunc(group, r.isUnderPin) || len(r.needs) == mostNeeds {
		return
	}
	var clothes, accessories []*option
	for _, p := range group {
		if o := r.option(p); o.slot == slotCount {
			accessories = append(accessories, o)
		} else {
			clothes = append(clothes, o)
		}
	}
	for _, o := range clothes {
		o.meets |= 1 << len(r.needs)
	}
	if len(clothes) > 0 {
		r.needs = append(r.needs, ifMissed)
		return
	}
	slices.SortStableFunc(accessories, byScore)
	if i := slices.IndexFunc(accessories, func(o *option) bool { return r.day.goesWith(r.always, o) }); i >= 0 {
		r.always = append(r.always, accessories[i])
	}
}

// joinSets tells each garment of a set which slots its wearable partners fill.
func (r *pool) joinSets() {
	sets := map[string][]*guards.Piece{}
	for _, p := range r.day.Usable() {
		if p.Set != "" && p.Category != wardrobe.Accessory && r.day.Tolerates(p) && !r.day.note.Refuses(p.Garment) {
			sets[p.Set] = append(sets[p.Set], p)
		}
	}
	for _, members := range sets {
		if !slices.ContainsFunc(members, func(p *guards.Piece) bool { return r.byPiece[p] != nil }) {
			continue
		}
		var filled uint8
		for _, p := range members {
			filled |= 1 << slotOf(p.Category)
		}
		for _, p := range members {
			o := r.option(p)
			o.setSlots = filled &^ (1 << o.slot)
		}
	}
}

func (r *pool) sortIntoSlots() {
	for _, p := range r.day.Usable() {
		o := r.byPiece[p]
		if o == nil || o.slot == slotCount || o.Has(uncovered) || r.isUnderPin(p) || r.conflictsWithAlways(p) {
			continue
		}
		r.options[o.slot] = append(r.options[o.slot], o)
		if p.Category == wardrobe.Top && o.Has(pullover) && r.day.TakesAsMid(p) {
			layer := *o
			layer.slot = mid
			r.price(&layer, wardrobe.Mid)
			r.options[mid] = append(r.options[mid], &layer)
		}
	}
	r.layerWaistcoats()
	r.layerJackets()
	r.priceAppeal()
	for s := mid; s < slotCount; s++ {
		if empty := r.day.emptyScore(s, len(r.options[s])); empty != impossible {
			r.options[s] = append(r.options[s], &option{slot: s, score: empty.plus(cost(r.leastHabitCost(s)))})
		}
	}
	for _, o := range r.options[base] {
		if o.Has(onePiece) && !o.Pinned {
			o.score.cost += r.leastHabitCost(bottom)
		}
	}
	r.priceNeeds()
	for s := range r.options {
		slices.SortStableFunc(r.options[s], byScore)
		for _, o := range r.options[s] {
			o.index = len(r.pairs)
			r.pairs = append(r.pairs, nil)
		}
	}
}

// priceAppeal charges each garment for what it lacks of the most wanted one in its slot.
// So costs stay above zero, and being wanted is no reason to add a layer.
func (r *pool) priceAppeal() {
	for _, options := range r.options {
		var most float64
		for _, o := range options {
			most = max(most, when(!o.score.isTaboo(), r.day.appeal(o.Piece)))
		}
		for _, o := range options {
			o.score.cost += when(!o.Pinned, excess(most, r.day.appeal(o.Piece)))
		}
	}
}

func (r *pool) conflictsWithAlways(p *guards.Piece) bool {
	return slices.ContainsFunc(r.always, func(a *option) bool { return r.day.KeepsApart(a.Piece, p) })
}

// pairScore is the day's, worked out once for each pair.
func (r *pool) pairScore(a, b *option) score {
	if r.pairs[a.index] == nil {
		r.pairs[a.index] = slices.Repeat([]score{{taboos: -1}}, len(r.pairs))
	}
	known := &r.pairs[a.index][b.index]
	if known.taboos < 0 {
		*known = r.day.pairScore(a, b)
	}
	return *known
}

// priceNeeds turns a need that only one of the later slots can meet into a cost
// on that slot's other options, which the search can see from the start.
func (r *pool) priceNeeds() {
	var met [slotCount]uint64
	for s, options := range r.options {
		for _, o := range options {
			met[s] |= o.meets
		}
	}
	for i, ifMissed := range r.needs {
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
			if o.meets&(1<<i) == 0 {
				o.score = o.score.plus(ifMissed)
			}
		}
		r.needs[i] = score{}
	}
}
