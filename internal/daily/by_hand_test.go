package daily_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/daily"
	"wardrobe/internal/llm/llmtest"
)

func TestASendBeforeTheSetTime(t *testing.T) {
	for name, c := range map[string]struct {
		req            daily.Request
		status, posted int
		replaces       bool
	}{
		"says that it takes its place": {daily.Request{}, http.StatusOK, 1, true},
		"leaves it to go, as an extra": {daily.Request{Extra: true}, http.StatusOK, 2, false},
		"leaves it to go, if refused":  {daily.Request{}, http.StatusForbidden, 2, false},
	} {
		r, in := notifying(t, c.status)
		n, err := daily.Send(t.Context(), r.Closet, c.req)
		if (err == nil) != (c.status == http.StatusOK) || (n.Replaces != nil) != c.replaces {
			t.Errorf("%s: %+v, %v", name, n, err)
		}
		if tick(t, r, 9*time.Hour); in.posts != c.posted {
			t.Errorf("%s: %d messages, want %d", name, in.posts, c.posted)
		}
	}
}

func TestACorrectionIsNotBlockedByAnOldFailure(t *testing.T) {
	r, in := notifying(t, http.StatusForbidden)
	r.SetNow(r.Now().Add(8 * time.Hour))
	tick(t, r, time.Hour)
	r.Env["WARDROBE_NTFY_TOKEN"] = "another"
	if tick(t, r, time.Hour); in.posts != 2 {
		t.Errorf("%d tries after a new token, want 2", in.posts)
	}
	in.status, r.Env["WARDROBE_NTFY_URL"] = http.StatusOK, ""
	delete(r.Env, "WARDROBE_NTFY_TOKEN")
	r.Restart()
	if err := daily.SaveSettings(t.Context(), r.Closet, r.App, daily.SettingsChange{Ntfy: &in.url, NtfyToken: new("another")}); err != nil {
		t.Fatal(err)
	}
	if failures := tick(t, r, time.Hour); in.posts != 3 || failures != 0 {
		t.Errorf("%d tries and %d failures after saving the same address again, want 3 and 0", in.posts, failures)
	}
	r.Env["WARDROBE_NTFY_TOKEN"] = "a third"
	if tick(t, r, time.Hour); in.posts != 3 {
		t.Error("a new token sent the day's outfit twice")
	}
}

func TestTheMessageIsWhatTodayShowsAndIsPaidForOnce(t *testing.T) {
	r, in := notifying(t, http.StatusOK)
	r.Env["WARDROBE_MODEL"] = llmtest.ModelName
	r.Restart()
	r.Add("Beige chinos", "White sneakers")
	r.Model.Script("outfits", llmtest.Text(`{"outfits":[{"garment_ids":["g1","g2","g4"],"rationale":"An easy pairing."}]}`))
	if _, err := daily.Preview(t.Context(), r.Closet, app.Request{}); err != nil {
		t.Fatal(err)
	}
	today, err := r.Closet.Suggest(t.Context(), app.Request{Count: app.DefaultCount})
	if err != nil {
		t.Fatal(err)
	}
	answer, err := today.ModelAnswer(t.Context())
	if err != nil || len(answer.Outfits) != 1 {
		t.Fatalf("Today has %+v, %v", answer.State, err)
	}
	if err := today.Swap(t.Context(), answer.Outfits[0], []string{"g1", "g3", "g4"}); err != nil {
		t.Fatal(err)
	}
	tick(t, r, 8*time.Hour)
	if calls := len(r.Model.Requests("outfits")); calls != 1 || !strings.Contains(in.body, "Beige chinos") {
		t.Errorf("after %d calls the message is %q", calls, in.body)
	}
}
