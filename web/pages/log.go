package pages

import (
	"cmp"
	"net/url"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// shownOnField holds the day on which a form that logs an outfit was shown.
const shownOnField = "shown_on"

func (s *site) registerLog() {
	s.handle("GET /log", showLog)
	s.handle("GET /log/new", withForm(showNewWear))
	s.handle("POST /log/new", withForm(logPicked))
	s.handle("POST /log", withForm(logOutfit))
	s.handle("POST /log/{id}/remove", removeWear)
}

// showLog serves the log's addresses: a day of the calendar, or a month.
func showLog(v *visit) error {
	if day := v.r.FormValue("day"); day != "" {
		return v.showDay(wardrobe.Date(day), nil, nil)
	}
	return showMonth(v)
}

// overnight reports whether a form was shown on an earlier day, and is for the day that it took to be today.
func (v *visit) overnight(f *form) bool {
	shownOn := wardrobe.Date(f.Get(shownOnField))
	return shownOn != "" && shownOn < v.app.Today() && f.Get("date") == string(shownOn)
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
	if v.overnight(f) {
		return v.showWearForm(f, wardrobe.WithField("date", wardrobe.Conflict.Err("calendar.form_was_old", "date", wardrobe.Date(f.Get("date")))))
	}
	if err := v.wear(f); err != nil {
		return v.showWearForm(f, err)
	}
	return nil
}

// logOutfit logs the outfit that a button stands for.
func logOutfit(v *visit, f *form) error {
	if v.waited() {
		return logWaitedWear(v, f)
	}
	if v.overnight(f) {
		return v.done("/", words.Text("calendar.page_was_old", "date", wardrobe.Date(f.Get("date"))))
	}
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
	back, day := v.back(dayPath(worn.Date)), relativeDay(worn.Date, v.app.Today())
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
	back := v.back(dayPath(worn.Date))
	again := url.Values{"garment": stillOwned(worn.Garments), "date": {string(worn.Date)}, "back": {back}}
	return v.undoable(back, words.Text("flash.wear_removed"), "/log", again)
}
