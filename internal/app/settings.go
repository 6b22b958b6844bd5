package app

import (
	"context"
	"strings"

	"wardrobe/internal/config"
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

// SaveSettings saves several settings but the home, by name: all of them or none.
func (a *App) SaveSettings(values map[string]string) error {
	if err := a.source.SaveAll(values); err != nil {
		return err
	}
	return a.Reload()
}

func (a *App) saveHome(ctx context.Context, query string) (note string, err error) {
	found, err := a.weather().Locate(ctx, query)
	if err != nil {
		return "", err
	}
	return found.Note, a.source.SaveHome(&found.Place)
}
