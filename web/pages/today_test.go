package pages_test

import (
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather/weathertest"
	"wardrobe/web/webtest"
)

const (
	todayPath   = "/c/default/"
	modelReason = "An easy pairing for the day."
)

// dressed returns a site in Leeds whose closet has tops g1 and g2, bottoms g3 and g4, shoes g5 and g6, and shorts g7.
func dressed(t *testing.T, env ...map[string]string) *webtest.Site {
	t.Helper()
	site := webtest.New(t, env...)
	site.Add("White oxford shirt", "Green long sleeve tee", "Blue jeans", "Beige chinos", "White sneakers", "Brown loafers", "Red shorts")
	if _, err := site.App.SaveSetting(t.Context(), "home", "Leeds"); err != nil {
		t.Fatal(err)
	}
	return site
}

func proposing(outfits ...[]string) llmtest.Reply {
	var proposals []wardrobe.Proposal
	for _, ids := range outfits {
		proposals = append(proposals, wardrobe.Proposal{GarmentIDs: ids, Rationale: modelReason})
	}
	return llmtest.JSON(map[string]any{"outfits": proposals})
}

// captured returns the first group of each match, unescaped.
func captured(page *webtest.Reply, pattern string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(page.Body, -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

// outfitsOn returns the garment ids of each card, joined by spaces.
func outfitsOn(page *webtest.Reply) (outfits []string) {
	for _, card := range strings.Split(page.Body, `<article class="outfit"`)[1:] {
		outfits = append(outfits, strings.Join(captured(&webtest.Reply{Body: card}, `/today/outfits/r\d+-\d+/(g\d+)`), " "))
	}
	return outfits
}

func wantStylistCalls(t *testing.T, site *webtest.Site, want int) {
	t.Helper()
	if got := len(site.Model.Requests("outfits")); got != want {
		t.Fatalf("the stylist was called %d times, want %d", got, want)
	}
}

func TestTodayShowsWeatherAndOutfitsFromOneRun(t *testing.T) {
	site := dressed(t)
	page := site.Get("/").Follow().Want(200, "13° to 19°", "Leeds", "Open-Meteo", `class="hourly"`).Lacks("From the model", " style=")
	site.SetNow(site.Now().Add(3 * time.Hour))
	site.Restart()
	if first, again := outfitsOn(page), outfitsOn(site.Get(todayPath)); len(first) != 3 || !slices.Equal(first, again) {
		t.Errorf("outfits %q, then %q; want the same three", first, again)
	}
	site.Get(todayPath+"runs").Want(200, "/runs/r1").Lacks("/runs/r2")
}

func TestTodayIsPaidForOnceAndShowsNoStaleGarment(t *testing.T) {
	site := dressed(t, apptest.WithModel())
	site.Model.Script("outfits", proposing([]string{"g1", "g3", "g5"}, []string{"g2", "g4", "g6"}))
	site.Get(todayPath).Want(200, "Outfit 3")
	site.Get(todayPath+"today/model").Want(200, "Idea 2", modelReason)
	site.Restart()
	site.Get(todayPath).Want(200, "Idea 2")

	if _, err := site.Closet.Retire(t.Context(), []string{"g2"}); err != nil {
		t.Fatal(err)
	}
	if _, err := site.Closet.Edit(t.Context(), []string{"g3"}, wardrobe.Edits{wardrobe.FieldName: "Old jeans"}); err != nil {
		t.Fatal(err)
	}
	site.Get(todayPath).Want(200, "Idea 1", "Old jeans").Lacks("Idea 2", "Green long sleeve tee", "Blue jeans")
	site.PostForm(todayPath+"today/model", nil).Want(303)
	site.Get(todayPath + "today/model")
	wantStylistCalls(t, site, 1)
}

func TestAnotherSiteCannotSpendMoney(t *testing.T) {
	for name, header := range map[string][2]string{
		"a link on another site":       {"Sec-Fetch-Site", "cross-site"},
		"a link on another port":       {"Sec-Fetch-Site", "same-site"},
		"a prefetch":                   {"Sec-Purpose", "prefetch"},
		"a browser with only Referer":  {"Referer", "http://elsewhere.test/"},
		"a browser that tells nothing": {"Accept", "text/html"},
	} {
		t.Run(name, func(t *testing.T) {
			site := dressed(t, apptest.WithModel())
			site.Model.Script("outfits", proposing([]string{"g1", "g3", "g5"}))
			site.Header.Set(header[0], header[1])
			site.Get(todayPath+"?occasion=errands").Want(200, "Outfit 1", "Ask it")
			site.Get(todayPath + "today/model?occasion=errands").Want(200)
			wantStylistCalls(t, site, 0)

			site.Header.Del(header[0])
			site.PostForm(todayPath+"today/model?occasion=errands", nil).Want(303)
			site.Get(todayPath+"today/model?occasion=errands").Want(200, modelReason)
		})
	}
}

// interrupted returns a site whose model run r2 was cut off by a restart. The next call succeeds.
func interrupted(t *testing.T) *webtest.Site {
	t.Helper()
	site := dressed(t, apptest.WithModel())
	called := make(chan struct{})
	site.Model.Script("outfits", llmtest.Func(func(*llmtest.Request) llmtest.Reply {
		close(called)
		return llmtest.Hang()
	}), proposing([]string{"g1", "g3", "g5"}))
	site.Get(todayPath).Want(200, "Outfit 1", "Thinking")
	<-called
	site.Get(todayPath).Want(200, "Thinking")
	site.Restart()
	site.Get(todayPath).Want(200, "interrupted", "Ask again")
	wantStylistCalls(t, site, 1)
	return site
}

func TestAModelCutOffByARestartIsAskedAgainOnlyOnRequest(t *testing.T) {
	site := interrupted(t)
	site.PostForm(todayPath+"today/model", nil).Want(303)
	site.Get(todayPath+"today/model").Want(200, modelReason)
	site.Get(todayPath+"runs").Lacks("Unfinished", "/runs/r3")
}

func TestSwapIsCheckedKeptAndUndone(t *testing.T) {
	site := dressed(t)
	site.Add("Navy wool peacoat")
	site.Weather.SetAll(weathertest.Weather{LowC: 9, HighC: 11})
	before := outfitsOn(site.Get(todayPath))[0]
	bottom := strings.Fields(before)[1]
	offers := captured(site.Get(todayPath+"today/outfits/r1-1/"+bottom).Want(200).Lacks("Red shorts", "caution"), `name="garments" value="([^"]+)"`)
	if len(offers) != 1 {
		t.Fatalf("offered %q, want only the other trousers", offers)
	}
	swap := func(ids string) *webtest.Reply {
		return site.PostForm(todayPath+"today/outfits/r1-1", url.Values{"garments": {ids}}).Follow()
	}
	for _, broken := range []string{"g1 g7 g5", "g1 g5", "g1 g3 g999", ""} {
		if page := swap(broken).Want(200, `class="toast"`).Lacks("Swapped"); outfitsOn(page)[0] != before {
			t.Errorf("%q was shown", broken)
		}
	}
	undo := captured(swap(offers[0]).Want(200, "Your change"), `name="garments" value="([^"]+)"`)
	site.Restart()
	if got := outfitsOn(site.Get(todayPath))[0]; got == before || strings.Contains(got, bottom) {
		t.Errorf("the swap was lost: %q", got)
	}
	if got := outfitsOn(swap(undo[0]).Lacks("Your change"))[0]; got != before {
		t.Errorf("undoing gave %q, want %q", got, before)
	}
}

func TestTodayFollowsItsAddress(t *testing.T) {
	site := dressed(t)
	site.Weather.Set("2026-03-06", weathertest.Weather{LowC: 20, HighC: 27})
	site.Get(todayPath+"?date=2026-03-06").Want(200, "<h1>Tomorrow</h1>", "20° to 27°")
	site.Get(todayPath+"?place=Seoul&hours=9-12&date=tomorrow").Want(200, "Seoul", "09:00").Lacks("14:00")
	site.Get(todayPath+"?note=%3Cb%3Ehi&occasion=%3Ci%3Egala").Want(200, "&lt;b&gt;hi").Lacks("<b>hi", "<i>gala")
	for _, outfit := range outfitsOn(site.Get(todayPath+"?with=g4&without=g1").Want(200, "Not: White oxford shirt")) {
		if ids := strings.Fields(outfit); !slices.Contains(ids, "g4") || slices.Contains(ids, "g1") {
			t.Errorf("%q ignores the request", outfit)
		}
	}
}

func TestAPlannedSuggestionSaysSo(t *testing.T) {
	site := dressed(t)
	tomorrow := todayPath + "?date=2026-03-06&occasion=dinner"
	outfit := strings.Fields(outfitsOn(site.Get(tomorrow).Lacks("worn-mark"))[0])
	site.PostForm(todayPath+"calendar/outfit", url.Values{"date": {"2026-03-06"}, "garment": outfit}).Want(303)
	site.Get(tomorrow).Want(200, "worn-mark", "Planned<")
}

func TestOthersAreOthers(t *testing.T) {
	site := dressed(t)
	site.Seed()
	page := site.Get(todayPath)
	links := captured(page, `href="([^"]*seen=[^"]+)"`)
	others := outfitsOn(site.Get(links[0]).Want(200, "Back to the first"))
	if len(others) != 3 || slices.ContainsFunc(others, func(o string) bool { return slices.Contains(outfitsOn(page), o) }) {
		t.Errorf("after %q came %q", outfitsOn(page), others)
	}
}

func TestTodayBringsABadRequestBackInPlainWords(t *testing.T) {
	site := dressed(t)
	for query, want := range map[string]string{
		"hours=soon": `value="soon"`, "low=cold&high=3": `value="cold"`, "low=3": "both a low and a high",
		"with=g99": "no garment", "with=g3&with=g4": "no room", "place=Nowhereville": `value="Nowhereville"`, "date=someday": "not a date",
	} {
		page := site.Get(todayPath + "?note=keep+me&" + query)
		if page.Status < 400 || page.Status > 499 {
			t.Errorf("%s gave status %d", query, page.Status)
		}
		page.Want(page.Status, want, "keep me").Lacks("`wardrobe", " --")
	}
}

func TestWeatherIsTypedOnceADayWhenThereIsNoForecast(t *testing.T) {
	site := dressed(t)
	site.Weather.SetOff(true)
	site.Get(todayPath).Want(200, "No forecast just now", `name="low"`).Lacks("--low")
	site.Get(todayPath+"?low=12&high=17").Want(200, "12° to 17°", "Outfit 1")
	site.Get(todayPath).Follow().Want(200, "12° to 17°")
	site.SetNow(site.Now().Add(24 * time.Hour))
	site.Get(todayPath).Want(200, "No forecast just now")
}

func TestAClosetWithOneOutfitOffersNoOthers(t *testing.T) {
	site := webtest.New(t)
	site.Add("White shirt", "Blue jeans")
	site.Get(todayPath+"?low=14&high=19").Want(200, "Outfit 1").Lacks("Show me others")
	site.Get(todayPath+"?low=14&high=19&seen=g1.g2").Want(200, "Outfit 1", "Back to the first")
}

func TestAQuestionAboutACoatIsAnsweredOnToday(t *testing.T) {
	for answer, want := range map[string]string{"yes": "Wool coat", "no": "the closet has none"} {
		said := map[string]string{"yes": "It is waterproof.", "no": "It is not waterproof."}[answer]
		site := dressed(t)
		coat := site.Add("Wool coat")[0]
		site.Weather.SetAll(weathertest.Weather{LowC: 4, HighC: 9, RainPct: 90, RainMM: 6, WindKPH: 10})
		page := site.Get(todayPath).Want(200, "is your wool coat?", `name="id" value="`+coat, `name="waterproof" value="`+answer)
		if advice := strings.Index(page.Body, "Take an umbrella"); advice < 0 || advice > strings.Index(page.Body, "Wear this") {
			t.Error("the umbrella does not come before the outfits")
		}
		site.PostForm(todayPath+"garments/edit", url.Values{"id": {coat}, "waterproof": {answer}, "back": {"/"}}).
			Follow().Want(200, want, said).Lacks("is your wool coat?")
	}
}
