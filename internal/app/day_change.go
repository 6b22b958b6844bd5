package app

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// DayChange names the parts of a day to change. Empty text clears its part.
type DayChange struct {
	// Outfit goes on the day, which is then kept. On a day that is over, it is logged as worn.
	Outfit *OutfitChoice
	// Clear takes an outfit off the day.
	Clear bool
	// Part says which outfit either is: 0 for the first, 1 for the second.
	Part int
	Kept *bool
	// Occasion is that of the outfit that Part names.
	Occasion, Place, Hours *string
	Note                   *string
	// Photo is a picture of the day, and RemovePhoto takes that away.
	Photo       io.Reader
	RemovePhoto bool
}

// PutOnDay makes an outfit a day's first or, for part 1, its second.
func (c *Closet) PutOnDay(ctx context.Context, date wardrobe.Date, outfit OutfitChoice, part int) (wardrobe.CalendarDay, error) {
	return c.ChangeDay(ctx, date, DayChange{Outfit: &outfit, Part: part})
}

// SwapOnDay puts one garment in another's place in a day's outfit. An empty with only takes it out.
func (c *Closet) SwapOnDay(ctx context.Context, date wardrobe.Date, id, with string) (wardrobe.CalendarDay, error) {
	day, err := c.comingDay(ctx, date)
	if err != nil {
		return wardrobe.CalendarDay{}, err
	}
	id, with = wardrobe.CleanID(id), wardrobe.CleanID(with)
	part := slices.IndexFunc(day.Outfits, func(ids []string) bool { return slices.Contains(ids, id) })
	if part < 0 {
		return wardrobe.CalendarDay{}, wardrobe.NotFound.Err("calendar.not_on_day", "id", id, "date", day.Date)
	}
	ids := slices.DeleteFunc(slices.Clone(day.Outfits[part]), func(other string) bool { return other == id })
	if with != "" {
		if err := c.checkWearable(ctx, []string{with}); err != nil {
			return wardrobe.CalendarDay{}, err
		}
		ids = cleanIDs(append(ids, with))
	}
	return c.editDay(ctx, day.Date, func(day *wardrobe.Day) {
		bring, bringFor := day.Bring, day.BringFor
		setOutfit(day, part, ids)
		if len(ids) > 0 {
			day.Bring, day.BringFor = slices.DeleteFunc(bring, func(id string) bool { return id == with }), bringFor
		}
	})
}

// comingDay returns a stored day, and refuses one that is over.
func (c *Closet) comingDay(ctx context.Context, date wardrobe.Date) (wardrobe.Day, error) {
	days, err := c.storedDays(ctx, date, 1)
	if err != nil {
		return wardrobe.Day{}, err
	}
	if days[0].Date < c.app.Today() {
		return wardrobe.Day{}, wardrobe.WithField("date", wardrobe.Invalid.Err("calendar.day_is_over", "date", days[0].Date))
	}
	return days[0], nil
}

// ChangeDay changes a day, and returns it as it then stands. No outfit is refused for
// being a poor one: the day says what the guards find. date may be a word such as "friday".
func (c *Closet) ChangeDay(ctx context.Context, date wardrobe.Date, change DayChange) (none wardrobe.CalendarDay, err error) {
	if date, err = c.app.ParseComingDay(string(date)); err != nil {
		return none, err
	}
	if err := c.app.cleanDayChange(ctx, &change); err != nil {
		return none, err
	}
	var chosen chosenOutfit
	if change.Outfit != nil {
		if chosen, err = c.choose(ctx, *change.Outfit); err != nil {
			return none, err
		}
	}
	var photo string
	if change.Photo != nil {
		if photo, err = c.Photos().StoreAsIs(ctx, change.Photo); err != nil {
			return none, wardrobe.WithField("photo", err)
		}
	}
	if change.Outfit != nil && date < c.app.Today() {
		if _, _, err := c.Wear(ctx, *change.Outfit, date); err != nil {
			return none, err
		}
		change.Outfit = nil
	}
	return c.editDay(ctx, date, func(day *wardrobe.Day) {
		change.applyOutfit(day, &chosen)
		change.applyDetails(day)
		if day.Note = *cmp.Or(change.Note, &day.Note); photo != "" || change.RemovePhoto {
			day.Photo = photo
		}
	})
}

func (c *Closet) editDay(ctx context.Context, date wardrobe.Date, edit func(*wardrobe.Day)) (wardrobe.CalendarDay, error) {
	s, err := c.create(ctx)
	if err != nil {
		return wardrobe.CalendarDay{}, err
	}
	err = s.Atomically(ctx, func(s *store.Store) error {
		day, err := s.Day(ctx, date)
		if err != nil {
			return err
		}
		edit(&day)
		if err := s.SaveDay(ctx, &day); err != nil {
			return err
		}
		return s.SaveDayNote(ctx, &day)
	})
	if err != nil {
		return wardrobe.CalendarDay{}, err
	}
	return c.Day(ctx, date)
}

// cleanDayChange checks a change's text, and writes it as it is stored. A place is
// accepted unchecked if the geocoder cannot be reached.
func (a *App) cleanDayChange(ctx context.Context, change *DayChange) error {
	if change.Part < 0 || change.Part >= wardrobe.MaxDayOutfits {
		return wardrobe.WithField("part", wardrobe.Invalid.Err("calendar.bad_part"))
	}
	if change.Occasion != nil {
		if change.Occasion = new(singleLine(*change.Occasion)); utf8.RuneCountInString(*change.Occasion) > maxOccasionLength {
			return wardrobe.WithField("occasion", wardrobe.Invalid.Err("request.occasion_too_long", "limit", maxOccasionLength))
		}
	}
	if change.Note != nil {
		if change.Note = new(strings.TrimSpace(wardrobe.Printable(*change.Note))); utf8.RuneCountInString(*change.Note) > maxNoteLength {
			return wardrobe.WithField("note", wardrobe.Invalid.Err("request.note_too_long", "limit", maxNoteLength))
		}
	}
	if change.Hours != nil {
		if change.Hours = new(strings.TrimSpace(*change.Hours)); *change.Hours != "" {
			hours, err := weather.ParseHours(*change.Hours)
			if err != nil {
				return wardrobe.WithField("hours", err)
			}
			change.Hours = new(hours.String())
		}
	}
	if change.Place != nil {
		if change.Place = new(a.awayPlace(*change.Place)); *change.Place != "" {
			if _, err := a.locate(ctx, When{Place: *change.Place}); err != nil && wardrobe.KindOf(err) != wardrobe.Unavailable {
				return wardrobe.WithField("place", err)
			}
		}
	}
	return nil
}

func (change *DayChange) applyOutfit(day *wardrobe.Day, chosen *chosenOutfit) {
	if change.Clear {
		setOutfit(day, change.Part, nil)
	}
	if change.Outfit != nil {
		setOutfit(day, change.Part, chosen.ids)
		if run := &chosen.run; run.Date == day.Date && change.Part == 0 {
			day.Bring, day.BringFor, day.Occasion = chosen.bring, chosen.bringFor, run.Occasion
			day.Weather = cmp.Or(day.Weather, run.Forecast)
		}
	}
	day.Kept = *cmp.Or(change.Kept, &day.Kept) && len(day.Outfits) > 0
}

// setOutfit also marks the day as kept. With no ids it takes the outfit off, and a second becomes the first.
func setOutfit(day *wardrobe.Day, part int, ids []string) {
	if part == 0 {
		day.Bring, day.BringFor, day.Remarks = nil, nil, nil
	}
	switch {
	case len(ids) > 0 && part < len(day.Outfits):
		day.Outfits[part], day.Kept = ids, true
	case len(ids) > 0:
		day.Outfits, day.Kept = append(day.Outfits, ids), true
	case part < len(day.Outfits):
		if day.Outfits = slices.Delete(day.Outfits, part, part+1); part == 0 && len(day.Outfits) > 0 {
			day.Occasion = cmp.Or(day.SecondOccasion, day.Occasion)
		}
		day.SecondOccasion, day.Kept = "", day.Kept && len(day.Outfits) > 0
	}
}

func (change *DayChange) applyDetails(day *wardrobe.Day) {
	set := func(field, to *string) (changed bool) {
		if changed = to != nil && *to != *field; changed {
			*field, day.OwnDetails = *to, true
		}
		return changed
	}
	if change.Part == 1 && len(day.Outfits) > 1 {
		day.SecondOccasion = *cmp.Or(change.Occasion, &day.SecondOccasion)
	} else {
		set(&day.Occasion, change.Occasion)
	}
	set(&day.Hours, change.Hours)
	if set(&day.Place, change.Place) {
		// A plan's day needs some weather, so it has the old until there is a forecast for the new place.
		if day.Zone, day.WeatherGiven = "", false; day.PlanID == "" {
			day.Weather = nil
		}
	}
}
