package pages

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/words"
)

func (s *site) registerSettings() {
	s.handle("GET /settings", func(v *visit) error { return v.showSettings(http.StatusOK, v.settingsForm()) })
	s.handle("POST /settings", withForm(saveSettings))
	s.handle("POST /settings/follow", followHousehold)
}

// personalSettings are those of the page that can be a closet's own. Models and the addresses
// and keys of services are on no page: they decide where the closet is sent. The daily
// message's own addresses are the exception, and are saved by its page.
func personalSettings() []string { return []string{"hours", "accessories", "units", "home"} }

// The values of the field "for", which says whose settings a form shows and saves.
const forTheCloset, forTheHousehold = "closet", "household"

// settingsOwner returns the app whose settings this request shows or saves. Unless it says
// which, they are the closet's own as soon as there is anyone else whom they could upset.
func (v *visit) settingsOwner() *app.App {
	whose := cmp.Or(v.r.PostForm.Get("for"), v.r.URL.Query().Get("for"))
	switch {
	case v.app.Confined(), whose == forTheCloset:
		return v.app
	case whose == forTheHousehold, v.closet.Name() == app.SampleCloset, !v.sharesHousehold() && len(v.ownSettings()) == 0:
		return v.app.Household()
	}
	return v.app
}

// editableSettings are those that the page saves for an owner.
func editableSettings(owner *app.App) []string {
	if owner.ClosetName() == "" && owner.Settings().Value("contact").From != "environment" {
		return append(personalSettings(), "contact")
	}
	return personalSettings()
}

// settingsForm holds the owner's settings in force. Units that only follow the home are blank.
func (v *visit) settingsForm() *form {
	f, owner := newForm(url.Values{"for": {forTheCloset}}), v.settingsOwner()
	if owner.ClosetName() == "" {
		f.Set("for", forTheHousehold)
	}
	for _, name := range editableSettings(owner) {
		f.Set(name, owner.Settings().Value(name).Value)
	}
	f.Set("accessories", strings.ToLower(f.Get("accessories")))
	if owner.Settings().Value("units").From == "default" {
		f.Set("units", "")
	}
	return f
}

func (v *visit) showSettings(status int, f *form) error {
	return v.showStatus(status, words.Text("label.page_settings"), settingsPage(f))
}

func saveSettings(v *visit, sent *form) error {
	if sent.Get("for") == forTheHousehold && v.app.Confined() {
		return v.app.CheckHousehold()
	}
	f, message, err := v.applySettings(sent)
	if err != nil {
		return err
	} else if len(f.Errors) > 0 {
		f.Set("back", v.back(""))
		return v.showSettings(http.StatusBadRequest, f)
	}
	switch {
	case f.Get("for") == forTheCloset:
		return v.done(v.back("/settings"), strings.TrimSpace(message+" "+words.Text("closets.saved_for_closet")))
	case v.sharesHousehold():
		return v.done(v.back("/settings?for="+forTheHousehold), strings.TrimSpace(message+" "+words.Text("closets.saved_for_household")))
	}
	return v.done(v.back("/settings"), cmp.Or(message, words.Text("flash.saved")))
}

// applySettings saves the fields that were sent and changed. One that is refused does not
// stop the rest, and is marked in the form. The message, if any, says where home now is.
func (v *visit) applySettings(sent *form) (f *form, message string, err error) {
	f, owner := v.settingsForm(), v.settingsOwner()
	for _, name := range editableSettings(owner) {
		if !sent.Has(name) || sent.Get(name) == f.Get(name) {
			continue
		}
		f.Set(name, sent.Get(name))
		note, err := owner.SaveSetting(v.ctx, name, sent.Get(name))
		switch home := owner.Settings().Home; {
		case isRefusal(err):
			f.Errors[name] = v.sentence(err)
		case err != nil:
			return nil, "", err
		case name == "home" && home != nil:
			message = asSentence(cmp.Or(note, words.Text("flash.home", "place", home.Name)))
		}
	}
	if len(f.Errors) > 0 {
		f.Problem = words.Text("form.not_saved")
	}
	return f, message, nil
}

func followHousehold(v *visit) error {
	for _, name := range personalSettings() {
		if _, err := v.app.SaveSetting(v.ctx, name, ""); err != nil {
			return err
		}
	}
	return v.done("/settings", words.Text("closets.follows_household"))
}

// ownSettings names the settings of the page in which the closet does not follow the household.
func (v *visit) ownSettings() (names []string) {
	for _, name := range personalSettings() {
		if v.app.Settings().HasOwn(name) {
			names = append(names, name)
		}
	}
	return names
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
