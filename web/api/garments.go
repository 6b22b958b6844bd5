package api

import (
	"cmp"
	"context"
	"maps"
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
			id: "listGarments", method: http.MethodGet, path: all, summary: "List, search and sort garments",
			about: "A garment must pass every filter that is set. Filters are read as a person types the field, so grey finds gray.",
			query: []parameter{
				{"status", "confirmed", "draft, confirmed, retired, wishlist, deleted (in the last week) or all. Unless it is set, the first three."},
				{"search", "navy wool", "Words, each of which begins one of the garment's own or describes it."},
				{"category", wardrobe.Outer, "Only this category."},
				{"color", "navy", "Only garments that have this color."},
				{"pattern", "solid", "Only this pattern."},
				{"warmth", 4, "Only this warmth, from 1 to 5."},
				{"formality", 3, "Only this formality, from 1 to 5."},
				{"tag", "travel", "Only garments with this tag."},
				{"size", "M", "Only this size."},
				{"care", "dry clean", "Only garments whose care has these words."},
				{"location", "attic", "Only garments whose location has these words."},
				{"packed_away", false, "If true, only garments that are packed away."},
				{"lent", false, "If true, only garments that are lent out."},
				{"no_photo", false, "If true, only garments without a photo."},
				{"sort", app.ByID, "The order; by id unless set. Ties are in id order."},
				limitParameter(),
				{"after", "g100", "The `next` of the page before, with the same filters and sort."},
			},
		}, listGarments),
		handleJSON(route{
			id: "addGarment", method: http.MethodPost, path: all, status: http.StatusCreated, summary: "Add a garment",
			about: "A name is enough; the rest follows from its words. It is confirmed at once, unless `status` is `draft` or its category cannot be told. " +
				"A whole suit is stored as its pieces, in one `set`, and the reply is the jacket.",
		}, addGarment),
		handle(route{id: "getGarment", method: http.MethodGet, path: one, summary: "Read a garment"}, getGarment),
		handleJSON(route{
			id: "editGarment", method: http.MethodPatch, path: one, summary: "Change a garment", undoable: true,
			about: "Sets the fields given, all or none; null empties one. A garment that was read can be sent back whole: with `id` present, only the fields that differ are set.",
		}, editGarment),
		handle(route{
			id: "deleteGarment", method: http.MethodDelete, path: one, summary: "Delete a garment", about: "It can be undone for a week.", undoable: true,
		}, onGarment((*app.Closet).Delete)),
		handle(route{
			id: "confirmGarment", method: http.MethodPost, path: one + "/confirm", summary: "Accept a draft, or bring back a retired garment", undoable: true,
		}, onGarment((*app.Closet).Confirm)),
		handleJSON(route{
			id: "retireGarment", method: http.MethodPost, path: one + "/retire", summary: "Take a garment out of use and keep its record", undoable: true,
		}, retireGarment),
		handle(route{
			id: "undeleteGarment", method: http.MethodPost, path: one + "/undelete", summary: "Undo a deletion", undoable: true,
		}, onGarment((*app.Closet).Undelete)),
	}
}

type garmentPage struct {
	Garments wardrobe.List[wardrobe.Garment] `json:"garments"`
	Next     *string                         `json:"next" jsonschema_description:"Send it as after to get the next page; null on the last."`
}

var garmentID = regexp.MustCompile(`^g\d+$`)

func listGarments(c *call) (page garmentPage, _ error) {
	query := app.GarmentQuery{
		Search: c.param("search"), Status: wardrobe.Status(c.param("status")), Category: c.param("category"), Color: c.param("color"),
		Pattern: c.param("pattern"), Warmth: c.param("warmth"), Formality: c.param("formality"),
		Tag: c.param("tag"), Size: c.param("size"), Care: c.param("care"), Location: c.param("location"), PackedAway: c.flag("packed_away"),
		Lent: c.flag("lent"), NoPhoto: c.flag("no_photo"), Sort: cmp.Or(app.Sort(c.param("sort")), app.ByID),
	}
	limit, err := c.limit()
	if err := cmp.Or(checkStatus(query.Status, wardrobe.Deleted, wardrobe.AnyStatus), err); err != nil {
		return page, err
	}
	found, err := c.closet.Search(c.Context(), query)
	if err != nil {
		return page, err
	}
	page.Garments, err = garmentsAfter(found.Garments, c.param("after"), query.Sort)
	if len(page.Garments) > limit {
		page.Garments, page.Next = page.Garments[:limit], &page.Garments[limit-1].ID
	}
	return page, err
}

// garmentsAfter returns those that follow the garment with an id. In an order by id, that
// garment need not be listed any more.
func garmentsAfter(garments []wardrobe.Garment, id string, order app.Sort) ([]wardrobe.Garment, error) {
	switch {
	case id == "":
		return garments, nil
	case !garmentID.MatchString(id):
		return nil, wrongField("after", "api.bad_cursor", "value", id)
	case order == app.ByID:
		return slices.DeleteFunc(garments, func(g wardrobe.Garment) bool { return wardrobe.CompareIDs(g.ID, id) <= 0 }), nil
	case order == app.Newest:
		return slices.DeleteFunc(garments, func(g wardrobe.Garment) bool { return wardrobe.CompareIDs(g.ID, id) >= 0 }), nil
	}
	if i := slices.IndexFunc(garments, func(g wardrobe.Garment) bool { return g.ID == id }); i >= 0 {
		return garments[i+1:], nil
	}
	return nil, wardrobe.WithField("after", wardrobe.Conflict.Err("api.stale_cursor", "id", id))
}

func statuses() []wardrobe.Status {
	return []wardrobe.Status{wardrobe.Draft, wardrobe.Confirmed, wardrobe.Retired, wardrobe.Wishlist}
}

func checkStatus(status wardrobe.Status, further ...wardrobe.Status) error {
	if allowed := append(statuses(), further...); status != "" && !slices.Contains(allowed, status) {
		return wrongField("status", "api.bad_status", "allowed", allowed, "value", status)
	}
	return nil
}

func addGarment(c *call, fields garmentFields) (wardrobe.Garment, error) {
	pieces, err := c.closet.AddPieces(c.Context(), fields.edits, fields.status)
	if err != nil {
		return wardrobe.Garment{}, err
	}
	c.setLocation("garments/" + pieces[0].ID)
	return pieces[0], c.tellSetJoined(fields.edits, pieces...)
}

func getGarment(c *call) (wardrobe.Garment, error) { return c.closet.Garment(c.Context(), c.id()) }

func editGarment(c *call, fields garmentFields) (wardrobe.Garment, error) {
	g, err := getGarment(c)
	if err != nil {
		return g, err
	}
	if fields.id != "" {
		if fields.id != g.ID {
			return g, wrongField("id", "api.other_id", "given", fields.id, "id", g.ID)
		}
		// Ignore unchanged values, so that assumed fields stay assumed.
		maps.DeleteFunc(fields.edits, func(field wardrobe.Field, text string) bool { return text == g.Text(field) })
	}
	if g, err = c.closet.Revise(c.Context(), g.ID, fields.edits, fields.status); err != nil {
		return g, err
	}
	return g, c.tellSetJoined(fields.edits, g)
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
