package pages_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather/weathertest"
	"wardrobe/web/webtest"
)

func firstCard(page *webtest.Reply) string { return captured(page, `id="(r\d+-\d+)"`)[0] }

func TestWhatWasWornForOneOccasionIsUsedForTheNext(t *testing.T) {
	site := dressed(t)
	site.Add("Gray T-shirt", "Black joggers", "Running shoes")
	site.Weather.SetAll(weathertest.Weather{LowC: 18, HighC: 23})
	site.Get(todayPath+"?occasion=casual").Want(200, "Gray T-shirt")
	sport := site.Get(todayPath + "?occasion=sport&with=g8")
	after := pressButton(t, site, sport, "Wear this", 0)
	if !slices.Equal(outfitsOn(after), outfitsOn(sport)) {
		t.Errorf("the page that was worn from went from %q to %q", outfitsOn(sport), outfitsOn(after))
	}
	for _, occasion := range []string{"casual", "errands"} {
		outfits := outfitsOn(site.Get(todayPath + "?occasion=" + occasion))
		if len(outfits) == 0 || slices.Contains(strings.Fields(strings.Join(outfits, " ")), "g8") {
			t.Errorf("%s has the used T-shirt: %q", occasion, outfits)
		}
	}
	pressButton(t, site, after, "Undo", 0)
	site.Get(todayPath+"?occasion=casual").Want(200, "Gray T-shirt")
}

func TestWhatIsBeingWornIsNotSaidToNeedAWash(t *testing.T) {
	site := webtest.New(t)
	site.Add("White T-shirt", "Blue jeans")
	const day = todayPath + "?low=18&high=23"
	pressButton(t, site, site.Get(day), "Wear this", 0)
	site.Add("White sneakers")
	site.Get(day).Want(200, "White sneakers").Lacks("wash")
}

func TestAnOutfitTurnedDownForTomorrowIsGoneInTheMorning(t *testing.T) {
	site := dressed(t, apptest.WithModel())
	site.Model.Script("outfits", proposing([]string{"g2", "g3", "g6"}, []string{"g1", "g4", "g6"}))
	site.Header.Set("Sec-Fetch-Site", "none")
	const tomorrow = "?date=2026-03-06"
	site.Get(todayPath + tomorrow)
	site.Get(todayPath + "today/model" + tomorrow)
	page := site.Get(todayPath + tomorrow)
	before := outfitsOn(page)
	page = pressButton(t, site, pressButton(t, site, page, "Turn down", 0), "Turn down", 3)
	if !slices.Equal(outfitsOn(page), before) {
		t.Errorf("the page went from %q to %q", before, outfitsOn(page))
	}
	site.SetNow(site.Now().Add(20 * time.Hour))
	morning := outfitsOn(site.Get(todayPath).Want(200, "Idea 1"))
	if slices.Contains(morning, before[0]) || slices.Contains(morning, before[3]) {
		t.Errorf("%q and %q were turned down, and the morning has %q", before[0], before[3], morning)
	}
	wantStylistCalls(t, site, 1)
}

// Each change reaches a day that was looked at before it as it reaches one that was not.
func TestADayAlreadyLookedAtFollowsEveryChange(t *testing.T) {
	say := func(t *testing.T, site *webtest.Site, verdict wardrobe.Verdict, daysAgo int, ids ...string) {
		if _, err := site.Closet.GiveOpinion(t.Context(), verdict, app.OutfitChoice{GarmentIDs: ids}, site.App.Today().AddDays(-daysAgo)); err != nil {
			t.Fatal(err)
		}
	}
	for name, change := range map[string]func(*testing.T, *webtest.Site, []string){
		"too cold": func(t *testing.T, site *webtest.Site, _ []string) {
			for day := range 4 {
				say(t, site, wardrobe.FeltCold, day)
			}
		},
		"turned down earlier": func(t *testing.T, site *webtest.Site, lead []string) { say(t, site, wardrobe.TurnedDown, 1, lead...) },
		"turned down in part": func(t *testing.T, site *webtest.Site, lead []string) {
			say(t, site, wardrobe.TurnedDown, 0, lead[:2]...)
		},
		"worn today": func(t *testing.T, site *webtest.Site, lead []string) { logWear(t, site, 0, lead...) },
	} {
		t.Run(name, func(t *testing.T) {
			const tomorrow = todayPath + "?date=tomorrow&low=14&high=19"
			looked, fresh := webtest.New(t), webtest.New(t)
			looked.Seed()
			fresh.Seed()
			before := outfitsOn(looked.Get(tomorrow))
			change(t, looked, strings.Fields(before[0]))
			change(t, fresh, strings.Fields(before[0]))
			if got, want := outfitsOn(looked.Get(tomorrow)), outfitsOn(fresh.Get(tomorrow)); !slices.Equal(got, want) || slices.Equal(got, before) {
				t.Errorf("from %q to %q, want %q", before, got, want)
			}
		})
	}
}

func TestASwapOutlivesOtherChangesAndIsExplained(t *testing.T) {
	site := dressed(t)
	site.Add("Yellow tank top")
	site.PostForm(todayPath+"today/outfits/"+firstCard(site.Get(todayPath)), url.Values{"garments": {"g8 g7 g6"}}).Follow().Want(200, "Your change")
	site.Add("Black belt")
	site.Weather.SetAll(weathertest.Weather{LowC: 15, HighC: 20})
	site.SetNow(site.Now().Add(3 * time.Hour))
	page := site.Get(todayPath).Want(200, "15° to 20°", "Your change")
	if !slices.Contains(outfitsOn(page), "g8 g7 g6") {
		t.Fatalf("the swap was lost: %q", outfitsOn(page))
	}
	all, err := site.Closet.WhyEach(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	shown := strings.Fields(strings.Join(outfitsOn(page), " "))
	for _, e := range all {
		if e.Suggested != slices.Contains(shown, e.Garment.ID) {
			t.Errorf("the page has %q, and yet: %s", shown, e.Message)
		}
	}
	why := captured(page, `href="([^"]*/today/why/[^"]+)"`)[0]
	site.Get(why).Want(200, "Swapped in by you")
	site.Get(why+"/g7").Want(200, "You swapped the red shorts into outfit")

	if _, err := site.Closet.Retire(t.Context(), []string{"g8"}); err != nil {
		t.Fatal(err)
	}
	site.Get(todayPath).Want(200, "Outfit 3").Lacks("Your change", "Yellow tank top")
}

func TestEachFailureOfTheModelIsNamed(t *testing.T) {
	for want, arrange := range map[string]func(*webtest.Site){
		"budget of $0": func(site *webtest.Site) {
			site.Env["WARDROBE_DAILY_BUDGET"], site.Env["WARDROBE_PRICES"] = "0", llmtest.ModelName+"=1/1"
		},
		"did not accept the API key": func(site *webtest.Site) {
			site.Env["OPENAI_API_KEY"] = "wrong"
			site.Model.Script("outfits", llmtest.Status(http.StatusUnauthorized, `{"error":{"message":"Incorrect API key"}}`))
		},
		"timed out": func(site *webtest.Site) {
			site.Env["WARDROBE_MODEL_TIMEOUT"] = "200ms"
			site.Model.Script("outfits", llmtest.Hang())
		},
		"is invalid":         func(site *webtest.Site) { site.Model.Script("outfits", llmtest.Text("jeans")) },
		"passed the checks":  func(site *webtest.Site) { site.Model.Script("outfits", proposing([]string{"g1"})) },
		"proposed no outfit": func(site *webtest.Site) { site.Model.Script("outfits", llmtest.Text(`{"outfits":[]}`)) },
	} {
		t.Run(want, func(t *testing.T) {
			site := dressed(t, apptest.WithModel())
			arrange(site)
			site.Restart()
			site.Get(todayPath).Want(200, "Outfit 1")
			site.Get(todayPath+"today/model").Want(200, want, "Ask again")
		})
	}
}

func TestARunFinishedElsewhereIsNotPaidForAgain(t *testing.T) {
	site := interrupted(t)
	site.Get(todayPath+"runs/r2").Want(200, "Finish this run")
	site.PostForm(todayPath+"runs/r2/resume", nil).Follow().Want(200, "The run is finished.", "What was sent")
	site.Get(todayPath).Want(200, modelReason)
	wantStylistCalls(t, site, 2)

	if _, err := site.Closet.Recommend(t.Context(), app.Request{Occasion: "Errands", Count: app.DefaultCount}); err != nil {
		t.Fatal(err)
	}
	if _, err := site.App.SaveSetting(t.Context(), "hours", "9-17"); err != nil {
		t.Fatal(err)
	}
	site.Header.Set("Sec-Fetch-Site", "none")
	site.Get(todayPath+"?occasion=errands").Want(200, modelReason)
	wantStylistCalls(t, site, 3)
}

func TestARunNamesWhatWasDroppedAndGivesTheKnownCost(t *testing.T) {
	site := dressed(t, apptest.WithModel(), map[string]string{"WARDROBE_PRICES": llmtest.ModelName + "=1000/1000"})
	if _, err := site.Closet.AddRule(t.Context(), wardrobe.Rule{Kind: wardrobe.Never, Subjects: []string{"shorts"}}); err != nil {
		t.Fatal(err)
	}
	site.Model.Script("outfits", proposing([]string{"g1", "g7", "g5"}, []string{"g2", "g7", "g999"}), llmtest.Status(http.StatusBadRequest, "{}"))
	if _, err := site.Closet.Recommend(t.Context(), app.Request{Count: 1}); err != nil {
		t.Fatal(err)
	}
	site.Get(todayPath+"runs/r1").Lacks("Unknown id").Want(200, "White oxford shirt, Red shorts, White sneakers", "Red shorts, g999",
		"The red shorts are against one of your rules", "At least $", "the cost of 1 call is unknown")
	site.Get(todayPath+"runs").Want(200, "At least $", "cost at least $", "the cost of 1 call is unknown")
}

func TestWhyIsShortInALargeClosetAndReachesEveryGarment(t *testing.T) {
	site := dressed(t)
	site.Fill(1500)
	queue := captured(site.Get(todayPath), `href="([^"]*/today/why/[^"]+)"`)
	reached := map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		page := site.Get(queue[0]).Want(200)
		if len(page.Body) > 300<<10 {
			t.Errorf("%s is %d bytes", queue[0], len(page.Body))
		}
		for _, id := range captured(page, `/today/why/r\d+/(g\d+)`) {
			reached[id] = true
		}
		queue = append(queue, captured(page, `href="([^"]*reason=[^"]+)"`)...)
	}
	if len(reached) != 1507 {
		t.Errorf("reached %d garments of 1507", len(reached))
	}
}

func TestHoursThatRunOvernightAreQuestioned(t *testing.T) {
	site := dressed(t)
	const reading = "9:00 to 5:00 the next morning, which is 20 hours"
	site.Get(todayPath+"?hours=9-5").Want(200, reading, "9-17")
	page := site.PostForm(todayPath+"settings", url.Values{"hours": {"9-5"}}).Follow().Want(200, reading, `value="9-5"`)
	site.Get(todayPath).Want(200, reading)
	pressButton(t, site, page, "Use 9-17", 0).Want(200, `value="9-17"`).Lacks(reading)
	site.PostForm(todayPath+"settings", url.Values{"hours": {"9am-5am"}}).Follow().Lacks(reading)
	site.Get(todayPath).Want(200, "Outfit 1").Lacks(reading)
}

func TestSendItNowLeavesTheScheduledMessage(t *testing.T) {
	site := dressed(t)
	topic, _ := messageInbox(t, http.StatusOK)
	site.PostForm(todayPath+"message", url.Values{"ntfy": {topic}, "at": {"18:00"}}).Want(303)
	site.PostForm(todayPath+"message/send", nil).Follow().Want(200, "The message at 18:00 will still go", "Today’s goes at 18:00")
}
