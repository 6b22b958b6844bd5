package pages

import (
	"cmp"
	"io"
	"net/http"
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

const maxOtherTrips = 20

// planPages is what differs between the pages of week plans and of packing lists.
type planPages struct {
	kind wardrobe.PlanKind
	// name ends their codes in the catalog.
	path, name string
}

func (p planPages) text(group string) string { return nameOf(group, p.name) }
func (p planPages) title() string            { return p.text("calendar.title_") }

func planPagesOf(kind wardrobe.PlanKind) planPages {
	if kind == wardrobe.Trip {
		return planPages{kind, "/pack", "pack"}
	}
	return planPages{kind, "/plan", "plan"}
}

func (s *site) registerPlans() {
	for _, p := range []planPages{planPagesOf(wardrobe.WeekPlan), planPagesOf(wardrobe.Trip)} {
		s.handle("GET "+p.path+"/new", p.showForm)
		s.handle("POST "+p.path+"/new", withForm(p.create))
		s.handle("GET "+p.path+"/{id}", func(v *visit) error { return p.show(v, v.r.PathValue("id")) })
		s.handle("GET "+p.path+"/{id}/again", p.showAgainForm)
		s.handle("GET "+p.path+"/{id}/calendar.ics", p.sendCalendar)
		s.handle("POST "+p.path+"/{id}/delete", p.remove)
	}
	s.handle("GET /plan", showCalendar)
	s.handle("GET /pack", showNextTrip)
	s.handle("POST /plan/{id}/keep", withForm(keepPlanDay))
	s.handle("POST /plan/{id}/redo", withForm(redoPlanDay))
	s.handle("POST /pack/{id}/tick", withForm(tickPacked))
}

// showNextTrip shows the trip that is under way or comes next, or else offers to make one.
func showNextTrip(v *visit) error {
	p := planPagesOf(wardrobe.Trip)
	trips, err := v.closet.Plans(v.ctx, p.kind)
	if err != nil {
		return err
	}
	if coming := slices.DeleteFunc(slices.Clone(trips), func(s wardrobe.PlanSummary) bool { return s.Last < v.app.Today() }); len(coming) > 0 {
		starts := func(s wardrobe.PlanSummary) wardrobe.Date { return max(s.First, v.app.Today()) }
		return p.show(v, slices.MinFunc(coming, func(a, b wardrobe.PlanSummary) int { return cmp.Compare(starts(a), starts(b)) }).ID)
	}
	garments, err := v.closet.Garments(v.ctx, "")
	if err != nil {
		return err
	}
	return v.show(p.title(), noTripPage(lacking(garments) == "", trips))
}

func (p planPages) show(v *visit, id string) error {
	plan, err := v.closet.Plan(v.ctx, p.kind, id)
	if err != nil {
		return err
	}
	plans, err := v.closet.Plans(v.ctx, p.kind)
	if err != nil {
		return err
	}
	view := planView{Plan: &plan, today: v.app.Today()}
	return v.show(view.title(), planPage(view, slices.DeleteFunc(plans, func(s wardrobe.PlanSummary) bool { return s.ID == plan.ID })))
}

func (p planPages) sendCalendar(v *visit) error {
	plan, err := v.closet.Plan(v.ctx, p.kind, v.r.PathValue("id"))
	if err != nil {
		return err
	}
	events, err := v.closet.Events(v.ctx, plan.Days)
	return v.sendEvents(plan.Days[0].Date, events, err)
}

func (p planPages) remove(v *visit) error {
	if _, err := v.closet.DeletePlan(v.ctx, p.kind, v.r.PathValue("id")); err != nil {
		return err
	}
	return v.done(p.path, p.text("flash.deleted_"))
}

func keepPlanDay(v *visit, f *form) error {
	return v.changePlanDay(f, func(id string, day []string) (wardrobe.Plan, error) {
		return v.closet.KeepDays(v.ctx, id, day, f.Get("keep") == "true")
	})
}

func redoPlanDay(v *visit, f *form) error {
	return v.changePlanDay(f, func(id string, day []string) (wardrobe.Plan, error) {
		return v.closet.RedoDays(v.ctx, id, day, f.Get("occasion"))
	})
}

// changePlanDay changes the day that the form names, and redirects to it.
func (v *visit) changePlanDay(f *form, change func(id string, day []string) (wardrobe.Plan, error)) error {
	date, err := lexicon.ParseDate(f.Get("day"))
	if err != nil {
		return err
	}
	plan, err := change(v.r.PathValue("id"), []string{string(date)})
	if err != nil {
		return err
	}
	return v.redirect("/plan/" + plan.ID + "#" + planDayAnchor(date))
}

// tickPacked sets each garment that the form lists to whether it is ticked. The
// script lists only the one that was tapped, so two phones can share a list.
func tickPacked(v *visit, f *form) error {
	id := v.r.PathValue("id")
	if _, err := v.closet.Tick(v.ctx, id, f.Values["packed"], true); err != nil {
		return err
	}
	unpacked := slices.DeleteFunc(f.Values["listed"], func(garment string) bool { return f.chosen("packed", garment) })
	plan, err := v.closet.Tick(v.ctx, id, unpacked, false)
	if err != nil {
		return err
	}
	if v.r.Header.Get("Accept") == "text/plain" {
		v.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		v.w.WriteHeader(http.StatusOK)
		_, _ = io.WriteString(v.w, packingProgress(&plan)) // fails only if the client has disconnected
		return nil
	}
	return v.done("/pack/"+plan.ID, asSentence(packingProgress(&plan)))
}

// WritePlan writes a plan as one page that needs no other file, as WriteReport does a report.
func WritePlan(w io.Writer, plan *wardrobe.Plan, units wardrobe.Units, thumbnails map[string][]byte) error {
	return render(fileContext(units), w, planFile(planView{Plan: plan}), thumbnails)
}
