package guards

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// A want says whether a garment would satisfy a guard.
type want func(*Piece) bool

func inCategory(category wardrobe.Category) want {
	return func(p *Piece) bool { return p.Category == category }
}

// WhyNone says why the request has no usable garment of a category: "your boots
// are left out". It is zero if none is owned.
func (c *Checker) WhyNone(category wardrobe.Category) wardrobe.Message {
	return c.findGap(inCategory(category)).reason
}

// offers reports whether a garment that the request can use satisfies w.
func (c *Checker) offers(w want) bool { return slices.ContainsFunc(c.usable, w) }

// A gap is why no usable garment meets a need. It does not depend on the outfit, so
// a run can show it once.
type gap struct {
	// nearest would meet the need if it were usable. If none is owned, it is nil and reason is zero.
	nearest *Piece
	reason  wardrobe.Message
	cause   wardrobe.Cause
}

func newGap(nearest *Piece, why wardrobe.Message, cause wardrobe.Cause) gap {
	return gap{nearest, wardrobe.Msg("guard.unavailable", "garment", nearest, "why", why), cause}
}

func (g gap) warn(message wardrobe.Message) []objection {
	warning := warn(g.cause, message)
	if g.nearest != nil {
		warning[0].ids, warning[0].absence = []string{g.nearest.ID}, g.nearest.absence
	}
	return warning
}

// findGap finds the garment that satisfies w and came nearest to being usable.
func (c *Checker) findGap(w want) gap {
	if p := c.barred(w, wardrobe.Displaced); p != nil {
		return newGap(p, wardrobe.Msg("guard.displaced"), wardrobe.CauseRequest)
	}
	for i := range c.brief.Absent {
		absent := &c.brief.Absent[i]
		if p := (&Piece{Garment: &absent.Garment, absence: absent.Why}); w(p) && c.Admits(p) && c.Piece(p.ID) == nil {
			return newGap(p, absent.Why.Message(), wardrobe.CauseCloset)
		}
	}
	for _, bar := range [...]struct {
		reason wardrobe.Reason
		code   string
	}{{wardrobe.SetIncomplete, "guard.set_incomplete"}, {wardrobe.RuledOut, "guard.ruled_out"}, {wardrobe.OtherOccasions, "guard.for_other_occasions"}} {
		if p := c.barred(w, bar.reason); p != nil {
			return newGap(p, wardrobe.Msg(bar.code), wardrobe.CauseCloset)
		}
	}
	return gap{cause: wardrobe.CauseCloset}
}

func (c *Checker) barred(w want, why wardrobe.Reason) *Piece {
	for i := range c.pieces {
		if p := &c.pieces[i]; p.barred == why && w(p) {
			return p
		}
	}
	return nil
}

// replaceable reports whether p could be left off, or replaced by garments that satisfy
// w and suit the weather. A dress can replace a top and a bottom, and the reverse.
func (c *Checker) replaceable(p *Piece, w want) bool {
	has := func(category wardrobe.Category) bool {
		return c.offers(func(q *Piece) bool { return q.Category == category && (q.Pinned || w(q)) && c.Tolerates(q) })
	}
	switch p.Category {
	case wardrobe.Top, wardrobe.Bottom:
		return has(p.Category) || has(wardrobe.Dress)
	case wardrobe.Dress:
		return has(wardrobe.Dress) || has(wardrobe.Top) && has(wardrobe.Bottom)
	case wardrobe.Mid, wardrobe.Accessory:
		return true
	case wardrobe.Outer:
		return has(wardrobe.Outer) || !c.NeedsOuter()
	}
	return has(p.Category)
}
