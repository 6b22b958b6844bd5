// Package config resolves the settings. A flag beats the environment, which
// beats what was saved, which beats the default. Those are the household's
// settings; a closet's own beat them in that closet.
package config

import (
	"cmp"
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/weather"
)

// Home names the setting that holds a place. It is saved with SaveHome.
const Home = "home"

// Source is where settings come from, besides the saved file.
type Source struct {
	// Data, Closet and Model are flags; empty when not given.
	Data, Closet, Model string
	NoModel             bool
	Getenv              func(string) string
	// own names the closet whose own settings are saved, or is empty for the household's.
	own string
}

// Settings are the values in force.
type Settings struct {
	Data   string
	Closet string
	// ClosetNamed is false when Closet is only the default.
	ClosetNamed bool
	// UsualCloset is Closet as it would be without a flag.
	UsualCloset string
	// Home is nil until one is saved.
	Home  *wardrobe.Place
	Units wardrobe.Units
	Hours weather.Hours
	// Unadorned says that the setting accessories is off.
	Unadorned bool
	Models    Models
	LLM       llm.Config
	// The weather addresses are empty for the real services.
	WeatherURL, GeocodeURL, WeatherFallbackURL string
	// HubURL is where the pretrained models are downloaded from, or empty for the Hugging Face Hub.
	HubURL string
	// Contact goes to the weather providers in the User-Agent header.
	Contact             string
	Password, PublicURL string
	Notify              Notify
	// Values lists every setting for display, with secrets masked.
	Values []Value
	// PasswordHashes has the hash of each closet's own password, by the closet's name.
	PasswordHashes map[string]string

	// closets has the settings of those closets that have any of their own.
	closets map[string]*Settings
	// ids and formerNames are those of savedFile.
	ids, formerNames map[string]string
}

// Models names the model of each agent. Empty means the built-in agent.
type Models struct {
	Stylist, Vision, Weather, Judge string
}

// Names returns each model that is named, once, in order.
func (m Models) Names() []string {
	names := slices.DeleteFunc([]string{m.Stylist, m.Vision, m.Weather, m.Judge}, func(name string) bool { return name == "" })
	slices.Sort(names)
	return slices.Compact(names)
}

// Notify says where the day's outfit is sent, and when.
type Notify struct {
	// TextOnly says that the setting notify_picture is off.
	TextOnly bool
	// Ntfy and Webhook are addresses. They are secrets: whoever knows one can read or write there.
	Ntfy, Webhook string
	NtfyToken     string
	// At is the server's time to send, like "07:30", or empty for never.
	At string
}

// Where a value comes from, the strongest first.
const (
	FromCloset      = "closet"
	FromFlag        = "flag"
	FromEnvironment = "environment"
	FromSaved       = "saved"
	FromDefault     = "default"
)

// Value is one setting as it is shown.
type Value struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	// From is FromCloset, FromFlag, FromEnvironment, FromSaved or FromDefault.
	From string `json:"from"`
	Env  string `json:"env"`
}

// Help says what the setting means.
func (v Value) Help() string { return words.Text("settings.help_" + v.Name) }

// MarshalJSON implements json.Marshaler. It adds "help".
func (v Value) MarshalJSON() ([]byte, error) {
	type fields Value
	return json.Marshal(struct {
		fields
		Help string `json:"help"`
	}{fields(v), v.Help()})
}

// Load resolves and checks every setting.
func (src Source) Load() (*Settings, error) {
	data, err := src.dataFolder()
	if err != nil {
		return nil, err
	}
	saved, err := readSaved(data.Value)
	if err != nil {
		return nil, err
	}
	household, err := src.settings(data, saved, layer{})
	if err != nil {
		return nil, err
	}
	household.PasswordHashes, household.closets = map[string]string{}, map[string]*Settings{}
	for name, own := range saved.Closets {
		if own.PasswordHash != "" {
			household.PasswordHashes[name] = own.PasswordHash
		}
		if household.closets[name], err = src.settings(data, saved, own.layer); err != nil {
			return nil, wardrobe.Wrap(err, "closet.about", "subject", name)
		}
	}
	return household, nil
}

// settings resolves the settings of a closet that has these of its own.
func (src Source) settings(data Value, saved savedFile, own layer) (*Settings, error) {
	s := &Settings{Data: data.Value, Home: cmp.Or(own.Home, saved.Home), Values: []Value{data}, ids: saved.IDs, formerNames: saved.FormerNames}
	for _, d := range declared() {
		v := src.resolve(d, saved.layer, own)
		if err := d.check(s, v); err != nil {
			return nil, err
		}
		if d.name == "closet" {
			s.ClosetNamed = v.From != FromDefault
			s.UsualCloset = v.first("", src.Getenv(d.env), saved.text(d.name), d.fallback).Value
		}
		s.Values = append(s.Values, d.masked(v))
	}
	s.Models = s.Models.resolved(src.NoModel)
	return s, nil
}

func (src Source) resolve(d setting, saved, own layer) Value {
	v := Value{Name: d.name, Env: d.env}
	if own.overrides(d) {
		v.Value, v.From = own.text(d.name), FromCloset
		return v
	}
	flags := map[string]string{"closet": src.Closet, "model": src.Model}
	return v.first(flags[d.name], src.Getenv(d.env), saved.text(d.name), cmp.Or(d.fallback, implied(d.name, cmp.Or(own.Home, saved.Home))))
}

// first gives v the first of its candidates that is not blank.
func (v Value) first(flag, env, saved, fallback string) Value {
	for _, c := range []struct{ text, from string }{{flag, FromFlag}, {env, FromEnvironment}, {saved, FromSaved}, {fallback, FromDefault}} {
		v.Value, v.From = strings.TrimSpace(c.text), c.from
		if v.Value != "" {
			break
		}
	}
	return v
}

func (d setting) check(s *Settings, v Value) error {
	if v.Value == "" {
		return nil
	}
	err := d.read(s, v.Value)
	if err == nil {
		return nil
	}
	return wardrobe.WithField(d.name, wardrobe.Invalid.Err("settings.wrong", "name", d.name, "env", d.env, "from", v.From, "cause", err))
}

func (d setting) masked(v Value) Value {
	if d.secret && v.Value != "" {
		v.Value = "********"
	} else if u, err := url.Parse(v.Value); err == nil && u.User != nil {
		u.User = url.User("hidden")
		v.Value = u.String()
	}
	return v
}

func (m Models) resolved(allOff bool) Models {
	if allOff {
		return Models{}
	}
	pick := func(own string) string {
		if name := cmp.Or(own, m.Stylist); !strings.EqualFold(name, "none") {
			return name
		}
		return ""
	}
	return Models{Stylist: pick(""), Vision: pick(m.Vision), Weather: pick(m.Weather), Judge: pick(m.Judge)}
}

func (src Source) dataFolder() (Value, error) {
	v := Value{Name: "data", Env: "WARDROBE_DATA"}
	v = v.first(src.Data, src.Getenv(v.Env), "", src.userDataFolder())
	if v.Value == "" {
		return v, wardrobe.Invalid.Err("settings.no_home_folder")
	}
	var err error
	v.Value, err = filepath.Abs(v.Value)
	return v, err
}

// userDataFolder returns the system's per-user place for data, or "" if there is none.
func (src Source) userDataFolder() string {
	var base string
	switch xdg, home := src.Getenv("XDG_DATA_HOME"), src.Getenv("HOME"); {
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		base, _ = os.UserConfigDir()
	case filepath.IsAbs(xdg):
		base = xdg
	case home != "":
		base = filepath.Join(home, ".local", "share")
	}
	if base == "" {
		return ""
	}
	return filepath.Join(base, "wardrobe")
}
