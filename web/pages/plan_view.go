package pages

import (
	"cmp"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// planView is a plan as it is shown.
type planView struct {
	*wardrobe.Plan
	// today is empty in a file, which may be read on any day.
	today wardrobe.Date
}

func (p planView) path() string { return planPagesOf(p.Kind).path + "/" + p.ID }

func (p planView) title() string { return planTitle(p.Summary()) }

func planTitle(p wardrobe.PlanSummary) string {
	switch {
	case p.Kind == wardrobe.Trip:
		return cmp.Or(town(p.Place), words.Text("page.trip"))
	case p.Last.DaysSince(p.First) >= daysInWeek:
		return words.Text("page.long_plan")
	}
	return words.Text("page.week")
}

// region is the rest of a trip's place, which tells one London from another.
func (p planView) region() string {
	place := p.Summary().Place
	if region, ok := strings.CutPrefix(place, town(place)+", "); ok && p.Kind == wardrobe.Trip {
		return region
	}
	return ""
}

// daysOverAndAhead splits the days before today. In a file, all are ahead.
func (p planView) daysOverAndAhead() (over, ahead []wardrobe.PlanDay) {
	i, _ := slices.BinarySearchFunc(p.Days, p.today, func(d wardrobe.PlanDay, today wardrobe.Date) int { return cmp.Compare(d.Date, today) })
	return p.Days[:i], p.Days[i:]
}

func planDates(s wardrobe.PlanSummary) string {
	code := "page.dates"
	switch {
	case s.First == s.Last:
		code = "page.one_date"
	case s.First.Format("2006-01") == s.Last.Format("2006-01"):
		code = "page.dates_in_month"
	}
	return words.Text(code, "first", s.First, "last", s.Last)
}

func planDayAnchor(date wardrobe.Date) string { return "day-" + string(date) }

func (p planView) dayName(date wardrobe.Date) string {
	if p.today == "" {
		return words.Text("page.weekday", "date", date)
	}
	return dayName(date, p.today)
}

// mayChange is true for a day that is not over, unless this is a file.
func (p planView) mayChange(d *wardrobe.PlanDay) bool { return p.today != "" && d.Date >= p.today }

// weatherSources says where the weather came from that no provider gave.
func (p planView) weatherSources() string {
	if f := &p.Days[0].Forecast; f.Source == "scenario" {
		return words.Text("page.made_up_weather")
	} else if f.Credit == nil && len(f.Notes) == 0 && f.Source != "" {
		return asSentence(forecastSource(f))
	}
	return ""
}

// temperatureBar places a day's range, in pixels, within that of the whole plan.
func (p planView) temperatureBar(f *wardrobe.Forecast) (y, height string) {
	const room, shortest = 34, 6
	low, high := f.LowC, f.HighC
	for i := range p.Days {
		low, high = min(low, p.Days[i].Forecast.LowC), max(high, p.Days[i].Forecast.HighC)
	}
	scale := room / max(high-low, 1)
	return pixels((high - f.HighC) * scale), pixels((f.HighC-f.LowC)*scale + shortest)
}

// wetIcon returns "" for a day that needs no cover.
func wetIcon(d *wardrobe.PlanDay) string {
	switch {
	case d.Forecast.Snow:
		return "snow"
	case d.Constraints.Waterproof:
		return "rain"
	case d.Constraints.Windproof:
		return "wind"
	}
	return ""
}

func packingProgress(p *wardrobe.Plan) string {
	all, packed := p.Pieces()
	if packed == all {
		return words.Text("page.all_packed")
	}
	return words.Text("page.packed", "packed", packed, "count", all)
}

// occasionsWith returns the usual occasions, and one of the person's own if it is not among them.
func occasionsWith(own string) []option { return optionsOf(withOccasions(own)) }
