package api

import (
	"net/http"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func outfitRoutes() []route {
	const all, one = inCloset + "/outfits", inCloset + "/outfits/{id}"
	return []route{
		handleJSON(route{
			id: "checkOutfit", method: http.MethodPost, path: all + "/check", summary: "Find all that the guards hold against an outfit",
			about: "A finding whose severity is `drop` says that no stylist would suggest the outfit; the request still succeeds. " +
				"With no weather given and no home saved, the weather is left aside. Nothing is stored.",
		}, checkOutfit),
		handleJSON(route{
			id: "finishOutfit", method: http.MethodPost, path: all + "/finish", summary: "Add to some garments what makes them the best outfit",
			about: "The weather is as for checkOutfit.",
		}, finishOutfit),
		handleJSON(route{
			id: "matchOutfit", method: http.MethodPost, path: all + "/matches", summary: "List the garments for a slot, the best beside some others first",
			about: "The weather is as for checkOutfit.",
		}, matchOutfit),
		handleJSON(route{
			id: "listReadyOutfits", method: http.MethodPost, path: all + "/ready", summary: "List the saved outfits that suit a day and are clean",
			about: "The weather is as for checkOutfit.",
		}, listReadyOutfits),
		handle(route{
			id: "listOutfits", method: http.MethodGet, path: all, summary: "List the saved outfits, the oldest first", about: "They are the same as the favorites.",
			query: []parameter{{"search", "", "Words in the name, the tags or one garment."}, {"tag", "", "Only those with this tag."}},
		}, listOutfits),
		handleJSON(route{
			id: "saveOutfit", method: http.MethodPost, path: all, status: http.StatusCreated, summary: "Save an outfit",
			about: "Saving it again only changes the name, tags or occasions that are given.",
		}, saveOutfit),
		handle(route{
			id: "getOutfit", method: http.MethodGet, path: one, summary: "Read a saved outfit",
		}, func(c *call) (app.FavoriteOutfit, error) { return c.closet.SavedOutfit(c.Context(), c.id()) }),
		handleJSON(route{
			id: "changeOutfit", method: http.MethodPatch, path: one, summary: "Change a saved outfit", about: "A field that is left out or null stays as it is.",
		}, changeOutfit),
		handle(route{id: "removeOutfit", method: http.MethodDelete, path: one, summary: "Remove a saved outfit"}, removeOutfit),
	}
}

// outfitDayRequest says which day and occasion an outfit is for.
type outfitDayRequest struct {
	dayRequest
	Occasion  string `json:"occasion,omitempty" jsonschema_description:"As for a recommendation."`
	DressCode string `json:"dress_code,omitempty"`
	Note      string `json:"note,omitempty"`
}

func (d outfitDayRequest) request() app.Request {
	return app.Request{When: d.when(), Occasion: d.Occasion, DressCode: d.DressCode, Note: d.Note}
}

type outfitCheckRequest struct {
	outfitChoice
	outfitDayRequest
}

func checkOutfit(c *call, body outfitCheckRequest) (app.OutfitCheck, error) {
	return c.closet.CheckOutfit(c.Context(), body.request(), app.OutfitChoice(body.outfitChoice))
}

type outfitFinishRequest struct {
	outfitDayRequest
	GarmentIDs []string   `json:"garment_ids,omitempty" jsonschema_description:"The garments chosen so far."`
	Seen       [][]string `json:"seen,omitempty" jsonschema_description:"The garment ids of outfits already shown, when another is wanted."`
}

func finishOutfit(c *call, body outfitFinishRequest) (app.OutfitCheck, error) {
	req := body.request()
	req.Seen = body.Seen
	return c.closet.FinishOutfit(c.Context(), req, body.GarmentIDs)
}

type outfitMatchRequest struct {
	outfitDayRequest
	GarmentIDs []string `json:"garment_ids,omitempty" jsonschema_description:"The garments chosen so far."`
	Slot       string   `json:"slot" jsonschema_description:"A category."`
	Search     string   `json:"search,omitempty"`
}

type matchList struct {
	Matches wardrobe.List[app.Match] `json:"matches"`
}

func matchOutfit(c *call, body outfitMatchRequest) (matchList, error) {
	matches, err := c.closet.MatchOutfit(c.Context(), body.request(), body.GarmentIDs, body.Slot, body.Search)
	return matchList{matches}, err
}

type outfitList struct {
	Outfits wardrobe.List[app.FavoriteOutfit] `json:"outfits"`
}

func listOutfits(c *call) (outfitList, error) {
	outfits, err := c.closet.SavedOutfits(c.Context(), app.OutfitQuery{Search: c.param("search"), Tag: c.param("tag")})
	return outfitList{outfits}, err
}

func listReadyOutfits(c *call, body outfitDayRequest) (outfitList, error) {
	day, err := c.closet.OutfitDay(c.Context(), body.request())
	if err != nil {
		return outfitList{}, err
	}
	outfits, err := c.closet.SavedOutfits(c.Context(), app.OutfitQuery{Day: day, OnlyReady: true})
	return outfitList{outfits}, err
}

type favoriteRequest struct {
	outfitChoice
	Name      string   `json:"name,omitempty"`
	Tags      []string `json:"tags,omitempty"`
	Occasions []string `json:"occasions,omitempty" jsonschema_description:"Those for which it is suggested; any that it suits unless set."`
}

func saveOutfit(c *call, body favoriteRequest) (app.FavoriteOutfit, error) {
	labels := app.OutfitLabels{Tags: body.Tags, Occasions: body.Occasions}
	if body.Name != "" {
		labels.Name = &body.Name
	}
	saved, err := c.closet.SaveOutfit(c.Context(), app.OutfitChoice(body.outfitChoice), labels)
	if err == nil {
		c.setLocation("outfits/" + saved.ID)
	}
	return saved, err
}

type outfitChange struct {
	Name       *string           `json:"name,omitempty"`
	Tags       []string          `json:"tags,omitempty"`
	Occasions  []string          `json:"occasions,omitempty"`
	GarmentIDs []string          `json:"garment_ids,omitempty" jsonschema_description:"All its garments."`
	Replace    map[string]string `json:"replace,omitempty" jsonschema_description:"New garment ids by old ones. An empty one takes the old one out."`
}

func changeOutfit(c *call, body outfitChange) (app.FavoriteOutfit, error) {
	labels := app.OutfitLabels{Name: body.Name, Tags: body.Tags, Occasions: body.Occasions}
	return c.closet.ChangeOutfit(c.Context(), c.id(), app.OutfitChange{OutfitLabels: labels, GarmentIDs: body.GarmentIDs, Replace: body.Replace})
}

func removeOutfit(c *call) (app.FavoriteOutfit, error) {
	return c.closet.RemoveFavorite(c.Context(), c.id())
}
