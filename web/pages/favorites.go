package pages

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const (
	favoritesPath = "/outfits"
	savedPageSize = 24
)

func (s *site) registerFavorites() {
	const oldPath = "/rules/favorites"
	s.handle("GET "+favoritesPath, showFavorites)
	s.handle("GET "+oldPath, movedTo(favoritesPath))
	s.handle("GET "+saveOutfitPath, withForm(showSaveForm))
	s.handle("GET "+favoritesPath+"/{id}", showFavorite)
	s.handle("POST "+favoritesPath+"/{id}/replace", withForm(replacePiece))
	for _, path := range []string{favoritesPath, oldPath} {
		s.handle("POST "+path, withForm(saveFavorite))
		s.handle("POST "+path+"/{id}/remove", removeFavorite)
	}
}

func favoritePath(id string) string { return favoritesPath + "/" + id }

func favoriteName(f app.FavoriteOutfit) string {
	if f.Name != "" {
		return f.Name
	}
	var clothes []string
	for _, item := range f.Items() {
		if item.Slot == wardrobe.Top || item.Slot == wardrobe.Dress || item.Slot == wardrobe.Bottom {
			clothes = append(clothes, item.Garment.Name)
		}
	}
	return cmp.Or(joinText(" · ", clothes...), words.Text("outfit.unnamed"))
}

// favoritesView is a page of saved outfits, the newest first.
type favoritesView struct {
	query       query
	day         *app.OutfitDay
	shown       []app.FavoriteOutfit
	tags        []string
	total       int
	page, pages int
}

func (f favoritesView) onlyReady() bool { return f.query.get("ready") != "" }

func (f favoritesView) pageLink(page int) string {
	return f.query.set("page", strconv.Itoa(page)).at(favoritesPath)
}

func showFavorites(v *visit) error {
	all, err := v.closet.Favorites(v.ctx)
	if err != nil {
		return err
	}
	view := favoritesView{query: v.query(), total: len(all)}
	for _, name := range []string{"q", "tagged", "ready"} {
		if value := strings.TrimSpace(v.r.FormValue(name)); value != "" {
			view.query[name] = []string{value}
		}
	}
	if view.onlyReady() { // only then is the forecast waited for
		if view.day, err = v.outfitDay(view.query); err != nil {
			return err
		}
	}
	for _, f := range all {
		view.tags = append(view.tags, f.Tags...)
	}
	view.tags = slices.Compact(slices.Sorted(slices.Values(view.tags)))
	slices.Reverse(all)
	selected := app.OutfitQuery{Search: view.query.get("q"), Tag: view.query.get("tagged"), Day: view.day, OnlyReady: view.onlyReady()}.Select(all)
	view.shown, view.page, view.pages = onePage(selected, v.r.FormValue("page"), savedPageSize)
	return v.show(words.Text("label.page_outfits"), favoritesPage(view))
}

// savedRemark is the one thing most worth knowing of a saved outfit, with its tone.
func savedRemark(f app.FavoriteOutfit) (text, tone string) {
	switch {
	case len(f.Missing) > 0:
		return words.Text("outfit.missing_badge", "count", len(f.Missing), "reason", f.Missing[0].Reason), "warn"
	case f.Day != nil && f.Day.NeedsCoat():
		return words.Text("outfit.with_coat"), ""
	}
	return "", ""
}

func savedLabels(f app.FavoriteOutfit) string {
	var labels []string
	for _, occasion := range f.Occasions {
		labels = append(labels, valueName(occasion))
	}
	return joinText(" · ", append(labels, f.Tags...)...)
}

func showFavorite(v *visit) error {
	favorite, err := v.closet.SavedOutfit(v.ctx, v.r.PathValue("id"))
	if err != nil {
		return err
	}
	q := v.query()
	if q.get("occasion") == "" {
		q = q.set("occasion", favorite.UsualOccasion())
	}
	day, err := v.outfitDay(q)
	if err != nil {
		return err
	}
	favorite.Day = day.Judge(&favorite)
	return v.show(favoriteName(favorite), favoritePage(favorite, day))
}

// dayCautions leaves out the findings that the notices of missing pieces repeat.
func dayCautions(f app.FavoriteOutfit) []wardrobe.Finding {
	return slices.DeleteFunc(slices.Clone(f.Day.Findings), func(finding wardrobe.Finding) bool {
		return len(finding.GarmentIDs) == 1 && slices.ContainsFunc(f.Missing, func(m app.MissingPiece) bool { return m.ID == finding.GarmentIDs[0] })
	})
}

// changeQuery opens a saved outfit in the builder, for its own season and occasion.
func changeQuery(f app.FavoriteOutfit) query {
	return query{"garment": idsOf(f.Garments), "id": {f.ID}, "occasion": {f.UsualOccasion()}, "weather": {"any"}, "back": {favoritePath(f.ID)}}
}

// replaceLink opens the builder on the slot of a missing piece.
func replaceLink(f app.FavoriteOutfit, m app.MissingPiece) string {
	q := changeQuery(f).remove("garment", m.ID)
	if m.Garment != nil {
		q = q.set("slot", string(m.Garment.Category))
	}
	return q.at(builderPath)
}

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
	again["garment"], again["back"] = idsOf(favorite.Garments), []string{back}
	again.Set(sawControl, digestOf(false))
	return v.undoable(back, words.Text("flash.favorite_removed"), favoritesPath, again)
}

// card is a suggestion's, with a way into the builder and the name of the saved outfit that it holds.
func (t todayView) card(ctx context.Context, s app.Suggestion, title string) card {
	c, ids := suggestionCard(ctx, t.query, s, title), s.GarmentIDs()
	c.Builder = t.query.builderLink(ids)
	for _, f := range t.day.favorites {
		if f.Name != "" && !slices.ContainsFunc(f.GarmentIDs, func(id string) bool { return !slices.Contains(ids, id) }) {
			c.Title = f.Name
		}
	}
	return c
}

func favoriteCard(favorite app.FavoriteOutfit) (c card) {
	c.Items = favorite.Items()
	return c
}
