package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// maxPins leaves room in the shortlist for the rest of an outfit.
const maxPins = 20

// CheckPins returns an Invalid error if no outfit could hold all the garments,
// even layered as the brief's rules allow.
func CheckPins(pinned []wardrobe.Garment, brief *wardrobe.Brief) error {
	if len(pinned) > maxPins {
		return wardrobe.Invalid.Err("stylist.too_many_pins", "count", len(pinned), "most", maxPins)
	}
	var all, pins []*guards.Piece
	for i := range pinned {
		if !slices.ContainsFunc(all, func(q *guards.Piece) bool { return q.ID == pinned[i].ID }) {
			all = append(all, &guards.Piece{Garment: &pinned[i]})
		}
	}
	if len(all) > 1 {
		all = guards.NewLayering(brief).Core(all)
	}
	for _, p := range all {
		if !guards.FitsWith(pins, p) {
			return wardrobe.Invalid.Err("stylist.pins_conflict", "garments", conflicting(pins, p))
		}
		pins = append(pins, p)
	}
	return nil
}

// conflicting names p and the fewest pins that leave no room for it.
func conflicting(pins []*guards.Piece, p *guards.Piece) []wardrobe.Message {
	for _, pin := range pins {
		if rest := slices.DeleteFunc(slices.Clone(pins), func(q *guards.Piece) bool { return q == pin }); !guards.FitsWith(rest, p) {
			pins = rest
		}
	}
	var names []wardrobe.Message
	for _, q := range append(pins, p) {
		names = append(names, wardrobe.Msg("stylist.pin", "garment", q))
	}
	return names
}

// CheckCloset returns a Conflict error that says what is missing if the
// available garments make no outfit, whatever the day, even with those in the wash.
func CheckCloset(available []wardrobe.Garment, absent []wardrobe.Absent) error {
	if len(available)+len(absent) == 0 {
		return wardrobe.Conflict.Err("stylist.empty_closet")
	}
	has := func(category wardrobe.Category) bool {
		for i := range available {
			if available[i].Category == category {
				return true
			}
		}
		return slices.ContainsFunc(absent, func(a wardrobe.Absent) bool { return a.Why == wardrobe.InWash && a.Garment.Category == category })
	}
	return checkDressable(has, func(category wardrobe.Category) wardrobe.Message {
		for i := range absent {
			if g := &absent[i].Garment; g.Category == category {
				return wardrobe.Msg("stylist.absent", "garment", g, "absence", absent[i].Why.Message())
			}
		}
		return wardrobe.Message{}
	})
}

// checkDressable asks gap why a category is empty; a zero answer means that none is owned.
func checkDressable(has func(wardrobe.Category) bool, gap func(wardrobe.Category) wardrobe.Message) error {
	if has(wardrobe.Dress) || has(wardrobe.Top) && has(wardrobe.Bottom) {
		return nil
	}
	var missing, reasons []wardrobe.Message
	for _, category := range []wardrobe.Category{wardrobe.Top, wardrobe.Bottom, wardrobe.Dress} {
		if has(category) {
			continue
		}
		missing = append(missing, wardrobe.Msg("stylist.none", "slot", category))
		if reason := gap(category); !reason.IsZero() {
			reasons = append(reasons, reason)
		}
	}
	if len(reasons) > 0 {
		return wardrobe.Conflict.Err("stylist.clothes_unavailable", "missing", missing, "reasons", reasons)
	}
	return wardrobe.Conflict.Err("stylist.clothes_missing", "missing", missing)
}

func (s *Stylist) checkRequest() error {
	var pinned []wardrobe.Garment
	for _, id := range s.brief.Pinned {
		p := s.checker.Piece(id)
		if p == nil {
			return wardrobe.Invalid.Err("stylist.pin_unavailable", "id", id)
		}
		pinned = append(pinned, *p.Garment)
	}
	if err := CheckPins(pinned, s.brief); err != nil {
		return err
	}
	if len(s.brief.Available)+len(s.brief.Absent) == 0 {
		return CheckCloset(nil, nil)
	}
	return checkDressable(holds(s.checker.Usable()), s.checker.WhyNone)
}

func holds(pieces []*guards.Piece) func(wardrobe.Category) bool {
	return func(category wardrobe.Category) bool {
		return slices.ContainsFunc(pieces, func(p *guards.Piece) bool { return p.Category == category })
	}
}
