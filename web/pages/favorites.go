package pages

import (
	"net/url"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func showFavorites(v *visit) error { return v.showFavorites(newForm(nil), nil) }

func (v *visit) showFavorites(f *form, refusal error) error {
	favorites, err := v.closet.Favorites(v.ctx)
	if err != nil {
		return err
	}
	return v.showAgain(f, refusal, words.Text("page.favorites"), favoritesPage(f, favorites))
}

// keepFavorite adds a favorite, or renames the one that the field "id" names.
func keepFavorite(v *visit, f *form) error {
	_, err := v.closet.AddFavorite(v.ctx, parseOutfit(f), f.Get("name"))
	switch {
	case err == nil:
		return v.done(v.back(favoritesPath), words.Text("flash.favorite_saved"))
	case !f.Has("id"):
		return v.refuse(v.back(favoritesPath), err)
	}
	return v.showFavorites(f, err)
}

func removeFavorite(v *visit) error {
	back := v.back(favoritesPath)
	favorite, err := v.closet.RemoveFavorite(v.ctx, v.r.PathValue("id"))
	if wardrobe.KindOf(err) == wardrobe.NotFound {
		return v.done(back, words.Text("flash.favorite_gone"))
	}
	if err != nil {
		return err
	}
	again := url.Values{"garment": idsOf(favorite.Garments), "name": {favorite.Name}, "back": {back}}
	return v.undoable(back, words.Text("flash.favorite_removed"), favoritesPath, again)
}

func favoriteCard(favorite app.FavoriteOutfit) (c card) {
	c.Items = favorite.Items()
	return c
}

// renameForm returns typed if it is about this favorite, and else a fresh form.
func renameForm(favorite app.FavoriteOutfit, typed *form) *form {
	if typed.Get("id") == favorite.ID {
		return typed
	}
	return newForm(url.Values{"name": {favorite.Name}})
}
