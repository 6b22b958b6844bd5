package stylist

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// scope is the part of a table that a question may use.
type scope struct {
	bases   []*entry
	allowed [slotCount]set
}

// outfits are good outfits that differ only in their outer layer.
type outfits struct {
	base, bottom, mid, shoes *entry
	outers                   set
}

// step says where a walk goes on.
type step int

const (
	nextOutfit step = iota
	nextClothes
	stop
)

// scope has the closet's garments and the named extras.
func (t *table) scope(extras []string) scope {
	s := t.owned
	for _, id := range extras {
		for _, e := range t.byMember[t.census.index[id]] {
			if e.slot == base {
				s.bases = append(slices.Clip(s.bases), e)
			} else {
				s.allowed[e.slot] |= 1 << e.place
			}
		}
	}
	return s
}

func (t *table) isAllowed(e *entry, extras []string) bool {
	return e.member == nobody || !t.census.members[e.member].extra || slices.Contains(extras, e.ID)
}

func (t *table) scopeOf(allowed func(*entry) bool) (s scope) {
	for at, entries := range t.entries {
		for _, e := range entries {
			switch {
			case e == nil || !allowed(e):
			case slot(at) == base:
				s.bases = append(s.bases, e)
			default:
				s.allowed[at] |= 1 << e.place
			}
		}
	}
	return s
}

// scopesWith returns a scope for each slot in which a member suits the day. It is that slot's only choice.
func (t *table) scopesWith(subject int, extras []string) (scopes []scope) {
	if g := &t.census.garments[subject]; g.Category == wardrobe.Accessory {
		accessory := t.accessoryFor(t.day.Piece(g.ID))
		if accessory == nil {
			return nil
		}
		return []scope{t.scopeOf(func(e *entry) bool { return t.isAllowed(e, extras) && t.takes(accessory, e) })}
	}
	for _, own := range t.byMember[subject] {
		s := t.scope(extras)
		if own.slot == base {
			s.bases = []*entry{own}
		} else {
			s.allowed[own.slot] = 1 << own.place
		}
		scopes = append(scopes, s)
	}
	return scopes
}

// walk visits the good outfits of a scope. It returns stop if a visit did.
func (t *table) walk(s scope, visit func(*outfits) step) step {
	var o outfits
	for _, o.base = range s.bases {
		for place := range (t.partners(o.base)[bottom] & s.allowed[bottom]).all {
			if o.bottom = t.entries[bottom][place]; t.walkLayers(&s, &o, visit) == stop {
				return stop
			}
		}
	}
	return nextOutfit
}

// walkLayers visits the ways to complete a top and a bottom, or a dress.
func (t *table) walkLayers(s *scope, o *outfits, visit func(*outfits) step) step {
	may := s.allowed
	for at := mid; at < slotCount; at++ {
		if may[at] &= t.partners(o.base)[at] & t.partners(o.bottom)[at]; may[at] == 0 {
			return nextClothes
		}
	}
	clothes := o.base.clo + o.bottom.clo
	warm := t.warmFor(clothes)
	for layer := range may[mid].all {
		o.mid = t.entries[mid][layer]
		coats := may[outer] & t.partners(o.mid)[outer] & t.coatsFor(warm, clothes, o.mid)
		if coats == 0 {
			continue
		}
		for place := range (may[shoes] & t.partners(o.mid)[shoes]).all {
			o.shoes = t.entries[shoes][place]
			if o.outers = t.coatsOver(o, coats); o.outers == 0 {
				continue
			}
			if next := visit(o); next != nextOutfit {
				return next
			}
		}
	}
	return nextClothes
}

// coatsOver keeps the coats that go with the shoes, and that supply whatever the owner's rules still require.
func (t *table) coatsOver(o *outfits, coats set) set {
	if o.shoes.goes == nil { // shoes have no later slot, so they keep the coats that go with them
		o.shoes.goes = &[slotCount]set{outer: t.only(outer, ^set(0), func(coat *entry) bool { return t.partners(coat)[shoes]&(1<<o.shoes.place) != 0 })}
	}
	coats &= o.shoes.goes[outer]
	if missing := t.required &^ (o.base.has | o.bottom.has | o.mid.has | o.shoes.has); missing != 0 {
		return t.only(outer, coats, func(coat *entry) bool { return missing&^coat.has == 0 })
	}
	return coats
}

func (t *table) only(at slot, of set, keep func(*entry) bool) (kept set) {
	for place := range of.all {
		if e := t.entries[at][place]; e != nil && keep(e) {
			kept |= 1 << place
		}
	}
	return kept
}
