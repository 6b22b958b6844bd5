package app

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"path"
	"slices"

	"wardrobe/internal/config"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Archived says what a backup holds.
type Archived struct {
	Garments int `json:"garments"`
	// Files counts the picture files; a photo may have several.
	Files int `json:"files"`
	// LeftOut names the saved settings that are not in it, being secrets. After a restore, it names those still to be set.
	LeftOut wardrobe.List[string] `json:"left_out"`
}

func (a *Archived) add(more Archived) {
	a.Garments, a.Files = a.Garments+more.Garments, a.Files+more.Files
	a.LeftOut = append(a.LeftOut, more.LeftOut...)
	slices.Sort(a.LeftOut)
	a.LeftOut = slices.Compact(a.LeftOut)
}

// within names a closet's settings as they are told apart in a household: "sam/password".
func (a Archived) within(closet string) Archived {
	a.LeftOut = slices.Clone(a.LeftOut)
	for i, name := range a.LeftOut {
		a.LeftOut[i] = closet + "/" + name
	}
	return a
}

// ArchivedHousehold says what the backup of a household holds.
type ArchivedHousehold struct {
	Archived
	Closets wardrobe.List[string] `json:"closets"`
	// Measurements counts the files of evals, ratings and benchmarks.
	Measurements int `json:"measurements"`
}

// Backup writes the closet's database, photos and own settings as one zip archive. The closet
// may be in use meanwhile. One that does not exist is NotFound, and nothing is written.
func (c *Closet) Backup(ctx context.Context, w io.Writer) (Archived, error) {
	if !c.Exists() {
		return Archived{}, wardrobe.NotFound.Err("closet.nothing_to_back_up", "closet", c.name)
	}
	archive := store.NewArchive(w, c.app.now())
	saved, err := c.addTo(ctx, archive, "")
	if err != nil {
		return Archived{}, err
	}
	return saved, archive.Close()
}

func (c *Closet) addTo(ctx context.Context, archive *store.Archive, as string) (saved Archived, err error) {
	// Opening finishes a closet whose making was cut short. The archive does without it on a full disk.
	if _, err := c.open(ctx); err != nil && !errors.Is(err, wardrobe.ErrDiskFull) {
		return saved, err
	}
	own, err := c.app.source.Of(c.name).Portable()
	if err != nil {
		return saved, err
	}
	saved.LeftOut = own.LeftOut
	if saved.Garments, saved.Files, err = archive.AddCloset(ctx, c.Dir(), as); err != nil || own.IsEmpty() {
		return saved, err
	}
	return saved, addSettings(archive, path.Join(as, store.SettingsFile), own)
}

// BackupAll writes every closet, the saved settings but for secrets, and the measurements as one zip archive.
func (a *App) BackupAll(ctx context.Context, w io.Writer) (all ArchivedHousehold, err error) {
	if err := a.CheckHousehold(); err != nil {
		return all, err
	}
	closets, err := a.Closets()
	if err != nil {
		return all, err
	}
	settings, err := a.source.Portable()
	if err != nil {
		return all, err
	}
	archive := store.NewArchive(w, a.now())
	all.LeftOut = slices.Clone(settings.LeftOut)
	for _, c := range closets {
		saved, err := c.addTo(ctx, archive, path.Join(store.ClosetsFolder, c.name))
		if err != nil {
			return all, wardrobe.Wrap(err, "closet.about", "subject", c.name)
		}
		all.add(saved.within(c.name))
		all.Closets = append(all.Closets, c.name)
	}
	if all.Measurements, err = archive.AddMeasurements(ctx, a.MeasurementsDir()); err != nil {
		return all, err
	}
	if store.Exists(a.meterDir()) {
		if _, _, err := archive.AddCloset(ctx, a.meterDir(), store.LedgerFolder); err != nil {
			return all, err
		}
	}
	if err := addSettings(archive, store.HouseholdFile, settings); err != nil {
		return all, err
	}
	return all, archive.Close()
}

func addSettings(archive *store.Archive, name string, settings config.Portable) error {
	content, err := json.MarshalIndent(settings, "", "  ")
	if err != nil {
		return err
	}
	return archive.Add(name, bytes.NewReader(content))
}
