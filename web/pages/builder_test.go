package pages_test

import (
	"html"
	"net/url"
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
	"wardrobe/web/browsertest"
	"wardrobe/web/webtest"
)

// step follows one of the builder's links, as a browser without the script does.
func step(t *testing.T, site *webtest.Site, page *webtest.Reply, name string) *webtest.Reply {
	t.Helper()
	links := captured(page, `href="([^"]*)"[^>]* data-step="`+name+`"`)
	if len(links) == 0 {
		t.Fatalf("the builder has no step %s", name)
	}
	next := site.Get(html.UnescapeString(links[0]))
	if next.Status == 303 {
		next = next.Follow()
	}
	return next.Want(200)
}

func onBoard(page *webtest.Reply) []string {
	return captured(page, `class="piece"[^>]* title="([^"]*)"`)
}

func TestAnOutfitIsMadeSavedAndMendedWithoutTheScript(t *testing.T) {
	site := dressed(t)
	page := step(t, site, site.Get(todayPath+"outfits/new"), "g1").Want(200, "no bottom to go with", `aria-label="Bottom"`)
	page = step(t, site, step(t, site, step(t, site, page, "g3"), "slot-bottom"), "g4")
	if got := onBoard(page); !slices.Equal(got, []string{"White oxford shirt", "Beige chinos"}) {
		t.Errorf("the board has %q", got)
	}
	page = step(t, site, page, "finish").Want(200, "Another", `data-slot="shoes"`, "Beige chinos")
	site.Get(html.UnescapeString(captured(page, `href="([^"]*/outfits/save[^"]*)"`)[0])).Want(200, `name="garment" value="g4"`)

	form := url.Values{"garment": {"g1", "g4"}, "name": {strings.Repeat("y", 99)}, "tags": {"Spring, <b>"}, "occasions": {"work"}}
	site.PostForm(todayPath+"outfits", form).Want(400, form.Get("name"), `value="work" checked`)
	form.Set("name", "First day")
	site.PostForm(todayPath+"outfits", form).Follow().Want(200, "First day", "Work · spring · &lt;b&gt;")
	site.Get(todayPath+"outfits?ready=yes&occasion=work").Want(200, "First day")
	site.Get(todayPath + "outfits?ready=yes&occasion=sport").Lacks("First day")

	if _, err := site.Closet.Retire(t.Context(), []string{"g4"}); err != nil {
		t.Fatal(err)
	}
	site.Get(todayPath+"outfits").Want(200, "A piece is retired")
	site.Get(todayPath+"outfits/f1").Want(200, "chinos are retired", `name="new" value="g3"`)
	page = site.PostForm(todayPath+"outfits/f1/replace", url.Values{"old": {"g4"}, "new": {"g3"}}).Follow().Want(200, "Blue jeans").Lacks("retired")
	page = pressButton(t, site, page, "Remove the outfit", 0).Want(200, "No saved outfits yet")
	pressButton(t, site, page, "Undo", 0).Want(200, "First day", "Work · spring")
}

func TestTheBuilderNeedsNoWeatherAndSurvivesOddAddresses(t *testing.T) {
	site := webtest.New(t)
	site.Add("White shirt")
	site.Get(todayPath+"outfits/new?garment=g1&garment=g1&garment=g99&slot=hat&page=-4").Want(200, "Any weather", "White shirt")
	site.Get(todayPath + "outfits/new?date=someday").Want(400)
	site.Get(todayPath+"outfits/finish?garment=g1").Follow().Want(200, "no bottom", `role="status"`)
	site.Get(todayPath + "outfits/f7").Want(404)
	for old, now := range map[string]string{"more": "Your day", "rules/favorites": "No saved outfits yet"} {
		site.Get(todayPath+old).Follow().Want(200, now)
	}
}

func TestTodayLeadsWithASavedOutfitAndIntoTheBuilder(t *testing.T) {
	site := dressed(t)
	page := site.Get(todayPath)
	second := strings.Fields(outfitsOn(page)[1])
	builder := site.Get(html.UnescapeString(captured(page, `to-builder" href="([^"]*)"`)[1])).Want(200)
	if got := onBoard(builder); len(got) != len(second) {
		t.Errorf("the builder has %q of %v", got, second)
	}
	site.Get(todayPath+"garments/g3").Want(200, "outfits/new?garment=g3")
	site.PostForm(todayPath+"outfits", url.Values{"garment": {"g1", "g4"}, "name": {"First day"}}).Want(303)
	if titles := captured(site.Get(todayPath), `class="outfit" aria-label="([^"]*)"`); titles[0] != "First day" {
		t.Errorf("Today shows %q", titles)
	}
}

func TestAnOutfitMadeForADayGoesOnThatDay(t *testing.T) {
	site := dressed(t)
	date := site.App.Today().AddDays(3)
	page := site.Get(todayPath + "outfits/new?garment=g1&garment=g4&date=" + string(date))
	pressButton(t, site, page, "Use on", 0)
	site.Get(todayPath+"?date="+string(date)).Want(200, `id="planned"`)
	site.PostForm(todayPath+"outfits", url.Values{"garment": {"g2", "g3"}}).Want(303)
	site.Get(html.UnescapeString(captured(site.Get(todayPath+"outfits/f1"), `href="([^"]*calendar/choose[^"]*)"`)[0])).Want(200, `value="g3"`)
}

func TestPickingStaysSmallInALargeCloset(t *testing.T) {
	site := webtest.New(t)
	site.Fill(1500)
	for _, path := range []string{"outfits/new?garment=g1", "rules/sets/new", "rules"} {
		if size := len(site.Get(todayPath + path).Want(200).Body); size > 150_000 {
			t.Errorf("%s is %d bytes", path, size)
		}
	}
	page := site.Get(todayPath+"rules/sets/new?name=Best&garment=g2&q=1499&show=.1").Want(200, `value="Best"`, `value="g2" checked`)
	if got := captured(page, `name="garment" value="(\w+)"`); !slices.Equal(got, []string{"g2", "g1500"}) {
		t.Errorf("the search shows %v", got)
	}
}

func TestASetsNameIsNotUsedTwiceUnasked(t *testing.T) {
	site := dressed(t)
	site.PostForm(todayPath+"rules/sets", url.Values{"name": {"Suit"}, "garment": {"g1", "g4"}}).Want(303)
	again := url.Values{"name": {"suit"}, "garment": {"g2", "g3"}}
	site.PostForm(todayPath+"rules/sets", again).Want(409, "a set called “Suit” already", `name="join" value="Suit"`)
	again.Set("join", "Suit")
	site.PostForm(todayPath+"rules/sets", again).Follow().Want(200, "4 pieces")
}

func TestBrowserMakesSavesAndWearsAnOutfit(t *testing.T) {
	t.Parallel()
	for _, screen := range browsertest.Screens() {
		t.Run(screen.Name, func(t *testing.T) {
			site := webtest.New(t)
			site.Seed()
			if _, err := site.App.SaveSetting(t.Context(), "home", "Leeds"); err != nil {
				t.Fatal(err)
			}
			b := browsertest.New(t, site.URL, screen)
			makeOutfit(b)
			saved, err := site.Closet.SavedOutfit(t.Context(), "f1")
			if err != nil {
				t.Fatal(err)
			}
			b.Open(todayPath + "outfits/finish?occasion=work")
			b.Follow(".builder .save")
			b.Follow(".action-bar .primary")
			if _, err := site.Closet.Edit(t.Context(), []string{saved.Garments[0].ID}, wardrobe.Edits{wardrobe.FieldLent: "yes"}); err != nil {
				t.Fatal(err)
			}
			b.Open(todayPath + "outfits")
			b.Check("outfits")
			b.Follow(`.saved a[href$="f1"]`)
			b.Check("outfit-missing")
			b.Follow(".missing-piece .tile")
			b.Follow(".saved-actions .wear")
			b.Want(".wearing", saved.Garments[1].Name)

			b.Open(todayPath + "rules/sets/new")
			b.Click(".picker .picture")
			b.Follow(`[name="show"][value="bottom.1"]`)
			b.Wait(".picker :checked")
			b.Check("set-new")
		})
	}
}

func makeOutfit(b *browsertest.Browser) {
	b.Open(todayPath + "outfits/new")
	b.Check("builder-empty")
	browsertest.Eval[bool](b, "window.samePage = true")
	b.Click(".builder-tray .tile")
	b.Wait(`.builder-tray[aria-label="Bottom"]`)
	b.Check("builder-started")
	b.Click(".builder-tray .tile")
	b.Wait(`.builder-tray[aria-label="Shoes"]`)
	b.Click(".builder .finish")
	b.Wait(`.builder [data-slot="shoes"]`)
	b.Check("builder-finished")
	b.Click(`.builder .piece[data-slot="bottom"]`)
	b.Wait(`.builder-tray[aria-label="Bottom"] [aria-current]`)
	b.Click(`[data-step="formal"]`)
	b.Wait(".builder-advice .warn")
	b.Check("builder-advice")
	browsertest.Eval[bool](b, "window.samePage.valueOf()") // throws if a step loaded the page anew
	b.Follow(".builder .save")
	b.Fill("#field-name", "Saturday market")
	b.Fill("#field-tags", "spring")
	b.Check("outfit-save")
	b.Follow(".action-bar .primary")
	b.Want("h1", "Saturday market")
}

func TestAnOldUndoLeavesAnOutfitThatWasSavedAgain(t *testing.T) {
	site := dressed(t)
	form := url.Values{"garment": {"g1", "g4"}, "name": {"First name"}}
	page := pressButton(t, site, site.PostForm(todayPath+"outfits", form).Follow(), "Remove the outfit", 0)
	form.Set("name", "Second name")
	site.PostForm(todayPath+"outfits", form).Follow()
	pressButton(t, site, page, "Undo", 0).Want(200, "has changed since", "Second name").Lacks("First name")
}

func TestANewGarmentTellsOfTheSetThatItJoins(t *testing.T) {
	site := dressed(t)
	site.PostForm(todayPath+"garments/new", url.Values{"name": {"Linen jacket"}, "set": {"Summer"}}).Follow().Want(200).Lacks("also has")
	site.PostForm(todayPath+"garments/new", url.Values{"name": {"Linen trousers"}, "set": {"summer"}}).Follow().Want(200, "also has the linen jacket")
}
