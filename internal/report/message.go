package report

import (
	"strings"

	"wardrobe/internal/wardrobe"
)

// Message returns the first outfit of a finished run as plain text for a phone.
// The clothes come first, since a locked screen shows only a few lines.
func Message(r wardrobe.Report, units wardrobe.Units) (title, text string) {
	outfit := r.Outfits[0]
	lines := append([]string{garmentNames(outfit), "", outfit.Rationale}, ownWarnings(outfit)...)
	lines = append(append(lines, headsUp(r)...), r.Forecast.Notes...)
	if credit := r.Forecast.Credit; credit != nil {
		lines = append(lines, credit.Text)
	}
	title = r.Date.Format("Monday") + ", " + r.Occasion + ": " + r.Forecast.Summary(units)
	return wardrobe.Printable(title), wardrobe.Printable(strings.Join(lines, "\n"))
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
