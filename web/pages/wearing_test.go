package pages_test

import (
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/webtest"
)

// pressButton posts, with its hidden fields, the nth form from 0 that holds label, and returns the next page.
func pressButton(t *testing.T, site *webtest.Site, page *webtest.Reply, label string, n int) *webtest.Reply {
	t.Helper()
	forms := regexp.MustCompile(`(?s)<form[^>]* action="([^"]+)".*?</form>`).FindAllStringSubmatch(page.Body, -1)
	forms = slices.DeleteFunc(forms, func(form []string) bool { return !strings.Contains(form[0], label) })
	if n >= len(forms) {
		t.Fatalf("%s has %d buttons %q", page.Request.URL, len(forms), label)
	}
	fields := url.Values{}
	for _, field := range regexp.MustCompile(`type="hidden" name="([^"]+)" value="([^"]*)"`).FindAllStringSubmatch(forms[n][0], -1) {
		fields.Add(field[1], html.UnescapeString(field[2]))
	}
	return site.PostForm(html.UnescapeString(forms[n][1]), fields).Want(303).Follow().Want(200).Lacks("`wardrobe")
}

func logWear(t *testing.T, site *webtest.Site, daysAgo int, ids ...string) {
	t.Helper()
	if _, _, err := site.Closet.Wear(t.Context(), app.OutfitChoice{GarmentIDs: ids}, site.App.Today().AddDays(-daysAgo)); err != nil {
		t.Fatal(err)
	}
}

func wantWorn(t *testing.T, site *webtest.Site, outfits ...string) {
	t.Helper()
	wears, err := site.Closet.Wears(t.Context(), site.App.Today(), "")
	if err != nil || !slices.EqualFunc(wears, outfits, func(w wardrobe.Wear, ids string) bool {
		return wardrobe.SameGarments(w.GarmentIDs, strings.Fields(ids))
	}) {
		t.Fatalf("worn %v (%v), want %q", wears, err, outfits)
	}
}

func TestWearingAndOpinionsLeaveTodayAsItIs(t *testing.T) {
	for name, earlierWears := range map[string]int{"first wear": 0, "long log": 151} {
		t.Run(name, func(t *testing.T) {
			site := dressed(t, apptest.WithModel())
			site.Model.Script("outfits", proposing([]string{"g1", "g3", "g5"}))
			for day := range earlierWears {
				logWear(t, site, day+1, "g5")
			}
			site.Get(todayPath)
			site.Get(todayPath+"today/model").Want(200, "Wear this")
			page := site.Get(todayPath)
			cards, outfits := captured(page, `id="(r\d+-\d+)"`), outfitsOn(page)

			page = pressButton(t, site, page, "Wear this", 1).Want(200, "You’re wearing", "Logged for today")
			wantWorn(t, site, outfits[1])
			for _, label := range []string{"Like", "Turn down", "Favorite", "Undo"} {
				page = pressButton(t, site, page, label, 0)
				if now := captured(page, `id="(r\d+-\d+)"`); !slices.Equal(now, cards) || !slices.Equal(outfitsOn(page), outfits) {
					t.Fatalf("after %s the cards are %q, and were %q", label, now, cards)
				}
			}
			page.Lacks("You’re wearing")
			wantWorn(t, site)
			wantStylistCalls(t, site, 1)
		})
	}
}

func TestASwappedOutfitIsWornAsShown(t *testing.T) {
	site := dressed(t)
	key := captured(site.Get(todayPath), `id="(r\d+-\d+)"`)[0]
	page := site.PostForm(todayPath+"today/outfits/"+key, url.Values{"garments": {"g2 g7 g6"}}).Follow().Want(200, "Your change")
	pressButton(t, site, page, "Wear this", 0)
	wantWorn(t, site, "g2 g7 g6")
}

func TestAComingDayIsPlannedAndNotWorn(t *testing.T) {
	site := dressed(t)
	site.Get(todayPath+"?date=2026-03-07").Want(200, "Outfit 1").Lacks("Wear this", "Too cold")
	pressButton(t, site, site.Get(todayPath+"?date=2026-03-06"), "Plan this", 0).Want(200, fromPlan, "Planned for tomorrow")
	wantWorn(t, site)
	site.Get(todayPath).Lacks("You’re wearing")
}

func TestLogIsBackDatedAndUndone(t *testing.T) {
	site := dressed(t)
	pick := func(date string, ids ...string) *webtest.Reply {
		return site.PostForm(todayPath+"log/new", url.Values{"date": {date}, "garment": ids})
	}
	pick("2026-02-27").Want(400, "Tap the garments", `value="2026-02-27"`)
	pick("2026-04-01", "g2").Want(400, "has not come yet", `value="g2" checked`)
	page := pick("2026-02-27", "g2", "g4").Follow().Want(200, "February 27", "You wore", "Beige chinos")
	page = pressButton(t, site, page, "Remove", 0).Want(200, "Nothing logged")
	page = pressButton(t, site, page, "Undo", 0).Want(200, "You wore")
	pressButton(t, site, page, "Wear today", 0).Want(200, "You’re wearing")
	wantWorn(t, site, "g2 g4")
	site.Get(todayPath+"log?month=2026-02").Want(200, ", worn")
	site.Get(todayPath + "log?day=soon").Want(400)
}

func TestLaundryIsWashedAndLent(t *testing.T) {
	site := dressed(t)
	logWear(t, site, 1, "g2", "g3")
	page := site.Get(todayPath+"laundry").Want(200, "1 garment in the wash", "5 wears left")
	page = pressButton(t, site, page, `value="g2"><button`, 0).Want(200, "Washed: Green long sleeve tee", "Nothing in the wash")
	pressButton(t, site, page, "Wash all", 0).Lacks("wears left")
	page = site.PostForm(todayPath+"laundry/lend", url.Values{"garment": {"g1"}}).Follow()
	site.Get(todayPath).Lacks("White oxford shirt")
	pressButton(t, site, page, "It’s back", 0).Lacks("It’s back")
	site.PostForm(todayPath+"laundry/day", url.Values{"laundry_day": {"sunday"}}).Follow().Want(200, `value="sunday" selected`)
}

func TestWhatIsInTheWashIsWashedWithoutTheRest(t *testing.T) {
	site := dressed(t)
	for ago := range 2 {
		logWear(t, site, ago+1, "g1", "g2", "g4")
	}
	logWear(t, site, 3, "g3")
	page := site.Get(todayPath+"laundry").Want(200, "Wash all 4")
	page = pressButton(t, site, page, "Wash these 2", 0).Want(200, "Washed: 2 garments", "Wash all 2").Lacks("Wash these")
	if left := captured(page, `name="garment" value="(\w+)"`); !slices.Equal(left, []string{"g4", "g3"}) {
		t.Errorf("left %v, want the chinos, which are due sooner, and then the jeans", left)
	}
}

func TestAWashIsUndoneAndLeavesEarlierOnesStanding(t *testing.T) {
	site := dressed(t)
	wash := func(id string) *webtest.Reply {
		return site.PostForm(todayPath+"laundry/wash", url.Values{"garment": {id}}).Follow()
	}
	washAll := func() *webtest.Reply { return site.PostForm(todayPath+"laundry/wash-all", nil).Follow() }
	pressButton(t, site, washAll(), "Undo", 0).Want(200, "Undone")
	logWear(t, site, 0, "g1")
	washAll()
	logWear(t, site, 0, "g2", "g3")
	wash("g3")

	const tee, shirt, jeans = "/garments/g2", "/garments/g1", "/garments/g3"
	pressButton(t, site, wash("g2").Lacks(tee), "Undo", 0).Want(200, tee).Lacks(shirt, jeans)
	pressButton(t, site, washAll().Lacks(tee), "Undo", 0).Want(200, tee).Lacks(shirt, jeans)

	overtaken := wash("g2")
	washAll()
	pressButton(t, site, overtaken, "Undo", 0).Want(200, "no longer be undone").Lacks(tee)

	unwritten := webtest.New(t)
	pressButton(t, unwritten, unwritten.PostForm(todayPath+"laundry/wash-all", nil).Follow(), "Undo", 0)
	if unwritten.Closet.Exists() {
		t.Error("washing nothing made a closet")
	}
}

func TestRulesAreAddedObeyedAndExplained(t *testing.T) {
	site := dressed(t)
	add := func(kind, what, other string) *webtest.Reply {
		return site.PostForm(todayPath+"rules", url.Values{"kind": {kind}, "what": {what}, "other": {other}, "occasion": {"casual"}})
	}
	site.Get(todayPath+"garments/g3/why").Want(200, "No outfits yet")
	add("never", "<zorp>", "g99").Want(400, `value="&lt;zorp&gt;"`, `value="casual" checked`).Lacks("<zorp>", "`wardrobe")
	page := add("never", "Blue jeans", "").Follow().Want(200, "Never the blue jeans, for casual", "Covers 1 garment")
	add("always", "Blue jeans", "unseen").Want(409, "contradicts")
	why := captured(site.Get(todayPath).Lacks("Blue jeans"), `href="([^"]*/today/why/[^"]+)"`)[0]
	site.Get(why).Want(200, "Against a rule", why+"/g3")
	site.Get(why+"/g3").Want(200, "ruled out by one of your rules", "?with=g3")
	site.Get(todayPath+"garments/g3").Want(200, "/garments/g3/why")
	site.Get(todayPath+"garments/g3/why").Want(200, "Against a rule")

	page = pressButton(t, site, page, "Remove:", 0).Lacks("Never the blue jeans")
	page = pressButton(t, site, page, "Undo", 0).Want(200, "Never the blue jeans, for casual")
	pressButton(t, site, page, "Never shorts", 0).Want(200, "Remove: Never shorts")
}

func TestSetsAndRoutineAreSaved(t *testing.T) {
	site := dressed(t)
	site.PostForm(todayPath+"rules/sets", url.Values{"name": {"Suit"}, "garment": {"g1"}}).Want(400, `value="Suit"`, `value="g1" checked`)
	page := site.PostForm(todayPath+"rules/sets", url.Values{"name": {"Suit"}, "garment": {"g1", "g4"}}).Follow().Want(200, "2 pieces")
	page = pressButton(t, site, page, "Split", 0).Lacks("2 pieces")
	pressButton(t, site, page, "Undo", 0).Want(200, "2 pieces")

	routine := url.Values{"thursday": {"dinner"}, "friday": {strings.Repeat("x", 99)}, "work_formality": {"4"}, "cycling": {"yes"}}
	site.PostForm(todayPath+"rules/routine", routine).Want(400, "shorten it", `type="text" value="dinner"`, `value="4" selected`)
	routine.Del("friday")
	site.PostForm(todayPath+"rules/routine", routine).Follow().Want(200, `value="4" selected`, `value="yes" checked`)
	site.Get(todayPath).Want(200, `aria-current="true">Dinner`)
}

func TestTasteIsShownTakenBackAndReset(t *testing.T) {
	site := dressed(t)
	page := pressButton(t, site, site.Get(todayPath), "Too warm", 0).Want(200, "1.5\u00a0°C warmer")
	page = pressButton(t, site, page, "Too warm", 0).Lacks(`aria-pressed="true"`)
	site.Get(todayPath+"rules/taste").Want(200, "Nothing learned yet")
	for _, label := range []string{"Too cold", "Like", "Favorite"} {
		page = pressButton(t, site, page, label, 0)
	}
	page = site.Get(todayPath+"rules/taste").Want(200, "You feel the cold", "You lean toward")
	pressButton(t, site, page, "Forget what", 0).Want(200, "Nothing learned yet")
}

func TestLookingAtDailyPagesMakesNoCloset(t *testing.T) {
	site := webtest.New(t)
	for _, path := range []string{"log", "log/new", "laundry", "rules", "rules/sets/new", "rules/routine", "rules/taste", "outfits", "outfits/new"} {
		site.Get(todayPath + path).Want(200).Lacks("`wardrobe")
	}
	if site.Closet.Exists() {
		t.Error("the closet was written to")
	}
}

func TestARuleThatIsInTheWayIsNamedInWords(t *testing.T) {
	site := dressed(t)
	add := func(kind string) *webtest.Reply {
		return site.PostForm(todayPath+"rules", url.Values{"kind": {kind}, "what": {"g3"}})
	}
	add("never").Follow().Want(200, "Rule added", "Undo")
	add("never").Follow().Want(200, "that rule already").Lacks("Undo")
	add("always").Want(409, "That contradicts your rule “never the blue jeans”; remove that one first.")
}

func TestListsWithoutPicturesTellNamesakesApart(t *testing.T) {
	site := dressed(t)
	for _, color := range []string{"black", "green"} {
		if _, err := site.Closet.Add(t.Context(), wardrobe.Edits{wardrobe.FieldName: "Cardigan", wardrobe.FieldColors: color}); err != nil {
			t.Fatal(err)
		}
	}
	for _, page := range []string{"laundry", "today/adjust"} {
		site.Get(todayPath+page).Want(200, ">Cardigan (black)</option>", ">Cardigan (green)</option>")
	}
}

func TestAFavoritesPulloverIsItsLayer(t *testing.T) {
	site := webtest.New(t)
	ids := site.Add("Gray hoodie", "Red flannel shirt", "Green midi dress")
	for _, under := range ids[1:] {
		site.PostForm(todayPath+"rules/favorites", url.Values{"garment": {ids[0], under}}).Want(303)
	}
	layers := captured(site.Get(todayPath+"outfits"), `data-slot="mid".*?<span>([^<]+)`)
	if !slices.Equal(layers, []string{"Gray hoodie", "Gray hoodie"}) {
		t.Errorf("the layers are %q", layers)
	}
}
