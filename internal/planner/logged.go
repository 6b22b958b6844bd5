package planner

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// logged is what the wear log says of a day of the plan.
type logged struct {
	// ids has all that were worn, on however many entries.
	ids []string
	// outfit is the last entry that is a whole outfit, was not turned down and has
	// nothing that the request leaves out, or nil.
	outfit guards.Arrangement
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
					l.ids = append(l.ids, g.ID)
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

func isComplete(look guards.Arrangement) bool {
	return look.First(wardrobe.Dress) != nil || look.First(wardrobe.Top) != nil && look.First(wardrobe.Bottom) != nil
}

func (l *logged) has(id string) bool { return slices.Contains(l.ids, id) }

// book enters a day's fixed and logged garments in the ledger, once each. One
// that was washed after it was worn costs nothing.
func (w *week) book(booked *ledger, i int) {
	day, log := &w.Days[i], &w.log[i]
	for _, id := range slices.Concat(day.Fixed, day.Also) {
		if !log.has(id) && day.Date >= w.Today {
			booked.add(id, i, 1)
		}
	}
	if len(log.ids) == 0 {
		return
	}
	before := w.Closet.Unwashed(day.Date)
	for id, wears := range w.Closet.UnwashedTonight(day.Date) {
		booked.add(id, i, wears-before[id])
	}
}

// pinLogged pins the garments that are logged for a day but make no whole outfit. It
// pins none on a day that is being planned again.
func (w *week) pinLogged(i int) {
	if day := &w.Days[i]; day.Fixed == nil && len(day.Refused) == 0 {
		w.pins[i] = w.pinMore(i, w.pins[i], w.log[i].ids)
	}
}
