package pages_test

import (
	"context"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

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
		if reply := site.Get(path).Want(404); reply.Header.Get("Cache-Control") != "private, no-cache" {
			t.Errorf("%s is cached", path)
		}
	}
}

// reviewing returns a site with these drafts: g1 sure, g2 and g3 shoes of an
// uncertain type, and g4 shoes of uncertain type and color.
func reviewing(t *testing.T) *webtest.Site {
	t.Helper()
	site := webtest.New(t)
	for _, doubts := range [][]wardrobe.Field{nil, {"type", "warmth"}, {"type", "warmth"}, {"type", "warmth", "colors"}} {
		g, err := site.Closet.AddAs(t.Context(), wardrobe.Edits{"name": "Black sneakers"}, wardrobe.Draft)
		if err == nil {
			g.Stated, g.Uncertain = nil, doubts
			err = site.Closet.RestoreDraft(t.Context(), g)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return site
}

func TestOneAnswerSettlesManyDrafts(t *testing.T) {
	site := reviewing(t)
	answer := func(field, value string, ids ...string) *webtest.Reply {
		return site.PostForm(reviewPath+"/answer", url.Values{"field": {field}, "answer": {value}, "id": ids}).Follow()
	}
	site.Get(reviewPath).Want(200, "Nothing in doubt", "What kind of shoes?", `value="snow boots"`).Lacks("What color?")
	answer("type", "sandals").Want(200, "Tap some garments")
	before := storedGarment(t, site, "g2")
	pressUndo(site, answer("type", "sandals", "g2", "g3")).Want(200, "4 new garments")
	if g := storedGarment(t, site, "g2"); !reflect.DeepEqual(g, before) {
		t.Errorf("undone to %+v", g)
	}

	answer("type", "snow boots", "g2", "g4").Want(200, "Accepted “Black snow boots”", "1 other", "What color?")
	answer("type", "", "g3").Want(200, "Accepted “Black sneakers”")
	answer("colors", "red", "g4").Want(200, "Accepted “Red snow boots”")
	if g := storedGarment(t, site, "g4"); g.Status != wardrobe.Confirmed || g.Warmth != 5 || !g.Assumes("warmth") {
		t.Errorf("settled as %+v", g)
	}
	site.PostForm(reviewPath+"/accept", url.Values{"id": {"g1"}}).Follow().Want(200, "Nothing to review")
}

func TestDraftsAreReviewedOneByOne(t *testing.T) {
	site := reviewing(t)
	site.Get(reviewPath+"/g1").Want(200, "1 of 4").Lacks("Not sure")
	page := site.Get(closetPath+"/g2").Follow().Want(200, "2 of 4", "Not sure", `name="likely_type" value="sneakers" checked`)
	site.PostForm(reviewPath+"/g2", garmentFormOf(t, page, "likely_type", "sandals", "price", "?")).Want(400, `value="sandals" checked`, `value="?"`)
	site.PostForm(reviewPath+"/g2", garmentFormOf(t, page, "likely_type", "sandals")).Follow().Want(200, "Accepted “Black sandals”", "2 of 3")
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
