package api

import (
	"net/http"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func closetRoutes() []route {
	return []route{
		handle(route{
			id: "listClosets", method: http.MethodGet, path: "/closets",
			summary: "List the closets", about: "A closet is made by the first write to it; until then it reads as empty.",
		}, listClosets),
	}
}

type closetList struct {
	Closets wardrobe.List[closetSummary] `json:"closets"`
}

type closetSummary struct {
	Name     string `json:"name"`
	Garments int    `json:"garments" jsonschema_description:"How many are confirmed."`
	Drafts   int    `json:"drafts"`
}

func listClosets(c *call) (list closetList, _ error) {
	closets, err := c.app.Closets()
	if err != nil {
		return list, err
	}
	for _, closet := range closets {
		found, err := closet.Search(c.Context(), app.GarmentQuery{Status: wardrobe.Draft})
		if err != nil {
			return list, err
		}
		list.Closets = append(list.Closets, closetSummary{closet.Name(), found.ByStatus[wardrobe.Confirmed], len(found.Garments)})
	}
	return list, nil
}
