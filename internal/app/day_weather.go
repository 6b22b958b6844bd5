package app

import (
	"context"
	"reflect"
	"strings"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// forecastReach is the most days ahead that a provider covers.
const forecastReach = 16

// awayPlace returns a place as a day stores it: empty for home.
func (a *App) awayPlace(place string) string {
	place = singleLine(place)
	if home := a.Settings().Home; home != nil && (strings.EqualFold(place, "home") || place == home.Name) {
		return ""
	}
	return place
}

// refreshWeather gives the chosen days the present forecast for their place and hours, and
// returns those for which it is a new one. A day that is over, or that no forecast covers,
// keeps the weather last known.
func (a *App) refreshWeather(ctx context.Context, days []wardrobe.Day, chosen func(*wardrobe.Day) bool) (changed []*wardrobe.Day) {
	type source struct{ place, zone, hours string }
	today, groups := a.Today(), map[source][]*wardrobe.Day{}
	for i := range days {
		if d := &days[i]; chosen(d) && !d.WeatherGiven && d.Date >= today && d.Date <= today.AddDays(forecastReach) {
			from := source{a.awayPlace(d.Place), d.Zone, d.Hours}
			groups[from] = append(groups[from], d)
		}
	}
	for from, group := range groups {
		first := group[0].Date
		w := When{Date: first, Place: from.place, Zone: from.zone, Hours: from.hours}
		outlooks, err := a.outlooks(ctx, w, group[len(group)-1].Date.DaysSince(first)+1)
		for _, d := range group {
			if err != nil || outlooks[d.Date.DaysSince(first)].Err != nil {
				a.markLastKnown(d)
				continue
			}
			now := &outlooks[d.Date.DaysSince(first)].Forecast
			if d.Weather == nil || d.Weather.Hours != now.Hours || !reflect.DeepEqual(shownFigures(d.Weather, wardrobe.US), shownFigures(now, wardrobe.US)) {
				changed = append(changed, d)
			}
			d.Weather = now
		}
	}
	return changed
}

// markLastKnown says of a provider's forecast that it could not be renewed.
func (a *App) markLastKnown(d *wardrobe.Day) {
	if d.Weather != nil && d.Weather.Credit != nil {
		d.Weather.Notes, d.Weather.NoteCodes = nil, nil
		a.Writer(words.CommandLine).AddNotes(d.Weather, wardrobe.Msg("calendar.last_known_weather"))
	}
}
