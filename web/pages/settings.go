package pages

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"wardrobe/internal/words"
)

func (s *site) registerSettings() {
	s.handle("GET /settings", func(v *visit) error { return v.showSettings(http.StatusOK, v.settingsForm()) })
	s.handle("POST /settings", withForm(saveSettings))
	s.handle("GET /settings/closet", openCloset)
	s.handle("POST /settings/closet", makeOwnCloset)
}

// editableSettings are those that a page may change. Models and the addresses
// and keys of services are not: they decide where the closet is sent. The daily
// message's own addresses are the exception, and are saved by its page.
func editableSettings() []string { return []string{"hours", "accessories", "units", "home"} }

func (v *visit) setting(name string) (value, from string) {
	for _, s := range v.app.Settings().Values {
		if s.Name == name {
			return s.Value, s.From
		}
	}
	return "", ""
}

// settingsForm holds the settings in force. Units that only follow the home are blank.
func (v *visit) settingsForm() *form {
	f := newForm(nil)
	for _, name := range editableSettings() {
		value, _ := v.setting(name)
		f.Set(name, value)
	}
	f.Set("accessories", strings.ToLower(f.Get("accessories")))
	if _, from := v.setting("units"); from == "default" {
		f.Set("units", "")
	}
	return f
}

func (v *visit) showSettings(status int, f *form) error {
	closets, err := v.app.Closets()
	if err != nil {
		return err
	}
	names := []string{v.ownCloset(), v.closet.Name()}
	for _, c := range closets {
		names = append(names, c.Name())
	}
	slices.Sort(names)
	return v.showStatus(status, words.Text("label.page_settings"), settingsPage(f, slices.Compact(names)))
}

// saveSettings saves the fields that were sent and changed. One that is refused does not stop the rest.
func saveSettings(v *visit, sent *form) error {
	f, message := v.settingsForm(), words.Text("flash.saved")
	for _, name := range editableSettings() {
		if !sent.Has(name) || sent.Get(name) == f.Get(name) {
			continue
		}
		f.Set(name, sent.Get(name))
		note, err := v.app.SaveSetting(v.ctx, name, sent.Get(name))
		switch home := v.app.Settings().Home; {
		case isRefusal(err):
			f.Errors[name] = v.sentence(err)
		case err != nil:
			return err
		case name == "home" && home != nil:
			message = asSentence(cmp.Or(note, words.Text("flash.home", "place", home.Name)))
		}
	}
	if len(f.Errors) > 0 {
		f.Problem = words.Text("form.not_saved")
		f.Set("back", v.back("/settings"))
		return v.showSettings(http.StatusBadRequest, f)
	}
	return v.done(v.back("/settings"), message)
}

// openCloset redirects to a closet by name. It is made when something is first added to it.
func openCloset(v *visit) error {
	name := strings.TrimSpace(v.r.FormValue("name"))
	if _, err := v.app.Closet(name); err != nil {
		f := v.settingsForm()
		f.Set("name", v.r.FormValue("name"))
		f.Errors["name"] = v.sentence(err)
		return v.showSettings(http.StatusBadRequest, f)
	}
	http.Redirect(v.w, v.r, closetLink(name, "/"), http.StatusSeeOther)
	return nil
}

func makeOwnCloset(v *visit) error {
	if _, err := v.app.SaveSetting(v.ctx, "closet", v.closet.Name()); err != nil {
		return err
	}
	return v.done("/settings", words.Text("flash.own_closet"))
}

// mayChooseCloset is false where a flag or the environment would overrule the choice.
func (v *visit) mayChooseCloset() bool {
	_, from := v.setting("closet")
	return v.closet.Name() != v.app.Settings().Closet && (from == "saved" || from == "default")
}

// modelUse is an agent, and the model that does its work, if any.
type modelUse struct{ agent, model string }

func (v *visit) modelUses() []modelUse {
	m := v.app.Settings().Models
	return []modelUse{{"stylist", m.Stylist}, {"weather", m.Weather}, {"vision", m.Vision}, {"judge", m.Judge}}
}

// modelHost names the server that models are called on, without any credentials.
func modelHost(baseURL string) string {
	if u, err := url.Parse(baseURL); err == nil && u.Host != "" {
		return u.Host
	}
	return words.Text("page.default_model_host")
}
