package pages_test

import (
	"net/url"
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/browsertest"
	"wardrobe/web/webtest"
)

func TestAPurchaseIsConsideredKeptAndBought(t *testing.T) {
	site := webtest.New(t)
	site.Add("White T-shirt", "Gray T-shirt", "Blue jeans", "White sneakers")
	site.Get(todayPath+"consider?name=whatsit").Want(400, "what kind of garment", `value="whatsit"`)
	site.Get(todayPath+"consider?name=beige+chinos&price=much").Want(400, `value="much"`)
	site.Get(todayPath+"consider?name=blue+jeans").Want(200, "You own one like it", "/garments/g3")
	site.Get(todayPath+"consider?name=beige+chinos&price=60").Want(200, "2 outfits", "Cost per wear")
	site.Get(todayPath + "wishlist").Want(200).Lacks("chinos")

	site.PostForm(todayPath+"wishlist", url.Values{"name": {"Beige chinos"}, "price": {"60"}}).Follow().Want(200, "Beige chinos", "2 outfits · 60.00")
	site.Get(todayPath+"garments/g1").Want(200, "1 outfit").Lacks("Beige chinos")
	site.PostForm(todayPath+"wishlist/g5/bought", url.Values{"price": {"much"}}).Want(400, `value="much"`)
	site.PostForm(todayPath+"wishlist/g5/bought", url.Values{"price": {"45"}}).Follow().Want(200, "in your closet now")
	if g, err := site.Closet.Garment(t.Context(), "g5"); err != nil || g.Status != wardrobe.Confirmed || *g.Price != 45 || *g.Bought != site.App.Today() {
		t.Errorf("%+v, %v", g, err)
	}
	site.Get(todayPath+"garments/g1").Want(200, "2 outfits", "Beige chinos")
	site.PostForm(todayPath+"wishlist/g5/remove", nil).Follow().Want(200, "not on the wishlist")
}

func TestAConsideredPhotoIsKeptWithItsPicture(t *testing.T) {
	site := webtest.New(t)
	site.Add("White T-shirt")
	site.PostFiles(todayPath+"consider", nil, webtest.File{Field: "photos", Name: "notes.jpg", Content: []byte("not a photo")}).Want(422)
	reply := site.PostFiles(todayPath+"consider", nil, webtest.File{Field: "photos", Name: "blue-jeans.jpg", Content: phototest.JPEG(t, 1)})
	reply.Follow().Want(200, "jeans", "1 outfit", "<img")
	if all, err := site.Closet.Garments(t.Context(), wardrobe.AnyStatus); err != nil || len(all) != 1 {
		t.Fatalf("%+v, %v", all, err)
	}
	next, err := url.Parse(reply.Header.Get("Location"))
	if err != nil {
		t.Fatal(err)
	}
	site.PostForm(todayPath+"wishlist", next.Query()).Follow().Want(200, "jeans", "<img")
}

// wornAllWinter has the sample closet with a duplicate, and one outfit logged on many days.
func wornAllWinter(t *testing.T) *webtest.Site {
	t.Helper()
	site := webtest.New(t)
	site.Seed()
	site.Add("Navy wool sweater")
	if _, err := site.Closet.Edit(t.Context(), []string{"g13", "g47"}, wardrobe.Edits{wardrobe.FieldBought: "2024-11-02"}); err != nil {
		t.Fatal(err)
	}
	for back := range 60 {
		if _, _, err := site.Closet.Wear(t.Context(), app.OutfitChoice{GarmentIDs: []string{"g12", "g23", "g54"}}, site.App.Today().AddDays(-2*back)); err != nil {
			t.Fatal(err)
		}
	}
	return site
}

func TestBrowserPairsBuysAndLetsGo(t *testing.T) {
	t.Parallel()
	serve := func(t *testing.T) string {
		t.Helper()
		site := wornAllWinter(t)
		if _, err := site.Closet.SaveOutfit(t.Context(), app.OutfitChoice{GarmentIDs: []string{"g12", "g25", "g51"}}, app.OutfitLabels{Name: new("Friday")}); err != nil {
			t.Fatal(err)
		}
		return site.URL
	}
	browsertest.Each(t, serve, func(t *testing.T, b *browsertest.Browser) {
		t.Helper()
		b.Open(todayPath + "garments/g12")
		b.Want("#saved-with", "Friday")
		b.Check("pairs")

		b.Open(todayPath + "insights")
		b.Check("insights-purchases")
		b.Follow("#purchases .purchase")
		b.Follow("button[formaction]")
		b.Upload(`input[type="file"]`, photosNamed(t, "black-chelsea-boots")...)
		b.Wait("#similar")
		b.Fill("#field-price", "150")
		b.Follow("#prospect button")
		b.Click(".partners summary")
		b.Check("consider")
		b.Follow("button[formaction]")
		b.Check("wishlist")
		b.Follow(".with-action > a")
		b.Check("wish")
		b.Follow(`button[form="bought"]`)
		b.WantToast("in your closet now")

		b.Open(todayPath + "let-go")
		b.Want("#unworn", "Black down parka")
		b.Follow("#duplicates li:last-child a.button")
		b.Click(`input[value="sold"]`)
		b.Fill("#field-sold_for", "20")
		b.Check("parting")
		b.Follow(".action-bar .primary")
		b.Want("#gone", "Sold for 20.00")
		b.Check("let-go")
	})
}
