package report

import (
	"slices"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Events returns an event, with no id yet, for each of the days that has an outfit.
func Events(days []wardrobe.PlanDay, w words.Writer) (events []wardrobe.Event) {
	for i := range days {
		day := &days[i]
		if len(day.Outfit.Items) == 0 {
			continue
		}
		lines := slices.Concat([]string{day.Occasion}, w.SayAll(day.Messages()))
		if day.HasWeather() {
			lines[0] += ": " + w.Forecast(&day.Forecast)
		}
		if credit := day.Forecast.Credit; credit != nil {
			lines = append(lines, credit.WithLinks())
		}
		events = append(events, wardrobe.Event{Date: day.Date, Summary: wardrobe.Printable(dayGarments(day)), Description: wardrobe.Printable(strings.Join(lines, "\n"))})
	}
	return events
}

// dayGarments lists a day's outfits on one line.
func dayGarments(day *wardrobe.PlanDay) string {
	if day.SecondOutfit == nil {
		return garmentNames(day.Outfit)
	}
	return words.Text("calendar.two_outfits", "first", garmentNames(day.Outfit), "second", garmentNames(*day.SecondOutfit))
}

// Calendar returns an iCalendar file of all-day events.
func Calendar(events []wardrobe.Event) string {
	calendar := ics.NewCalendarFor("wardrobe")
	for _, e := range events {
		event := calendar.AddEvent(e.UID + "@wardrobe")
		event.SetSequence(e.Sequence)
		event.SetDtStampTime(e.ChangedAt)
		event.SetModifiedAt(e.ChangedAt)
		event.SetAllDayStartAt(e.Date.At(0, time.UTC))
		event.SetAllDayEndAt(e.Date.AddDays(1).At(0, time.UTC))
		event.SetTimeTransparency(ics.TransparencyTransparent)
		event.SetSummary(e.Summary)
		event.SetDescription(e.Description)
	}
	return calendar.Serialize(ics.WithNewLineWindows)
}
