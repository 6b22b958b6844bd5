package app

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"

	"wardrobe/internal/config"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// restoreHousehold changes nothing until all of the backup has been checked. After that each closet
// is restored whole or not at all, and those that the backup does not hold are left alone.
func (a *App) restoreHousehold(ctx context.Context, backup *store.Unpacked, how config.Restoring) (all Restored, _ error) {
	if err := a.CheckHousehold(); err != nil {
		return all, err
	}
	settings, err := settingsIn(backup, store.HouseholdFile)
	if err != nil {
		return all, err
	}
	closets, err := a.closetsToRestore(ctx, backup, how.Replace)
	if err != nil {
		return all, err
	}
	if how.Replace {
		if err := a.source.KeepBeforeRestore(); err != nil {
			return all, err
		}
	}
	all.Household = true
	for i, name := range backup.Closets() {
		restored, err := closets[i].restoreFrom(ctx, backup.Within(store.ClosetsFolder, name), how.Replace)
		if err != nil {
			return all, wardrobe.Wrap(err, "backup.stopped_at", "closet", name, "restored", backup.Closets()[:i])
		}
		all.add(restored.within(restored.Closet))
		all.Closets = append(all.Closets, restored)
	}
	if err := a.restoreMeasurements(ctx, backup, how.Replace); err != nil {
		return all, err
	}
	missing, err := a.source.Restore(settings, how)
	all.add(Archived{LeftOut: missing})
	return all, errors.Join(err, a.source.RestoreIDs(settings, backup.Closets()), a.Reload())
}

// settingsIn returns no settings if the backup has no such file.
func settingsIn(backup *store.Unpacked, name string) (config.Portable, error) {
	if !backup.Has(name) {
		return config.Portable{}, nil
	}
	content, err := os.ReadFile(backup.Path(name))
	if err != nil {
		return config.Portable{}, err
	}
	settings, err := config.ParsePortable(content)
	if err != nil {
		return settings, wardrobe.Unreadable.Err("store.backup_damaged", "cause", err)
	}
	return settings, nil
}

// closetsToRestore returns the closet for each of the backup's. Without replace, it refuses
// if any of them has data, or if a measurement would be overwritten.
func (a *App) closetsToRestore(ctx context.Context, backup *store.Unpacked, replace bool) (closets []*Closet, _ error) {
	var filled []string
	for _, name := range backup.Closets() {
		c, err := a.Closet(name)
		if err != nil {
			return nil, wardrobe.Unreadable.Err("store.backup_unusable", "cause", err)
		}
		if _, err := settingsIn(backup.Within(store.ClosetsFolder, name), store.SettingsFile); err != nil {
			return nil, err
		}
		if has, err := c.hasData(ctx); err != nil {
			return nil, err
		} else if has {
			filled = append(filled, c.name)
		}
		closets = append(closets, c)
	}
	if !replace && len(filled)+len(a.clashingMeasurements(backup)) > 0 {
		return nil, wardrobe.Conflict.Err("backup.household_has_data", "closets", filled)
	}
	return closets, nil
}

// clashingMeasurements returns the paths of the files that the backup holds with other content.
func (a *App) clashingMeasurements(backup *store.Unpacked) (paths []string) {
	measurements := backup.Within(store.MeasurementsFolder)
	for _, name := range measurements.Names() {
		path := filepath.Join(a.MeasurementsDir(), filepath.FromSlash(name))
		if here, err := os.ReadFile(path); err == nil {
			if there, _ := os.ReadFile(measurements.Path(name)); !bytes.Equal(here, there) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// restoreMeasurements keeps each file that it replaces, since it was paid for.
func (a *App) restoreMeasurements(ctx context.Context, backup *store.Unpacked, replace bool) error {
	for _, path := range a.clashingMeasurements(backup) {
		if err := os.Rename(path, path+".before-restore"); err != nil {
			return err
		}
	}
	measurements := backup.Within(store.MeasurementsFolder)
	for _, name := range measurements.Names() {
		if err := measurements.Place(name, a.MeasurementsDir()); err != nil {
			return err
		}
	}
	ledger := backup.Within(store.LedgerFolder)
	if !ledger.HasCloset() {
		return nil
	}
	s, err := a.meterStore(ctx)
	if err != nil {
		return err
	}
	if err := s.Restore(ctx, a.meterDir(), ledger, replace); !errors.Is(err, ErrHasData) {
		return err
	}
	return nil
}
