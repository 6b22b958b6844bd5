package api

import (
	"cmp"
	"net/http"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func closetRoutes() []route {
	return []route{
		handle(route{
			id: "listClosets", method: http.MethodGet, path: "/closets",
			summary: "List the closets", about: "A closet is made by the first write to it; until then it reads as empty. A closet's own password lists only that one.",
		}, listClosets),
		handleJSON(route{
			id: "updateCloset", method: http.MethodPatch, path: inCloset, summary: "Rename a closet, or set its own password",
			about: "It needs the household's password.",
		}, updateCloset),
		handle(route{
			id: "deleteCloset", method: http.MethodDelete, path: inCloset, summary: "Delete a closet",
			about: "It needs the household's password. A backup of the closet is left in the data folder. The reply lists the closets that remain.",
			query: []parameter{{"confirm", false, "Must be true."}},
		}, deleteCloset),
	}
}

type closetList struct {
	Closets wardrobe.List[app.ClosetSummary] `json:"closets"`
}

type closetChange struct {
	Name     *string `json:"name,omitempty"`
	Password *string `json:"password,omitempty" jsonschema:"writeOnly=true" jsonschema_description:"It opens this closet and nothing else. An empty text removes it."`
}

func listClosets(c *call) (closetList, error) {
	closets, err := c.app.Summaries(c.Context())
	return closetList{closets}, err
}

// updateCloset renames last, so that after any error the closet is still at its address.
func updateCloset(c *call, change closetChange) (_ app.ClosetSummary, err error) {
	closet := c.closet
	if change.Password != nil {
		err = closet.SetPassword(*change.Password)
	}
	if change.Name != nil && err == nil {
		closet, err = closet.Rename(*change.Name)
	}
	if err != nil {
		return app.ClosetSummary{}, err
	}
	return closet.Summary(c.Context())
}

func deleteCloset(c *call) (closetList, error) {
	if !c.flag("confirm") {
		return closetList{}, cmp.Or(c.app.CheckHousehold(), wrongField("confirm", "closets.not_confirmed"))
	}
	if _, err := c.closet.Discard(c.Context(), true); err != nil {
		return closetList{}, err
	}
	return listClosets(c)
}
