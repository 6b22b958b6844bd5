package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// In a good outfit, each garment's cut, its warmth, and the outfit's insulation indoors and out cost less
// than noticeable, and each two garments less than clashing. So a good outfit has nothing
// that the dress code avoids, no two patterns and no colors that clash.
const noticeable, clashing = perAvoided, clashingColors

// makeshifts are pairs that the stylist puts up with when a day calls for one of the two. They are
// not counted as good. They are tried with the two garments in either order.
var makeshifts = []pairTerm{
	{"weather boots with dress clothes", anyOf(snowwear | rainwear | trail).and(inShoes), anyOf(tailored | formality4).not(inOuter), 1},
	{"running shoes with smart clothes", is(inShoes | sporty), is(formality3).not(inOuter | sporty), 1},
	{"beach sandals with dress clothes", is(inShoes | open).not(formality3), anyOf(tailored | formality4), 1},
	{"sandals under a warm layer", is(inShoes | open).not(heeled), anyOf(pullover | wintry), 1},
	{"boots with summer clothes", is(inShoes | boot).not(trail), anyOf(summery | shorts).not(skirted), 1},
	{"formal clothes under a casual jacket", is(formality5).not(inShoes), is(inOuter).not(formality4 | warmth4), 1},
	{"formal clothes under a casual coat", is(formality5).not(inShoes), is(inOuter).not(formality3), 1},
	{"tailoring under a light jacket", is(inMid | tailored).not(sleeveless), is(inOuter).not(formality4 | warmth4 | waterproof), 1},
}

func unnoticed(s score) bool { return s.less(cost(noticeable)) }

// passesGuards reports whether the guards have no warning for a usable garment, whatever it is worn with.
func passesGuards(c *guards.Checker, p *guards.Piece) bool {
	return c.SuitsWeather(p) && c.OffOccasion(p) == 0 && !c.Taboo(p) && c.SpoilsInRain(p) == ""
}

// table has the garments of a census that are good for one day, and which of them go together.
type table struct {
	*pool
	census *Census
	// entries has the bases in a list, and each other slot's by its place, with nil for the rest.
	entries [slotCount][]*entry
	// owned is the scope without extras, and byMember has each member's entries.
	owned    scope
	byMember [][]*entry
	// required has a bit for each kind of clothes that the owner always wears.
	required uint64
	// warm remembers coatsFor, by the insulation of the clothes.
	warm map[float64]*warmCoats
}

// entry is an option that is good for the day on its own.
type entry struct {
	*option
	member, place int
	weight        float64
	// fit is how poorly it suits the day, for ranking good outfits.
	fit float64
	// has is its share of the table's required.
	has uint64
	// goes has, once known, what goes with it in each later slot.
	goes *[slotCount]set
}

// noBottom is what is worn with a dress.
var noBottom = &entry{option: &option{slot: bottom}, member: nobody, weight: 1, goes: &[slotCount]set{mid: ^set(0), outer: ^set(0), shoes: ^set(0)}}

type warmCoats struct {
	known set
	over  [setSize]set
}

func (c *Census) table(day int) *table {
	if c.tables[day] == nil {
		brief := c.days[day]
		brief.Available = c.garments
		d := newDay(&brief, guards.NewChecker(&brief))
		c.tables[day] = newTable(c, newPool(&d))
	}
	return c.tables[day]
}

func newTable(c *Census, r *pool) *table {
	t, d := &table{pool: r, census: c, byMember: make([][]*entry, len(c.members)), warm: map[float64]*warmCoats{}}, r.day
	usable := map[*guards.Piece]bool{}
	for _, p := range d.Usable() {
		if usable[p] = p.Category != wardrobe.Accessory && passesGuards(d.Checker, p) && !r.conflictsWithAlways(p); usable[p] {
			r.option(p)
		}
	}
	r.joinSets()
	r.pairs = nil // the entries are numbered anew
	for s := bottom; s < slotCount; s++ {
		t.entries[s] = make([]*entry, setSize)
	}
	t.entries[bottom][0] = noBottom
	for i := range c.members {
		if p := d.Piece(c.garments[i].ID); usable[p] {
			t.addGarment(i, *r.option(p))
		}
	}
	// Where no shoes were entered, an outfit is good without them.
	for s, choices := range map[slot]int{mid: 0, outer: 1, shoes: int(when(c.hasShoes, 1))} {
		if empty := d.emptyScore(s, choices); unnoticed(empty) {
			t.entries[s][0] = t.newEntry(option{slot: s}, nobody, empty.cost)
		}
	}
	t.require(d.Required())
	t.owned = t.scopeOf(func(e *entry) bool { return t.isAllowed(e, nil) })
	return t
}

func (t *table) addGarment(member int, o option) {
	d, slots := t.day, []slot{o.slot}
	if o.Category == wardrobe.Top && o.Has(pullover) && d.TakesAsMid(o.Piece) {
		slots = append(slots, mid)
	}
	for _, o.slot = range slots {
		numbers, cut := d.basicScore(o.Piece, d.idealWarmth(o.worn().Slot)), d.styleScore(&o, t.hasTights)
		if o.Has(uncovered) || !unnoticed(cut) || !unnoticed(numbers.cover) || !unnoticed(cost(numbers.warmth)) {
			continue
		}
		place := t.census.members[member].place[o.slot]
		if o.slot != base && place == 0 {
			continue
		}
		e := t.newEntry(o, member, cut.cost+numbers.formality+numbers.warmth+numbers.taste)
		if e.place, t.byMember[member] = place, append(t.byMember[member], e); o.slot == base {
			t.entries[base] = append(t.entries[base], e)
		} else {
			t.entries[o.slot][place] = e
		}
	}
}

func (t *table) newEntry(o option, member int, fit float64) *entry {
	o.index, t.pairs = len(t.pairs), append(t.pairs, nil)
	return &entry{option: &o, member: member, weight: t.census.weightOf(member), fit: fit}
}

// require marks the entries that are among the clothes that the owner always wears. The pool adds such accessories.
func (t *table) require(groups [][]*guards.Piece) {
	for i, group := range groups[:min(len(groups), setSize)] {
		if !slices.ContainsFunc(group, func(p *guards.Piece) bool { return p.Category != wardrobe.Accessory }) ||
			slices.ContainsFunc(t.always, func(o *option) bool { return slices.Contains(group, o.Piece) }) {
			continue
		}
		t.required |= 1 << i
		for _, e := range slices.Concat(t.entries[:]...) {
			if e != nil && slices.Contains(group, e.Piece) {
				e.has |= 1 << i
			}
		}
	}
}

// partners returns what goes with an entry in each later slot.
func (t *table) partners(e *entry) *[slotCount]set {
	if e.goes != nil {
		return e.goes
	}
	e.goes = new([slotCount]set)
	for s := e.slot + 1; s < slotCount; s++ {
		for place, other := range t.entries[s] {
			switch {
			case other == nil, s == bottom && e.Has(onePiece) != (other == noBottom):
			case other == noBottom, t.goTogether(e.option, other.option):
				e.goes[s] |= 1 << place
			}
		}
	}
	return e.goes
}

func (t *table) goTogether(a, b *option) bool {
	return t.pairScore(a, b).less(cost(clashing)) && (a.Piece == nil || b.Piece == nil || bothWays(makeshifts, a, b) == 0)
}

// warmthOf returns the search's scores for an outfit's insulation.
func (t *table) warmthOf(clothes float64, layer, coat *option) (indoors, outdoors score) {
	s := search{pool: t.pool}
	s.chosen[mid] = layer
	return s.warmthScore(layer, clothes), s.warmthScore(coat, clothes+layer.clo)
}

func (t *table) warmFor(clothes float64) *warmCoats {
	if t.warm[clothes] == nil {
		t.warm[clothes] = new(warmCoats)
	}
	return t.warm[clothes]
}

// coatsFor returns the outer layers with which clothes and a mid layer are as warm as the day calls for.
func (t *table) coatsFor(w *warmCoats, clothes float64, layer *entry) set {
	if w.known&(1<<layer.place) == 0 {
		w.known |= 1 << layer.place
		for place, coat := range t.entries[outer] {
			if coat == nil {
				continue
			}
			if indoors, outdoors := t.warmthOf(clothes, layer.option, coat.option); unnoticed(indoors) && unnoticed(outdoors) {
				w.over[layer.place] |= 1 << place
			}
		}
	}
	return w.over[layer.place]
}

// accessoryFor returns an accessory's option if the stylist has a use for it on this day, and
// otherwise nil. It judges by formality alone those that the stylist never adds, such as a brooch.
func (t *table) accessoryFor(p *guards.Piece) *option {
	d := t.day
	if !slices.Contains(d.Usable(), p) || !passesGuards(d.Checker, p) {
		return nil
	}
	o, place := newOption(p, wardrobe.Accessory), p.Place()
	useful := d.AlwaysWorn(p) || d.mayAdd(p, place) && d.Fit(p).Avoided == 0
	switch {
	case useful:
	case place == wardrobe.Eyes && p.Is(wardrobe.Shading):
		useful = d.sunny() && d.mayFinishWith(p)
	case p.Is(wardrobe.Ornament), p.Is(wardrobe.Shading):
		useful = d.mayFinishWith(p) && d.kind != wardrobe.Sport && (p.Is(wardrobe.Ornament) || d.sunny())
	case !p.Is(wardrobe.Warming) && (place == wardrobe.Head || place == wardrobe.Neck):
		useful = d.Fit(p).Avoided == 0 && d.kind != wardrobe.Sport
	}
	if !useful || lexicon.PurposeOf(p.Garment) == lexicon.Gear {
		return nil
	}
	return o
}

// takes reports whether an accessory belongs with a garment, or with leaving its slot empty. callsFor and
// completes judge whole outfits, so the garment is tried among others that suit the accessory.
func (t *table) takes(accessory *option, e *entry) bool {
	place, worn := accessory.Place(), []*option{e.option}
	tie := place == wardrobe.Collar && !accessory.Has(lexicon.Ornament)
	switch {
	case e.Piece == nil:
		return !tie || e.slot != mid
	case accentCost(e.option, accessory) >= clashing, t.day.KeepsApart(e.Piece, accessory.Piece), t.day.spoils(worn, accessory):
		return false
	case tie:
		rest := slices.DeleteFunc([]*option{{slot: base, style: collared}, {slot: mid, style: tailored}}, func(o *option) bool { return o.slot == e.slot })
		return callsFor(append(rest, e.option), place, t.day.frost) && (e.slot != mid || tieCost(worn, accessory) == 0)
	case place == wardrobe.Legs && (e.slot == bottom || e.Has(onePiece)):
		return callsFor(worn, place, t.day.frost)
	case place == wardrobe.Legs:
		return e.slot != shoes || !e.Has(open)
	case place == wardrobe.Waist && e.slot != bottom:
		trousers := slices.IndexFunc(t.entries[bottom], func(b *entry) bool { return b != nil && b.Piece != nil && hasBeltLoops(b.option) })
		return trousers >= 0 && t.day.completes(append(worn, t.entries[bottom][trousers].option), accessory)
	}
	return t.day.completes(worn, accessory)
}
