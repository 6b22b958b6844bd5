package pages_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/web/browsertest"
	"wardrobe/web/webtest"
)

// photosNamed writes photos whose file names tell the cataloguer what they show.
func photosNamed(t *testing.T, names ...string) (paths []string) {
	t.Helper()
	folder := t.TempDir()
	for n, name := range names {
		paths = append(paths, filepath.Join(folder, name+".jpg"))
		if err := os.WriteFile(paths[n], phototest.JPEG(t, n), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return paths
}

func TestBrowserFromPhotosThroughReviewToSwap(t *testing.T) {
	t.Parallel()
	serve := func(t *testing.T) string {
		t.Helper()
		site := webtest.New(t)
		runCataloguer(t, site)
		return site.URL
	}
	browsertest.Each(t, serve, func(t *testing.T, b *browsertest.Browser) {
		t.Helper()
		b.Open("/")
		b.Fill("#field-home", "Leeds")
		b.Follow(`button[name="only_home"]`)
		b.Follow(`main a[href$="/photos"]`)
		b.Upload("input[multiple]", photosNamed(t, "black-shoes", "white-shirt", "blue-jeans", "beige-chinos", "brown-shoes")...)
		b.Wait(`#uploads:not([data-waiting]) li:nth-child(5) img`)
		b.Check("photos")

		b.Follow(`#uploads a[href$="/review"]`)
		b.Check("review")
		reviewInTheBrowser(b)

		b.Follow(`.empty .primary`)
		b.Follow(`.outfit [data-slot="bottom"]`)
		bottom := b.Text("button.tile > span:nth-child(2)")
		b.Follow("button.tile")
		b.Want(`.outfit [data-slot="bottom"]`, bottom)
	})
}

func reviewInTheBrowser(b *browsertest.Browser) {
	b.Click(".sure-drafts summary")
	b.Click(`.sure-drafts [data-field="pattern"] [value="striped"]`)
	b.Check("review-corrected")
	b.Follow("#sure .primary")
	b.Check("review-questions")
	b.Follow(".heading .button")
	b.Do(chromedp.KeyEvent("2"))
	b.Wait(".answers .chip:nth-child(2):has(:checked)")
	b.Do(chromedp.KeyEvent("r"))
	b.Want(".toast", "Rejected")
	b.Check("draft")
	b.Follow(".toast button")
	b.Follow(".back")
	b.Follow("#questions .primary")
}

func TestBrowserSearchesEditsAndDeletesInTheCloset(t *testing.T) {
	t.Parallel()
	serve := func(t *testing.T) string {
		t.Helper()
		return dressed(t).URL
	}
	browsertest.Each(t, serve, func(t *testing.T, b *browsertest.Browser) {
		t.Helper()
		b.Open(closetPath + "/new")
		b.Fill("#field-name", "Navy wool peacoat")
		b.Follow(".action-bar .primary")
		b.Check("garment-new")
		b.Follow(".back")
		b.Fill(`[name="q"]`, "pants")
		b.Click(".closet-search summary")
		b.Check("closet-filters")
		b.Follow(".closet-search .primary")
		b.Follow("#g3 a")
		b.Check("garment")
		b.Fill("#field-name", "Old jeans")
		b.Follow(".action-bar .primary")
		b.Want(".heading", "2 of 8")
		b.Want("#g3", "Old jeans")

		b.Follow(`.heading a[href*="select"]`)
		b.Click("[data-select-all]")
		b.Want("[data-selected]", "2 selected")
		b.Check("closet-select")
		b.Follow(".action-bar .danger")
		b.Want(".empty", "Nothing matches")
		b.Follow(".toast button")
		b.Want(".tiles", "Old jeans")
	})
}
