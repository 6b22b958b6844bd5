package pages

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const (
	calendarPath = "/calendar"
	daysInWeek   = 7
	monthLayout  = "2006-01"
)

func (s *site) registerCalendar() {
	s.handle("GET /calendar", showCalendar)
	s.handle("GET /calendar/outfits.ics", sendWeekEvents)
	s.handle("GET /calendar/choose", withForm(func(v *visit, f *form) error { return v.showDayChooser(f, nil) }))
	s.handle("POST /calendar/outfit", withForm(putOnDay))
	s.handle("GET /calendar/{date}", func(v *visit) error { return v.showDay(v.pathDate(), nil, nil) })
	s.handle("GET /calendar/{date}/saved", withForm(showSavedForDay))
	s.handle("POST /calendar/{date}/details", withForm(saveDayDetails))
	s.handle("POST /calendar/{date}/note", saveDayNote)
	s.handle("POST /calendar/{date}/keep", withForm(keepDay))
	s.handle("POST /calendar/{date}/redo", withForm(redoDay))
	s.handle("POST /calendar/{date}/clear", withForm(clearDay))
}

func dayPath(date wardrobe.Date) string { return calendarPath + "/" + string(date) }

func monthPath(date wardrobe.Date) string { return calendarPath + "?month=" + date.Format(monthLayout) }

func weekPath(first wardrobe.Date) string { return calendarPath + "?date=" + string(first) }

// weekView is seven days, from today unless others are asked for.
type weekView struct {
	days  []wardrobe.CalendarDay
	today wardrobe.Date
	// plans are those that filled any of the days.
	plans      []wardrobe.PlanSummary
	hasClothes bool
}

func showCalendar(v *visit) error {
	if v.r.URL.Query().Has("month") {
		return showMonth(v)
	}
	days, err := v.closet.Days(v.ctx, wardrobe.Date(v.r.FormValue("date")), daysInWeek)
	if err != nil {
		return err
	}
	garments, err := v.closet.Garments(v.ctx, "")
	if err != nil {
		return err
	}
	view := weekView{days: days, today: v.app.Today(), hasClothes: lacking(garments) == ""}
	for _, kind := range []wardrobe.PlanKind{wardrobe.WeekPlan, wardrobe.Trip} {
		plans, err := v.closet.Plans(v.ctx, kind)
		if err != nil {
			return err
		}
		view.plans = append(view.plans, slices.DeleteFunc(plans, func(p wardrobe.PlanSummary) bool {
			return !slices.ContainsFunc(days, func(d wardrobe.CalendarDay) bool { return d.Plan == p.ID })
		})...)
	}
	return v.show(words.Text("calendar.title"), weekPage(view))
}

func (w weekView) first() wardrobe.Date { return w.days[0].Date }
func (w weekView) last() wardrobe.Date  { return w.days[len(w.days)-1].Date }

func (w weekView) hasOutfits() bool {
	return slices.ContainsFunc(w.days, func(d wardrobe.CalendarDay) bool { return d.Outfit != nil })
}

func creditsOf(days ...wardrobe.CalendarDay) []wardrobe.Credit {
	var all wardrobe.Plan
	for i := range days {
		all.Days = append(all.Days, days[i].AsPlanDay())
	}
	return all.Credits()
}

// dayAbout is a day's occasion, and its town if that is not home.
func dayAbout(d *wardrobe.CalendarDay) string {
	place := d.Place
	if place != "" && d.Forecast != nil {
		place = cmp.Or(d.Forecast.Place, place)
	}
	return joinText(" · ", valueName(d.Occasion), town(place))
}

// dayCaution is the most pressing thing to know of a day that is still to be worn, if anything.
func dayCaution(d *wardrobe.CalendarDay) wardrobe.Message {
	if d.Outfit == nil || d.Worn {
		return wardrobe.Message{}
	}
	warnings := slices.Concat(d.Outfit.Warnings, cmp.Or(d.SecondOutfit, &wardrobe.Outfit{}).Warnings)
	if i := slices.IndexFunc(warnings, app.Blocks); i >= 0 {
		return warnings[i].Fact()
	}
	if d.WashFirst {
		return wardrobe.Msg("common.wash_first")
	}
	if i := slices.IndexFunc(warnings, func(f wardrobe.Finding) bool { return f.Cause != wardrobe.CauseCloset }); i >= 0 {
		return warnings[i].Fact()
	}
	return wardrobe.Message{}
}

func sendWeekEvents(v *visit) error {
	first, err := v.app.ParseComingDay(cmp.Or(v.r.FormValue("date"), "today"))
	if err != nil {
		return err
	}
	events, err := v.closet.DayEvents(v.ctx, first, wardrobe.MaxPlanDays)
	return v.sendEvents(first, events, err)
}

// sendEvents answers with the result of a use case, or passes on its error.
func (v *visit) sendEvents(first wardrobe.Date, events string, err error) error {
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/calendar; charset=utf-8")
	v.w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="outfits-%s.ics"`, first))
	v.w.Header().Set("Cache-Control", "private, no-cache")
	_, _ = io.WriteString(v.w, events) // fails only if the client has disconnected
	return nil
}
