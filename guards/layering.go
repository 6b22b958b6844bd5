package guards

import (
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// Layering has the pairs of garments that the owner's allow-rules let be worn one over the other.
type Layering [][2]subject

// NewLayering returns the layering that a request's rules allow on its occasion.
func NewLayering(brief *wardrobe.Brief) Layering { return rulesInForce(brief).allowed }

// allows reports whether a rule lets the two garments be layered.
func (l Layering) allows(a, b *Piece) bool { return a != b && anyPairs(l, a, b) }

// IsWaistcoatOf reports whether the two are the waistcoat and the jacket of one suit, which need no rule to be layered.
func IsWaistcoatOf(waistcoat, jacket *Piece) bool {
	return waistcoat.Set != "" && waistcoat.Set == jacket.Set && waistcoat.Category == wardrobe.Mid && jacket.Category == wardrobe.Mid &&
		waistcoat.Is(wardrobe.Sleeveless) && jacket.Is(wardrobe.Tailored) && !jacket.Is(wardrobe.Sleeveless)
}

// Core returns the garments without those that a rule lets go under another: a
// top and a bottom under a dress, and one mid layer under a second. A suit's waistcoat is left out too.
func (l Layering) Core(pieces []*Piece) []*Piece {
	for i, p := range pieces {
		if p.Set != "" && slices.ContainsFunc(pieces, func(jacket *Piece) bool { return IsWaistcoatOf(p, jacket) }) {
			pieces = slices.Delete(slices.Clone(pieces), i, i+1)
			break
		}
	}
	if len(l) == 0 {
		return pieces
	}
	look, core := Arrange(pieces), slices.Clone(pieces)
	remove := func(under, over *Piece) {
		if under != nil && over != nil && l.allows(under, over) {
			core = slices.DeleteFunc(core, func(p *Piece) bool { return p == under })
		}
	}
	remove(look.First(wardrobe.Top), look.First(wardrobe.Dress))
	remove(look.First(wardrobe.Bottom), look.First(wardrobe.Dress))
	if mids := look.In(wardrobe.Mid); len(mids) == 2 {
		if mids[0].Is(wardrobe.Tailored) && !mids[0].Is(wardrobe.Sleeveless) || isPullover(mids[1]) {
			slices.Reverse(mids)
		}
		remove(mids[0], mids[1])
	}
	return core
}

// Underlayers returns the clean garments that may be worn under over today, in
// the slot given. A bottom is one that covers the legs, and a top has sleeves.
func (c *Checker) Underlayers(over *Piece, slot wardrobe.Category) []*Piece {
	if len(c.Layering) == 0 {
		return nil
	}
	var found []*Piece
	for i := range c.pieces {
		p := &c.pieces[i]
		if goesUnderAs(p, slot) && c.allows(p, over) && p.Set == "" && c.Admits(p) &&
			c.bans(p, nil) == nil && c.SuitsWeather(p) && !c.KeepsApart(p, over) &&
			!slices.ContainsFunc(c.pins, func(pin *Piece) bool { return c.KeepsApart(p, pin) }) {
			found = append(found, p)
		}
	}
	return found
}

func goesUnderAs(p *Piece, slot wardrobe.Category) bool {
	switch {
	case isPullover(p):
		return slot == wardrobe.Mid
	case p.Category != slot:
		return false
	case slot == wardrobe.Mid:
		return !p.Is(wardrobe.Tailored) || p.Is(wardrobe.Sleeveless)
	}
	return !p.Is(wardrobe.BareLegs) && !p.Is(wardrobe.Skirted) && !p.Is(wardrobe.Sleeveless)
}

// MustCover returns the slots that need a garment under a dress, because a rule
// forbids the bare legs or arms that it leaves.
func (c *Checker) MustCover(dress *Piece) []wardrobe.Category {
	var slots []wardrobe.Category
	for _, s := range c.rules.never {
		if dress.Category == wardrobe.Dress && !dress.Pinned && s.coveredBy != "" && s.matches(dress) && !slices.Contains(slots, s.coveredBy) {
			slots = append(slots, s.coveredBy)
		}
	}
	return slots
}

// coveringSlot returns where a garment would cover what the words say is bare, or "".
func coveringSlot(words string) wardrobe.Category {
	switch said := lexicon.Words(words); {
	case slices.Equal(said, []string{"bare", "legs"}):
		return wardrobe.Bottom
	case slices.Equal(said, []string{"sleeveless"}), slices.Equal(said, []string{"bare", "shoulders"}):
		return wardrobe.Top
	}
	return ""
}
