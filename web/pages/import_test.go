package pages_test

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/web/browsertest"
	"wardrobe/web/webtest"
)

const (
	importPath = "/c/default/import"
	aSheet     = "Item,Shade,Maker,Bought\nWool peacoat,navy,Acme,01/02/2024\nRain boots,green,Acme,03/04/2024\n<b>Linen shirt</b>,white,Zed,\nWhatsit,red,,\n"
)

func sheetFile(content string) webtest.File {
	return webtest.File{Field: "file", Name: "mine.csv", Content: []byte(content)}
}

// previewFields returns what a browser would send from a preview.
func previewFields(page *webtest.Reply) url.Values {
	return url.Values{
		"sheet": captured(page, `name="sheet" value="([^"]*)"`), "header": captured(page, `name="header" value="([^"]*)"`),
		"guess": captured(page, `name="guess"(?: value="([^"]*)")?`), "meaning": captured(page, `<option value="([^"]*)" selected`),
	}
}

func TestImportIsPreviewedCorrectedAndThenMade(t *testing.T) {
	site := webtest.New(t)
	site.Add("Old parka")
	preview := site.PostFiles(importPath, nil, sheetFile(aSheet)).Want(200, "mine.csv", "Shade", "Category unsure", "choose which").Lacks("<b>", " --", "to bought-dmy")
	fields := previewFields(preview)
	fields["meaning"][2], fields["meaning"][3] = "ignore", "bought-dmy"
	fields = previewFields(site.PostFiles(importPath, fields).Want(200))
	site.Get("/c/default/export").Want(200).Lacks("peacoat")

	fields.Set("as", "confirmed")
	site.PostFiles(importPath, fields).Want(303).Follow().
		Want(200, "Wool peacoat", "Rain boots", "Not waterproof (assumed)", "Review 1 draft").Lacks("Linen shirt", "Old parka")
	site.Get("/c/default/export").Want(200, "2024-02-01").Lacks("Acme")
	fields.Del("as")
	site.PostFiles(importPath, fields).Want(200, "nothing in this sheet to add or change")
}

func TestPastedListComesInAsDrafts(t *testing.T) {
	site := webtest.New(t)
	site.Get("/c/default/").Want(200, `href="/c/default/import"`)
	fields := previewFields(site.PostFiles(importPath, url.Values{"list": {"Blue jeans\r\nWhite tee"}}).Want(200, "Your pasted list"))
	fields.Set("as", "drafts")
	site.PostFiles(importPath, fields).Follow().Want(200, "Review 2 drafts")
}

func TestRefusedImportsKeepWhatWasTyped(t *testing.T) {
	site := webtest.New(t)
	site.PostFiles(importPath, nil).Want(400, "Choose a file, or paste")
	site.PostFiles(importPath, url.Values{"list": {"My blue kilt"}}, sheetFile(aSheet)).Want(400, "one at a time", "My blue kilt")
	site.PostFiles(importPath, nil, sheetFile("%PDF-1.7\n\x00\x01")).Want(422, `role="alert"`)
	site.PostFiles(importPath, nil, sheetFile(strings.Repeat("x", app.MaxSheetBytes+1))).Want(413, "20 MB")
	site.PostFiles(importPath, url.Values{"header": {strings.Repeat("x", 5<<20)}}).Want(413)
	site.PostFiles(importPath, url.Values{"sheet": {"not base64!"}}).Want(400, "send it again")
	fields := previewFields(site.PostFiles(importPath, nil, sheetFile(aSheet)))
	fields["meaning"][1], fields["meaning"][2] = "tags", "nonsense"
	site.PostFiles(importPath, fields).Want(400, `role="alert"`, `value="tags" selected`)
	if site.Closet.Exists() {
		t.Error("a refused import made the closet")
	}
}

func TestASheetCannotNameAFileOnTheServer(t *testing.T) {
	site, folder := webtest.New(t), t.TempDir()
	picture, err := os.ReadFile("static/icon-180.png")
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, "tee.png"), picture, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	sheet := "name,photo\nWhite tee," + filepath.Join(folder, "tee.png") + "\nBlue tee,static/icon-180.png\n"
	site.PostFiles(importPath, url.Values{"as": {"confirmed"}, "folder": {folder}}, sheetFile(sheet)).Want(303)
	garments, err := site.Closet.Garments(t.Context(), "")
	if err != nil || len(garments) != 2 || garments[0].Photo != "" || garments[1].Photo != "" {
		t.Errorf("got %+v, %v; want two garments with no photo", garments, err)
	}
}

func TestRestoreReplacesOnlyWhenTold(t *testing.T) {
	site := webtest.New(t)
	site.Get("/c/default/backup").Want(404, "nothing to back up")
	site.Add("White tee")
	download := site.Get("/c/default/backup").Want(200)
	if got := download.Header.Get("Content-Disposition"); got != "attachment; filename=wardrobe-default-2026-03-05.zip" {
		t.Errorf("the disposition is %q", got)
	}
	backup := webtest.File{Field: "backup", Name: "closet.zip", Content: []byte(download.Body)}
	site.Add("Blue jeans")
	replace := url.Values{"replace": {"yes"}}
	site.PostFiles("/c/default/restore", nil, backup).Want(409, "nothing was changed").Lacks("--force")
	site.PostFiles("/c/default/restore", replace).Want(400, "Choose a backup")
	site.PostFiles("/c/default/restore", replace, webtest.File{Field: "backup", Name: "a.zip", Content: []byte("no")}).Want(422, "not a backup", " checked").Lacks("`wardrobe")
	site.Get("/c/default/export?format=json").Want(200, "Blue jeans")

	site.PostFiles("/c/other/restore", nil, backup).Follow().Want(200, "Restored 1 garment", "White tee")
	site.PostFiles("/c/default/restore", replace, backup).Follow().Want(200, "White tee").Lacks("Blue jeans")
}

func TestAPreviewShowsChangesAndDeletedGarmentsAndTheImportIsUndone(t *testing.T) {
	const first = "Item,Color,Price\nTee,red,9\nCoat,navy,99\n"
	site, confirmed := webtest.New(t), url.Values{"as": {"confirmed"}}
	site.PostFiles(importPath, confirmed, sheetFile(first)).Want(303)
	if _, err := site.Closet.Delete(t.Context(), []string{"g1"}); err != nil {
		t.Fatal(err)
	}
	fields := previewFields(site.PostFiles(importPath, nil, sheetFile(strings.Replace(first, "99", "120", 1))).
		Want(200, "<del>99</del>", "<ins>120</ins>", "Bring back the 1 garment that I deleted"))
	fields.Set("as", "confirmed")
	fields.Set("restore", "yes")
	undo := url.Values{"import": captured(site.PostFiles(importPath, fields).Follow().Want(200), `name="import" value="([^"]*)"`)}
	site.Get("/c/default/export").Want(200, "Tee", ",120,")
	site.PostForm(importPath+"/undo", undo).Follow().Want(200, "Undid the import")
	site.PostForm(importPath+"/undo", undo).Follow().Want(200, "undone already")
	site.Get("/c/default/export").Want(200, ",99,").Lacks("Tee")
}

func TestTheFirstPageReadsAListAsImportDoes(t *testing.T) {
	site := webtest.New(t)
	site.PostForm("/c/default/start/garments", url.Values{"garments": {"Tops:\r\n3x white tee\r\ngray tee, black tee\r\n1. Black boots"}}).
		Follow().Want(200, "Added 4 garments")
	garments, err := site.Closet.Garments(t.Context(), "confirmed")
	if err != nil || len(garments) != 4 || garments[0].Quantity != 3 || garments[3].Name != "Black boots" || garments[3].Category != "shoes" {
		t.Errorf("got %+v, %v", garments, err)
	}
}

func TestSavingAHomeOnTheFirstPageKeepsTheTypedGarments(t *testing.T) {
	site := webtest.New(t)
	send := func(home string) *webtest.Reply {
		return site.PostForm("/c/default/start/garments", url.Values{"garments": {"Teal kilt skirt"}, "home": {home}, "only_home": {"yes"}})
	}
	send("Leds").Want(400, "Teal kilt skirt</textarea>", `value="Leds"`)
	send("Leeds").Want(200, "Teal kilt skirt</textarea>", "Home is Leeds")
}

func TestImportInABrowser(t *testing.T) {
	const first = "Item,Color,Price,Size\nLinen shirt,white,40,M\nWool coat,navy,99,M\nChelsea boots,black,150,42\n"
	site := webtest.New(t)
	b := browsertest.New(t, site.URL, browsertest.Screens()[0])
	b.Open("/c/default/")
	b.Fill("#field-garments", "Teal skirt")
	b.Fill("#field-home", "Leeds")
	b.Follow(`button[name="only_home"]`)
	if got := browsertest.Eval[string](b, `document.querySelector("#field-garments").value`); got != "Teal skirt" {
		t.Errorf("after saving the home, the box holds %q", got)
	}
	b.Check("start-home-saved")

	site.PostFiles(importPath, url.Values{"as": {"confirmed"}}, sheetFile(first)).Want(303)
	if _, err := site.Closet.Delete(t.Context(), []string{"g3"}); err != nil {
		t.Fatal(err)
	}
	b.Open(importPath)
	b.Check("import-undo")
	b.Fill("#field-list", strings.Replace(first, "99,M", "120,L", 1)+"Green cords,green,60,32\n")
	b.Follow("#sheet button")
	b.Check("import-changes")
	b.Click("#field-restore")
	b.Follow(`button[value="confirmed"]`)
	b.Check("import-done")
	b.Follow(`form[action$="/import/undo"] button`)
	b.WantToast("Took out 2 garments")
}
