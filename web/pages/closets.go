package pages

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/words"
	"wardrobe/web/httpstatus"
)

const (
	// closetCookie has the id of the closet that a device opens first.
	closetCookie     = "wardrobe_closet"
	closetCookieLife = 400 * 24 * time.Hour
)

func (s *site) registerClosets() {
	s.handle("GET /settings/closet", forHousehold(openCloset))
	s.handle("POST /settings/closet/new", forHousehold(openCloset))
	s.handle("POST /settings/closet", rememberCloset)
	s.handle("POST /settings/closet/rename", forHousehold(withForm(renameCloset)))
	s.handle("POST /settings/closet/password", forHousehold(withForm(setClosetPassword)))
	s.handle("POST /settings/closet/delete", forHousehold(withForm(deleteCloset)))
}

// redirectToClosetName redirects a GET whose address has the closet's former name, or another spelling of its name,
// and reports whether it did. A form that is posted to such an address is served there.
func (v *visit) redirectToClosetName() bool {
	if name := v.r.PathValue("closet"); name == "" || name == v.closet.Name() || v.r.Method != http.MethodGet {
		return false
	}
	_, rest, _ := strings.Cut(strings.TrimPrefix(v.r.URL.RequestURI(), "/c/"), "/")
	http.Redirect(v.w, v.r, link(v.ctx, "/"+rest), http.StatusFound)
	return true
}

// rememberedCloset returns the closet that this device chose, or nil.
func (v *visit) rememberedCloset() *app.Closet {
	cookie, err := v.r.Cookie(closetCookie)
	if err != nil {
		return nil
	}
	id, _ := url.QueryUnescape(cookie.Value) // a wrong one names no closet
	if closet, err := v.app.Closet(v.app.Settings().ClosetName(id)); err == nil && closet.Exists() {
		return closet
	}
	return nil
}

// firstCloset returns the closet that the site opens with: the only one that the
// visitor's password opens, the one that this device chose, or the household's usual one.
func (v *visit) firstCloset() *app.Closet {
	name := v.app.Settings().Closet
	if v.app.Confined() {
		name = v.app.ClosetName()
	}
	usual, _ := v.app.Closet(name) // checked when it was saved
	return cmp.Or(v.rememberedCloset(), usual)
}

// ownCloset names the closet that the banner links to.
func (v *visit) ownCloset() string {
	if name := v.firstCloset().Name(); name != app.SampleCloset || v.app.Confined() {
		return name
	}
	return "default"
}

// closetNames returns the closets that the visitor can open, without the sample.
func (v *visit) closetNames() []string {
	closets, _ := v.app.Closets() // the list is only for switching
	names := []string{v.ownCloset(), v.closet.Name()}
	for _, c := range closets {
		names = append(names, c.Name())
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == app.SampleCloset })
}

// sharesHousehold reports whether there is anyone else's closet, so that it matters whose a setting is.
func (v *visit) sharesHousehold() bool { return v.app.Confined() || len(v.closetNames()) > 1 }

// openCloset redirects to a closet by name. A POST also makes it, so that it can be given a password at once.
func openCloset(v *visit) error {
	closet, err := v.app.Closet(strings.TrimSpace(v.r.FormValue("name")))
	if err != nil {
		return v.refuseClosetField("name", v.r.FormValue("name"), err)
	}
	if closet.Exists() {
		v.setFlash(flash{Message: words.Text("closets.exists", "closet", closet.Name())})
	} else if v.r.Method == http.MethodPost {
		if err := closet.Create(v.ctx); err != nil {
			return err
		}
	}
	http.Redirect(v.w, v.r, closetLink(closet.Name(), "/"), http.StatusSeeOther)
	return nil
}

func rememberCloset(v *visit) error {
	if err := v.closet.Create(v.ctx); err != nil {
		return err
	}
	v.setCookie(closetCookie, url.QueryEscape(v.closet.ID()), closetCookieLife)
	return v.done(v.back("/settings"), words.Text("closets.remembered", "closet", v.closet.Name()))
}

func renameCloset(v *visit, f *form) error {
	renamed, err := v.closet.Rename(f.Get("new_name"))
	if err != nil {
		return v.refuseClosetField("new_name", f.Get("new_name"), err)
	}
	message := words.Text("closets.renamed", "from", v.closet.Name(), "to", renamed.Name())
	v.closet = renamed
	return v.done("/settings", message)
}

func setClosetPassword(v *visit, f *form) error {
	password, message := f.Get("password"), words.Text("closets.password_set", "closet", v.closet.Name())
	if f.Has("remove") {
		password, message = "", words.Text("closets.password_removed", "closet", v.closet.Name())
	} else if strings.TrimSpace(password) == "" {
		return v.refuseClosetField("password", "", wrongField("password", "closets.no_password_given"))
	}
	if err := v.closet.SetPassword(password); err != nil {
		return v.refuseClosetField("password", "", err)
	}
	return v.done("/settings", message)
}

func deleteCloset(v *visit, f *form) error {
	if !strings.EqualFold(strings.TrimSpace(f.Get("confirm")), v.closet.Name()) {
		return v.refuseClosetField("confirm", f.Get("confirm"), wrongField("confirm", "closets.not_confirmed"))
	}
	if _, err := v.closet.Discard(v.ctx, true); err != nil {
		return v.refuseClosetField("confirm", f.Get("confirm"), err)
	}
	message := words.Text("closets.deleted_page", "closet", v.closet.Name())
	v.closet = v.firstCloset()
	return v.done("/settings", message)
}

// refuseClosetField shows Settings again, with the refusal beside one control of its closets.
func (v *visit) refuseClosetField(name, typed string, err error) error {
	if !isRefusal(err) {
		return err
	}
	f := v.settingsForm()
	f.Set(name, typed)
	f.Errors[name] = v.sentence(err)
	return v.showSettings(httpstatus.Of(err), f)
}
