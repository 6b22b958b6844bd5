package api

import (
	"net/http"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func wearRoutes() []route {
	const wears = inCloset + "/wears"
	return []route{
		handle(route{
			id: "listWears", method: http.MethodGet, path: wears, summary: "Read the wear log, the oldest first",
			query: []parameter{{"from", "", "The first day, like 2026-03-01."}, {"to", "", "The last day."}},
		}, listWears),
		handleJSON(route{
			id: "wear", method: http.MethodPost, path: wears, status: http.StatusCreated, summary: "Log an outfit as worn",
			about: "The same garments on the same day are one entry, so a request can be repeated.",
		}, wear),
		handle(route{
			id: "undoWear", method: http.MethodDelete, path: wears + "/{id}", summary: "Take an entry out of the log",
		}, func(c *call) (app.WornOutfit, error) { return c.closet.UndoWear(c.Context(), c.id()) }),
		handle(route{
			id: "getCalendar", method: http.MethodGet, path: inCloset + "/calendar", summary: "Read a month of the log, day by day",
			query: []parameter{{"month", "", "Like 2026-03; the present one unless set."}},
		}, func(c *call) (app.WearCalendar, error) {
			return c.closet.WearCalendar(c.Context(), c.param("month"))
		}),
		handle(route{
			id: "getLaundry", method: http.MethodGet, path: inCloset + "/laundry", summary: "List what is lent, or worn since its last wash",
		}, getLaundry),
		handleJSON(route{
			id: "wash", method: http.MethodPost, path: inCloset + "/laundry/wash", summary: "Record a wash of some garments, or of all",
			about: "If one id is unknown, nothing is washed.",
		}, wash),
	}
}

// outfitChoice is app.OutfitChoice with every field optional.
type outfitChoice struct {
	GarmentIDs []string `json:"garment_ids,omitempty" jsonschema_description:"Name an outfit by this, by favorite, or by run and outfit."`
	Favorite   string   `json:"favorite,omitempty" jsonschema_description:"A favorite's id."`
	Run        string   `json:"run,omitempty" jsonschema_description:"A run's id; the latest if only outfit is set."`
	Outfit     int      `json:"outfit,omitempty" jsonschema_description:"The outfit's number in the run, from 1."`
}

type wearList struct {
	Wears wardrobe.List[app.WornOutfit] `json:"wears"`
}

func listWears(c *call) (wearList, error) {
	wears, err := c.closet.WearLog(c.Context(), wardrobe.Date(c.param("from")), wardrobe.Date(c.param("to")))
	return wearList{wears}, err
}

type wearRequest struct {
	outfitChoice
	Date wardrobe.Date `json:"date,omitempty" jsonschema_description:"Like 2026-03-05, or yesterday. Unless set, the run's day, or else today."`
}

type loggedWear struct {
	app.WornOutfit
	Added bool `json:"added" jsonschema_description:"False if the entry was there already."`
}

func wear(c *call, body wearRequest) (loggedWear, error) {
	worn, added, err := c.closet.Wear(c.Context(), app.OutfitChoice(body.outfitChoice), body.Date)
	return loggedWear{worn, added}, err
}

type laundryList struct {
	Laundry wardrobe.List[app.LaundryItem] `json:"laundry"`
}

func getLaundry(c *call) (laundryList, error) {
	items, err := c.closet.Laundry(c.Context())
	return laundryList{items}, err
}

type washRequest struct {
	GarmentIDs []string      `json:"garment_ids,omitempty"`
	All        bool          `json:"all,omitempty"`
	Date       wardrobe.Date `json:"date,omitempty" jsonschema_description:"Today unless set."`
}

type washedList struct {
	Washed wardrobe.List[wardrobe.Garment] `json:"washed"`
}

func wash(c *call, body washRequest) (washedList, error) {
	if body.All == (len(body.GarmentIDs) > 0) {
		return washedList{}, wrongField("garment_ids", "api.wash_which")
	}
	if body.All {
		washed, err := c.closet.WashAll(c.Context(), body.Date)
		return washedList{washed}, err
	}
	for _, id := range body.GarmentIDs {
		if _, err := c.closet.Garment(c.Context(), id); err != nil {
			return washedList{}, err
		}
	}
	washed, err := c.closet.Wash(c.Context(), body.GarmentIDs, body.Date)
	return washedList{washed}, err
}
