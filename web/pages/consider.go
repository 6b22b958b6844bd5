package pages

import (
	"context"
	"io"
	"mime/multipart"
	"net/url"

	"github.com/a-h/templ"

	"wardrobe/internal/app"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/photos"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const (
	wishlistPath = "/wishlist"
	// heldPhotoControl has the key of a photo that is being considered. Unless it is kept, it is deleted after a day.
	heldPhotoControl = "photo"
)

func (s *site) registerShopping() {
	s.handle("GET /consider", withForm(showConsideration))
	s.handle("POST /consider", considerPhoto)
	s.handle("GET /wishlist", func(v *visit) error { return v.showWishlist(newForm(nil), nil) })
	s.handle("POST /wishlist", withForm(keepWish))
	s.handle("GET /wishlist/{id}", showWish)
	s.handle("POST /wishlist/{id}/bought", recorded(withForm(buyWish)))
	s.handle("POST /wishlist/{id}/remove", recorded(removeWish))
	s.handle("GET /let-go", showLetGo)
	s.handle("GET /let-go/{id}", func(v *visit) error { return v.showParting(newForm(nil), nil) })
	s.handle("POST /let-go/{id}", recorded(withForm(letGo)))
}

// considerationView is the answer to whether to buy something.
type considerationView struct {
	*wardrobe.Consideration
	// form has what was typed, or on the wishlist the price paid.
	form *form
	uses map[string]wardrobe.Use
}

func (c considerationView) onWishlist() bool { return c.Garment.ID != wardrobe.NotStored }

func (c considerationView) name() string {
	return words.Capitalize((&wardrobe.Wish{Garment: c.Garment, Pieces: c.Pieces}).Name())
}

// takenAs says how the name or the photo was read, so that a wrong reading is noticed.
func (c considerationView) takenAs() string {
	g := &c.Garment
	return joinText(" · ", fieldInWords(g, wardrobe.FieldType), fieldInWords(g, wardrobe.FieldWarmth), fieldInWords(g, wardrobe.FieldFormality))
}

func verdictName(v wardrobe.BuyVerdict) string { return words.Text("shopping.verdict_" + string(v)) }

func verdictTone(v wardrobe.BuyVerdict) string {
	if v == wardrobe.FillsAGap || v == wardrobe.GoesWell {
		return "good"
	}
	return "warn"
}

func (v *visit) prospect(f *form) app.Prospect {
	p := app.Prospect{Fields: newGarmentForm(f).edits()}
	if _, err := v.closet.Photos().Path(f.Get(heldPhotoControl), photos.Display); err == nil {
		p.Seen = []wardrobe.Garment{{Photo: f.Get(heldPhotoControl)}}
	}
	return p
}

func showConsideration(v *visit, f *form) error {
	if len(f.Values) == 0 {
		return v.redirect(wishlistPath)
	}
	result, err := v.closet.Consider(v.ctx, v.prospect(f))
	if err != nil {
		return v.showWishlist(f, err)
	}
	return v.showVerdict(&result, f, nil)
}

func (v *visit) showVerdict(result *wardrobe.Consideration, f *form, refusal error) error {
	uses, err := v.closet.Uses(v.ctx)
	if err != nil {
		return err
	}
	stored, err := v.closet.Photos().PicturesWith(v.ctx, result.Garment.Photo)
	if err != nil {
		return err
	}
	view := considerationView{result, f, uses}
	return v.showAgain(f, refusal, view.name(), templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		picturesOf(ctx).stored, picturesOf(ctx).read = stored, true
		return considerationPage(view).Render(ctx, w)
	}))
}

// considerPhoto turns a photo into a name, which the person can correct on the page that follows.
func considerPhoto(v *visit) error {
	var seen []wardrobe.Garment
	err := v.eachPhoto(func(file *multipart.Part) (err error) {
		if seen == nil {
			seen, err = v.closet.Photos().Describe(v.ctx, file.FileName(), file, true)
		}
		return err
	})
	if err != nil {
		return v.showWishlist(newForm(nil), err)
	}
	if len(seen) == 0 {
		return v.showWishlist(newForm(nil), wardrobe.Unreadable.Err("shopping.not_recognized"))
	}
	g := &seen[0]
	query := url.Values{heldPhotoControl: {g.Photo}}
	if g.Category == "" {
		return v.showWishlist(newForm(query), wardrobe.Unreadable.Err("shopping.not_recognized"))
	}
	query.Set(string(wardrobe.FieldName), lexicon.GeneratedName(g))
	return v.redirect("/consider?" + query.Encode())
}

func money(amount float64) string { return words.Text("shopping.money", "amount", amount) }
