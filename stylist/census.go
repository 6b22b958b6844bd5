package stylist

import (
	"math"
	"math/bits"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// Census counts the good outfits that a closet makes on a number of days. An outfit is good
// if the guards do not warn of it and no part of the built-in stylist's score is noticeable.
//
// An outfit is counted by its top and bottom, or its dress, and its shoes. Other layers
// over the same clothes do not make another outfit. A Census is not safe for concurrent use.
type Census struct {
	// Estimated says that the closet is too large to count, so a sample of it stands for the whole.
	Estimated bool

	// members has the sample of the closet, then the extras. garments has the same, for the briefs.
	members  []member
	garments []wardrobe.Garment
	index    map[string]int
	hasShoes bool
	days     []wardrobe.Brief
	tables   []*table
}

// member is a garment of a census.
type member struct {
	// weight is how many of the closet's garments it stands for.
	weight float64
	extra  bool
	// place is its bit in the sets of each slot that it can be worn in, or 0.
	place [slotCount]int
}

// NewCensus prepares to count outfits of the owned garments. An extra is used only by a question
// that names it, and there should be no more than a dozen for a slot. The days' briefs need no garments.
// A large closet has several samples, from 0 to Samples, which between them hold every garment.
func NewCensus(owned, extras []wardrobe.Garment, days []wardrobe.Brief, sample int) *Census {
	c := &Census{index: map[string]int{}, days: days, tables: make([]*table, len(days))}
	var next [slotCount]int
	add := func(g *wardrobe.Garment, m member) {
		for _, s := range slotsFor(g) {
			if s != base && next[s] < setSize-1 {
				next[s]++
				m.place[s] = next[s]
			}
		}
		c.index[g.ID] = len(c.members)
		c.members, c.garments = append(c.members, m), append(c.garments, *g)
	}
	for _, kind := range kindsOf(owned) {
		taken := kind.sample(sample)
		c.Estimated = c.Estimated || len(taken) < len(kind.garments) && taken[0].Category != wardrobe.Accessory
		for _, g := range taken {
			c.hasShoes = c.hasShoes || g.Category == wardrobe.Shoes
			add(g, member{weight: float64(len(kind.garments)) / float64(len(taken))})
		}
	}
	for i := range extras {
		add(&extras[i], member{weight: 1, extra: true})
	}
	return c
}

// Garments returns those that the census knows: the extras, and the closet or its sample.
func (c *Census) Garments() []wardrobe.Garment { return c.garments }

// Clothes returns how many dresses, and pairs of a top and a bottom, make a good outfit on
// a day, with the help of the named extras.
func (c *Census) Clothes(day int, extras ...string) int {
	t := c.table(day)
	var total float64
	t.walk(t.scope(extras), func(o *outfits) step {
		total += o.base.weight * o.bottom.weight
		return nextClothes
	})
	return int(math.Round(total))
}

// Suits reports whether a garment is in a good outfit on a day. The named extras may be worn with it.
func (c *Census) Suits(id string, day int, extras ...string) (found bool) {
	c.walkWith(c.index[id], day, extras, func(*outfits) step {
		found = true
		return stop
	})
	return found
}

// Share returns on what share of such days a garment would be chosen, if the choices for its place,
// and going without, take turns by how well they suit the day. The day must be among its tally's.
func (c *Census) Share(id string, day int) float64 {
	subject := c.index[id]
	var own, all float64
	if g := &c.garments[subject]; g.Category == wardrobe.Accessory {
		for i := range c.garments {
			if other := &c.garments[i]; other.Category == g.Category && other.TypeInfo().Covers == g.TypeInfo().Covers {
				all += c.members[i].weight
			}
		}
		return 1 / (all + 1)
	}
	t := c.table(day)
	for _, e := range t.entries[t.byMember[subject][0].slot] {
		if e != nil && e != noBottom {
			turns := e.weight * math.Exp(-e.fit)
			own, all = own+when(e.member == subject, turns), all+turns
		}
	}
	return own / all
}

// nobody is the index of the member in an empty slot.
const nobody = -1

func (c *Census) weightOf(member int) float64 {
	if member == nobody {
		return 1
	}
	return c.members[member].weight
}

// Lacks returns the category of which nothing goes with a garment on any day that the garment itself
// suits. It is "" if no single category is to blame. suited is false if the garment suits none of the days.
func (c *Census) Lacks(id string, extras ...string) (category wardrobe.Category, suited bool) {
	subject := c.index[id]
	var met [slotCount]bool
	for day := range c.days {
		if !c.mayWear(subject, day) {
			continue
		}
		t := c.table(day)
		scopes := t.scopesWith(subject, extras)
		suited = suited || len(scopes) > 0
		for _, s := range scopes {
			for _, top := range s.bases {
				for at := bottom; at < slotCount; at++ {
					met[at] = met[at] || t.partners(top)[at]&s.allowed[at] != 0
				}
				met[base] = true
			}
		}
	}
	own := slotOf(c.garments[subject].Category)
	for s, category := range [...]wardrobe.Category{base: wardrobe.Top, bottom: wardrobe.Bottom, mid: wardrobe.Mid, outer: wardrobe.Outer, shoes: wardrobe.Shoes} {
		switch {
		case !suited || met[s]:
		case slot(s) == own:
			return wardrobe.Top, true
		default:
			return category, true
		}
	}
	return "", suited
}

// walkWith visits the good outfits of a day that hold a member.
func (c *Census) walkWith(subject, day int, extras []string, visit func(*outfits) step) {
	if !c.mayWear(subject, day) {
		return
	}
	t := c.table(day)
	for _, s := range t.scopesWith(subject, extras) {
		if t.walk(s, visit) == stop {
			return
		}
	}
}

// mayWear asks the guards about one garment alone, to spare making the table of a day that it does not suit.
func (c *Census) mayWear(subject, day int) bool {
	if c.tables[day] != nil {
		return true
	}
	brief := c.days[day]
	brief.Available = c.garments[subject : subject+1]
	checker := guards.NewChecker(&brief)
	p := checker.Piece(c.garments[subject].ID)
	return checker.Admits(p) && passesGuards(checker, p)
}

// set has a bit for each of a slot's garments. The lowest is for going without.
type set uint64

const (
	setSize     = 64
	without set = 1
)

// all yields the places in the set.
func (s set) all(yield func(int) bool) {
	for s != 0 && yield(bits.TrailingZeros64(uint64(s))) {
		s &= s - 1
	}
}
