package pages_test

import (
	"testing"

	"wardrobe/web/browsertest"
)

func TestBrowserHandsAnOutfitsPictureToTheShareSheet(t *testing.T) {
	t.Parallel()
	site := dressed(t)
	b := browsertest.New(t, site.URL, browsertest.Screens()[0])
	b.Open(todayPath)
	b.Follow(".outfit .share")
	if caption := browsertest.Eval[string](b, `document.querySelector("#field-caption").value`); caption != "Casual · Thursday, March 5" {
		t.Errorf("the caption is %q", caption)
	}
	b.Fill("#field-caption", "This <one> & that?")
	b.Follow("form.card button")
	// Chromium on Linux has no share sheet.
	shared := browsertest.Eval[string](b, `new Promise(resolve => {
		navigator.canShare = () => true;
		navigator.share = async ({files: [file]}) => resolve([file.name, file.type, (await createImageBitmap(file)).width].join(" "));
		const button = document.querySelector("[data-share]");
		offerShareSheet(button).then(() => button.hidden ? resolve("hidden") : button.click());
	})`)
	if shared != "outfit.jpg image/jpeg 1080" {
		t.Errorf("the sheet got %q", shared)
	}
	b.Check("share")
	b.Follow(".back")
	b.Wait(".outfit")
}
