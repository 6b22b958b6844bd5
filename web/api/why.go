package api

import (
	"net/http"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func whyRoutes() []route {
	return []route{
		handle(route{
			id: "explainGarment", method: http.MethodGet, path: inCloset + "/garments/{id}/why", summary: "Say why a run did or did not suggest a garment",
			query: []parameter{{"run", "", "A run's id; the latest that finished unless set."}},
		}, func(c *call) (app.Explanation, error) {
			return c.closet.Why(c.Context(), c.id(), c.param("run"))
		}),
		handle(route{
			id: "explainRun", method: http.MethodGet, path: inCloset + "/recommendations/{id}/why", summary: "Say the same of every confirmed garment",
		}, explainRun),
	}
}

type explanationList struct {
	Explanations wardrobe.List[app.Explanation] `json:"explanations"`
}

func explainRun(c *call) (explanationList, error) {
	explanations, err := c.closet.WhyEach(c.Context(), c.id())
	return explanationList{explanations}, err
}
