package app

import (
	"context"
	"strings"

	"wardrobe/internal/config"
	"wardrobe/internal/wardrobe"
)

// SaveSetting saves a setting, or removes it if value is empty: a closet's own if this is that
// closet's app, and otherwise the household's. A home is looked up first, and the note says
// which place was taken if the name fits several.
func (a *App) SaveSetting(ctx context.Context, name, value string) (note string, err error) {
	if name, err = config.Canonical(name); err != nil {
		return "", err
	}
	if name != config.Home {
		return "", a.SaveSettings(map[string]string{name: value})
	}
	var home *wardrobe.Place
	if strings.TrimSpace(value) != "" {
		found, err := a.weather().Locate(ctx, value)
		if err != nil {
			return "", err
		}
		home, note = &found.Place, found.Note
	}
	return note, a.save(func(source config.Source) error { return source.SaveHome(home) })
}

// SaveSettings saves several settings but the home, by name: all of them or none.
func (a *App) SaveSettings(values map[string]string) error {
	return a.save(func(source config.Source) error { return source.SaveAll(values) })
}

// save changes the settings that are this app's to change. A closet that gets some of its own exists from then on.
func (a *App) save(change func(config.Source) error) error {
	if err := a.CheckHousehold(); err != nil && a.closet == "" {
		return err
	}
	if err := change(a.source.Of(a.closet)); err != nil {
		return err
	}
	if err := a.Reload(); err != nil || a.Settings() == a.settings.Load() {
		return err
	}
	return a.closetNamed(a.closet).Create(context.Background())
}
