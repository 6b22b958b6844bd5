package pages_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
	"wardrobe/web"
	"wardrobe/web/webtest"
)

const closetPath = todayPath + "garments"

func storedGarment(t *testing.T, site *webtest.Site, id string) wardrobe.Garment {
	t.Helper()
	g, err := site.Closet.Garment(t.Context(), id)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// garmentFormOf returns what a browser posts for a garment's form, with the given names and values changed.
func garmentFormOf(t *testing.T, page *webtest.Reply, changes ...string) url.Values {
	t.Helper()
	shown := captured(page, `name="shown" value="([^"]*)"`)[0]
	form, err := url.ParseQuery(shown)
	if err != nil {
		t.Fatal(err)
	}
	form.Set("shown", shown)
	for change := range slices.Chunk(changes, 2) {
		form.Set(change[0], change[1])
	}
	return form
}

// pressUndo posts the form in the page's message.
func pressUndo(site *webtest.Site, page *webtest.Reply) *webtest.Reply {
	toast := *page.Want(200, "Undo")
	_, toast.Body, _ = strings.Cut(page.Body, `class="toast"`)
	form, values := url.Values{}, captured(&toast, `value="([^"]*)"`)
	for i, name := range captured(&toast, `name="([^"]*)"`) {
		form.Add(name, values[i])
	}
	return site.PostForm(captured(&toast, `action="([^"]*)"`)[0], form).Follow()
}

func TestClosetFindsFiltersAndSortsByItsAddress(t *testing.T) {
	site := webtest.New(t)
	site.Get(closetPath).Want(200, "Nothing hangs here yet")
	site.Add("Red sneakers", "gray chinos", "Tailored navy blazer", "White striped shirt", "Black parka", "Thingamajig")
	site.PostForm(closetPath+"/retire", url.Values{"id": {"g5"}}).Want(303)
	for query, want := range map[string]string{
		"": "g4 g3 g2 g1", "sort=newest": "g4 g3 g2 g1", "sort=name": "g2 g1 g3 g4", "sort=color": "g4 g2 g1 g3",
		"sort=least-worn": "g1 g2 g3 g4", "q=red": "g1", "q=GREY+pants": "g2", "q=bla": "g3", "q=%25": "",
		"category=shoes": "g1", "color=navy": "g3", "pattern=striped": "g4", "category=shoes&color=navy": "",
		"show=retired": "g5", "show=retired&warmth=1": "", "page=99&sort=nonsense": "g4 g3 g2 g1",
	} {
		page := site.Get(closetPath+"?"+query).Want(200, "Review 1 new garment")
		if got := strings.Join(captured(page, `<li id="(g\d+)"`), " "); got != want {
			t.Errorf("%q shows %q, want %q", query, got, want)
		}
	}
	tile := captured(site.Get(closetPath+"?color=navy"), `class="tile" href="([^"]+)"`)[0]
	site.Get(tile).Want(200, `href="/c/default/garments?color=navy#g3"`)
}

func TestClosetRefusesAFilterThatNoGarmentCanHave(t *testing.T) {
	site := webtest.New(t)
	site.Add("Red sneakers")
	for query, cause := range map[string]string{"warmth=9": "from 1 (for hot days) to 5", "formality=0": "not 0", "category=zzz": "zzz"} {
		site.Get(closetPath+"?"+query).Want(400, cause)
	}
}

func fillCloset(tb testing.TB, closet *app.Closet, count int) {
	tb.Helper()
	list := []string{"name,notes"}
	colors, types := wardrobe.Palette(), wardrobe.Types()
	for i := range count {
		list = append(list, fmt.Sprintf("%s %s %d,Bought on sale", colors[i%len(colors)], types[i%len(types)].Name, i))
	}
	if _, err := closet.Import(tb.Context(), strings.NewReader(strings.Join(list, "\n")), app.ImportOptions{}); err != nil {
		tb.Fatal(err)
	}
	if _, err := closet.ConfirmDrafts(tb.Context(), false); err != nil {
		tb.Fatal(err)
	}
}

func TestClosetPagesHoldEachGarmentOnceAndAWholePageCanBeUndeleted(t *testing.T) {
	site := webtest.New(t)
	fillCloset(t, site.Closet, 130)
	first := site.Get(closetPath + "?sort=name")
	ids := captured(first, `<li id="(g\d+)"`)
	second := site.Get(captured(first, `rel="next" href="([^"]+)"`)[0]).Lacks(`rel="next"`)
	all := slices.Concat(ids, captured(second, `<li id="(g\d+)"`))
	if slices.Sort(all); len(all) != 130 || len(slices.Compact(all)) != 130 {
		t.Fatalf("the pages hold %v", all)
	}
	deleted := site.PostForm(closetPath+"/delete", url.Values{"id": ids}).Follow().Want(200, "Deleted 120 garments", ">10 garments")
	pressUndo(site, deleted).Want(200, "130 garments")
}

func TestGarmentIsAddedByName(t *testing.T) {
	site := webtest.New(t)
	add := func(form url.Values) *webtest.Reply { return site.PostForm(closetPath+"/new", form) }
	add(url.Values{"name": {"Wool <b>peacoat"}, "price": {"a lot"}}).Want(400, `value="Wool &lt;b&gt;peacoat"`, `value="a lot"`, `aria-invalid="true"`, " open")
	add(url.Values{"name": {" "}}).Want(400, "Name must not be empty")
	add(url.Values{"name": {"Navy <b>peacoat"}, "warmth": {""}, "colors": {""}}).Follow().Want(200, "Added “Navy &lt;b&gt;peacoat”", "Cold days")
	add(url.Values{"name": {"Thingamajig"}}).Follow().Want(200, "What is it?")
}

func TestSavingAGarmentStatesOnlyWhatWasChanged(t *testing.T) {
	site := webtest.New(t)
	before, err := site.Closet.Add(t.Context(), wardrobe.Edits{"name": "Parka", "colors": "red|white|black", "notes": "One\nTwo", "occasions": "work|choir"})
	if err != nil {
		t.Fatal(err)
	}
	page := site.Get(closetPath+"/g1").Want(200, "Assumed", `value="choir" checked`)
	if _, err := site.Closet.Edit(t.Context(), []string{"g1"}, wardrobe.Edits{"brand": "Set meanwhile"}); err != nil {
		t.Fatal(err)
	}
	site.PostForm(closetPath+"/g1", garmentFormOf(t, page, "quantity", "many", "set", "Ski")).Want(400, `value="many"`, `value="Ski"`, "Quantity must be")

	form := garmentFormOf(t, page, "formality", "4", "notes", "One\r\nTwo")
	slices.Reverse(form["other_colors"])
	site.PostForm(closetPath+"/g1", form).Follow().Want(200, "Saved")
	g := storedGarment(t, site, "g1")
	if g.Formality != 4 || g.Assumes("formality") || !g.Assumes("warmth") || g.Brand != "Set meanwhile" ||
		!slices.Equal(g.Colors, before.Colors) || len(g.Stated) != len(before.Stated)+2 {
		t.Errorf("saved as %+v", g)
	}

	form = garmentFormOf(t, site.Get(closetPath+"/g1"), "colors", "black")
	form.Del("occasions")
	site.PostForm(closetPath+"/g1", form).Want(303)
	if g := storedGarment(t, site, "g1"); g.Text("colors") != "black|white" || len(g.Occasions) != 0 {
		t.Errorf("colors %v, occasions %v", g.Colors, g.Occasions)
	}
}

func TestSeveralGarmentsAreEditedAndRetiredAtOnce(t *testing.T) {
	site := dressed(t)
	site.Get(closetPath+"/edit").Follow().Want(200, "Tap some garments")
	site.Get(closetPath+"/edit?id=g1&id=g3").Want(200, "Edit 2 garments")
	ids := []string{"g1", "g3"}
	site.PostForm(closetPath+"/edit", url.Values{"id": ids, "brand": {"Acme"}, "bought": {"once"}}).Want(400, `value="Acme"`, `value="g3"`)
	site.PostForm(closetPath+"/edit", url.Values{"id": ids, "brand": {"Acme"}, "colors": {""}, "warmth": {""}}).Follow().Want(200, "Saved 2 garments")
	if g := storedGarment(t, site, "g3"); g.Brand != "Acme" || g.Text("colors") != "blue" || !g.Assumes("warmth") || storedGarment(t, site, "g2").Brand != "" {
		t.Errorf("edited to %+v", g)
	}
	retired := site.PostForm(closetPath+"/retire", url.Values{"id": ids}).Follow().Want(200, "5 garments").Lacks("Blue jeans")
	pressUndo(site, retired).Want(200, "7 garments", "Blue jeans")
}

func BenchmarkClosetPage(b *testing.B) {
	for _, garments := range []int{150, 1500} {
		b.Run(fmt.Sprint(garments), func(b *testing.B) { benchmarkClosetPage(b, garments) })
	}
}

func benchmarkClosetPage(b *testing.B, garments int) {
	b.Helper()
	rig := apptest.New(b)
	fillCloset(b, rig.Closet, garments)
	site := web.Handler(rig.App)
	for _, query := range []string{"page=1", "sort=name&page=7", "sort=most-worn", "q=blue+shirt", "q=cotton", "select=yes"} {
		b.Run(query, func(b *testing.B) {
			for b.Loop() {
				reply := httptest.NewRecorder()
				site.ServeHTTP(reply, httptest.NewRequestWithContext(b.Context(), http.MethodGet, "http://localhost"+closetPath+"?"+query, nil))
				if reply.Code != http.StatusOK {
					b.Fatal(reply.Code)
				}
			}
		})
	}
}
