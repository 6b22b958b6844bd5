package report

import (
	"strings"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Message returns the leading outfit of a finished run as plain text for a phone, without the weather's credit.
// The clothes come first, since a locked screen shows only a few lines.
func Message(r wardrobe.Report, w words.Writer) (title, text string) {
	outfit := r.Shown()[0].Outfit
	lines := append([]string{garmentNames(outfit), "", outfit.Rationale}, ownWarnings(outfit)...)
	if bring := outfit.ToBring(); !bring.IsZero() {
		lines = append(lines, w.Say(bring))
	}
	lines = append(append(lines, headsUp(r)...), r.Forecast.Notes...)
	title = words.Text("daily.title", "date", r.Date, "occasion", r.Occasion, "weather", w.Forecast(r.Forecast))
	return wardrobe.Printable(title), wardrobe.Printable(strings.Join(lines, "\n"))
}

// PlannedFirst returns what goes before the text of a Message on a day that has a planned outfit.
func PlannedFirst(day *wardrobe.CalendarDay, suggested wardrobe.Outfit, w words.Writer) string {
	planned, from := day.AsPlanDay(), words.Text("daily.planned", "away", day.Away)
	if planned.SecondOutfit == nil && wardrobe.SameGarments(planned.Outfit.GarmentIDs(), suggested.GarmentIDs()) {
		return from
	}
	lines := append([]string{from + dayGarments(&planned)}, ownWarnings(planned.Outfit)...)
	if bring := planned.Outfit.ToBring(); !bring.IsZero() {
		lines = append(lines, w.Say(bring))
	}
	return wardrobe.Printable(strings.Join(lines, "\n")) + words.Text("daily.or")
}

// garmentNames lists an outfit on one line.
func garmentNames(o wardrobe.Outfit) string {
	names := make([]string, len(o.Items))
	for i := range o.Items {
		names[i] = nameWithDetails(o.Items[i].Garment)
	}
	return strings.Join(names, ", ")
}

func nameWithDetails(g wardrobe.Garment) string {
	if more := details(g); more != "" {
		return g.Name + " (" + more + ")"
	}
	return g.Name
}
