package pages

import (
	"slices"
	"strings"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// monthView has every day of a month.
type monthView struct {
	days      []app.DayGlance
	today     wardrobe.Date
	weekStart time.Weekday
}

func showMonth(v *visit) error {
	view := monthView{today: v.app.Today(), weekStart: time.Monday}
	if v.units() == wardrobe.US {
		view.weekStart = time.Sunday
	}
	first, n, err := v.app.ParseMonth(strings.TrimSpace(v.r.FormValue("month")))
	if err != nil {
		return err
	}
	if view.days, err = v.closet.Glance(v.ctx, first, n); err != nil {
		return err
	}
	return v.show(words.Text("calendar.title"), monthPage(view))
}

func (m monthView) first() wardrobe.Date { return m.days[0].Date }

// blanks counts the cells before the first of the month.
func (m monthView) blanks() int {
	return int(m.first().At(0, time.UTC).Weekday()-m.weekStart+daysInWeek) % daysInWeek
}

func (m monthView) summary() string {
	worn := 0
	for _, day := range m.days {
		if day.Worn {
			worn++
		}
	}
	return words.Text("page.days_logged", "days", worn, "month", m.first())
}

func (m monthView) hasTrip() bool {
	return slices.ContainsFunc(m.days, func(d app.DayGlance) bool { return d.Away })
}

// weekStartsOn is the day on which the week opens when the view changes to it.
func (m monthView) weekStartsOn() wardrobe.Date {
	if m.first().Format(monthLayout) == m.today.Format(monthLayout) {
		return m.today
	}
	return m.first()
}

// dayThumbnails picks the garments that stand for a day where there is little room.
func dayThumbnails(garments []wardrobe.Garment) (shown []wardrobe.Garment) {
	for _, category := range []wardrobe.Category{wardrobe.Dress, wardrobe.Top, wardrobe.Bottom} {
		if i := slices.IndexFunc(garments, func(g wardrobe.Garment) bool { return g.Category == category }); i >= 0 {
			shown = append(shown, garments[i])
		}
	}
	if len(shown) == 0 {
		shown = garments
	}
	return shown[:min(len(shown), 2)]
}
