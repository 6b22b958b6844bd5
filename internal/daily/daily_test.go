package daily_test

import (
	"context"
	"encoding/json"
	"io"
	"mime"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/daily"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

const secretTopic = "secret-topic"

// inbox stands in for ntfy and for a webhook.
type inbox struct {
	sync.Mutex
	url    string
	status int
	posts  int
	header http.Header
	body   string
}

func (in *inbox) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	in.Lock()
	defer in.Unlock()
	body, _ := io.ReadAll(r.Body)
	in.posts, in.header, in.body = in.posts+1, r.Header, string(body)
	w.Header().Set("Location", "/elsewhere")
	w.WriteHeader(in.status)
}

// notifying returns a rig at midnight in Leeds that sends to an inbox at 7:30.
func notifying(t *testing.T, status int) (*apptest.Rig, *inbox) {
	in := &inbox{status: status}
	server := httptest.NewServer(in)
	t.Cleanup(server.Close)
	in.url = server.URL + "/" + secretTopic
	r := apptest.New(t, map[string]string{"WARDROBE_NTFY_URL": in.url, "WARDROBE_NOTIFY_AT": "7:30am", "WARDROBE_NTFY_TOKEN": "tk", "WARDROBE_NOTIFY_PICTURE": "off"})
	r.Add("Shirt <!channel>", "Blue jeans")
	r.SetNow(time.Date(2026, 7, 1, 23, 0, 0, 0, time.UTC))
	if _, err := r.App.SaveSetting(t.Context(), "home", "Leeds"); err != nil {
		t.Fatal(err)
	}
	return r, in
}

// tick runs the server's sender every five minutes for a while, and counts its failures.
func tick(t *testing.T, r *apptest.Rig, length time.Duration) (failures int) {
	const step = 5 * time.Minute
	for range length / step {
		r.SetNow(r.Now().Add(step))
		if err := daily.SendIfDue(t.Context(), r.App); err != nil {
			if failures++; strings.Contains(err.Error(), secretTopic) {
				t.Errorf("the address is in %q", err)
			}
		}
	}
	return failures
}

func TestTheServerSendsOnceADay(t *testing.T) {
	r, in := notifying(t, http.StatusOK)
	for _, step := range []struct {
		wait  time.Duration
		posts int
	}{{7*time.Hour + 25*time.Minute, 0}, {5 * time.Minute, 1}, {23*time.Hour + 55*time.Minute, 1}, {5 * time.Minute, 2}} {
		r.Restart()
		if tick(t, r, step.wait); in.posts != step.posts {
			t.Fatalf("%d messages by %s, want %d", in.posts, r.Now(), step.posts)
		}
	}
	title, err := new(mime.WordDecoder).DecodeHeader(in.header.Get("Title"))
	if err != nil || !strings.HasPrefix(title, "Friday, casual: 13 to 19 °C") || !strings.HasPrefix(in.body, "Shirt <!channel>, Blue jeans\n") ||
		in.header.Get("Authorization") != "Bearer tk" {
		t.Errorf("sent %q: %q", title, in.body)
	}
}

func TestCronAndTheServerSendOneBetweenThem(t *testing.T) {
	r, in := notifying(t, http.StatusOK)
	r.SetNow(r.Now().Add(8 * time.Hour))
	var group sync.WaitGroup
	for range 3 {
		group.Go(func() {
			if _, err := daily.Send(t.Context(), r.Closet, daily.Request{}); err != nil {
				t.Error(err)
			}
		})
	}
	tick(t, r, 5*time.Minute)
	if group.Wait(); in.posts != 1 {
		t.Errorf("%d messages, want 1", in.posts)
	}
	if _, err := daily.Send(t.Context(), r.Closet, daily.Request{Again: true}); err != nil || in.posts != 2 {
		t.Errorf("asked to send again: %d messages, %v", in.posts, err)
	}
}

func TestFailedSendsAreRetriedWithinBounds(t *testing.T) {
	for status, want := range map[int]int{http.StatusServiceUnavailable: 8, http.StatusForbidden: 1, http.StatusFound: 1} {
		r, in := notifying(t, status)
		if failures := tick(t, r, 20*time.Hour); in.posts != want || failures != want {
			t.Errorf("on %d: %d posts and %d failures, want %d", status, in.posts, failures, want)
		}
		in.status = http.StatusOK
		if n, err := daily.Send(t.Context(), r.Closet, daily.Request{}); err != nil || n.RunID != "r1" || n.Deliveries[0].Status != "sent" {
			t.Errorf("by hand, the first run should go out: %+v, %v", n, err)
		}
	}
}

func TestWebhookGetsJSON(t *testing.T) {
	r, in := notifying(t, http.StatusNoContent)
	if _, err := daily.Send(t.Context(), r.Closet, daily.Request{Webhook: in.url}); err != nil {
		t.Fatal(err)
	}
	var got struct {
		Message, Text string
		Report        wardrobe.Report
	}
	if err := json.Unmarshal([]byte(in.body), &got); err != nil || got.Report.Date != "2026-07-02" ||
		!strings.Contains(got.Message, "<!channel>") || strings.Contains(got.Text, "<") || in.header.Get("Authorization") != "" {
		t.Errorf("%v: %.300s", err, in.body)
	}
}

func mildDays(n int) app.PlanRequest {
	return app.PlanRequest{Days: n, When: app.When{Forecast: &wardrobe.Forecast{LowC: 13, HighC: 19, Source: "typed"}}}
}

// firstPlanned makes a plan, and returns the first garment of its first day.
func firstPlanned(t *testing.T, makePlan func(context.Context, app.PlanRequest) (wardrobe.Plan, error), req app.PlanRequest) wardrobe.Garment {
	t.Helper()
	plan, err := makePlan(t.Context(), req)
	if err != nil {
		t.Fatal(err)
	}
	return plan.Days[0].Outfit.Items[0].Garment
}

func TestTheMessageLeadsWithThePlannedOutfitWhileItHolds(t *testing.T) {
	r := apptest.New(t)
	r.Seed()
	mild := mildDays(2)
	wantStart := func(when app.When, want string) {
		t.Helper()
		if got, err := daily.Preview(t.Context(), r.Closet, app.Request{When: when}); err != nil || !strings.HasPrefix(got.Message, want) ||
			want == "" && strings.Contains(got.Message, "From your") {
			t.Errorf("got %q (%v), want it to start with %q", got.Message, err, want)
		}
	}
	wantStart(mild.When, "")
	top := firstPlanned(t, r.Closet.PlanWeek, mild)
	wantStart(mild.When, "From your plan: "+top.Name)
	wantStart(app.When{Forecast: &wardrobe.Forecast{LowC: -5, HighC: 0, Source: "typed"}}, "")
	if _, err := r.Closet.AddRule(t.Context(), wardrobe.Rule{Kind: wardrobe.Never, Subjects: []string{top.ID}}); err != nil {
		t.Fatal(err)
	}
	wantStart(mild.When, "")
	packed := firstPlanned(t, r.Closet.Pack, mild)
	wantStart(mild.When, "From your packing list: "+packed.Name)
}

func TestTheMessageSaysWhatIsWrongWithEitherPlannedOutfit(t *testing.T) {
	r := apptest.New(t)
	r.Seed()
	for part, ids := range [][]string{{"g6", "g25", "g51"}, {"g12", "g24", "g48"}} {
		if _, err := r.Closet.PutOnDay(t.Context(), "today", app.OutfitChoice{GarmentIDs: ids}, part); err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range []struct{ retire, want string }{
		{"g24", "\nThe black jeans are retired."},
		{"g25", "\nThis is not the outfit that you planned. The beige chinos are retired."},
	} {
		if _, err := r.Closet.Retire(t.Context(), []string{step.retire}); err != nil {
			t.Fatal(err)
		}
		if got, err := daily.Preview(t.Context(), r.Closet, app.Request{When: mildDays(1).When}); err != nil || !strings.Contains(got.Message, step.want) {
			t.Errorf("got %q (%v), want it to have %q", got.Message, err, step.want)
		}
	}
}

func TestOnATripTheMessageNamesThePlace(t *testing.T) {
	r := apptest.New(t)
	r.Seed()
	firstPlanned(t, r.Closet.Pack, app.PlanRequest{Days: 2, When: app.When{Place: "London"}})
	if got, err := daily.Preview(t.Context(), r.Closet, app.Request{}); err != nil || !strings.HasPrefix(got.Message, "From your packing list for London") {
		t.Errorf("got %q (%v)", got.Message, err)
	}
}

func TestAModelsReadingOfTheSameForecastLeavesThePlanStanding(t *testing.T) {
	r := apptest.New(t, map[string]string{"WARDROBE_WEATHER_MODEL": llmtest.ModelName})
	r.Seed()
	r.Model.Script("weather_constraints", llmtest.Text(`{"warmth_min":2,"warmth_max":3,"waterproof":true,"windproof":false,"reason":"showers"}`))
	showery := mildDays(1)
	showery.Forecast.RainPct = new(30.0)
	firstPlanned(t, r.Closet.PlanWeek, showery)
	got, err := daily.Preview(t.Context(), r.Closet, app.Request{When: showery.When})
	if asked := len(r.Model.Requests("weather_constraints")); err != nil || asked != 1 || !strings.HasPrefix(got.Message, "From your plan") {
		t.Errorf("after %d calls: %q (%v)", asked, got.Message, err)
	}
}

func TestTheServerTakesUpANewTimeWithNoRequest(t *testing.T) {
	r, in := notifying(t, http.StatusOK)
	r.Env["WARDROBE_NOTIFY_AT"] = "0:30"
	if tick(t, r, time.Hour); in.posts != 1 {
		t.Errorf("%d messages by %s, want 1", in.posts, r.Now())
	}
}

func TestASavedTokenStaysWithItsServer(t *testing.T) {
	for topic, want := range map[string]string{
		"https://ntfy.example/another":                "tk",
		"https://other.example/topic":                 "",
		"https://other.example/../ntfy.example/topic": "",
		"": "",
	} {
		r := apptest.New(t)
		for _, change := range []daily.SettingsChange{{Ntfy: new("https://ntfy.example/topic"), NtfyToken: new("tk")}, {Ntfy: &topic}} {
			if err := daily.SaveSettings(t.Context(), r.Closet, r.App, change); err != nil {
				t.Fatal(err)
			}
		}
		if got := r.App.Settings().Notify; got.Ntfy != topic || got.NtfyToken != want {
			t.Errorf("moved to %q, the settings are %+v", topic, got)
		}
	}
}
