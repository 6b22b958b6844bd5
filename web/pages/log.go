package pages

import (
	"cmp"
	"net/url"
	"strconv"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (s *site) registerLog() {
	s.handle("GET /log", showLog)
	s.handle("GET /log/new", withForm(showNewWear))
	s.handle("POST /log/new", withForm(logPicked))
	s.handle("POST /log", withForm(logOutfit))
	s.handle("POST /log/{id}/remove", removeWear)
}

func logPath(day wardrobe.Date) string { return "/log?day=" + string(day) }

// logView is a month of the log, with one of its days open.
type logView struct {
	app.WearCalendar
	day       dayRecord
	today     wardrobe.Date
	weekStart time.Weekday
}

func showLog(v *visit) error {
	view := logView{today: v.app.Today(), weekStart: time.Monday}
	if v.units() == wardrobe.US {
		view.weekStart = time.Sunday
	}
	var day wardrobe.Date
	var err error
	month := v.r.FormValue("month")
	if text := v.r.FormValue("day"); text != "" {
		if day, err = v.app.ParseDay(text); err != nil {
			return err
		}
		month = day.Format("2006-01")
	}
	if view.WearCalendar, err = v.closet.WearCalendar(v.ctx, month); err != nil {
		return err
	}
	if view.day, err = v.dayRecord(cmp.Or(day, view.dayToOpen())); err != nil {
		return err
	}
	view.day.back = logPath(view.day.date) + "#day"
	return v.show(words.Text("label.page_log"), logPage(view))
}

// dayToOpen is today, or in another month the last day with an entry.
func (l logView) dayToOpen() wardrobe.Date {
	open := l.Days[0].Date
	for _, day := range l.Days {
		if day.Date == l.today {
			return day.Date
		}
		if len(day.Wears) > 0 {
			open = day.Date
		}
	}
	return open
}

// blanks counts the cells before the first of the month.
func (l logView) blanks() int {
	return int(l.Days[0].Date.At(0, time.UTC).Weekday()-l.weekStart+7) % 7
}

func (l logView) summary() string {
	days := 0
	for _, day := range l.Days {
		days += min(len(day.Wears), 1)
	}
	return words.Text("page.days_logged", "days", days, "month", l.Days[0].Date)
}

// dayThumbnails picks the garments that stand for a day in the calendar.
func dayThumbnails(day app.WearDay) (shown []wardrobe.Garment) {
	if len(day.Wears) == 0 {
		return nil
	}
	garments := day.Wears[0].Garments
	for _, category := range []wardrobe.Category{wardrobe.Dress, wardrobe.Top, wardrobe.Bottom} {
		for i := range garments {
			if garments[i].Category == category {
				shown = append(shown, garments[i])
				break
			}
		}
	}
	if len(shown) == 0 {
		shown = garments
	}
	return shown[:min(len(shown), 2)]
}

func showNewWear(v *visit, f *form) error {
	f.Set("date", cmp.Or(f.Get("date"), string(v.app.Today())))
	return v.showWearForm(f, nil)
}

func (v *visit) showWearForm(f *form, refusal error) error {
	garments, err := v.closet.Garments(v.ctx, wardrobe.Confirmed)
	if err != nil {
		return err
	}
	return v.showAgain(f, refusal, words.Text("page.log_outfit"), newWearPage(f, garments))
}

// logPicked logs garments that were picked one by one.
func logPicked(v *visit, f *form) error {
	if !f.Has("garment") {
		return v.showWearForm(f, wardrobe.Invalid.Err("form.nothing_worn"))
	}
	if err := v.wear(f); err != nil {
		return v.showWearForm(f, err)
	}
	return nil
}

// logOutfit logs the outfit that a button stands for.
func logOutfit(v *visit, f *form) error {
	if err := v.wear(f); err != nil {
		return v.refuse(v.back("/log"), err)
	}
	return nil
}

// wear logs the form's outfit and, unless that fails, answers the request.
func (v *visit) wear(f *form) error {
	worn, added, err := v.closet.Wear(v.ctx, parseOutfit(f), wardrobe.Date(f.Get("date")))
	if err != nil {
		return err
	}
	back, day := v.back(logPath(worn.Date)+"#day"), relativeDay(worn.Date, v.app.Today())
	if !added {
		return v.done(back, words.Text("flash.already_logged", "day", day))
	}
	return v.undoable(back, words.Text("flash.logged", "day", day), "/log/"+worn.ID+"/remove", url.Values{"back": {back}})
}

// parseOutfit reads the outfit that a form names: by its place in a run, or by its garments.
func parseOutfit(f *form) app.OutfitChoice {
	number, _ := strconv.Atoi(f.Get("outfit")) // 0 names none
	return app.OutfitChoice{GarmentIDs: f.Values["garment"], Run: f.Get("run"), Outfit: number}
}

func removeWear(v *visit) error {
	worn, err := v.closet.UndoWear(v.ctx, v.r.PathValue("id"))
	if wardrobe.KindOf(err) == wardrobe.NotFound {
		return v.done(v.back("/log"), words.Text("flash.wear_gone"))
	}
	if err != nil {
		return err
	}
	back := v.back(logPath(worn.Date))
	again := url.Values{"garment": idsOf(worn.Garments), "date": {string(worn.Date)}, "back": {back}}
	return v.undoable(back, words.Text("flash.wear_removed"), "/log", again)
}
