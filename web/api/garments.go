package api

import (
	"context"
	"net/http"
	"regexp"
	"slices"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func garmentRoutes() []route {
	const all, one = inCloset + "/garments", inCloset + "/garments/{id}"
	return []route{
		handle(route{
			id: "listGarments", method: http.MethodGet, path: all, summary: "List garments in id order",
			query: []parameter{
				{"status", wardrobe.Confirmed, "Only garments with this status; all unless set."},
				limitParameter(),
				{"after", "g100", "The `next` of the page before."},
			},
		}, listGarments),
		handleJSON(route{
			id: "addGarment", method: http.MethodPost, path: all, status: http.StatusCreated, summary: "Add a garment",
			about: "A name is enough; the rest follows from its words. It is confirmed at once, unless `status` is `draft` or its category cannot be told.",
		}, addGarment),
		handle(route{id: "getGarment", method: http.MethodGet, path: one, summary: "Read a garment"}, getGarment),
		handleJSON(route{
			id: "editGarment", method: http.MethodPatch, path: one, summary: "Change a garment",
			about: "Sets the fields given, all or none; null empties one. A garment that was read can be sent back whole: with `id` present, only the fields that differ are set.",
		}, editGarment),
		handle(route{
			id: "deleteGarment", method: http.MethodDelete, path: one, summary: "Delete a garment", about: "It can be undone for a week.",
		}, onGarment((*app.Closet).Delete)),
		handle(route{
			id: "confirmGarment", method: http.MethodPost, path: one + "/confirm", summary: "Accept a draft, or bring back a retired garment",
		}, onGarment((*app.Closet).Confirm)),
		handle(route{
			id: "retireGarment", method: http.MethodPost, path: one + "/retire", summary: "Take a garment out of use and keep its record",
		}, onGarment((*app.Closet).Retire)),
		handle(route{
			id: "undeleteGarment", method: http.MethodPost, path: one + "/undelete", summary: "Undo a deletion",
		}, onGarment((*app.Closet).Undelete)),
	}
}

type garmentPage struct {
	Garments wardrobe.List[wardrobe.Garment] `json:"garments"`
	Next     *string                         `json:"next" jsonschema_description:"Send it as after to get the next page; null on the last."`
}

var garmentID = regexp.MustCompile(`^g\d+$`)

func listGarments(c *call) (page garmentPage, _ error) {
	status, after := wardrobe.Status(c.URL.Query().Get("status")), c.URL.Query().Get("after")
	if err := checkStatus(status); err != nil {
		return page, err
	}
	if after != "" && !garmentID.MatchString(after) {
		return page, wardrobe.Errorf(wardrobe.Invalid, "after must be a garment's id, like g100, not %q", after)
	}
	limit, err := c.limit()
	if err != nil {
		return page, err
	}
	garments, err := c.closet.Garments(c.Context(), status)
	page.Garments = slices.DeleteFunc(garments, func(g wardrobe.Garment) bool { return wardrobe.CompareIDs(g.ID, after) <= 0 })
	if len(page.Garments) > limit {
		page.Garments, page.Next = page.Garments[:limit], &page.Garments[limit-1].ID
	}
	return page, err
}

func statuses() []wardrobe.Status {
	return []wardrobe.Status{wardrobe.Draft, wardrobe.Confirmed, wardrobe.Retired}
}

func checkStatus(status wardrobe.Status) error {
	if status != "" && !slices.Contains(statuses(), status) {
		return wardrobe.Errorf(wardrobe.Invalid, "status must be %s, not %q", wardrobe.JoinWords(statuses(), "or"), status)
	}
	return nil
}

func addGarment(c *call, fields garmentFields) (wardrobe.Garment, error) {
	g, err := c.closet.AddAs(c.Context(), fields.edits, fields.status)
	if err == nil {
		c.setLocation("garments/" + g.ID)
	}
	return g, err
}

func getGarment(c *call) (wardrobe.Garment, error) { return c.closet.Garment(c.Context(), c.id()) }

func editGarment(c *call, fields garmentFields) (wardrobe.Garment, error) {
	g, err := getGarment(c)
	if err != nil {
		return g, err
	}
	if fields.id != "" {
		if fields.id != g.ID {
			return g, wardrobe.Errorf(wardrobe.Invalid, "the body has the id %q, but was sent to %s", fields.id, g.ID)
		}
		// Ignore unchanged values, so that assumed fields stay assumed.
		for field, text := range fields.edits {
			if text == g.Text(field) {
				delete(fields.edits, field)
			}
		}
	}
	return c.closet.Revise(c.Context(), g.ID, fields.edits, fields.status)
}

// onGarment adapts a use case that changes several garments to the one in the path.
func onGarment(change func(*app.Closet, context.Context, []string) ([]wardrobe.Garment, error)) func(*call) (wardrobe.Garment, error) {
	return func(c *call) (wardrobe.Garment, error) {
		changed, err := change(c.closet, c.Context(), []string{c.id()})
		if err != nil {
			return wardrobe.Garment{}, err
		}
		return changed[0], nil
	}
}
