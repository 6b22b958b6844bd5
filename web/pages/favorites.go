package pages

import (
	"cmp"
	"context"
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
	return query{"garment": wardrobe.IDsOf(f.Garments), "id": {f.ID}, "occasion": {f.UsualOccasion()}, "weather": {"any"}, "back": {favoritePath(f.ID)}}
}

// replaceLink opens the builder on the slot of a missing piece.
func replaceLink(f app.FavoriteOutfit, m app.MissingPiece) string {
	q := changeQuery(f).remove("garment", m.ID)
	if m.Garment != nil {
		q = q.set("slot", string(m.Garment.Category))
	}
	return q.at(builderPath)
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
