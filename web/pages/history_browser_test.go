package pages_test

import (
	"fmt"
	"os"
	"testing"

	"wardrobe/internal/photos"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/browsertest"
	"wardrobe/web/webtest"
)

func onPhone(t *testing.T, site *webtest.Site) *browsertest.Browser {
	t.Helper()
	return browsertest.New(t, site.URL, browsertest.Screens()[0])
}

func wantValue(t *testing.T, b *browsertest.Browser, selector, want string) {
	t.Helper()
	if got := browsertest.Eval[string](b, fmt.Sprintf("document.querySelector(%q).value", selector)); got != want {
		t.Errorf("%s holds %q, want %q", selector, got, want)
	}
}

func TestBrowserKeepsWhatWasTypedUntilItIsSaved(t *testing.T) {
	t.Parallel()
	site := dressed(t)
	editElsewhere(t, site, "g2", wardrobe.Edits{"tags": "travel, work"})
	b := onPhone(t, site)
	b.Open(closetPath + "/g1")
	b.Fill("#field-name", "Sunday shirt")
	b.Fill("#field-warmth", "4")
	b.Click(`.disclosure:has(#field-size) summary`)
	b.Click(`[name="tags"][value="travel"]`)
	b.Upload(".garment-actions [type=file]", photosNamed(t, "shirt")...)
	b.Want(".toast", "Saved the photo")
	b.Want(".unsaved", "Not saved yet")
	b.Check("garment-unsaved")

	b.ExpectStatus(400)
	b.Fill("#field-bought", "2099-01-01")
	b.Follow(".action-bar .primary")
	b.Want(".hint.error", "has not come yet")
	b.Fill("#field-bought", "")
	b.Follow(`[action$="/retire"] button`)
	wantValue(t, b, "#field-name", "Sunday shirt")
	b.Fill("#field-sold_for", "15")
	b.Check("garment-retired")
	b.Follow(".action-bar .primary")
	if g := storedGarment(t, site, "g1"); g.Name != "Sunday shirt" || g.Warmth != 4 || g.Text("tags") != "travel" || g.RetiredAs != wardrobe.Sold || g.Photo == "" {
		t.Errorf("saved as %+v", g)
	}
	b.Follow(".toast button")
	b.Open(closetPath + "/g1")
	wantValue(t, b, "#field-name", "White oxford shirt")

	b.Fill("#field-name", "Mine")
	b.Open(closetPath)
	editElsewhere(t, site, "g1", wardrobe.Edits{"name": "Theirs"})
	b.Open(closetPath + "/g1")
	wantValue(t, b, "#field-name", "Theirs")
}

func TestBrowserKeepsTheFirstGarmentsWhileAHomeIsSaved(t *testing.T) {
	t.Parallel()
	b := onPhone(t, webtest.New(t))
	b.Open("/")
	b.Fill("textarea", "white tee\nblue jeans")
	b.Fill("#field-home", "Leeds")
	b.Follow(`button[name="only_home"]`)
	wantValue(t, b, "textarea", "white tee\nblue jeans")
	b.Check("start-unsaved")
}

func TestBrowserKeepsMyPlaceAndBackShowsWhatIsTrue(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	fillCloset(t, site.Closet, 90)
	editElsewhere(t, site, "g1", wardrobe.Edits{"tags": "travel", "size": "M", "care": "Hand wash", "location": "Attic", "packed_away": "yes"})
	b := onPhone(t, site)
	scrolled := func() int { return browsertest.Eval[int](b, "Math.round(scrollY)") }
	b.Open(closetPath + "?sort=name")
	const tile = ".tiles li:nth-child(50) a"
	name := b.Text(tile)
	browsertest.Eval[int](b, `document.querySelector("`+tile+`").scrollIntoView({block: "center"}), 0`)
	place := scrolled()
	b.Follow(tile)
	b.Follow(".garment-actions .danger")
	afterDelete := scrolled()
	browsertest.Eval[int](b, "history.back(), 0")
	b.Want(".deleted-garment", name)
	b.Check("garment-deleted")
	b.Follow(".deleted-garment .primary")
	b.Follow(".garment-actions .danger")
	b.Follow(".toast button")
	if afterUndo := scrolled(); place < 1000 || afterDelete != place || afterUndo != place {
		t.Errorf("scrolled to %d, then %d and %d", place, afterDelete, afterUndo)
	}

	b.Open(closetPath + "?select=yes")
	b.Click(`[name="id"][value="g1"]`)
	b.Click(`[name="id"][value="g2"]`)
	b.Check("closet-selecting")
	b.Follow(".action-bar .primary")
	b.Check("closet-edit-several")
	b.Open(closetPath + "?tag=travel")
	b.Check("closet-tagged")
	b.Open(closetPath + "?select=yes")
	b.Click(`[name="id"][value="g2"]`)
	b.Follow(".action-bar .danger")
	b.Follow(".heading .button")
	b.Follow(".elsewhere a")
	b.Check("closet-deleted")
}

func TestBrowserRestsRejectUntilTheNextDraftIsSeen(t *testing.T) {
	t.Parallel()
	site := reviewing(t)
	b := onPhone(t, site)
	// The second tap comes as soon as the next draft is there.
	b.BeforeEachPage(`addEventListener("DOMContentLoaded", () => location.pathname.endsWith("/g2") && document.querySelector(".action-bar .danger").click())`)
	b.Open(reviewPath + "/g1")
	b.Follow(".action-bar .danger")
	b.Wait(".action-bar .danger:enabled")
	b.Want(".heading", "1 of 3")
}

func TestBrowserListsARefusedFileOnceAndAfterAReload(t *testing.T) {
	t.Parallel()
	b := onPhone(t, webtest.New(t))
	files := photosNamed(t, "notes", "huge")
	must(t, os.WriteFile(files[0], []byte("no picture"), 0o600))
	must(t, os.Truncate(files[1], photos.MaxBytes+1))
	b.ExpectStatus(422)
	b.Open(photosPath)
	b.Upload("input[multiple]", files...)
	b.Wait("#uploads li:nth-child(2)")
	if !browsertest.Eval[bool](b, `document.getElementById("sending").hidden`) {
		t.Error("they are listed twice")
	}
	b.Open(photosPath)
	b.Want("#uploads", "over the limit")
	b.Check("photos-refused")
}

func TestBrowserGoesBackToAPackingListWithItsTicks(t *testing.T) {
	t.Parallel()
	site := dressed(t)
	site.SendJSON("POST", "/api/v1/closets/default/trips", `{"days":2,"forecast":{"low_c":12,"high_c":17}}`).Want(201)
	b := onPhone(t, site)
	b.Open(todayPath + "pack")
	b.Click(".packing label")
	browsertest.Eval[bool](b, "ticksSaved.then(() => true)")
	b.Open(closetPath)
	browsertest.Eval[int](b, "history.back(), 0")
	b.Wait(".packing :checked")
	if browsertest.Eval[bool](b, `!!document.querySelector(".unsaved")`) {
		t.Error("a saved tick is called unsaved")
	}
}
