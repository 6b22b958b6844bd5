package pages

import (
	"fmt"
	"math"
	"net/url"
	"slices"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

const tastePath, favoritesPath = "/rules/taste", "/rules/favorites"

func (s *site) registerTaste() {
	s.handle("GET "+tastePath, showTaste)
	s.handle("POST "+tastePath+"/reset", resetTaste)
	s.handle("POST "+tastePath+"/opinions", giveOpinion)
	s.handle("POST "+tastePath+"/opinions/withdraw", withdrawOpinion)
	s.handle("GET "+favoritesPath, showFavorites)
	s.handle("POST "+favoritesPath, keepFavorite)
	s.handle("POST "+favoritesPath+"/{id}/remove", removeFavorite)
}

func showTaste(v *visit) error {
	taste, err := v.closet.Taste(v.ctx)
	if err != nil {
		return err
	}
	return v.show("Taste", tastePage(taste, v.units()))
}

func resetTaste(v *visit) error {
	if err := v.closet.ResetTaste(v.ctx); err != nil {
		return err
	}
	return v.done(tastePath, "Forgotten. Your log and favorites are kept.")
}

func giveOpinion(v *visit) error {
	f, err := v.form()
	if err != nil {
		return err
	}
	verdict, back := wardrobe.Verdict(f.Get("verdict")), v.back(tastePath)
	taste, err := v.closet.GiveOpinion(v.ctx, verdict, outfitIn(f), wardrobe.Date(f.Get("date")))
	switch {
	case err != nil:
		return v.refuse(back, err)
	case verdict == wardrobe.Liked:
		return v.done(back, "You’ll see more like it.")
	case verdict == wardrobe.TurnedDown:
		return v.done(back, "You’ll see less like it.")
	}
	return v.done(back, "Noted. "+warmthShift(taste, v.units()))
}

func withdrawOpinion(v *visit) error {
	f, err := v.form()
	if err != nil {
		return err
	}
	if _, err := v.closet.WithdrawOpinion(v.ctx, f.Values["garment"], wardrobe.Date(f.Get("date"))); err != nil {
		return v.refuse(v.back(tastePath), err)
	}
	return v.done(v.back(tastePath), "Taken back.")
}

func warmthShift(taste app.LearnedTaste, units wardrobe.Units) string {
	if taste.ColderByC == 0 {
		return "New outfits are chosen for the forecast as it is."
	}
	by, way := math.Abs(taste.ColderByC), "colder"
	if taste.ColderByC < 0 {
		way = "warmer"
	}
	if units == wardrobe.US {
		by = math.Round(by * 9 / 5)
	}
	degrees, _ := unitNames(units)
	return fmt.Sprintf("New outfits are chosen for %g\u00a0%s %s than the forecast.", by, degrees, way)
}

func warmthTitle(taste app.LearnedTaste) string {
	switch {
	case taste.ColderByC > 0:
		return "You feel the cold"
	case taste.ColderByC < 0:
		return "You run warm"
	}
	return "Neither cold nor warm"
}

func leaningBars(leanings []app.Leaning, tone string) (bars []bar) {
	const most = 8
	for _, l := range leanings[:min(len(leanings), most)] {
		bars = append(bars, bar{Label: capitalized(idInPassing.ReplaceAllString(l.Name, "")), Text: l.Of, Value: min(l.Strength, 1), Of: 1, Tone: tone})
	}
	return bars
}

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
	_, err = v.closet.AddFavorite(v.ctx, outfitIn(f), f.Get("name"))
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
	again := url.Values{"garment": idsAmong(favorite.Garments), "name": {favorite.Name}, "back": {back}}
	v.setFlash(flash{Message: "No longer a favorite.", Undo: favoritesPath, Fields: again})
	return v.redirect(back)
}

// favoriteCard lays a favorite out as an outfit. Of two tops, the warmer is the layer.
func favoriteCard(favorite app.FavoriteOutfit) (c card) {
	for _, g := range favorite.Garments {
		item := wardrobe.Item{Slot: g.Category, Garment: g}
		lighterTop := func(other wardrobe.Garment) bool { return other.Category == wardrobe.Top && other.Clo() < g.Clo() }
		if g.Category == wardrobe.Top && slices.ContainsFunc(favorite.Garments, lighterTop) {
			item.Slot = wardrobe.Mid
		}
		c.Items = append(c.Items, item)
	}
	return c
}

// renaming returns typed if it is about this favorite, and else a fresh form.
func renaming(favorite app.FavoriteOutfit, typed *form) *form {
	if typed.Get("id") == favorite.ID {
		return typed
	}
	return newForm(url.Values{"name": {favorite.Name}})
}
