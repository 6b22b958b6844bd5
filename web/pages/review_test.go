package pages_test

import (
	"context"
	"fmt"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/net/html"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/webtest"
)

const (
	photosPath = todayPath + "photos"
	reviewPath = todayPath + "review"
)

func runCataloguer(t *testing.T, site *webtest.Site) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { site.App.RunCataloguer(ctx) })
	t.Cleanup(func() {
		stop()
		running.Wait()
	})
}

func photoFile(t *testing.T, name string, n int) webtest.File {
	t.Helper()
	return webtest.File{Field: "photos", Name: name, Content: phototest.JPEG(t, n)}
}

func TestPhotosAreTakenPastABadFileAndCanBeCanceled(t *testing.T) {
	site := webtest.New(t)
	text := webtest.File{Field: "photos", Name: "<notes>.jpg", Content: []byte("not a picture at all")}
	site.PostFiles(photosPath, nil, webtest.File{Field: "photos"}).Want(400, "Choose a photo first")
	site.PostFiles(photosPath, nil, text, photoFile(t, "a.jpg", 1)).Want(422, "“&lt;notes&gt;.jpg”", "Looking at 1 photo")
	site.PostFiles(photosPath+"/one", nil, text).Want(422).Lacks("<html")
	site.PostFiles(photosPath+"/one", nil, photoFile(t, "b.jpg", 2)).Want(204)
	site.PostFiles(photosPath, nil, photoFile(t, "again.jpg", 2)).Follow().Want(200, "Looking at 2 photos", "Already here")
	site.Get(reviewPath).Want(200, "Still looking at 2 photos")
	site.PostForm(photosPath+"/cancel", nil).Follow().Want(200, "Canceled", "b.jpg").Lacks("data-waiting")
	site.PostForm(photosPath+"/dismiss", nil).Follow().Lacks("b.jpg")
}

func TestAPhotoThatFailedHeadsTheFinishedOnes(t *testing.T) {
	site := webtest.New(t)
	cut := photoFile(t, "cut.jpg", 2)
	cut.Content = cut.Content[:len(cut.Content)*3/4]
	page := site.PostFiles(photosPath, nil, photoFile(t, "whole.jpg", 1), cut).Follow().Want(200, "Looking at 2 photos")
	runCataloguer(t, site)
	for strings.Contains(page.Body, "data-waiting") {
		time.Sleep(10 * time.Millisecond)
		page = site.Get(photosPath + "/progress")
	}
	if tiles := captured(page, `<li><\w+ class="(tile[^"]*)"`); !slices.Equal(tiles, []string{"tile upload", "tile"}) {
		t.Errorf("the tiles come as %q", tiles)
	}
}

func TestGarmentIsGivenAPhotoThatIsCachedPrivately(t *testing.T) {
	site := dressed(t)
	site.PostFiles(closetPath+"/g1/photo", nil, webtest.File{Field: "photos", Name: "a.jpg", Content: []byte("no picture")}).Want(422, "White oxford shirt")
	var seen string
	for n := range 2 {
		page := site.PostFiles(closetPath+"/g1/photo", nil, photoFile(t, "a.jpg", n)).Follow()
		address := captured(page, `<img src="([^"]+/display)"`)[0]
		picture := site.Get(address).Want(200)
		if address == seen || picture.Header.Get("Content-Type") != "image/jpeg" || picture.Header.Get("Cache-Control") != "private, max-age=31536000, immutable" {
			t.Errorf("%s after %s has %v", address, seen, picture.Header)
		}
		seen = address
	}
	for _, path := range []string{seen + "x", photosPath + "/nokey/display"} {
		if reply := site.Get(path).Want(404); reply.Header.Get("Cache-Control") != "no-store" {
			t.Errorf("%s is cached", path)
		}
	}
}

// reviewing returns a site with these drafts of black sneakers: g1 sure, g2 and g3 of an
// uncertain type, and g4 of uncertain type and color.
func reviewing(t *testing.T) *webtest.Site {
	t.Helper()
	site := webtest.New(t)
	for _, doubts := range [][]wardrobe.Field{nil, {"type", "warmth"}, {"type", "warmth"}, {"type", "warmth", "colors"}} {
		addDraft(t, site, doubts...)
	}
	return site
}

func addDraft(t *testing.T, site *webtest.Site, doubts ...wardrobe.Field) {
	t.Helper()
	g, err := site.Closet.AddAs(t.Context(), wardrobe.Edits{"name": "Black sneakers"}, wardrobe.Draft)
	must(t, err)
	g.Source, g.Stated, g.Uncertain = wardrobe.SourceRecognizer, nil, doubts
	s, err := site.Closet.Store(t.Context())
	must(t, err)
	must(t, s.UpdateGarment(t.Context(), g))
}

// acceptPage posts the form of a page of Review as it is shown, but for the given names and values.
func acceptPage(t *testing.T, site *webtest.Site, page *webtest.Reply, changes ...string) *webtest.Reply {
	t.Helper()
	root, err := html.Parse(strings.NewReader(page.Body))
	must(t, err)
	values := defaultValues(elements(root, "form", "action", reviewPath+"/decide")[0])
	for i := 0; i < len(changes); i += 2 {
		page.Want(200, `name="`+changes[i]+`"`)
		values.Set(changes[i], changes[i+1])
	}
	return site.PostForm(reviewPath+"/decide", values).Follow()
}

func TestOneButtonAcceptsAPageWithItsCorrections(t *testing.T) {
	site := reviewing(t)
	sure := site.Get(reviewPath).Want(200, "4 new garments", "Nothing in doubt", `id="sure"`)
	questions := acceptPage(t, site, sure, "g1.name.other", "Navy baseball cap").Want(200, "Accepted “Navy baseball cap”", "Accept these 3", `value="snow boots"`)
	if g := storedGarment(t, site, "g1"); g.Type != "cap" || g.Category != wardrobe.Accessory || g.MainColor() != "navy" {
		t.Errorf("renamed to %+v", g)
	}

	before := storedGarment(t, site, "g4")
	changes := []string{"g3.outcome", "reject", "g4.type", "sandals", "g4.type.other", "snow boots", "g4.colors", "navy", "g4.pattern.other", "animal"}
	questions = pressUndo(site, acceptPage(t, site, questions, changes...)).Want(200, "3 new garments")
	if g := storedGarment(t, site, "g4"); !reflect.DeepEqual(g, before) {
		t.Errorf("undone to %+v", g)
	}
	acceptPage(t, site, questions, changes...).Want(200, "Accepted 2 garments. Rejected “Black sneakers”.", "Nothing to review")
	if g := storedGarment(t, site, "g4"); g.Name != "Navy animal-print snow boots" || g.Status != wardrobe.Confirmed || g.Warmth != 5 {
		t.Errorf("corrected to %+v", g)
	}
	if g := storedGarment(t, site, "g2"); len(g.Stated) > 0 || g.Status != wardrobe.Confirmed {
		t.Errorf("accepted as %+v", g)
	}
	acceptPage(t, site, questions).Want(200, "reviewed already")
}

func TestDraftsLeftForLaterDoNotHoldUpTheRest(t *testing.T) {
	site := webtest.New(t)
	var later []string
	for n := 1; n <= 14; n++ {
		if addDraft(t, site, "type"); n <= 12 {
			later = append(later, fmt.Sprintf("g%d.outcome", n), "later")
		}
	}
	second := acceptPage(t, site, site.Get(reviewPath), append(later, "g1.type", "sandals")...).Want(200, "12 are still to be reviewed", "Accept these 2")
	third := acceptPage(t, site, second, "g13.name.other", strings.Repeat("long ", 50)).Want(200, "Accepted “Black sneakers”. Name must be at most 200", "Black sandals")
	site.Add("Thingamajig")
	acceptPage(t, site, third, "g1.outcome", "accept").Want(200, "Accepted “Black sandals”")
	acceptPage(t, site, acceptPage(t, site, site.Get(reviewPath))).Want(200, "“Thingamajig” is still to be reviewed")
}

func TestOneAnswerSettlesManyDrafts(t *testing.T) {
	site := reviewing(t)
	answer := func(field, value string, ids ...string) *webtest.Reply {
		return site.PostForm(reviewPath+"/answer", url.Values{"field": {field}, "answer": {value}, "id": ids}).Follow()
	}
	answer("type", "snow boots", "g2", "g4").Want(200, "Accepted “Black snow boots”", "is still to be reviewed")
	answer("type", "", "g3").Want(200, "Accepted “Black sneakers”")
	answer("colors", "red", "g4").Want(200, "Accepted “Red snow boots”")
	site.PostForm(reviewPath+"/accept", url.Values{"id": {"g1"}}).Follow().Want(200, "Nothing to review")
}

func TestDraftsAreReviewedOneByOne(t *testing.T) {
	site := reviewing(t)
	site.Get(reviewPath+"/g1").Want(200, "1 of 4").Lacks("What is it?")
	page := site.Get(closetPath+"/g2").Follow().Want(200, "2 of 4", "What is it?", `name="g2.type" value="" checked`)
	site.PostForm(reviewPath+"/g2", garmentFormOf(t, page, "g2.type", "sandals", "price", "?")).Want(400, `value="sandals" checked`, `value="?"`)
	site.PostForm(reviewPath+"/g2", garmentFormOf(t, page, "g2.type", "sandals")).Follow().Want(200, "Accepted “Black sandals”", "2 of 3")
	site.PostForm(reviewPath+"/g2", garmentFormOf(t, page)).Follow().Want(200, "reviewed already")
	if g := storedGarment(t, site, "g2"); g.Type != "sandals" || g.Warmth != 1 {
		t.Errorf("accepted as %+v", g)
	}
	rejected := site.PostForm(reviewPath+"/reject", url.Values{"id": {"g3"}, "back": {"/review/g4"}, "undone": {"/review/g3"}}).Follow().Want(200, "2 of 2")
	pressUndo(site, rejected).Want(200, "2 of 3")

	site.Add("Thingamajig")
	site.PostForm(reviewPath+"/g5", garmentFormOf(t, site.Get(reviewPath+"/g5"))).Want(409, "Choose what kind")
}

func TestPhotoBecomesADraftThatSaysWhyTheModelFailed(t *testing.T) {
	site := webtest.New(t, apptest.WithModel())
	site.Model.Script("garments", llmtest.JSON("nonsense"))
	runCataloguer(t, site)
	site.PostFiles(photosPath, nil, photoFile(t, "red-chinos.jpg", 1)).Want(303)
	for len(captured(site.Get(photosPath+"/progress"), `(data-waiting)`)) > 0 {
		time.Sleep(10 * time.Millisecond)
	}
	site.Get(photosPath).Want(200, "Red chinos", "Review 1", "/thumbnail")
	site.Get(reviewPath+"/g1").Want(200, "/display", "recognizer")
	site.PostForm(reviewPath+"/accept", url.Values{"id": {"g1"}}).Want(303)
	site.Get(photosPath + "/progress").Lacks("Red chinos")
}
