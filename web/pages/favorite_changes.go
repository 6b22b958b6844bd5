package pages

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func labelFields(f wardrobe.Favorite) url.Values {
	return url.Values{"name": {f.Name}, "tags": {strings.Join(f.Tags, ", ")}, "occasions": f.Occasions}
}

// parseLabels changes only what the form has. One with tags has the occasions too, ticked or not.
func parseLabels(f *form) (labels app.OutfitLabels) {
	if f.Has("name") {
		labels.Name = new(f.Get("name"))
	}
	if f.Has("tags") {
		labels.Tags, labels.Occasions = f.Values["tags"], append([]string{}, f.Values["occasions"]...)
	}
	return labels
}

// showSaveForm starts from the labels of the outfit being changed, or of one saved with the same garments.
func showSaveForm(v *visit, f *form) error {
	all, err := v.closet.Favorites(v.ctx)
	if err != nil {
		return err
	}
	saved := app.FavoriteOf(all, f.Values["garment"])
	if i := slices.IndexFunc(all, func(o app.FavoriteOutfit) bool { return o.ID == f.Get("id") }); i >= 0 {
		saved = &all[i]
	}
	if saved != nil {
		maps.Copy(f.Values, labelFields(saved.Favorite))
	}
	return v.showSaveForm(f, nil)
}

func (v *visit) showSaveForm(f *form, refusal error) error {
	outfit, err := v.outfitToSave(f)
	if err != nil {
		return err
	}
	if len(outfit.Garments) == 0 && !f.Has("id") {
		return v.redirect(builderPath)
	}
	return v.showAgain(f, refusal, words.Text("outfit.save"), saveOutfitPage(f, outfit))
}

func (v *visit) outfitToSave(f *form) (outfit app.FavoriteOutfit, err error) {
	if f.Has("id") && !f.Has("garment") {
		return v.closet.SavedOutfit(v.ctx, f.Get("id"))
	}
	outfit.Garments, err = v.closet.OutfitGarments(v.ctx, f.Values["garment"])
	return outfit, err
}

// saveFavorite keeps an outfit, or changes the one that the field "id" names.
// What the form saw, if it says, is whether its garments were saved already.
func saveFavorite(v *visit, f *form) (err error) {
	if f.Has(sawControl) {
		all, err := v.closet.Favorites(v.ctx)
		if err := cmp.Or(err, v.checkSaw(app.FavoriteOf(all, f.Values["garment"]) != nil)); err != nil {
			return v.refuse(v.back(favoritesPath), err)
		}
	}
	var saved app.FavoriteOutfit
	if f.Has("id") {
		saved, err = v.closet.ChangeOutfit(v.ctx, f.Get("id"), app.OutfitChange{OutfitLabels: parseLabels(f), GarmentIDs: f.Values["garment"]})
	} else {
		saved, err = v.closet.SaveOutfit(v.ctx, parseOutfit(f), parseLabels(f))
	}
	switch {
	case err == nil:
		return v.done(v.back(favoritePath(saved.ID)), words.Text("flash.favorite_saved"))
	case f.Has("back") || !f.Has("name"):
		return v.refuse(v.back(favoritesPath), err)
	}
	return v.showSaveForm(f, err)
}

func replacePiece(v *visit, f *form) error {
	id, old, replacement := v.r.PathValue("id"), f.Get("old"), f.Get("new")
	saved, err := v.closet.ChangeOutfit(v.ctx, id, app.OutfitChange{Replace: map[string]string{old: replacement}})
	if err != nil {
		return v.refuse(favoritePath(url.PathEscape(id)), err)
	}
	path := favoritePath(saved.ID)
	if _, err := v.closet.Garment(v.ctx, old); err == nil && replacement != "" && !f.Has("undo") {
		return v.undoable(path, words.Text("outfit.changed"), path+"/replace", url.Values{"old": {replacement}, "new": {old}, "undo": {"yes"}})
	}
	return v.done(path, words.Text("outfit.changed"))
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
	again := labelFields(favorite.Favorite)
	again["garment"], again["back"] = wardrobe.IDsOf(favorite.Garments), []string{back}
	again.Set(sawControl, wardrobe.Digest(false))
	return v.undoable(back, words.Text("flash.favorite_removed"), favoritesPath, again)
}
