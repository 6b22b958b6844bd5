package planner

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

// logged is what the wear log says of a day of the plan.
type logged struct {
	// garments has all that were worn, on however many entries.
	garments []wardrobe.Garment
	// outfit is the last entry that is a whole outfit, was not turned down and has
	// nothing that the request leaves out, or nil.
	outfit guards.Look
}

func (r *Request) logged(day *Day) logged {
	var l logged
	for _, wear := range r.Closet.History {
		if wear.Date != day.Date {
			continue
		}
		var pieces []*guards.Piece
		for i := range r.Closet.Garments {
			if g := &r.Closet.Garments[i]; slices.Contains(wear.GarmentIDs, g.ID) {
				pieces = append(pieces, &guards.Piece{Garment: g})
				if !l.has(g.ID) {
					l.garments = append(l.garments, *g)
				}
			}
		}
		look := guards.Arrange(pieces)
		refused := slices.ContainsFunc(day.Refused, func(ids []string) bool { return wardrobe.SameGarments(ids, look.IDs()) })
		leftOut := slices.ContainsFunc(look, func(w guards.Worn) bool { return slices.Contains(r.Without, w.ID) })
		if isComplete(look) && !refused && !leftOut {
			l.outfit = look
		}
	}
	return l
}

func isComplete(look guards.Look) bool {
	return look.First(wardrobe.Dress) != nil || look.First(wardrobe.Top) != nil && look.First(wardrobe.Bottom) != nil
}

func (l *logged) has(id string) bool {
	return slices.ContainsFunc(l.garments, func(g wardrobe.Garment) bool { return g.ID == id })
}

// book enters a day's fixed and logged garments in the ledger, once each. One
// that was washed after it was worn costs nothing.
func (w *week) book(booked *ledger, i int) {
	day, log := &w.Days[i], &w.log[i]
	for _, id := range day.Fixed {
		if !log.has(id) {
			booked.add(id, i, 1)
		}
	}
	if len(log.garments) == 0 {
		return
	}
	before := w.Closet.Unwashed(day.Date)
	for id, wears := range w.Closet.UnwashedTonight(day.Date) {
		booked.add(id, i, wears-before[id])
	}
}

// pinLogged pins the garments that are logged for a day but make no whole outfit, as
// many as fit in one. It pins none on a day that is being planned again.
func (w *week) pinLogged(i int) {
	day, log := &w.Days[i], &w.log[i]
	if day.Fixed != nil || len(day.Refused) > 0 {
		return
	}
	brief := wardrobe.Brief{Occasion: w.occasion(i), Rules: w.Closet.Rules}
	for k := range log.garments {
		id := log.garments[k].ID
		if slices.Contains(w.pins[i], id) || slices.Contains(w.Without, id) {
			continue
		}
		pins := append(slices.Clip(w.pins[i]), id)
		pinned := slices.DeleteFunc(slices.Clone(w.Closet.Garments), func(g wardrobe.Garment) bool { return !slices.Contains(pins, g.ID) })
		if stylist.CheckPins(pinned, &brief) == nil {
			w.pins[i] = pins
		}
	}
}

// asWorn presents a logged outfit. It was worn, so the guards are not run.
func (w *week) asWorn(i int) wardrobe.PlanDay {
	outfit := wardrobe.Outfit{Items: w.log[i].outfit.Items(), RationaleCodes: []wardrobe.Message{wardrobe.Msg("planner.own_choice")}, Source: wardrobe.SourceRules}
	return w.planDay(i, outfit, []wardrobe.Message{wardrobe.Msg("planner.as_logged")})
}
