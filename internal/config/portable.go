package config

import (
	"encoding/json"
	"maps"
	"net/url"
	"path/filepath"
	"slices"

	"wardrobe/internal/wardrobe"
)

// Portable is saved settings as a backup holds them: without secrets.
type Portable struct {
	Home   *wardrobe.Place   `json:"home"`
	Values map[string]string `json:"values"`
	// LeftOut names the settings that were saved and are not here.
	LeftOut wardrobe.List[string] `json:"left_out"`
}

// mayTravel reports whether a saved value holds no secret. One that this version does not know might.
func mayTravel(name, value string) bool {
	d, err := find(name)
	if err != nil || d.secret || d.name != name {
		return false
	}
	u, err := url.Parse(value)
	return err != nil || u.Host == "" || u.User == nil && u.RawQuery == ""
}

// Portable returns what is saved, for a backup.
func (src Source) Portable() (Portable, error) {
	saved, err := src.read()
	p := Portable{Home: saved.Home, Values: map[string]string{}}
	for _, name := range slices.Sorted(maps.Keys(saved.Values)) {
		if value := saved.Values[name]; mayTravel(name, value) {
			p.Values[name] = value
		} else {
			p.LeftOut = append(p.LeftOut, name)
		}
	}
	return p, err
}

// ParsePortable reads and checks the settings of a backup.
func ParsePortable(content []byte) (p Portable, err error) {
	if err := json.Unmarshal(content, &p); err != nil {
		return p, err
	}
	for name, value := range p.Values {
		if d, unknown := find(name); unknown == nil {
			if err := d.check(&Settings{}, Value{Value: value}); err != nil {
				return p, err
			}
		}
	}
	return p, nil
}

// Restoring says how far a backup's settings are taken.
type Restoring struct {
	// Replace makes the settings those of the backup. Without it, only those that are not saved are taken.
	Replace bool
	// Services also takes the models and the addresses of servers, which decide where a closet is sent.
	Services bool
}

func (how Restoring) covers(name, value string) bool {
	d, _ := find(name)
	return mayTravel(name, value) && (how.Services || d.personal || name == "closet" || name == "contact")
}

// Restore saves the settings of a backup, and returns the names of those that are now to be set
// by hand. It leaves saved secrets as they are. What it replaces is kept in settings-before-restore.json.
func (src Source) Restore(p Portable, how Restoring) (missing []string, err error) {
	if how.Replace {
		if err := src.keepBeforeRestore(); err != nil {
			return nil, err
		}
	}
	err = src.update(func(saved *savedFile) {
		if how.Replace {
			maps.DeleteFunc(saved.Values, func(name, value string) bool { return how.covers(name, value) && !slices.Contains(p.LeftOut, name) })
		}
		if how.Replace || saved.Home == nil {
			saved.Home = p.Home
		}
		for _, name := range slices.Concat(slices.Sorted(maps.Keys(p.Values)), p.LeftOut) {
			switch value, held := p.Values[name]; {
			case saved.Values[name] != "":
			case held && how.covers(name, value):
				saved.Values[name] = value
			default:
				missing = append(missing, name)
			}
		}
	})
	return missing, err
}

func (src Source) keepBeforeRestore() error {
	data, err := src.dataFolder()
	if err != nil {
		return err
	}
	saved, err := readSaved(data.Value)
	if err != nil {
		return err
	}
	return writeSaved(filepath.Join(data.Value, "settings-before-restore.json"), saved)
}
