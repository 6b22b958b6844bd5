package daily_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"wardrobe/internal/daily"
	"wardrobe/internal/wardrobe"
)

func TestEachClosetsOutfitGoesToItsOwnAddressByItsOwnClock(t *testing.T) {
	r, household := notifying(t, http.StatusOK)
	sams := &inbox{status: http.StatusOK}
	server := httptest.NewServer(sams)
	defer server.Close()
	for name, own := range map[string]map[string]string{"sam": {"ntfy_url": server.URL + "/sam", "home": "New York"}, "kim": {"hours": "9-17"}} {
		c, err := r.App.Closet(name)
		for _, garment := range []string{name + " shirt", "Blue jeans"} {
			_, failed := c.Add(t.Context(), wardrobe.Edits{wardrobe.FieldName: garment})
			err = errors.Join(err, failed)
		}
		for setting, value := range own {
			_, failed := c.App().SaveSetting(t.Context(), setting, value)
			err = errors.Join(err, failed)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	// It is past midnight in New York too, which is five hours behind.
	r.SetNow(r.Now().Add(6 * time.Hour))
	if tick(t, r, 3*time.Hour); household.posts != 1 || sams.posts != 0 {
		t.Fatalf("by 9:00 in Leeds, the household had %d and Sam %d", household.posts, sams.posts)
	}
	tick(t, r, 5*time.Hour)
	if household.posts != 1 || sams.posts != 1 || !strings.Contains(strings.ToLower(sams.body), "sam shirt") || sams.header.Get("Authorization") != "" {
		t.Fatalf("the household had %d, and Sam %d: %s with %v", household.posts, sams.posts, sams.body, sams.header)
	}

	delete(r.Env, "WARDROBE_NOTIFY_AT")
	sam, _ := r.App.Closet("sam")
	if err := errors.Join(r.App.SaveSettings(map[string]string{"notify_at": "7:30"}),
		daily.SaveSettings(t.Context(), sam, sam.App(), daily.SettingsChange{At: new("")})); err != nil {
		t.Fatal(err)
	}
	if tick(t, r, 24*time.Hour); household.posts != 2 || sams.posts != 1 {
		t.Errorf("a day after Sam turned it off, the household had %d and Sam %d", household.posts, sams.posts)
	}
}

func TestAClosetHasItsOwnTimeAndIsNamedAtTheHouseholdsAddress(t *testing.T) {
	r, _ := notifying(t, http.StatusOK)
	kim, _ := r.App.Closet("kim")
	_, err := kim.Seed(t.Context())
	if err := errors.Join(err, daily.SaveSettings(t.Context(), kim, kim.App(), daily.SettingsChange{At: new("9:00")})); err != nil {
		t.Fatal(err)
	}
	if sent, err := daily.Send(t.Context(), kim, daily.Request{}); err != nil || !strings.HasPrefix(sent.Title, "For kim · ") {
		t.Errorf("the title is %q (%v)", sent.Title, err)
	}
	if err := daily.SaveSettings(t.Context(), kim, kim.App(), daily.SettingsChange{Ntfy: new("http://127.0.0.1:9/kim")}); wardrobe.KindOf(err) != wardrobe.Conflict {
		t.Errorf("saving an address that the environment fixes gave %v", err)
	}
}
