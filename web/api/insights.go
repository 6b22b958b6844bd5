package api

import (
	"cmp"
	"net/http"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func insightRoutes() []route {
	return []route{handle(route{
		id: "getInsights", method: http.MethodGet, path: inCloset + "/insights", summary: "Count wears, costs, colors and gaps, and name what to buy",
		query: []parameter{{"days", app.DefaultInsightDays, "How far back gaps are counted; 30 unless set."}},
	}, getInsights)}
}

func getInsights(c *call) (wardrobe.Insights, error) {
	text := cmp.Or(c.param("days"), strconv.Itoa(app.DefaultInsightDays))
	days, err := strconv.Atoi(text)
	if err != nil {
		return wardrobe.Insights{}, wrongField("days", "api.bad_days", "value", text)
	}
	return c.closet.Insights(c.Context(), days)
}
