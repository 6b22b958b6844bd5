package pages_test

import (
	"bytes"
	"net/url"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
	"wardrobe/weather/weathertest"
	"wardrobe/web/webtest"
)

func editElsewhere(t *testing.T, site *webtest.Site, id string, edits wardrobe.Edits) {
	t.Helper()
	_, err := site.Closet.Edit(t.Context(), []string{id}, edits)
	must(t, err)
}

func sawOf(page *webtest.Reply) []string { return captured(page, `name="saw" value="([^"]*)"`)[:1] }

func TestTagsAreSetOnAGarmentAndAddedToSeveral(t *testing.T) {
	site := dressed(t)
	site.PostForm(closetPath+"/g1", garmentFormOf(t, site.Get(closetPath+"/g1"), "tags", "Work, <b>old", "size", "M", "location", "Hall")).Want(303)
	site.Get(closetPath+"/g1").Want(200, `value="&lt;b&gt;old" checked`, "Size M · Hall")
	edited := site.PostForm(closetPath+"/edit", url.Values{"id": {"g1", "g3"}, "tags": {"travel"}, "untag": {"<b>old"}, "care": {"Cold wash"}}).Follow()
	if g := storedGarment(t, site, "g1"); g.Text("tags") != "work|travel" || g.Size != "M" {
		t.Errorf("edited to %+v", g)
	}
	for query, want := range map[string]string{"tag=travel": "g1 g3", "care=Cold+wash&location=Hall": "g1", "size=M": "g1", "q=trav": "g1 g3"} {
		if got := strings.Join(captured(site.Get(closetPath+"?"+query), `<li id="(g\d+)"`), " "); got != want {
			t.Errorf("%q shows %q, want %q", query, got, want)
		}
	}
	pressUndo(site, edited).Want(200, "Undone")
	if g := storedGarment(t, site, "g1"); g.Text("tags") != "<b>old|work" || g.Care != "" {
		t.Errorf("undone to %+v", g)
	}
}

func TestACapsuleBoundsToday(t *testing.T) {
	site := dressed(t)
	editElsewhere(t, site, "g1", wardrobe.Edits{"tags": "travel"})
	editElsewhere(t, site, "g3", wardrobe.Edits{"tags": "travel"})
	site.Get(todayPath+"today/adjust").Want(200, "Capsule", `value="travel"`)
	site.Get(todayPath+"?low=15&high=19&tag=travel").Want(200, "Only “travel”", "Blue jeans").Lacks(`title="` + storedGarment(t, site, "g4").Name)
}

func TestGarmentsArePackedAwaySoldDeletedAndRestored(t *testing.T) {
	site := dressed(t)
	site.PostForm(closetPath+"/pack-away", url.Values{"id": {"g1", "g2"}}).Follow().Want(200, "Packed away 2 garments")
	site.PostForm(closetPath+"/unpack", url.Values{"id": {"g2"}}).Want(303)
	site.Get(closetPath+"?show=packed-away").Want(200, "1 of 7", "White oxford shirt")

	site.PostForm(closetPath+"/retire", url.Values{"id": {"g3"}}).Want(303)
	page := site.Get(closetPath+"/g3").Want(200, "What became of it?")
	site.PostForm(closetPath+"/g3", garmentFormOf(t, page, "sold_for", "25")).Want(303)
	site.Get(closetPath+"?show=retired").Want(200, "Sold for 25")
	site.Get(closetPath+"?q=jeans").Want(200, "1 retired", "q=jeans&amp;show=retired")

	site.PostForm(closetPath+"/delete", url.Values{"id": {"g1", "g2", "g3", "g4", "g5", "g6", "g7"}}).Follow().Want(200, "7 recently deleted")
	site.Get(closetPath+"/g3").Want(200, "Deleted.", "Restore").Lacks("Save")
	deleted := site.Get(closetPath+"/deleted").Follow().Want(200, "7 deleted garments", "Blue jeans")
	site.PostForm(closetPath+"/undelete", url.Values{"id": {"g3"}, "saw": sawOf(deleted)}).Follow().Want(200, "Brought back “Blue jeans”")
	site.SetNow(site.Now().AddDate(0, 0, 8))
	site.Get(closetPath+"?show=deleted").Want(200, "Nothing deleted")
}

func TestAnActionIsRefusedIfWhatItSawHasChanged(t *testing.T) {
	site := dressed(t)
	list, page := site.Get(closetPath+"?select=yes"), site.Get(closetPath+"/g1")
	editElsewhere(t, site, "g1", wardrobe.Edits{"brand": "Theirs"})
	site.PostForm(closetPath+"/delete", url.Values{"id": {"g1", "g2"}, "saw": sawOf(list)}).Follow().Want(200, "has changed since", "6 garments", "White oxford shirt")

	refused := site.PostForm(closetPath+"/g1", garmentFormOf(t, page, "brand", "Mine", "size", "L")).Want(409, "changed elsewhere to “Theirs”", `value="Mine"`, `value="L"`)
	site.PostForm(closetPath+"/g1", garmentFormOf(t, refused, "brand", "Mine")).Want(303)
	if g := storedGarment(t, site, "g1"); g.Brand != "Mine" {
		t.Errorf("saved again as %+v", g)
	}
}

func TestAnOldUndoLeavesLaterEditsAndANewPhotoCanBeUndone(t *testing.T) {
	site := reviewing(t)
	accepted := site.PostForm(reviewPath+"/accept", url.Values{"id": {"g1"}}).Follow()
	editElsewhere(t, site, "g1", wardrobe.Edits{"brand": "Later"})
	pressUndo(site, accepted).Want(200, "changed again since")

	site.PostFiles(closetPath+"/g1/photo", nil, photoFile(t, "first.jpg", 1)).Follow()
	pressUndo(site, site.PostFiles(closetPath+"/g1/photo", nil, photoFile(t, "second.jpg", 2)).Follow()).Want(200, "Undone")
	if g := storedGarment(t, site, "g1"); g.Brand != "Later" || g.Status != wardrobe.Confirmed || g.File != "first.jpg" {
		t.Errorf("left as %+v", g)
	}
}

func TestRetiringAndUndoLeadBackToThePlaceInTheList(t *testing.T) {
	site := dressed(t)
	retired := site.PostForm(closetPath+"/retire", url.Values{"id": {"g4"}, "back": {"/garments?sort=newest"}})
	if to := retired.Header.Get("Location"); to != closetPath+"?sort=newest#g5" {
		t.Errorf("leads to %s", to)
	}
	if list := retired.Follow().Want(200, `value="/garments?sort=newest#g4"`); list.Header.Get("Cache-Control") != "no-store" {
		t.Error("Back may show an old list")
	}
}

func TestADraftLeftForLaterIsNotAcceptedWithTheNextPage(t *testing.T) {
	site := reviewing(t)
	acceptPage(t, site, site.Get(reviewPath), "g1.outcome", "later")
	site.Restart()
	acceptPage(t, site, site.Get(reviewPath))
	if storedGarment(t, site, "g1").Status != wardrobe.Draft {
		t.Fatal("it was accepted unasked")
	}
	acceptPage(t, site, site.Get(reviewPath), "g1.outcome", "accept")
	if storedGarment(t, site, "g1").Status != wardrobe.Confirmed {
		t.Error("it cannot be accepted")
	}
}

func TestARefusedFileIsStillListedAfterAReload(t *testing.T) {
	site := webtest.New(t)
	site.PostFiles(photosPath+"/one", nil, webtest.File{Field: "photos", Name: "notes.jpg", Content: []byte("no picture")}).Want(422)
	site.PostFiles(photosPath+"/too-large", url.Values{"photos": {"huge.jpg"}}).Want(200)
	site.Get(photosPath).Want(200, "notes.jpg", "huge.jpg", "over the limit")
}

func TestAWishIsMentionedByASearchAndBoughtOnItsPage(t *testing.T) {
	site := dressed(t)
	wish, err := site.Closet.AddAs(t.Context(), wardrobe.Edits{"name": "Red scarf"}, wardrobe.Wishlist)
	must(t, err)
	site.Get(closetPath+"?q=scarf").Want(200, "0 of 7", "1 on the wishlist")
	site.Get(closetPath+"/"+wish.ID).Want(200, "I bought it").Lacks("Retire")
	site.PostForm(closetPath+"/bought", url.Values{"id": {wish.ID}}).Follow().Want(200, "is now in your closet", "8 garments")
}

func TestAnOldUndoOfASwapLeavesALaterOne(t *testing.T) {
	site := dressed(t)
	site.Weather.SetAll(weathertest.Weather{LowC: 9, HighC: 11})
	const outfit = todayPath + "today/outfits/r1-1"
	swap := func(piece int) *webtest.Reply {
		page := site.Get(outfit + "/" + strings.Fields(outfitsOn(site.Get(todayPath))[0])[piece])
		return site.PostForm(outfit, url.Values{"garments": captured(page, `name="garments" value="([^"]+)"`)[:1], "saw": sawOf(page)}).Follow().Want(200, "Swapped")
	}
	pressUndo(site, swap(1)).Lacks("Your change")
	first, second := swap(1), swap(0)
	if after := pressUndo(site, first).Want(200, "has changed since"); outfitsOn(after)[0] != outfitsOn(second)[0] {
		t.Error("the later swap was lost")
	}
}

// Rules and wears are never edited and their ids never reused, so their Undo needs no other check.
func TestAnOldUndoLeavesALaterRuleOrWearEvenAfterARestore(t *testing.T) {
	site := dressed(t)
	var backup bytes.Buffer
	if _, err := site.Closet.Backup(t.Context(), &backup); err != nil {
		t.Fatal(err)
	}
	rule := site.PostForm(todayPath+"rules", url.Values{"kind": {"never"}, "what": {"shorts"}}).Follow()
	wear := site.PostForm(todayPath+"log", url.Values{"garment": {"g1", "g4"}}).Follow()
	if _, err := site.Closet.Restore(t.Context(), &backup, true); err != nil {
		t.Fatal(err)
	}
	site.PostForm(todayPath+"rules", url.Values{"kind": {"never"}, "what": {"sandals"}}).Follow()
	site.PostForm(todayPath+"log", url.Values{"garment": {"g2", "g4"}}).Follow()
	pressButton(t, site, rule, "Undo", 0).Want(200, "Never sandals")
	pressButton(t, site, wear, "Undo", 0).Want(200)
	if wears, err := site.Closet.Wears(t.Context(), "", ""); err != nil || len(wears) != 1 {
		t.Errorf("the log has %v, %v", wears, err)
	}
}
