package pages

import (
	"cmp"
	"context"
	"io"
	"mime/multipart"
	"net/url"
	"slices"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// dayView is one day of the calendar, with all that can be done to it.
type dayView struct {
	wardrobe.CalendarDay
	record dayRecord
	today  wardrobe.Date
	form   *form
}

func (v *visit) pathDate() wardrobe.Date { return wardrobe.Date(v.r.PathValue("date")) }

// showDay shows a day, with what was typed and why it was refused, if it was.
func (v *visit) showDay(date wardrobe.Date, typed url.Values, refusal error) error {
	day, err := v.closet.Day(v.ctx, date)
	if err != nil {
		return err
	}
	view := dayView{CalendarDay: day, today: v.app.Today()}
	view.form = newForm(url.Values{"occasion": {day.Occasion}, "second_occasion": {day.SecondOccasion}, "place": {day.Place}, "hours": {day.Hours}, "note": {day.Note}})
	for name, values := range typed {
		view.form.Values[name] = values
	}
	if view.record, err = v.dayRecord(day.Date); err != nil {
		return err
	}
	view.record.back = dayPath(day.Date)
	return v.showAgain(view.form, refusal, dayName(day.Date, view.today), dayPage(view))
}

func (d dayView) isOver() bool { return d.Date < d.today }

func (d dayView) path(action string) string { return dayPath(d.Date) + "/" + action }

// outfitsOf returns a day's planned outfits, by part.
func outfitsOf(d *wardrobe.CalendarDay) []*wardrobe.Outfit {
	return slices.DeleteFunc([]*wardrobe.Outfit{d.Planned, d.SecondOutfit}, func(o *wardrobe.Outfit) bool { return o == nil })
}

// weekPath leads to the seven days, counted from today, that this one is among.
func (d dayView) weekPath() string {
	offset := (d.Date.DaysSince(d.today)%daysInWeek + daysInWeek) % daysInWeek
	return weekPath(d.Date.AddDays(-offset))
}

func (d dayView) planPath() string {
	if d.Away {
		return "/pack/" + d.Plan
	}
	return "/plan/" + d.Plan
}

// remarks are what is said of the day beside its outfits' warnings.
func (d dayView) remarks() []wardrobe.Message {
	if d.isOver() || d.Forecast == nil {
		return d.AdviceCodes
	}
	return slices.Concat(d.AdviceCodes, d.Forecast.NoteCodes)
}

// stillOwned returns the ids of the garments that have not been deleted.
func stillOwned(garments []wardrobe.Garment) []string {
	return idsOf(slices.DeleteFunc(slices.Clone(garments), func(g wardrobe.Garment) bool { return g.Status == wardrobe.Deleted }))
}

// dayBuilderPath opens the builder on a part of a day. With a slot, it opens on what could take that place.
func dayBuilderPath(date wardrobe.Date, part int, outfit *wardrobe.Outfit, slot wardrobe.Category) string {
	fields := url.Values{"date": {string(date)}, "part": {strconv.Itoa(part)}, "back": {dayPath(date)}}
	if outfit != nil {
		fields["garment"] = stillOwned(outfit.Garments()[:len(outfit.Items)])
	}
	if slot != "" {
		fields.Set("slot", string(slot))
	}
	return builderPath + "?" + fields.Encode()
}

// swappableCard makes each garment of a coming day's outfit lead to what could take its place.
func swappableCard(ctx context.Context, date wardrobe.Date, part int, outfit *wardrobe.Outfit) card {
	c := card{Outfit: *outfit}
	if v := visiting(ctx); v != nil && date >= v.app.Today() {
		c.Link = func(g wardrobe.Garment) string {
			return link(ctx, dayBuilderPath(date, part, outfit, outfit.Items[slices.Index(outfit.GarmentIDs(), g.ID)].Slot))
		}
	}
	return c
}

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
	fields.Set(sawControl, digestOf(plannedIDs(&after)))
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

func saveDayDetails(v *visit, f *form) error {
	day, err := v.closet.Day(v.ctx, v.pathDate())
	if err != nil {
		return err
	}
	change := app.DayChange{Place: new(f.Get("place")), Hours: new(f.Get("hours"))}
	// The form shows the weekday's occasion, which a day should not take as its own by being saved.
	if f.Get("occasion") != day.Occasion {
		change.Occasion = new(f.Get("occasion"))
	}
	if _, err = v.closet.ChangeDay(v.ctx, day.Date, change); err == nil && day.SecondOutfit != nil {
		_, err = v.closet.ChangeDay(v.ctx, day.Date, app.DayChange{Part: 1, Occasion: new(f.Get("second_occasion"))})
	}
	if err != nil {
		return v.showDay(day.Date, f.Values, err)
	}
	return v.done(dayPath(day.Date), words.Text("calendar.saved"))
}

// saveDayNote saves each part of its form as it comes, so a photo that is refused does not lose the note.
func saveDayNote(v *visit) error {
	const longestField = 1 << 16
	date, err := v.app.ParseDay(string(v.pathDate()))
	if err != nil {
		return err
	}
	typed := url.Values{}
	err = v.eachFormPart(func(part *multipart.Part) error {
		var change app.DayChange
		switch name := part.FormName(); {
		case name == "note":
			text, err := io.ReadAll(io.LimitReader(part, longestField))
			if err != nil {
				return err
			}
			typed.Set(name, string(text))
			change.Note = new(string(text))
		case name == "photo" && part.FileName() != "":
			change.Photo = part
		case name == "remove_photo":
			change.RemovePhoto = true
		default:
			return nil
		}
		_, err := v.closet.ChangeDay(v.ctx, date, change)
		return err
	})
	if err != nil {
		return v.showDay(date, typed, err)
	}
	return v.done(dayPath(date), words.Text("calendar.saved"))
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
