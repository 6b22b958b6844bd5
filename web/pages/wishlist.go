package pages

import (
	"net/url"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (v *visit) showWishlist(f *form, refusal error) error {
	wishes, err := v.closet.Wishlist(v.ctx)
	if err != nil {
		return err
	}
	return v.showAgain(f, refusal, words.Text("label.page_wishlist"), wishlistPage(f, wishes))
}

func keepWish(v *visit, f *form) error {
	g, err := v.closet.Wish(v.ctx, v.prospect(f))
	if err != nil {
		return v.showWishlist(f, err)
	}
	return v.done(wishlistPath, words.Text("shopping.kept", "name", g.Name))
}

func showWish(v *visit) error { return v.showWishWith(newForm(nil), nil) }

// showWishWith leads to the garment's own page once it has been bought.
func (v *visit) showWishWith(f *form, refusal error) error {
	id := v.r.PathValue("id")
	result, err := v.closet.ConsiderWish(v.ctx, id)
	if wardrobe.KindOf(err) == wardrobe.Conflict {
		return v.redirect("/garments/" + url.PathEscape(id))
	} else if err != nil {
		return err
	}
	return v.showVerdict(&result, f, refusal)
}

func buyWish(v *visit, f *form) error {
	bought, err := v.closet.Bought(v.ctx, v.r.PathValue("id"), f.Get(string(wardrobe.FieldPrice)))
	if err != nil {
		return v.showWishWith(f, err)
	}
	return v.doneWithUndoAt("/garments/"+bought[0].ID, count(len(bought), "shopping.bought"), wishlistPath)
}

func removeWish(v *visit) error {
	removed, err := v.closet.Unwish(v.ctx, v.r.PathValue("id"))
	if err != nil {
		return v.refuse(wishlistPath, err)
	}
	return v.doneWithUndo(wishlistPath, count(len(removed), "shopping.removed"))
}

func wishSummary(w *wardrobe.Wish) string {
	var outfits, price string
	if w.Outfits != nil && *w.Outfits > 0 {
		outfits = outfitCount(*w.Outfits, w.Estimated)
	}
	if w.Price != nil {
		price = money(*w.Price)
	}
	return words.Capitalize(joinText(" · ", outfits, price))
}
