package report

import (
	"slices"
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
	if day.SecondOutfit == nil && wardrobe.SameGarments(day.Outfit.GarmentIDs(), suggested.GarmentIDs()) {
		return plannedFrom(day)
	}
	return plannedText(day, w) + words.Text("daily.or")
}

// PlannedAlone is Message for a day that has a planned outfit, and no forecast to suggest another by.
func PlannedAlone(day *wardrobe.CalendarDay, w words.Writer) (title, text string) {
	weather, note := words.Text("daily.no_forecast"), words.Text("daily.not_checked")
	if day.Forecast != nil {
		weather, note = w.Forecast(day.Forecast), words.Text("calendar.last_known_weather")
	}
	title = words.Text("daily.title", "date", day.Date, "occasion", day.Occasion, "weather", weather)
	return wardrobe.Printable(title), plannedText(day, w) + "\n\n" + note
}

func plannedFrom(day *wardrobe.CalendarDay) string {
	return words.Text("daily.planned", "away", day.Away, "place", day.Place)
}

func plannedText(day *wardrobe.CalendarDay, w words.Writer) string {
	planned := day.AsPlanDay()
	lines := append([]string{plannedFrom(day) + dayGarments(&planned)}, ownWarnings(planned.Outfit)...)
	if planned.SecondOutfit != nil {
		for _, f := range planned.SecondOutfit.Warnings {
			if !slices.Contains(lines, f.Message) {
				lines = append(lines, f.Message)
			}
		}
	}
	if bring := planned.Outfit.ToBring(); !bring.IsZero() {
		lines = append(lines, w.Say(bring))
	}
	return wardrobe.Printable(strings.Join(lines, "\n"))
}

// PlanSetAside returns what goes after the text of a Message that does not lead with the planned outfit, given what speaks against it.
func PlanSetAside(against []wardrobe.Finding) string {
	sentences := []string{words.Text("daily.plan_set_aside")}
	for _, f := range against {
		sentences = append(sentences, f.Message)
	}
	return "\n" + wardrobe.Printable(strings.Join(sentences, " "))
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
