package stylist

import (
	"fmt"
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
		return wardrobe.Errorf(wardrobe.Invalid, "%d garments are pinned; pin at most %d", len(pinned), maxPins)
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
			return wardrobe.Errorf(wardrobe.Invalid, "one outfit has no room for %s; pin fewer of them", wardrobe.JoinWords(rivals(pins, p), "and"))
		}
		pins = append(pins, p)
	}
	return nil
}

// rivals names p and the fewest pins that leave no room for it.
func rivals(pins []*guards.Piece, p *guards.Piece) []string {
	for _, pin := range pins {
		if rest := slices.DeleteFunc(slices.Clone(pins), func(q *guards.Piece) bool { return q == pin }); !guards.FitsWith(rest, p) {
			pins = rest
		}
	}
	var names []string
	for _, q := range append(pins, p) {
		names = append(names, fmt.Sprintf("%s (%s)", q.The(), q.ID))
	}
	return names
}

// CheckCloset returns a Conflict error that says what is missing if the
// available garments make no outfit, whatever the day, even with those in the wash.
func CheckCloset(available []wardrobe.Garment, absent []wardrobe.Absent) error {
	if len(available)+len(absent) == 0 {
		return wardrobe.Errorf(wardrobe.Conflict, "the closet has no confirmed garments; add a top and a bottom, or a dress, or confirm some drafts")
	}
	has := func(category wardrobe.Category) bool {
		for i := range available {
			if available[i].Category == category {
				return true
			}
		}
		return slices.ContainsFunc(absent, func(a wardrobe.Absent) bool { return a.Why == wardrobe.InWash && a.Garment.Category == category })
	}
	return checkDressable(has, func(category wardrobe.Category) string {
		for i := range absent {
			if p := (guards.Piece{Garment: &absent[i].Garment}); p.Category == category {
				return fmt.Sprintf("%s %s %s", p.The(), p.Verb("is", "are"), absent[i].Why)
			}
		}
		return ""
	})
}

// checkDressable asks gap why a category is empty; "" means that none is owned.
func checkDressable(has func(wardrobe.Category) bool, gap func(wardrobe.Category) string) error {
	if has(wardrobe.Dress) || has(wardrobe.Top) && has(wardrobe.Bottom) {
		return nil
	}
	var missing, reasons []string
	for _, category := range []wardrobe.Category{wardrobe.Top, wardrobe.Bottom, wardrobe.Dress} {
		if has(category) {
			continue
		}
		missing = append(missing, "no "+string(category))
		if reason := gap(category); reason != "" {
			reasons = append(reasons, reason)
		}
	}
	lack := wardrobe.JoinWords(missing, "and")
	if len(reasons) > 0 {
		return wardrobe.Errorf(wardrobe.Conflict, "there is %s to make an outfit with, since %s; add another garment, or change what you asked for",
			lack, wardrobe.JoinWords(reasons, "and"))
	}
	return wardrobe.Errorf(wardrobe.Conflict, "the closet has %s; an outfit needs a top and a bottom, or a dress, so add or confirm what is missing", lack)
}

func (s *Stylist) checkRequest() error {
	var pinned []wardrobe.Garment
	for _, id := range s.brief.Pinned {
		p := s.checker.Piece(id)
		if p == nil {
			return wardrobe.Errorf(wardrobe.Invalid, "%s is pinned, but is not a garment that can be worn today", id)
		}
		pinned = append(pinned, *p.Garment)
	}
	if err := CheckPins(pinned, s.brief); err != nil {
		return err
	}
	if len(s.brief.Available)+len(s.brief.Absent) == 0 {
		return CheckCloset(nil, nil)
	}
	return checkDressable(holds(s.checker.Usable()), s.checker.Gap)
}

func holds(pieces []*guards.Piece) func(wardrobe.Category) bool {
	return func(category wardrobe.Category) bool {
		return slices.ContainsFunc(pieces, func(p *guards.Piece) bool { return p.Category == category })
	}
}
