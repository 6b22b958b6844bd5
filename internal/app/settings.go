package app

import (
	"context"
	"strings"
	"time"

	"wardrobe/internal/config"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// SaveSetting saves a setting, or removes it if value is empty. A home is looked
// up first, and the note says which place was taken if the name fits several.
func (a *App) SaveSetting(ctx context.Context, name, value string) (note string, err error) {
	if name, err = config.Canonical(name); err != nil {
		return "", err
	}
	switch {
	case name != config.Home:
		err = a.source.Save(name, value)
	case strings.TrimSpace(value) == "":
		err = a.source.SaveHome(nil)
	default:
		note, err = a.saveHome(ctx, value)
	}
	if err != nil {
		return "", err
	}
	return note, a.Reload()
}

func (a *App) saveHome(ctx context.Context, query string) (note string, err error) {
	found, err := a.weather().Locate(ctx, query)
	if err != nil {
		return "", err
	}
	return found.Note, a.source.SaveHome(&found.Place)
}

// Today returns the date at the person's home, or by the machine's clock if
// the home's zone is not known.
func (a *App) Today() wardrobe.Date { return wardrobe.DateOf(a.now().In(a.homeZone())) }

// ParseDay reads a date, or "yesterday", "today" or "tomorrow" as they are at home.
func (a *App) ParseDay(text string) (wardrobe.Date, error) {
	if days, ok := map[string]int{"yesterday": -1, "today": 0, "tomorrow": 1}[strings.ToLower(text)]; ok {
		return a.Today().AddDays(days), nil
	}
	return wardrobe.ParseDate(text)
}

func (a *App) homeZone() *time.Location {
	if home := a.Settings().Home; home != nil && home.Zone != "" {
		if zone, err := weather.LoadZone(home.Zone); err == nil {
			return zone
		}
	}
	return time.Local
}
