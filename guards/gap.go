package guards

import (
	"fmt"
	"slices"

	"wardrobe/internal/wardrobe"
)

// A want says whether a garment would satisfy a guard.
type want func(*Piece) bool

func inCategory(category wardrobe.Category) want {
	return func(p *Piece) bool { return p.Category == category }
}

// Gap says why the request has no usable garment of a category: "your boots
// are left out", or "" if none is owned.
func (c *Checker) Gap(category wardrobe.Category) string {
	reason, _, _ := c.explain(inCategory(category), "")
	return reason
}

// offers reports whether a garment that the request can use satisfies w.
func (c *Checker) offers(w want) bool { return slices.ContainsFunc(c.usable, w) }

// gap is the warning for a need that no usable garment meets. It does not
// depend on the outfit, so that a run can show it once.
func (c *Checker) gap(w want, need, ifMissing string) []objection {
	reason, cause, pieces := c.explain(w, ifMissing)
	return warn(cause, pieces, "%s, but %s.", need, reason)
}

// explain finds the garment that came nearest to being usable, and says what
// kept it out.
func (c *Checker) explain(w want, ifMissing string) (string, wardrobe.Cause, []*Piece) {
	say := func(p *Piece, why string) string {
		return fmt.Sprintf("your %s %s %s", label(p.Garment), p.Verb("is", "are"), why)
	}
	if p := c.barred(w, barredByPin); p != nil {
		return say(p, p.barred), wardrobe.CauseRequest, []*Piece{p}
	}
	for i := range c.brief.Absent {
		absent := &c.brief.Absent[i]
		if p := (&Piece{Garment: &absent.Garment}); w(p) && p.SuitsOccasion(c.brief.Occasion) && c.Piece(p.ID) == nil {
			return say(p, string(absent.Why)), wardrobe.CauseCloset, []*Piece{p}
		}
	}
	for _, why := range []string{barredBySet, barredByRule, barredByOccasion} {
		if p := c.barred(w, why); p != nil {
			return say(p, why), wardrobe.CauseCloset, []*Piece{p}
		}
	}
	return ifMissing, wardrobe.CauseCloset, nil
}

func (c *Checker) barred(w want, why string) *Piece {
	for i := range c.pieces {
		if p := &c.pieces[i]; p.barred == why && w(p) {
			return p
		}
	}
	return nil
}

// replaceable reports whether the outfit could have done without p, by a
// garment that satisfies w and suits the weather, or by the other way to dress.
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
