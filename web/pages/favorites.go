package pages

import (
	"net/url"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func showFavorites(v *visit) error {
	favorites, err := v.closet.Favorites(v.ctx)
	if err != nil {
		return err
	}
	return v.show("Favorites", favoritesPage(newForm(nil), favorites))
}

// keepFavorite adds a favorite, or renames the one that the field "id" names.
func keepFavorite(v *visit) error {
	f, err := v.form()
	if err != nil {
		return err
	}
	_, err = v.closet.AddFavorite(v.ctx, parseOutfit(f), f.Get("name"))
	switch {
	case err == nil:
		return v.done(v.back(favoritesPath), "Saved in your favorites.")
	case !f.Has("id"):
		return v.refuse(v.back(favoritesPath), err)
	}
	favorites, readErr := v.closet.Favorites(v.ctx)
	if readErr != nil {
		return readErr
	}
	return v.showAgain(f, err, "Favorites", favoritesPage(f, favorites))
}

func removeFavorite(v *visit) error {
	back := v.back(favoritesPath)
	favorite, err := v.closet.RemoveFavorite(v.ctx, v.r.PathValue("id"))
	if wardrobe.KindOf(err) == wardrobe.NotFound {
		return v.done(back, "That is no longer a favorite.")
	}
	if err != nil {
		return err
	}
	again := url.Values{"garment": idsOf(favorite.Garments), "name": {favorite.Name}, "back": {back}}
	return v.undoable(back, "No longer a favorite.", favoritesPath, again)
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
