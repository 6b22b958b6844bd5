package sheet

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// DropFutureDays takes out the purchases and wears that are dated after today, with a warning for each.
// A purchase's date is kept as a note.
func (s *Sheet) DropFutureDays(today wardrobe.Date) {
	for i := range s.Rows {
		row := &s.Rows[i]
		if at := slices.IndexFunc(row.worn, func(w Wearing) bool { return w.Date > today }); at >= 0 {
			s.Warnings = append(s.Warnings, NewProblem(row.Place, wardrobe.Msg("sheet.future_wear", "day", string(row.worn[at].Date))))
			row.worn = slices.DeleteFunc(row.worn, func(w Wearing) bool { return w.Date > today })
		}
		if row.Garment.Bought == nil || row.exported {
			continue
		}
		if err := wardrobe.CheckPastDay(wardrobe.FieldBought, *row.Garment.Bought, today); err != nil {
			s.Warnings = append(s.Warnings, NewProblem(row.Place, wardrobe.MessageOf(err)))
			noteBought(&row.Garment)
			for n := range row.pieces {
				noteBought(&row.pieces[n])
			}
		}
	}
}

func noteBought(g *wardrobe.Garment) {
	note := string(wardrobe.FieldBought) + ": " + g.Text(wardrobe.FieldBought)
	if notes := strings.TrimPrefix(g.Notes+"; "+note, "; "); readable(wardrobe.FieldNotes, notes) {
		g.Notes = notes
	}
	g.Bought, g.Stated = nil, except(g.Stated, wardrobe.FieldBought)
	g.Doubt(wardrobe.FieldBought)
}
