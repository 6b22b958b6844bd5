package guards

import (
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// Piece is an available garment as one request sees it.
type Piece struct {
	*wardrobe.Garment
	Pinned bool
	// absence is set for a garment that is in use though it is in the wash or lent.
	absence wardrobe.Absence
	// barred is why this request cannot use the garment, or 0 if it can.
	barred wardrobe.Reason
	// Facts are costly to read, and most of a large closet never needs them.
	facts    lexicon.Facts
	hasFacts bool
	standing standing
}

// Facts returns what the garment's type and words say about it.
func (p *Piece) Facts() lexicon.Facts {
	if !p.hasFacts {
		p.facts, p.hasFacts = lexicon.FactsOf(p.Garment), true
	}
	return p.facts
}

// Is reports whether the garment has the trait.
func (p *Piece) Is(trait wardrobe.Trait) bool { return p.Facts().Is(trait) }

// Place returns where an accessory is worn; it is empty if that is not known,
// and for any other garment.
func (p *Piece) Place() wardrobe.BodyPlace {
	if p.Category != wardrobe.Accessory {
		return ""
	}
	if info := p.TypeInfo(); info != nil {
		return info.Covers
	}
	return ""
}

// Checker holds the guards' view of one request. The stylists ask it the same
// questions that the guards do, so each has one definition. It is not safe for
// concurrent use.
type Checker struct {
	Layering
	brief   *wardrobe.Brief
	code    *lexicon.DressCode
	note    lexicon.Note
	air     Air
	comfort comfortLimits
	// umbrellaWillDo says that rain cover gives way to the dress code.
	umbrellaWillDo bool
	cycling        bool
	pieces         []Piece
	byID           map[string]*Piece
	// corePins leaves out the pins that a rule lets go under another.
	pins, corePins []*Piece
	// usable has the pieces that are not barred, in id order.
	usable []*Piece
	// reserve has the garments that are used only when nothing else suits: those in the
	// wash, and those of a set that is not all available.
	reserve []*Piece
	rules   ownerRules
	// leastMisfit is the lowest misfit among the usable garments of each category.
	leastMisfit map[wardrobe.Category]int
}

// NewChecker prepares the guards for a request. The brief must not change afterward.
func NewChecker(brief *wardrobe.Brief) *Checker {
	n := len(brief.Available)
	c := &Checker{
		brief: brief, pieces: make([]Piece, n), byID: make(map[string]*Piece, n),
		usable: make([]*Piece, 0, n), rules: rulesInForce(brief),
		code: lexicon.NewDressCode(brief), note: readNote(brief.Note),
	}
	c.air = airOf(brief, c.Code())
	c.cycling = brief.Cycling || c.note.Cycling || brief.Occasion.Name != c.code.Name && lexicon.SaysCycling(brief.Occasion.Name)
	for i := range c.pieces {
		p := &c.pieces[i]
		p.Garment = &brief.Available[i]
		c.byID[p.ID] = p
		if p.Pinned = slices.Contains(brief.Pinned, p.ID); p.Pinned {
			c.pins = append(c.pins, p)
		}
	}
	c.umbrellaWillDo = c.findUmbrellaWillDo()
	dirty := c.takeAbsent()
	c.Layering = c.rules.allowed
	c.corePins = c.Core(c.pins)
	for i := range c.pieces {
		p := &c.pieces[i]
		if p.barred = c.bar(p); p.barred == 0 {
			c.usable = append(c.usable, p)
		}
	}
	if len(brief.Absent) > 0 {
		c.useReserve(dirty)
		slices.SortFunc(c.usable, byID)
	}
	c.leastMisfit = c.findLeastMisfits()
	c.barDisplacedLayers()
	c.comfort = c.findComfortLimits()
	return c
}

// takeAbsent makes pinned garments usable even if they are in the wash or lent.
// It returns the other garments that are in the wash.
func (c *Checker) takeAbsent() (dirty []*Piece) {
	for i := range c.brief.Absent {
		absent := &c.brief.Absent[i]
		p := &Piece{Garment: &absent.Garment, absence: absent.Why, Pinned: slices.Contains(c.brief.Pinned, absent.Garment.ID)}
		switch {
		case p.Pinned && absent.Why != wardrobe.LeftOut:
			c.byID[p.ID], c.pins, c.usable = p, append(c.pins, p), append(c.usable, p)
		case p.Dirty():
			dirty = append(dirty, p)
		}
	}
	slices.SortFunc(c.pins, byID)
	return dirty
}

func byID(a, b *Piece) int { return wardrobe.CompareIDs(a.ID, b.ID) }

func (c *Checker) bar(p *Piece) wardrobe.Reason {
	switch {
	case p.Pinned:
		return 0
	case !c.Admits(p):
		return wardrobe.OtherOccasions
	case c.bans(p, func(slot wardrobe.Category) bool { return len(c.Underlayers(p, slot)) > 0 }) != nil:
		return wardrobe.RuledOut
	case !FitsWith(c.corePins, p) && !slices.ContainsFunc(c.pins, func(pin *Piece) bool { return IsWaistcoatOf(p, pin) }),
		slices.ContainsFunc(c.pins, func(pin *Piece) bool { return c.KeepsApart(pin, p) }):
		return wardrobe.Displaced
	}
	return 0
}

// barDisplacedLayers covers what FitsWith cannot see: with no bottom for the day, a
// pinned pullover must be the mid layer over a dress.
func (c *Checker) barDisplacedLayers() {
	wearableBottom := func(p *Piece) bool { return p.Category == wardrobe.Bottom && c.Tolerates(p) }
	if !slices.ContainsFunc(c.corePins, isPullover) || c.offers(wearableBottom) {
		return
	}
	c.usable = slices.DeleteFunc(c.usable, func(p *Piece) bool {
		if !p.Pinned && (p.Category == wardrobe.Mid || p.Category == wardrobe.Top) {
			p.barred = wardrobe.Displaced
		}
		return p.barred != 0
	})
}

// Piece returns the available garment with that id, or nil.
func (c *Checker) Piece(id string) *Piece { return c.byID[id] }

// Pins returns the pinned garments, in id order.
func (c *Checker) Pins() []*Piece { return c.pins }

// Displaced returns the garments that would be usable but for the pins, in id order.
func (c *Checker) Displaced() []*Piece {
	var displaced []*Piece
	for i := range c.pieces {
		if c.pieces[i].barred == wardrobe.Displaced {
			displaced = append(displaced, &c.pieces[i])
		}
	}
	return displaced
}

// Usable returns the pinned garments, and those that suit the occasion, break
// no rule and can be worn with the pins, in id order.
func (c *Checker) Usable() []*Piece { return c.usable }
