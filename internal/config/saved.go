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

// savedFile is settings.json.
type savedFile struct {
	layer
	// Closets has what is each closet's own, by its name.
	Closets map[string]closetFile `json:"closets,omitempty"`
	// IDs has the id that goes with a closet's name, where that is not the name itself.
	IDs map[string]string `json:"ids,omitempty"`
	// FormerNames has, by a name that a closet had before it was renamed, that closet's id.
	FormerNames map[string]string `json:"former_names,omitempty"`
}

// layer is the settings of the household or of one closet. Values keeps names that
// this version does not know, so that an older binary does not lose a newer one's settings.
type layer struct {
	Home   *wardrobe.Place   `json:"home"`
	Values map[string]string `json:"values"`
}

func (l layer) text(name string) string {
	switch {
	case name != Home:
		return l.Values[name]
	case l.Home != nil:
		return l.Home.Name
	}
	return ""
}

// implied returns the default of a setting whose default depends on the home.
func implied(name string, home *wardrobe.Place) string {
	switch {
	case name != "units":
		return ""
	case home != nil && home.Country == "US":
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
		field := strings.ReplaceAll(wrong.Field, "layer.", "") // the embedded struct is no part of the file
		err = wardrobe.Internal.Err("settings.misplaced_json", "type", wrong.Value, "path", field)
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
		if src.own != "" && !d.personal {
			return wardrobe.Invalid.Err("settings.not_personal", "name", d.name, "names", PersonalNames())
		}
		checked[d.name] = strings.TrimSpace(values[name])
		if err := d.check(&Settings{}, Value{Value: checked[d.name]}); err != nil {
			return err
		}
	}
	return src.updateLayer(func(saved *layer) {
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
	return src.updateLayer(func(saved *layer) { saved.Home = place })
}

// updateLayer changes the settings that src saves: a closet's own, or the household's.
func (src Source) updateLayer(change func(*layer)) error {
	return src.update(func(saved *savedFile) {
		if src.own == "" {
			change(&saved.layer)
			return
		}
		own := saved.Closets[src.own]
		own.Values = orEmpty(own.Values)
		change(&own.layer)
		saved.Closets[src.own] = own
	})
}

func orEmpty[V any](m map[string]V) map[string]V {
	if m == nil {
		return map[string]V{}
	}
	return m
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
	saved.Values, saved.Closets = orEmpty(saved.Values), orEmpty(saved.Closets)
	saved.IDs, saved.FormerNames = orEmpty(saved.IDs), orEmpty(saved.FormerNames)
	change(&saved)
	maps.DeleteFunc(saved.Closets, func(_ string, c closetFile) bool { return c.Home == nil && len(c.Values) == 0 && c.PasswordHash == "" })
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
