package pages_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"wardrobe/internal/app/apptest"
	"wardrobe/web/webtest"
)

type copyList struct {
	Files map[string]string
	Days  []string
}

func readCopyList(site *webtest.Site) (list copyList) {
	site.Get(todayPath + "offline/list").Want(http.StatusOK).Decode(&list)
	return list
}

func seededAtHome(t *testing.T, env ...map[string]string) *webtest.Site {
	t.Helper()
	site := webtest.New(t, env...)
	site.Seed()
	if _, err := site.App.SaveSetting(t.Context(), "home", "Leeds"); err != nil {
		t.Fatal(err)
	}
	return site
}

func TestCopyingEveryListedPageCallsNoModelAndLeavesTheMessage(t *testing.T) {
	t.Parallel()
	site := seededAtHome(t, apptest.WithModel())
	site.PostForm(todayPath+"log", url.Values{"garment": {"g1"}}).Want(http.StatusSeeOther)
	site.Header.Set("Wardrobe-Copy", "1")
	for address := range readCopyList(site).Files {
		if reply := site.Get(address).Want(http.StatusOK); !strings.HasPrefix(address, "/static/") {
			reply.Want(http.StatusOK, "No connection").Lacks(`class="toast"`)
		}
	}
	site.Header.Del("Wardrobe-Copy")
	site.Get(todayPath+"garments").Want(http.StatusOK, `class="toast"`).Lacks("No connection")
	if calls := len(site.Model.Requests("outfits")); calls != 0 {
		t.Errorf("copying made %d calls", calls)
	}
}

func TestOnlyThePagesThatShowAChangeAreCopiedAgain(t *testing.T) {
	t.Parallel()
	site := seededAtHome(t)
	before := readCopyList(site)
	site.SendJSON(http.MethodPatch, "/api/v1/closets/default/garments/g2", `{"size":"M"}`).Want(http.StatusOK)
	after, again := readCopyList(site), readCopyList(site)
	for page, changed := range map[string]bool{"garments/g2": true, "garments": true, "garments/g3": false, "offline": false} {
		if got := before.Files[todayPath+page] != after.Files[todayPath+page]; got != changed {
			t.Errorf("%s changed: %v", page, got)
		}
	}
	for address, version := range after.Files {
		if again.Files[address] != version {
			t.Errorf("%s has a new version, though nothing changed", address)
		}
	}
}

func TestAWearThatWaitedIsLoggedOnceForTheDayOfTheTap(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ date, later, want string }{
		"on the day of the copy":   {"2026-03-01", "0", "2026-03-01"},
		"two days after":           {"2026-03-01", "2", "2026-03-03"},
		"for a day that was named": {"2026-02-27", "2", "2026-02-27"},
	} {
		t.Run(name, func(t *testing.T) {
			site := seededAtHome(t)
			site.Header.Set("Wardrobe-Waited", "1")
			for range 2 {
				site.PostForm(todayPath+"log", url.Values{"garment": {"g1"}, "date": {c.date}, "shown_on": {"2026-03-01"}, "days_later": {c.later}}).Want(http.StatusNoContent)
			}
			wears, err := site.Closet.WearLog(t.Context(), "2026-02-01", "2026-03-31")
			if err != nil || len(wears) != 1 || string(wears[0].Date) != c.want {
				t.Errorf("got %+v, %v; want one wear on %s", wears, err, c.want)
			}
		})
	}
}

func TestTheNextPageSaysWhyAChangeThatWaitedWasRefused(t *testing.T) {
	t.Parallel()
	site := seededAtHome(t)
	site.Header.Set("Wardrobe-Waited", "1")
	site.PostForm(todayPath+"pack/p9/tick", url.Values{"listed": {"g1"}, "packed": {"g1"}}).Want(http.StatusNotFound)
	site.PostForm(todayPath+"log", url.Values{"garment": {"g1"}}).Want(http.StatusNoContent)
	site.Header.Del("Wardrobe-Waited")
	site.Get(todayPath+"garments").Want(http.StatusOK, "made with no connection", "p9")
}

func TestSettingsSayWhenHTTPSIsMissing(t *testing.T) {
	t.Parallel()
	const notice = "has no HTTPS"
	site := webtest.New(t, map[string]string{"WARDROBE_PASSWORD": "a few long words", "WARDROBE_PUBLIC_URL": "http://closet.example"})
	site.Header.Set("Authorization", "Bearer a few long words")
	site.Get(todayPath + "settings").Want(http.StatusOK).Lacks(notice)
	site.Header.Set("Host", "closet.example")
	site.Get(todayPath+"settings").Want(http.StatusOK, notice)
	site.Header.Set("X-Forwarded-Proto", "https")
	site.Get(todayPath + "settings").Want(http.StatusOK).Lacks(notice)
}
