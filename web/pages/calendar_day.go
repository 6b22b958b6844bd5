package pages

import (
	"context"
	"io"
	"maps"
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
	maps.Copy(view.form.Values, typed)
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
	return wardrobe.IDsOf(slices.DeleteFunc(slices.Clone(garments), func(g wardrobe.Garment) bool { return g.Status == wardrobe.Deleted }))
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
