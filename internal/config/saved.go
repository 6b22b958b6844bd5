package config

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"wardrobe/internal/durable"
	"wardrobe/internal/textfile"
	"wardrobe/internal/wardrobe"
)

const fileName = "settings.json"

// savedFile is settings.json. Values keeps names that this version does not
// know, so that an older binary does not lose a newer one's settings.
type savedFile struct {
	Home   *wardrobe.Place   `json:"home"`
	Values map[string]string `json:"values"`
}

func (f savedFile) text(name string) string {
	switch {
	case name != Home:
		return f.Values[name]
	case f.Home != nil:
		return f.Home.Name
	}
	return ""
}

// implied returns the default of a setting whose default depends on what is saved.
func (f savedFile) implied(name string) string {
	switch {
	case name != "units":
		return ""
	case f.Home != nil && f.Home.Country == "US":
		return string(wardrobe.US)
	}
	return string(wardrobe.Metric)
}

func readSaved(data string) (savedFile, error) {
	var saved savedFile
	path := filepath.Join(data, fileName)
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return saved, nil
	}
	if err != nil {
		return saved, wardrobe.Wrap(err, "settings.cannot_use_folder", "folder", data)
	}
	err = json.Unmarshal(textfile.Decode(content), &saved)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = wardrobe.Internal.Err("settings.misplaced_json", "type", wrong.Value, "path", wrong.Field)
	}
	if err != nil {
		return saved, wardrobe.Unreadable.Err("settings.damaged", "path", path, "cause", err)
	}
	return saved, nil
}

// Canonical returns the name of the setting that a person means by a name in
// any case, with dashes or underscores, or by its environment variable.
func Canonical(name string) (string, error) {
	d, err := find(name)
	return d.name, err
}

func find(name string) (setting, error) {
	plain := strings.ReplaceAll(name, "-", "_")
	for _, d := range declared() {
		if strings.EqualFold(plain, d.name) || d.env != "" && strings.EqualFold(plain, d.env) {
			return d, nil
		}
	}
	return setting{}, wardrobe.Invalid.Err("settings.unknown", "name", name)
}

// Save checks a value and saves it. An empty one removes what was saved. It
// works even while another saved value is wrong, so that it can be mended.
func (src Source) Save(name, value string) error {
	return src.SaveAll(map[string]string{name: value})
}

// SaveAll is Save for several values, by name. It saves all of them or none.
func (src Source) SaveAll(values map[string]string) error {
	checked := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		d, err := find(name)
		if err != nil {
			return err
		}
		checked[d.name] = strings.TrimSpace(values[name])
		if err := d.check(&Settings{}, Value{Value: checked[d.name]}); err != nil {
			return err
		}
	}
	return src.update(func(saved *savedFile) {
		for name, value := range checked {
			delete(saved.Values, name)
			if value != "" {
				saved.Values[name] = value
			}
		}
	})
}

// SaveHome saves the home, or removes it if place is nil.
func (src Source) SaveHome(place *wardrobe.Place) error {
	return src.update(func(saved *savedFile) { saved.Home = place })
}

func (src Source) update(change func(*savedFile)) error {
	data, err := src.dataFolder()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(data.Value, 0o700); err != nil {
		return wardrobe.Wrap(durable.Plainly(err), "settings.cannot_make_folder")
	}
	lock := flock.New(filepath.Join(data.Value, "settings.lock"))
	if err := lock.Lock(); err != nil {
		return wardrobe.Wrap(durable.Plainly(err), "settings.cannot_save")
	}
	defer lock.Close()
	saved, err := readSaved(data.Value)
	if err != nil {
		return err
	}
	if saved.Values == nil {
		saved.Values = map[string]string{}
	}
	change(&saved)
	return writeSaved(filepath.Join(data.Value, fileName), saved)
}

func (src Source) read() (savedFile, error) {
	data, err := src.dataFolder()
	if err != nil {
		return savedFile{}, err
	}
	return readSaved(data.Value)
}

func writeSaved(path string, saved savedFile) error {
	content, err := json.MarshalIndent(saved, "", "  ")
	if err != nil {
		return err
	}
	return durable.WriteFile(path, append(content, '\n'))
}
