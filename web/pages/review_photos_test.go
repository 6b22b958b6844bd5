package pages_test

import (
	"context"
	"fmt"
	"image"
	"path/filepath"
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/catalog/recognize"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/photos"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/browsertest"
	"wardrobe/web/webtest"
)

// seeing is a recognizer that gives the same result for any photo.
type seeing recognize.Result

func (s seeing) Recognize(context.Context, image.Image) (recognize.Result, error) {
	return recognize.Result(s), nil
}

func redTrousers(typeSure bool, signature ...byte) seeing {
	return seeing{
		By: recognize.ByPretrained, Type: "trousers", Category: wardrobe.Bottom, Colors: []string{"red"}, Pattern: "solid", Signature: signature,
		CategorySure: true, TypeSure: typeSure, ColorSure: true, PatternSure: true,
	}
}

// photograph adds one photo for each result, in order.
func photograph(t *testing.T, site *webtest.Site, results ...seeing) {
	t.Helper()
	folder := phototest.Folder(t, len(results))
	for n, result := range results {
		site.App.Photos().Recognizer = result
		_, err := site.Closet.Photos().Add(t.Context(), []string{filepath.Join(folder, fmt.Sprintf("IMG_%02d.jpg", n))}, photos.RetakeNone, photos.Progress{})
		must(t, err)
	}
}

// withHeldDrafts returns a site with g1 sure, g2 a second photo of it, g3 not clothes and g4 of an unfamiliar kind.
func withHeldDrafts(t *testing.T) *webtest.Site {
	t.Helper()
	site := webtest.New(t)
	other := func(subject recognize.Subject) seeing {
		return seeing{By: recognize.ByPretrained, Subject: subject, Type: "scarf", Category: wardrobe.Accessory, Colors: []string{"gray"}}
	}
	photograph(t, site, redTrousers(true, 100, 0), redTrousers(true, 100, 1), other(recognize.NotClothes), other(recognize.Unfamiliar))
	return site
}

func TestHeldDraftsWaitForAnAnswer(t *testing.T) {
	site := withHeldDrafts(t)
	site.Get(reviewPath+"/g2").Want(200, "second photo", "is waiting in Review too")
	if sure, err := site.Closet.ConfirmDrafts(t.Context(), true); err != nil || len(sure) != 1 {
		t.Fatalf("confirmed %v, %v", sure, err)
	}
	page := site.Get(reviewPath).Want(200, "Is it the same garment", "is already in the closet", "does not look like clothing", "not a kind of garment")
	page = acceptPage(t, site, page).Want(200, "3 are still to be reviewed")
	acceptPage(t, site, page, "g2.outcome", "accept", "g3.outcome", "reject", "g4.type.other", "sari").
		Want(200, "Accepted 2 garments. Rejected “Gray item”.", "Nothing to review")
	if g := storedGarment(t, site, "g4"); g.Name != "Gray sari" || g.Category != wardrobe.Dress {
		t.Errorf("got %+v", g)
	}
}

func TestACorrectionMadeAnywhereIsSuggestedInReview(t *testing.T) {
	site := webtest.New(t)
	photograph(t, site, redTrousers(false, 100, 0), redTrousers(false, 100, 70))
	site.Get(reviewPath).Want(200).Lacks("You chose")
	site.SendJSON("PATCH", "/api/v1/closets/default/garments/g1", `{"name":"Red pajama pants"}`).Want(200, `"pajama pants"`)
	site.Get(reviewPath+"/g2").Want(200, "You chose pajama pants for one that looks like this", `name="g2.type" value="pajama pants"`)
}

func TestAModelsMistakesAreExplainedAndOneTapFromRight(t *testing.T) {
	site := webtest.New(t, apptest.WithModel())
	site.Model.Script("garments", llmtest.JSON(phototest.Reply()), llmtest.JSON(phototest.Reply(phototest.Described("type", "PLANE", "pattern", "black"))))
	photograph(t, site, redTrousers(true), redTrousers(true))
	page := site.Get(reviewPath).Want(200, "The model saw no clothing, but", "the type as PLANE", `name="g2.type" value="trousers"`, `name="g2.pattern" value="solid"`)
	acceptPage(t, site, page, "g2.type", "trousers", "g2.pattern", "solid").Want(200, "Accepted 2 garments")
}

func TestBrowserAnswersForHeldDrafts(t *testing.T) {
	t.Parallel()
	serve := func(t *testing.T) string {
		t.Helper()
		return withHeldDrafts(t).URL
	}
	browsertest.Each(t, serve, func(t *testing.T, b *browsertest.Browser) {
		t.Helper()
		b.Open(reviewPath + "?part=questions")
		b.Click(`[name="g2.outcome"][value="reject"]`)
		b.Click(`[name="g3.outcome"][value="reject"]`)
		b.Fill(`[name="g4.type.other"]`, "sari")
		b.Check("review-held")
		b.Click(`[name="g4.type"][value="scarf"]`)
		b.Follow("#questions .primary")
		b.WantToast("Accepted “Gray scarf”. Rejected 2 garments.")
	})
}
