package pages_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather/weathertest"
	"wardrobe/web/browsertest"
	"wardrobe/web/webtest"
)

func TestAWeekIsPlannedKeptAndRedoneWithoutTheScript(t *testing.T) {
	site := dressed(t)
	site.Get(todayPath+"plan").Want(200, "Plan the week")
	site.PostForm(todayPath+"plan/new", url.Values{"days": {"5"}, "friday": {"dinner"}, "tuesday": {"work"}}).Follow().
		Want(200, "March 5 to 9", "Mar 6 · Dinner", "13° to 19°", "Open-Meteo", "Clean clothes").Lacks("(g", "`wardrobe")
	friday := func() []string {
		plan, err := site.Closet.Plan(t.Context(), wardrobe.WeekPlan, "")
		if err != nil {
			t.Fatal(err)
		}
		return plan.Days[1].Outfit.GarmentIDs()
	}
	first := friday()
	site.PostForm(todayPath+"plan/p1/redo", url.Values{"day": {"2026-03-06"}, "occasion": {"errands"}}).Follow().Want(200, "Mar 6 · Errands")
	redone := friday()
	site.PostForm(todayPath+"plan/p1/keep", url.Values{"day": {"2026-03-06"}, "keep": {"true"}}).Follow().Want(200, "Kept")
	site.PostForm(todayPath+"plan/new", nil).Follow().Want(200, "Kept")
	if slices.Equal(first, redone) || !slices.Equal(redone, friday()) {
		t.Errorf("Friday went from %v to %v to %v", first, redone, friday())
	}
	site.Get(todayPath+"plan/p2/calendar.ics").Want(200, "BEGIN:VEVENT")
	site.PostForm(todayPath+"plan/p2/delete", nil).Follow().Want(200, "Deleted the plan", "March 5 to 9")
	site.Get(todayPath + "plan/p2").Want(404).Lacks("`wardrobe")
	site.SetNow(site.Now().AddDate(0, 0, 5))
	site.Get(todayPath+"plan").Want(200, "Plan the week").Lacks("/plan/p1")
}

func TestAPlanWithNoHomeOrNoClothesSaysWhatToDo(t *testing.T) {
	site := webtest.New(t)
	typed := url.Values{"low": {"8"}, "high": {"14"}}
	site.Get(todayPath+"plan").Want(200, "Add some clothes first")
	site.PostForm(todayPath+"plan/new", typed).Want(409, `value="14"`).Lacks("`wardrobe")
	site.Add("White shirt", "Blue jeans")
	site.PostForm(todayPath+"plan/new", nil).Want(400, "No home is saved").Lacks("--low")
	site.PostForm(todayPath+"plan/new", typed).Follow().Want(200, "8° to 14°", "Clean clothes run out", "Do the laundry")
	site.PostForm(todayPath+"start/sample", nil)
	site.PostForm("/c/sample/plan/new", nil).Follow().Want(200, "This weather is made up")
}

func TestPackingAsksForTheWeatherAndKeepsItsTicks(t *testing.T) {
	site := dressed(t)
	trip := url.Values{"place": {"Seoul"}, "date": {"2026-06-01"}, "last": {"2026-05-03"}, "day1": {"2026-06-09"}, "for1": {"<b>party"}}
	post := func() *webtest.Reply { return site.PostForm(todayPath+"pack/new", trip) }
	post().Want(400, "or a later one", `value="Seoul"`, `value="&lt;b&gt;party"`)
	trip.Set("last", "2026-06-03")
	post().Want(400, "Choose a day of the trip")
	trip.Set("day1", "2026-06-02")
	post().Want(422, "no forecast for June 1", `value="2026-06-03"`).Lacks("--low")
	trip["low"], trip["high"] = []string{"20"}, []string{"28"}
	page := post().Follow().Want(200, "<h1>Seoul", "20° to 28°", "Jun 2 · &lt;b&gt;party", "0 of ")
	listed := captured(page, `name="listed" value="(\w+)"`)
	site.PostForm(todayPath+"pack/p1/tick", url.Values{"listed": listed, "packed": listed}).Follow().Want(200, "All packed")
	page = site.PostForm(todayPath+"pack/p1/tick", url.Values{"listed": listed[:1]}).Follow()
	if packed := captured(page, `name="packed" value="(\w+)" checked`); !slices.Equal(packed, listed[1:]) {
		t.Errorf("packed %v of %v", packed, listed)
	}
}

func TestAPlanAsksAboutACoatOnceAndTakesTheAnswer(t *testing.T) {
	const question = "is your wool coat?"
	days := url.Values{"days": {"4"}, "place": {"Leeds"}, "date": {"2026-03-05"}, "last": {"2026-03-08"}}
	for _, tc := range []struct{ page, answer, want string }{
		{"plan", "yes", "Wool coat"},
		{"pack", "no", "calls for a waterproof layer"},
	} {
		site := dressed(t)
		site.Add("Wool coat")
		for _, wet := range []wardrobe.Date{"2026-03-06", "2026-03-08"} {
			site.Weather.Set(wet, weathertest.Weather{LowC: 4, HighC: 9, RainPct: 90, RainMM: 6, WindKPH: 10})
		}
		page := site.PostForm(todayPath+tc.page+"/new", days).Follow()
		if n := strings.Count(page.Body, question); n != 1 {
			t.Errorf("%s asks %d times", tc.page, n)
		}
		pressButton(t, site, page, `name="waterproof" value="`+tc.answer, 0).Want(200, tc.want).Lacks(question)
	}
}

func TestInsightsChartWearsCostsAndGaps(t *testing.T) {
	webtest.New(t).Get(todayPath+"insights").Want(200, "Nothing to count yet")
	site := dressed(t)
	site.Weather.SetAll(weathertest.Weather{LowC: 10, HighC: 14, RainPct: 95, RainMM: 12})
	site.Get(todayPath).Want(200)
	site.Get(todayPath + "insights").Want(200).Lacks("you needed")
	if _, _, err := site.Closet.Wear(t.Context(), app.OutfitChoice{GarmentIDs: []string{"g1"}}, ""); err != nil {
		t.Fatal(err)
	}
	coat, err := site.Closet.Add(t.Context(), wardrobe.Edits{wardrobe.FieldName: "Gray cardigan", wardrobe.FieldPrice: "45"})
	if err != nil {
		t.Fatal(err)
	}
	for _, date := range []wardrobe.Date{"2026-03-03", "2026-03-04"} {
		if _, _, err := site.Closet.Wear(t.Context(), app.OutfitChoice{GarmentIDs: []string{"g1", coat.ID}}, date); err != nil {
			t.Fatal(err)
		}
	}
	site.Get(todayPath+"insights?days=90").Want(200, "45.00", "22.50", "Unknown for 1 worn garment", "2 of 8 garments", "On 1 of the last 90 days you needed a waterproof layer")
	site.Get(todayPath + "insights?days=0").Want(400)
	site.Seed()
	site.Get(todayPath+"insights").Want(200, "Show all")
	site.Get(todayPath + "insights?all=never-worn").Want(200).Lacks("Show all")
}

// messageInbox stands in for ntfy. It keeps the last Authorization header.
func messageInbox(t *testing.T, status int) (topic string, token *atomic.Value) {
	t.Helper()
	token = new(atomic.Value)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		token.Store(r.Header.Get("Authorization"))
		w.WriteHeader(status)
	}))
	t.Cleanup(server.Close)
	return server.URL + "/secret-topic", token
}

func TestTheDailyMessageIsSetUpAndSentAndShowsNoSecret(t *testing.T) {
	site := dressed(t)
	save := func(form url.Values) *webtest.Reply { return site.PostForm(todayPath+"message", form) }
	topic, token := messageInbox(t, http.StatusOK)
	site.PostForm(todayPath+"message/send", nil).Want(400, "nowhere to send").Lacks("`wardrobe")
	save(url.Values{"ntfy": {"secret-topic"}, "token": {"tk_1"}}).Want(400, `aria-invalid="true"`).Lacks("secret-topic", "tk_1")
	save(url.Values{"at": {"dawn"}}).Want(400, `value="dawn"`)
	save(url.Values{"ntfy": {topic}, "token": {"tk_1"}}).Follow().Want(200, "Not sent today").Lacks("secret-topic", "tk_1")
	save(url.Values{"at": {"07:30"}}).Follow().Want(200, "every day at 7:30")
	site.PostForm(todayPath+"message/send", nil).Follow().Want(200, "Sent today at 12:00", "Send it again")

	other, otherToken := messageInbox(t, http.StatusForbidden)
	save(url.Values{"ntfy": {other}}).Want(303)
	site.PostForm(todayPath+"message/send", nil).Want(502, "refused the message", "Failed today").Lacks("secret-topic")
	if token.Load() != "Bearer tk_1" || otherToken.Load() != "" {
		t.Errorf("the first server got %q, and the second %q", token.Load(), otherToken.Load())
	}
}

func TestAPageCannotMoveTheEnvironmentsToken(t *testing.T) {
	site := dressed(t, map[string]string{"WARDROBE_NTFY_TOKEN": "tk_1"})
	topic, _ := messageInbox(t, http.StatusOK)
	site.PostForm(todayPath+"message", url.Values{"ntfy": {topic}}).Want(409, "cannot be changed here")
	if site.App.Settings().Notify.Ntfy != "" {
		t.Error("the topic was saved")
	}
}

func TestPreviewingTheMessageStartsOneFreeRun(t *testing.T) {
	site := dressed(t, apptest.WithModel())
	for range 2 {
		site.Get(todayPath+"message").Want(200, "Thursday, casual", "Open-Meteo", `<a href="https://open-meteo.com`)
	}
	runs, err := site.Closet.Runs(t.Context(), 10)
	if err != nil || len(runs) != 1 {
		t.Fatalf("%d runs, %v", len(runs), err)
	}
	if report, err := site.Closet.Report(t.Context(), runs[0].ID, false); err != nil || len(report.Calls) > 0 {
		t.Errorf("%d calls, %v", len(report.Calls), err)
	}
}

// livedIn fills a site with the sample, a changeable week, prices and ten days of wear.
func livedIn(t *testing.T, site *webtest.Site) {
	t.Helper()
	site.Seed()
	_, err := site.App.SaveSetting(t.Context(), "home", "Leeds")
	for i := range 10 {
		n, date := float64(i*3%7), site.App.Today().AddDays(i)
		site.Weather.Set(date, weathertest.Weather{LowC: 3 + n, HighC: 8 + 2*n, RainPct: float64(i % 3 * 45), RainMM: float64(i % 3 / 2 * 6), WindKPH: 12})
		if err == nil {
			ids := []string{"g1", "g" + string(rune('2'+i%4)), "g2" + string(rune('1'+i%3)), "g4" + string(rune('1'+i%2))}
			_, _, err = site.Closet.Wear(t.Context(), app.OutfitChoice{GarmentIDs: ids}, site.App.Today().AddDays(-i-1))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestBrowserPlansPacksAndSendsTheMessage(t *testing.T) {
	t.Parallel()
	for _, screen := range browsertest.Screens() {
		t.Run(screen.Name, func(t *testing.T) {
			site := webtest.New(t)
			b := browsertest.New(t, site.URL, screen)
			for _, page := range []string{"plan", "pack", "insights", "message"} {
				b.Open(todayPath + page)
				b.Check(page + "-empty")
			}
			livedIn(t, site)
			walkPlan(b)
			b.Open(todayPath + "?date=2026-03-06")
			b.Want(".planned", fromPlan)
			b.Check("today-planned")
			walkPacking(b)
			b.Open(todayPath + "insights")
			b.Check("insights")
			topic, _ := messageInbox(t, http.StatusOK)
			b.Open(todayPath + "message")
			b.Fill("#field-ntfy", topic)
			b.Follow("details[open] button")
			b.Follow(".message-preview button")
			b.Want(".message-target", "Sent today")
			b.Check("message")
		})
	}
}

func walkPlan(b *browsertest.Browser) {
	b.Open(todayPath + "plan/new")
	b.Fill("#field-monday", "work")
	b.Check("plan-form")
	b.Follow(".action-bar button")
	b.Click(`#day-2026-03-06 [name="keep"]`)
	b.Want(`#day-2026-03-06 [aria-pressed="true"]`, "Kept")
	b.Click("#day-2026-03-07 summary")
	b.Check("plan")
}

func walkPacking(b *browsertest.Browser) {
	b.ExpectStatus(http.StatusUnprocessableEntity)
	b.Open(todayPath + "pack/new")
	b.Fill("#field-place", "Seoul")
	b.Fill("#field-date", "2026-03-18")
	b.Fill("#field-last", "2026-03-22")
	b.Follow(".action-bar button")
	b.Check("pack-form")
	b.Fill("#field-low", "4")
	b.Fill("#field-high", "12")
	b.Follow(".action-bar button")
	b.Click(".packing label")
	browsertest.Eval[bool](b, "ticksSaved.then(() => true)")
	b.Follow(".plan-day h2 a")
	browsertest.Eval[int](b, "history.back(), 0")
	b.Wait(".packing :checked")
	b.Open(todayPath + "pack")
	b.Wait(".packing :checked")
	b.Check("pack")
}
