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

func partIn(f *form) int {
	part, _ := strconv.Atoi(f.Get("part")) // the first unless given
	return part
}

// putOnDay gives a day the outfit that a form names. Without a day, it asks for one.
func putOnDay(v *visit, f *form) error {
	date := wardrobe.Date(cmp.Or(f.Get("date"), f.Get("other")))
	if date == "" && f.Has("other") {
		return v.showDayChooser(f, wrongField("other", "calendar.pick_a_day"))
	} else if date == "" {
		return v.showDayChooser(f, nil)
	}
	change := app.DayChange{Outfit: new(parseOutfit(f)), Part: partIn(f)}
	if f.Has("keep") {
		change.Kept = new(f.Get("keep") == "true")
	}
	return v.changeOutfit(f, date, "calendar.put_on", func() (wardrobe.CalendarDay, error) { return v.closet.ChangeDay(v.ctx, date, change) })
}

func clearDay(v *visit, f *form) error {
	return v.changeOutfit(f, v.pathDate(), "calendar.taken_off", func() (wardrobe.CalendarDay, error) {
		return v.closet.ChangeDay(v.ctx, v.pathDate(), app.DayChange{Clear: true, Part: partIn(f)})
	})
}

func redoDay(v *visit, f *form) error {
	return v.changeOutfit(f, v.pathDate(), "calendar.put_on", func() (wardrobe.CalendarDay, error) {
		return v.closet.RedoDay(v.ctx, v.pathDate(), f.Get("occasion"))
	})
}

// changeOutfit changes one of a day's outfits, unless they are no longer those that the form saw, and offers to undo it.
func (v *visit) changeOutfit(f *form, date wardrobe.Date, doneCode string, change func() (wardrobe.CalendarDay, error)) error {
	before, err := v.closet.Day(v.ctx, date)
	if err != nil {
		return v.refuse(v.back(calendarPath), err)
	}
	back := v.back(dayPath(before.Date))
	if err := v.checkSaw(plannedIDs(&before)); err != nil {
		return v.refuse(back, err)
	}
	after, err := change()
	if err != nil {
		return v.refuse(back, err)
	}
	day := relativeDay(after.Date, v.app.Today())
	if len(after.Wears) > len(before.Wears) {
		return v.undoable(back, words.Text("flash.logged", "day", day), "/log/"+after.Wears[len(after.Wears)-1].ID+"/remove", url.Values{"back": {back}})
	}
	old, part := outfitsOf(&before), min(partIn(f), len(outfitsOf(&before)))
	// A second outfit that has become the first cannot be put back by one change.
	if f.Has("undo") || part == 0 && len(old) == wardrobe.MaxDayOutfits && after.SecondOutfit == nil {
		return v.done(back, words.Text(doneCode, "day", day))
	}
	undo, fields := dayPath(after.Date)+"/clear", url.Values{"undo": {"yes"}, "part": {strconv.Itoa(part)}, "back": {back}}
	fields.Set(sawControl, wardrobe.Digest(plannedIDs(&after)))
	if part < len(old) {
		undo, fields["garment"] = calendarPath+"/outfit", stillOwned(old[part].Garments()[:len(old[part].Items)])
		fields["date"], fields["keep"] = []string{string(after.Date)}, []string{strconv.FormatBool(before.Kept)}
	}
	return v.undoable(back, words.Text(doneCode, "day", day), undo, fields)
}

// plannedIDs is what a form that changes a day's outfits has seen of them.
func plannedIDs(d *wardrobe.CalendarDay) (all [][]string) {
	for _, outfit := range outfitsOf(d) {
		all = append(all, outfit.GarmentIDs())
	}
	return all
}

func keepDay(v *visit, f *form) error {
	day, err := v.closet.ChangeDay(v.ctx, v.pathDate(), app.DayChange{Kept: new(f.Get("keep") == "true")})
	if err != nil {
		return v.refuse(calendarPath, err)
	}
	return v.redirect(v.back(dayPath(day.Date)))
}

// dayChooser asks on which day an outfit is to go.
type dayChooser struct {
	*form
	garments []wardrobe.Garment
	days     []app.DayGlance
	today    wardrobe.Date
}

func (v *visit) showDayChooser(f *form, refusal error) (err error) {
	view := dayChooser{form: f, today: v.app.Today()}
	if view.garments, err = v.closet.ChosenGarments(v.ctx, parseOutfit(f)); err != nil {
		return v.refuse(v.back(calendarPath), err)
	}
	if view.days, err = v.closet.Glance(v.ctx, view.today, 2*daysInWeek); err != nil {
		return err
	}
	return v.showAgain(f, refusal, words.Text("calendar.choose_day"), dayChooserPage(view))
}

func showSavedForDay(v *visit, f *form) error {
	date, err := v.app.ParseDay(string(v.pathDate()))
	if err != nil {
		return err
	}
	saved, err := v.closet.Favorites(v.ctx)
	if err != nil {
		return err
	}
	saved = slices.DeleteFunc(saved, func(f app.FavoriteOutfit) bool { return len(stillOwned(f.Garments)) == 0 })
	return v.show(words.Text("calendar.choose_saved"), savedForDayPage(date, partIn(f), saved))
}
