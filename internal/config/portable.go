package config

import (
	"cmp"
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
	// IDs is only in a household's. It ties its measurements to closets that were renamed.
	IDs map[string]string `json:"ids,omitempty"`
}

// IsEmpty reports whether there is nothing to restore or to tell.
func (p Portable) IsEmpty() bool { return p.Home == nil && len(p.Values)+len(p.LeftOut) == 0 }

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
	file, err := src.read()
	saved, p := file.layer, Portable{Values: map[string]string{}, IDs: file.IDs}
	if src.own != "" {
		saved, p.IDs = file.Closets[src.own].layer, nil
	}
	p.Home = saved.Home
	for _, name := range slices.Sorted(maps.Keys(saved.Values)) {
		// Without its own address, a closet's own time would send its outfit to the household's.
		strayTime := src.own != "" && name == "notify_at" && saved.hasAddress()
		if value := saved.Values[name]; mayTravel(name, value) && !strayTime {
			p.Values[name] = value
		} else {
			p.LeftOut = append(p.LeftOut, name)
		}
	}
	if file.Closets[src.own].PasswordHash != "" {
		p.LeftOut = append(p.LeftOut, "password")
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

func (src Source) restores(name, value string, how Restoring) bool {
	d, _ := find(name)
	return mayTravel(name, value) && (d.personal || src.own == "" && (how.Services || name == "closet" || name == "contact"))
}

// Restore saves the settings of a backup, and returns the names of those that are now to be set
// by hand. It leaves saved secrets as they are.
func (src Source) Restore(p Portable, how Restoring) (missing []string, err error) {
	before, err := src.read()
	if err != nil {
		return nil, err
	}
	err = src.updateLayer(func(saved *layer) {
		if how.Replace {
			maps.DeleteFunc(saved.Values, func(name, value string) bool {
				return src.restores(name, value, how) && !slices.Contains(p.LeftOut, name)
			})
		}
		if how.Replace || saved.Home == nil {
			saved.Home = p.Home
		}
		for _, name := range slices.Concat(slices.Sorted(maps.Keys(p.Values)), p.LeftOut) {
			switch value, held := p.Values[name]; {
			case saved.Values[name] != "", name == "password" && before.Closets[src.own].PasswordHash != "":
			case held && src.restores(name, value, how):
				saved.Values[name] = value
			default:
				missing = append(missing, name)
			}
		}
	})
	return missing, err
}

// RestoreIDs gives the closets of a household's backup the ids that they had.
func (src Source) RestoreIDs(p Portable, closets []string) error {
	return src.update(func(saved *savedFile) {
		for _, name := range closets {
			delete(saved.IDs, name)
		}
		for name, id := range p.IDs {
			saved.IDs[name] = cmp.Or(saved.IDs[name], id)
		}
	})
}

// KeepBeforeRestore copies all that is saved to settings-before-restore.json.
func (src Source) KeepBeforeRestore() error {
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
