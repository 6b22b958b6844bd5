package pages

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (s *site) registerLaundry() {
	w := &washer{}
	s.handle("GET /laundry", showLaundry)
	s.handle("POST /laundry/wash", withForm(w.washGarments))
	s.handle("POST /laundry/wash-all", w.washEverything)
	s.handle("POST /laundry/undo", w.undo)
	s.handle("POST /laundry/day", saveLaundryDay)
	s.handle("POST /laundry/lend", recorded(func(v *visit) error { return v.lend(true) }))
	s.handle("POST /laundry/return", recorded(func(v *visit) error { return v.lend(false) }))
}

type laundryView struct {
	// dirty is in the wash, and worn has been worn but is still suggested today.
	dirty, worn, lent []app.LaundryItem
	// atHome has the garments that could be lent.
	atHome []wardrobe.Garment
	day    string
}

func showLaundry(v *visit) error {
	items, err := v.closet.Laundry(v.ctx)
	if err != nil {
		return err
	}
	garments, err := v.closet.Garments(v.ctx, wardrobe.Confirmed)
	if err != nil {
		return err
	}
	routine, err := v.closet.Routine(v.ctx)
	if err != nil {
		return err
	}
	view := laundryView{day: routine.LaundryDay, atHome: garmentsWhere(garments, func(g *wardrobe.Garment) bool { return !g.Lent })}
	for _, item := range items {
		switch {
		case item.Garment.Lent:
			view.lent = append(view.lent, item)
		case item.InWash:
			view.dirty = append(view.dirty, item)
		default:
			view.worn = append(view.worn, item)
		}
	}
	slices.SortStableFunc(view.worn, func(a, b app.LaundryItem) int { return cmp.Compare(*a.WearsLeft, *b.WearsLeft) })
	return v.show(words.Text("label.page_laundry"), laundryPage(view))
}

// mixed is true where washing everything would also wash garments that are not due.
func (l laundryView) mixed() bool { return len(l.dirty) > 0 && len(l.worn) > 0 }

func (l laundryView) dirtyFields() url.Values {
	fields := url.Values{}
	for _, item := range l.dirty {
		fields.Add("garment", item.Garment.ID)
	}
	return fields
}

func (l laundryView) summary() string {
	switch {
	case len(l.dirty) > 0:
		return count(len(l.dirty), "page.in_wash")
	case len(l.worn) > 0:
		return words.Text("page.nothing_in_wash")
	}
	return ""
}

func laundryNote(item app.LaundryItem) string {
	switch {
	case item.InWash || item.Garment.Lent || item.WearsLeft == nil:
		return ""
	case *item.WearsLeft == 0:
		return words.Text("page.wash_after_today")
	}
	return count(*item.WearsLeft, "page.wears_left")
}

func saveLaundryDay(v *visit) error {
	routine, err := v.closet.ChangeRoutine(v.ctx, app.RoutineChange{LaundryDay: new(v.r.PostFormValue("laundry_day"))})
	switch {
	case err != nil:
		return v.refuse("/laundry", err)
	case routine.LaundryDay == "":
		return v.done("/laundry", words.Text("flash.no_laundry_day"))
	}
	return v.done("/laundry", words.Text("flash.laundry_day", "weekday", valueName(routine.LaundryDay)))
}

// lend marks a garment as lent, or as back.
func (v *visit) lend(lent bool) error {
	id := v.r.PostFormValue("garment")
	if id == "" {
		return v.done("/laundry", words.Text("flash.choose_garment"))
	}
	g, err := v.closet.Revise(v.ctx, id, wardrobe.Edits{wardrobe.FieldLent: strconv.FormatBool(lent)}, "")
	if err != nil {
		return v.refuse("/laundry", err)
	}
	if lent {
		return v.doneWithUndo("/laundry", words.Text("flash.lent", "name", g.Name))
	}
	return v.doneWithUndo("/laundry", words.Text("flash.returned", "name", g.Name))
}
