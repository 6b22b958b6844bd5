package pages_test

import (
	"bytes"
	"errors"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wardrobe/internal/app"
	"wardrobe/internal/eval"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/browsertest"
	"wardrobe/web/pages"
	"wardrobe/web/webtest"
)

const householdPassword, samsPassword = "the household's", "sam's own"

// household returns a site with a password, where Sam has one too. All that is Zelda's has her name in it.
func household(t *testing.T) (site *webtest.Site, sam, zelda *app.Closet) {
	t.Helper()
	site = webtest.New(t, map[string]string{"WARDROBE_PASSWORD": householdPassword, "WARDROBE_CLOSET": "zelda"})
	sam, _ = site.App.Closet("sam")
	zelda, _ = site.App.Closet("zelda")
	_, err := site.App.SaveSetting(t.Context(), "home", "Leeds")
	for _, c := range []*app.Closet{sam, zelda} {
		for _, garment := range []string{"white shirt", "blue jeans", "black boots"} {
			_, failed := c.Add(t.Context(), wardrobe.Edits{wardrobe.FieldName: c.Name() + " " + garment})
			err = errors.Join(err, failed)
		}
		_, failed := c.Recommend(t.Context(), app.Request{Count: 1})
		err = errors.Join(err, failed)
	}
	if err := errors.Join(err, sam.SetPassword(samsPassword), zelda.App().SaveSettings(map[string]string{"webhook_url": site.Weather.URL + "/zelda"})); err != nil {
		t.Fatal(err)
	}
	return site, sam, zelda
}

// everyRoute returns the pages' table and the API's, as "METHOD /path".
func everyRoute(site *webtest.Site) []string {
	var document struct{ Paths map[string]map[string]any }
	site.Get("/api/v1/openapi.json").Want(http.StatusOK).Decode(&document)
	routes := pages.Routes(site.App)
	for path, methods := range document.Paths {
		for method := range methods {
			routes = append(routes, strings.ToUpper(method)+" "+path)
		}
	}
	slices.Sort(routes)
	return routes
}

var pathValue = regexp.MustCompile(`{[\w.]+}`)

// try sends a route every field by which a handler might be told of another closet.
func try(site *webtest.Site, route, closet, id string, fields url.Values) *webtest.Reply {
	method, path, _ := strings.Cut(route, " ")
	path = pathValue.ReplaceAllString(strings.NewReplacer("{closet}", closet, "{$}", "").Replace(path), id) + "?" + fields.Encode()
	if strings.HasPrefix(path, "/api/") {
		return site.SendJSON(method, path, "{}")
	}
	return site.Send(method, path, "application/x-www-form-urlencoded", strings.NewReader(fields.Encode()))
}

func TestAClosetsPasswordOpensThatClosetAndNothingElse(t *testing.T) {
	t.Parallel()
	site, sam, zelda := household(t)
	if _, err := (eval.Lab{App: zelda.App()}).Run(t.Context(), eval.Options{Closet: "zelda", Trials: 1, Samples: 1}); err != nil {
		t.Fatal(err)
	}
	others := func() []any {
		garments, _ := zelda.Garments(t.Context(), "")
		closets, _ := filepath.Glob(filepath.Join(site.App.Settings().Data, "closets", "*"))
		return []any{garments, closets, site.App.Settings().Values, site.App.Settings().PasswordHashes, zelda.App().Settings().Values}
	}
	before := others()
	site.Header.Set("Authorization", "Bearer "+samsPassword)
	open := []string{"GET /api/v1/closets", "GET /api/v1/openapi.json"}
	pointing := url.Values{
		"closet": {"zelda"}, "name": {"zelda"}, "new_name": {"mine"}, "for": {"household"}, "hours": {"1-2"}, "at": {"3:00"},
		"confirm": {"sam"}, "password": {"another"}, "all": {"true"},
	}
	for _, route := range everyRoute(site) {
		switch {
		case slices.Contains(open, route):
			try(site, route, "", "", nil).Want(http.StatusOK).Lacks("zelda")
			continue
		case !strings.Contains(route, "{closet}"):
			try(site, route, "", "g1", nil).Want(http.StatusForbidden)
			continue
		}
		try(site, route, "zelda", "g1", nil).Want(http.StatusForbidden).Lacks("zelda white")
		try(site, route, "new", "g1", nil).Want(http.StatusForbidden)
		try(site, route, "sam", "g1", pointing).Lacks("zelda white", "zelda blue", "/c/zelda", "closets/zelda")
		for _, id := range []string{"r1", "e1"} {
			if strings.HasPrefix(route, "GET ") {
				try(site, route, "sam", id, nil).Lacks("zelda")
			}
		}
		if diff := cmp.Diff(before, others()); diff != "" {
			t.Fatalf("%s changed what is not Sam's:\n%s", route, diff)
		}
	}
	site.Get("/c/sam/garments").Want(http.StatusOK)
	site.Get("/a-route-added-later").Want(http.StatusForbidden)
	for _, path := range []string{"/recognizer/install", "/recognizer/remove", "/start/sample"} {
		site.PostForm("/c/sam"+path, nil).Want(http.StatusForbidden)
	}
	var all bytes.Buffer
	if _, err := site.App.BackupAll(t.Context(), &all); err != nil {
		t.Fatal(err)
	}
	site.PostFiles("/api/v1/closets/"+sam.Name()+"/restore?replace=true", nil, webtest.File{Field: "file", Name: "a.zip", Content: all.Bytes()}).Want(http.StatusForbidden)
	if _, err := os.Stat(filepath.Join(zelda.Dir(), "before-restore.zip")); err == nil {
		t.Error("Sam restored Zelda's closet")
	}
}

func TestEveryRouteNeedsAPasswordAndTheHouseholdsOpensAll(t *testing.T) {
	t.Parallel()
	site, _, _ := household(t)
	site.Header.Set("Authorization", "Bearer "+householdPassword)
	routes := everyRoute(site)
	for _, route := range routes {
		if !strings.HasPrefix(route, "GET ") {
			continue
		}
		if status := try(site, route, "sam", "g1", nil).Status; status == http.StatusUnauthorized || status == http.StatusForbidden {
			t.Errorf("%s gave the household %d", route, status)
		}
	}
	site.Header = http.Header{"Sec-Fetch-Mode": {"cors"}}
	for _, route := range routes {
		try(site, route, "sam", "g1", nil).Want(http.StatusUnauthorized)
	}
}

func TestSettingsSayWhoseTheyAre(t *testing.T) {
	site, sam, zelda := household(t)
	site.Header.Set("Authorization", "Bearer "+householdPassword)
	wantHours := func(sams, zeldas string) {
		t.Helper()
		if a, b := sam.App().Settings().Hours.String(), zelda.App().Settings().Hours.String(); a != sams || b != zeldas {
			t.Errorf("Sam has %s and Zelda %s, want %s and %s", a, b, sams, zeldas)
		}
	}
	site.Get("/c/sam/settings").Want(200, "for sam only", "follows the household")
	site.PostForm("/c/sam/settings", url.Values{"hours": {"7-15"}}).Follow().Want(200, "Saved for this closet only", "its own hours")
	wantHours("7-15", "8-20")
	site.PostForm("/c/sam/settings", url.Values{"hours": {"9-17"}, "for": {"household"}}).Follow().Want(200, "Saved for the household", `value="9-17"`)
	wantHours("7-15", "9-17")
	site.PostForm("/c/sam/settings/follow", nil).Want(303)
	wantHours("9-17", "9-17")

	site.PostForm("/c/sam/message", url.Values{"ntfy": {site.Weather.URL + "/sam"}}).Follow().Want(200, "<strong>sam</strong> only")
	site.PostForm("/c/sam/message", url.Values{"picture": {"off"}}).Follow().Want(200, `value="off" checked`)
	if site.App.Settings().Notify.TextOnly || !sam.App().Settings().Notify.TextOnly {
		t.Error("turning off Sam's picture did not turn off only Sam's")
	}
	if site.App.Settings().Notify.Ntfy != "" || sam.App().Settings().Notify.Ntfy == "" {
		t.Error("Sam's topic became the household's")
	}
}

func TestEachDeviceRemembersItsOwnCloset(t *testing.T) {
	site, sam, _ := household(t)
	site.Header.Set("Authorization", "Bearer "+householdPassword)
	opens := func(want string) {
		t.Helper()
		if got := site.Get("/").Header.Get("Location"); got != want {
			t.Errorf("the site opens at %s, want %s", got, want)
		}
	}
	site.Get("/c/zelda/settings/closet?name=SAM").Follow().Want(200, "already a closet", "sam white shirt")
	opens("/c/zelda/")
	site.PostForm("/c/sam/settings/closet", nil).Want(303)
	opens("/c/sam/")
	site.PostForm("/c/sam/settings/closet/rename", url.Values{"new_name": {"Zelda"}}).Want(409, "already a closet")
	site.PostForm("/c/sam/settings/closet/rename", url.Values{"new_name": {"zoë"}}).Follow().Want(200, "Renamed")
	opens("/c/zo%C3%AB/")
	site.PostForm("/c/zoë/settings/closet/delete", url.Values{"confirm": {"zelda"}}).Want(400, "type its name")
	site.PostForm("/c/zoë/settings/closet/delete", url.Values{"confirm": {"Zoë"}}).Follow().Want(200, "Deleted")
	if opens("/c/zelda/"); sam.Exists() {
		t.Error("the old name is a closet again")
	}
	site.PostForm("/c/kim/settings/closet", nil).Want(303)
	site.ForgetCookies()
	opens("/c/zelda/")
}

func TestARenamedClosetAnswersAtItsOldAddressUntilAnotherTakesIt(t *testing.T) {
	t.Parallel()
	site, sam, _ := household(t)
	sammy, err := sam.Rename("sammy")
	if err == nil {
		_, err = sammy.Rename("samuel")
	}
	if err != nil {
		t.Fatal(err)
	}
	site.Header.Set("Authorization", "Bearer "+samsPassword)
	if got := site.Get("/c/sam/garments?category=top").Header.Get("Location"); got != "/c/samuel/garments?category=top" {
		t.Errorf("the old link leads to %q", got)
	}
	site.PostForm("/c/sam/log", url.Values{"garment": {"g1"}}).Follow().Want(200, "Logged for today")
	if sam.Exists() {
		t.Error("a form on an old page made a second closet")
	}
	site.Header.Set("Authorization", "Bearer "+householdPassword)
	site.PostForm("/c/zelda/settings/closet/new", url.Values{"name": {"sam"}}).Follow().Want(200, "Closet: sam<")
	site.Header.Set("Authorization", "Bearer "+samsPassword)
	site.Get("/c/sam/garments").Want(http.StatusForbidden, "Back to my closet")
}

func TestBrowserSharesAHousehold(t *testing.T) {
	t.Parallel()
	site, _, _ := household(t)
	b := browsertest.New(t, site.URL, browsertest.Screens()[0])
	signIn := func(password string) {
		b.Fill("#field-password", password)
		b.Follow(".login button")
	}
	b.Open("/c/sam/settings")
	signIn(householdPassword)
	b.Click("#closets details:has(#field-name) summary")
	b.Fill("#field-name", "../up")
	b.ExpectStatus(http.StatusBadRequest)
	b.Follow("#closets details[open] button")
	if !browsertest.Eval[bool](b, `document.querySelector("#field-name-hint").getBoundingClientRect().bottom < innerHeight`) {
		t.Error("the refusal is below the screen")
	}
	b.Open("/c/sam/settings")
	b.Click("#closets details:has(#field-password) summary")
	b.Check("household-settings")
	b.Fill("#field-password", "a new one")
	b.Follow("#closets details[open] button")
	b.Open("/c/sam/import")
	b.Check("household-backup")
	b.Open("/c/sam/settings?for=household")
	b.Follow(`[action="/logout"] button`)
	signIn("a new one")
	b.Open("/c/sam/settings")
	b.Check("household-confined")
	b.Open("/c/sam/message")
	b.Check("household-message")
}
