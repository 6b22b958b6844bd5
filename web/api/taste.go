package api

import (
	"net/http"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func tasteRoutes() []route {
	const taste, opinions, favorites = inCloset + "/taste", inCloset + "/opinions", inCloset + "/favorites"
	return []route{
		handle(route{
			id: "getTaste", method: http.MethodGet, path: taste, summary: "Read what has been learned",
		}, func(c *call) (app.LearnedTaste, error) { return c.closet.Taste(c.Context()) }),
		handle(route{
			id: "resetTaste", method: http.MethodDelete, path: taste, summary: "Forget what has been learned",
			about: "The wear log and the favorites stay.",
		}, resetTaste),
		handle(route{
			id: "listOpinions", method: http.MethodGet, path: opinions, summary: "List what was said on a day",
			query: []parameter{{"date", "", "Today unless set."}},
		}, listOpinions),
		handleJSON(route{
			id: "giveOpinion", method: http.MethodPost, path: opinions, summary: "Like or turn down an outfit, or say how a day felt",
			about: "It replaces what was said that day of the same outfit, or of the warmth.",
		}, giveOpinion),
		handleJSON(route{
			id: "withdrawOpinion", method: http.MethodPost, path: opinions + "/withdraw", summary: "Take an opinion back",
		}, withdrawOpinion),
		handle(route{id: "listFavorites", method: http.MethodGet, path: favorites, summary: "List the favorite outfits"}, listFavorites),
		handleJSON(route{
			id: "addFavorite", method: http.MethodPost, path: favorites, status: http.StatusCreated, summary: "Keep an outfit as a favorite",
			about: "The same as saving an outfit.",
		}, saveOutfit),
		handle(route{
			id: "removeFavorite", method: http.MethodDelete, path: favorites + "/{id}", summary: "Remove a favorite",
		}, removeOutfit),
	}
}

func resetTaste(c *call) (app.LearnedTaste, error) {
	if err := c.closet.ResetTaste(c.Context()); err != nil {
		return app.LearnedTaste{}, err
	}
	return c.closet.Taste(c.Context())
}

type opinionList struct {
	Opinions wardrobe.List[wardrobe.Opinion] `json:"opinions"`
}

func listOpinions(c *call) (opinionList, error) {
	opinions, err := c.closet.Opinions(c.Context(), wardrobe.Date(c.param("date")))
	return opinionList{opinions}, err
}

type opinionRequest struct {
	Verdict wardrobe.Verdict `json:"verdict" jsonschema:"enum=liked,enum=turned_down,enum=too_cold,enum=too_warm" jsonschema_description:"The first two need an outfit."`
	outfitChoice
	Date wardrobe.Date `json:"date,omitempty" jsonschema_description:"Today unless set."`
}

func giveOpinion(c *call, body opinionRequest) (app.LearnedTaste, error) {
	return c.closet.GiveOpinion(c.Context(), body.Verdict, app.OutfitChoice(body.outfitChoice), body.Date)
}

type withdrawal struct {
	GarmentIDs []string      `json:"garment_ids,omitempty" jsonschema_description:"The outfit. With none, what was said of the warmth is taken back."`
	Date       wardrobe.Date `json:"date,omitempty" jsonschema_description:"The day on which it was said; today unless set."`
}

func withdrawOpinion(c *call, body withdrawal) (app.LearnedTaste, error) {
	return c.closet.WithdrawOpinion(c.Context(), body.GarmentIDs, body.Date)
}

type favoriteList struct {
	Favorites wardrobe.List[app.FavoriteOutfit] `json:"favorites"`
}

func listFavorites(c *call) (favoriteList, error) {
	favorites, err := c.closet.SavedOutfits(c.Context(), app.OutfitQuery{})
	return favoriteList{favorites}, err
}
