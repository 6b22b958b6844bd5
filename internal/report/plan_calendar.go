package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Calendar returns a plan as an iCalendar file of all-day events. An event's id
// rests on its day, so that importing a newer plan replaces the older one's events.
func Calendar(p *wardrobe.Plan, w words.Writer) string {
	calendar := ics.NewCalendarFor("wardrobe")
	for i := range p.Days {
		day := &p.Days[i]
		event := calendar.AddEvent(fmt.Sprintf("%s-%s-%s@wardrobe", day.Date, p.Kind, p.Closet))
		event.SetDtStampTime(p.UpdatedAt)
		event.SetModifiedAt(p.UpdatedAt)
		event.SetAllDayStartAt(day.Date.At(0, time.UTC))
		event.SetAllDayEndAt(day.Date.AddDays(1).At(0, time.UTC))
		event.SetTimeTransparency(ics.TransparencyTransparent)
		event.SetSummary(wardrobe.Printable(garmentNames(day.Outfit)))
		lines := slices.Concat([]string{day.Occasion + ": " + w.Forecast(&day.Forecast), day.Outfit.Rationale}, w.SayAll(day.Messages()))
		if credit := day.Forecast.Credit; credit != nil {
			lines = append(lines, credit.WithLinks())
		}
		event.SetDescription(wardrobe.Printable(strings.Join(lines, "\n")))
	}
	return calendar.Serialize(ics.WithNewLineWindows)
}
