package pages_test

import (
	"testing"

	"wardrobe/internal/app/apptest"
	"wardrobe/web/browsertest"
)

func TestBrowserFollowsAnInstallAndTurnsACutout(t *testing.T) {
	t.Parallel()
	site := new(stalledHub).site(t)
	site.UseRecognizer(apptest.Recognizer{})
	site.PostFiles(closetPath+"/"+site.Add("Red jeans")[0]+"/photo", nil, photoFile(t, "a.jpg", 0)).Want(303)
	b := browsertest.New(t, site.URL, browsertest.Screens()[0])
	b.Open(photosPath)
	b.Follow("#recognizer .primary")
	b.Wait(`#recognizer progress[value="3"]`)
	b.Check("installing")
	site.App.Photos().StopInstall()
	b.Wait("#recognizer:not([data-waiting]) .notice")
	b.Want("#recognizer .primary", "Resume")

	b.Open(closetPath + "/g1")
	b.Follow(`.picture-controls [value="90"]`)
	b.Check("cutout")
	b.Follow(`.picture-controls [value="photo"]`)
	b.Wait(".garment-sheet img.photo")
	b.Follow(".picture-controls [formaction]")
	b.WantToast("Removed the photo")
}
