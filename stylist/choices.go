package stylist

import (
	"cmp"
	"slices"
	"strings"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// A choice is one value of a field in a model's outfit: a garment in a slot, the
// garments of a set, or nothing.
type choice = guards.Arrangement

// A field is a place in a model's outfit, and what may be put there, best first.
type field struct {
	name    string
	choices []choice
}

// The fields that are not named for a slot or a place on the body.
const (
	fieldUnder = "under"
	// setJoiner joins the names of the fields that a set fills at once.
	setJoiner = "_and_"
)

// fieldOf names the field that a garment fills. Accessories go by their place on the
// body, so that two cannot share one.
func fieldOf(w guards.Worn) string {
	if w.Slot == wardrobe.Accessory {
		return cmp.Or(string(w.Place()), string(w.Slot))
	}
	return string(w.Slot)
}

func (f field) fills(name string) bool {
	return slices.Contains(strings.Split(f.name, setJoiner), name)
}

// leads reports whether the field holds the top or the dress.
func (f field) leads() bool { return f.fills(string(wardrobe.Top)) || f.fills(string(wardrobe.Dress)) }

// fields returns what a model may choose: whatever of the shortlist the guards let
// take its place in one of the built-in stylist's best outfits. So pins, rules, the
// weather and the dress code all narrow it, with no second definition of any.
func (s *Stylist) fields() []field {
	bases := s.best
	if len(s.checker.Pins()) > 0 {
		bases = bases[:1] // a pinned pullover must have one slot
	}
	var fields []field
	for _, f := range s.candidates(bases[0]) {
		f.choices = slices.DeleteFunc(f.choices, func(c choice) bool { return !s.mayChoose(bases, f, c) })
		fields = append(fields, f)
	}
	return fields
}

// mayChoose is stricter for an accessory, because a small model fills every field that it is
// given. One of the best outfits must wear it, and it must suit them all.
func (s *Stylist) mayChoose(bases []guards.Arrangement, f field, c choice) bool {
	harmless := func(base guards.Arrangement) bool { return s.harmless(base, f, c) }
	if len(c) == 0 || slices.ContainsFunc(c, func(w guards.Worn) bool { return w.Slot != wardrobe.Accessory }) {
		return slices.ContainsFunc(bases, harmless)
	}
	return slices.ContainsFunc(bases, func(base guards.Arrangement) bool { return slices.Contains(base, c[0]) }) &&
		!slices.ContainsFunc(bases, func(base guards.Arrangement) bool { return !harmless(base) })
}

// candidates sorts the shortlist into fields, in the order in which a person dresses.
func (s *Stylist) candidates(best guards.Arrangement) []field {
	var fields []field
	offer := func(c choice) {
		names := make([]string, len(c))
		for i, w := range c {
			names[i] = fieldOf(w)
		}
		name := strings.Join(slices.Compact(names), setJoiner)
		i := slices.IndexFunc(fields, func(f field) bool { return f.name == name })
		if i < 0 {
			i, fields = len(fields), append(fields, field{name: name})
			if !fields[i].leads() && len(c) == 1 && c[0].Slot != wardrobe.Bottom {
				fields[i].choices = []choice{nil}
			}
		}
		if !slices.ContainsFunc(fields[i].choices, func(other choice) bool { return slices.Equal(other, c) }) {
			fields[i].choices = append(fields[i].choices, c)
		}
	}
	for _, slot := range []wardrobe.Category{wardrobe.Top, wardrobe.Dress, wardrobe.Bottom, wardrobe.Mid, wardrobe.Outer, wardrobe.Shoes, wardrobe.Accessory} {
		for _, p := range s.shortlist {
			w := guards.Worn{Slot: slot, Piece: p}
			asMid := slot == wardrobe.Mid && p.Category == wardrobe.Top && p.Is(wardrobe.Pullover)
			switch {
			case p.Pinned && slices.Contains(best, w):
				// Pins that share a field, as two bracelets do, are one choice.
				offer(slices.DeleteFunc(slices.Clone(best), func(o guards.Worn) bool { return !o.Pinned || fieldOf(o) != fieldOf(w) }))
			case !p.Pinned && (p.Category == slot || asMid):
				offer(choice{w})
			}
			if set := s.setOf(p); p.Category == slot && len(set) > 1 {
				offer(guards.Arrange(set))
			}
		}
	}
	return fields
}

// setOf returns the shortlisted garments of p's set, if it has one.
func (s *Stylist) setOf(p *guards.Piece) []*guards.Piece {
	return slices.DeleteFunc(slices.Clone(s.shortlist), func(q *guards.Piece) bool { return p.Set == "" || q.Set != p.Set })
}

// harmless reports whether putting a choice into an outfit brings no objection that it did not have.
func (s *Stylist) harmless(base guards.Arrangement, f field, c choice) bool {
	round := s.laterRound(wardrobe.SourceModel, base.IDs(), nil)
	round.SkipRationale = true
	before := s.checker.Check(wardrobe.Proposal{GarmentIDs: base.IDs()}, round)
	after := s.checker.Check(wardrobe.Proposal{GarmentIDs: guards.Arrange(s.replaced(base, f, c)).IDs()}, round)
	return after.Drop == nil && !slices.ContainsFunc(after.Warnings, func(w wardrobe.Finding) bool {
		return avoidable(w, before.Warnings) && (!s.asksDressCode() || !aboutOccasion(w))
	})
}

// aboutOccasion reports whether a warning could go with another dress code.
func aboutOccasion(w wardrobe.Finding) bool { return w.Guard == "formality" || w.Guard == "dress_code" }

// replaced returns an outfit with a choice in place of what the field held. What no longer
// fits goes, with the rest of its set, and a top or bottom that is then missing is added.
func (s *Stylist) replaced(base guards.Arrangement, f field, c choice) []*guards.Piece {
	var pieces []*guards.Piece
	for _, w := range c {
		pieces = append(pieces, w.Piece)
	}
	chosen := slices.Clone(pieces)
	goes := func(w guards.Worn) bool {
		return f.fills(fieldOf(w)) || f.leads() && w.Slot == wardrobe.Top || !slices.Contains(chosen, w.Piece) && !guards.FitsWith(chosen, w.Piece)
	}
	for _, w := range base {
		setGoes := w.Set != "" && !w.Pinned && slices.ContainsFunc(base, func(o guards.Worn) bool { return o.Set == w.Set && goes(o) })
		if !goes(w) && !setGoes && !slices.Contains(pieces, w.Piece) {
			pieces = append(pieces, w.Piece)
		}
	}
	for _, needed := range []wardrobe.Category{wardrobe.Top, wardrobe.Bottom} {
		has := holds(pieces)
		i := slices.IndexFunc(s.shortlist, func(p *guards.Piece) bool { return p.Category == needed && p.Set == "" })
		if i >= 0 && !has(needed) && !has(wardrobe.Dress) {
			pieces = append(pieces, s.shortlist[i])
		}
	}
	return pieces
}

// underField offers what the owner's rules let go under another garment.
func (s *Stylist) underField() field {
	f := field{name: fieldUnder, choices: []choice{nil}}
	for _, p := range s.shortlist {
		if slices.ContainsFunc(s.shortlist, func(over *guards.Piece) bool {
			return over != p && !slices.Contains(s.checker.Core([]*guards.Piece{over, p}), p)
		}) {
			f.choices = append(f.choices, choice{{Slot: p.Category, Piece: p}})
		}
	}
	return f
}
