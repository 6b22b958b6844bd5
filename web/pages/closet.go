package pages

import (
	"context"
	"net/url"
	"strconv"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

// closetPageSize also bounds a selection, whose Undo must fit in a cookie.
const closetPageSize = 120

func (s *site) registerCloset() {
	s.handle("GET /garments", showCloset)
	s.handle("GET /garments/new", showNewGarment)
	s.handle("POST /garments/new", addGarment)
	s.handle("GET /garments/{id}", showGarment)
	s.handle("POST /garments/{id}", saveGarment)
	s.handle("POST /garments/{id}/photo", replacePhoto)
	s.handle("GET /garments/edit", showSelection)
	s.handle("POST /garments/edit", saveSelection)
	s.handle("POST /garments/retire", onSelection((*app.Closet).Retire, "Retired", "/garments/unretire"))
	s.handle("POST /garments/unretire", onSelection((*app.Closet).Confirm, "Brought back", ""))
	s.handle("POST /garments/delete", onSelection((*app.Closet).Delete, "Deleted", "/garments/undelete"))
	s.handle("POST /garments/undelete", onSelection((*app.Closet).Undelete, "Brought back", ""))
}

// closetView is one page of the closet.
type closetView struct {
	query closetQuery
	// shown are those of the page, and found counts those of all pages.
	shown              []*wardrobe.Garment
	found, page, pages int
	// byCategory counts what the other filters leave, and byStatus the whole closet.
	byCategory map[wardrobe.Category]int
	byStatus   map[wardrobe.Status]int
	// uses is nil unless the list is sorted by wears.
	uses map[string]wardrobe.Use
}

func showCloset(v *visit) error {
	view := closetView{query: closetQuery{v.r.URL.Query()}, byCategory: map[wardrobe.Category]int{}, byStatus: map[wardrobe.Status]int{}}
	garments, err := v.closet.Garments(v.ctx, "")
	if err == nil && strings.HasSuffix(view.query.Get("sort"), "-worn") {
		view.uses, err = v.closet.Uses(v.ctx)
	}
	if err != nil {
		return err
	}
	view.fill(garments)
	return v.show("Closet", closetPage(view))
}

func (c *closetView) fill(garments []wardrobe.Garment) {
	passes, category := c.query.filter(), wardrobe.Category(c.query.Get("category"))
	var found []*wardrobe.Garment
	for i := range garments {
		g := &garments[i]
		c.byStatus[g.Status]++
		if !passes(g) {
			continue
		}
		c.byCategory[g.Category]++
		if category == "" || g.Category == category {
			found = append(found, g)
		}
	}
	c.query.sort(found, c.uses)
	c.found, c.pages = len(found), max((len(found)+closetPageSize-1)/closetPageSize, 1)
	page, _ := strconv.Atoi(c.query.Get("page")) // anything else is the first
	c.page = min(max(page, 1), c.pages)
	c.shown = found[(c.page-1)*closetPageSize : min(c.page*closetPageSize, len(found))]
}

func (c closetView) selecting() bool { return c.query.Get("select") != "" }

func (c closetView) isEmpty() bool {
	return c.byStatus[wardrobe.Confirmed]+c.byStatus[wardrobe.Retired] == 0
}

func (c closetView) count() string {
	switch all := c.byStatus[wardrobe.Confirmed]; {
	case c.query.Get("show") == "retired":
		return wardrobe.CountOf(c.found, "retired garment")
	case c.found != all:
		return strconv.Itoa(c.found) + " of " + wardrobe.CountOf(all, "garment")
	}
	return wardrobe.CountOf(c.found, "garment")
}

// remark is the small line under a garment's name.
func (c closetView) remark(g *wardrobe.Garment) string {
	switch {
	case c.uses != nil:
		return timesWorn(c.uses[g.ID])
	case g.Lent:
		return "Lent out"
	case g.Quantity > 1:
		return "× " + strconv.Itoa(g.Quantity)
	}
	return ""
}

func categoryHeading(c wardrobe.Category) string {
	return map[wardrobe.Category]string{
		wardrobe.Top: "Tops", wardrobe.Dress: "Dresses", wardrobe.Mid: "Layers", wardrobe.Bottom: "Bottoms",
		wardrobe.Outer: "Outerwear", wardrobe.Shoes: "Shoes", wardrobe.Accessory: "Accessories",
	}[c]
}

// returningTo returns the query by which a garment's page leads back to a list.
func returningTo(list string) string {
	if list == "/garments" {
		return ""
	}
	return "?back=" + url.QueryEscape(list)
}

const nothingSelected = "Tap some garments first."

// onSelection makes a handler that acts on the garments of a form's "id" fields.
// undo, unless it is "", is the path of the action that takes it back.
func onSelection(act func(*app.Closet, context.Context, []string) ([]wardrobe.Garment, error), verb, undo string) func(*visit) error {
	return func(v *visit) error {
		f, err := v.form()
		if err != nil {
			return err
		}
		back := v.back("/garments")
		if !f.Has("id") {
			return v.done(back, nothingSelected)
		}
		changed, err := act(v.closet, v.ctx, f.Values["id"])
		if len(changed) == 0 {
			return err
		}
		fields := url.Values{"back": {back}}
		if f.Has("undone") {
			fields["back"] = f.Values["undone"]
		}
		for _, g := range changed {
			fields.Add("id", g.ID)
		}
		return v.undoable(back, changeInWords(verb, changed, err), undo, fields)
	}
}

// changeInWords says what was done, and why any of the rest was not.
func changeInWords(verb string, changed []wardrobe.Garment, refusal error) string {
	what := wardrobe.CountOf(len(changed), "garment")
	if len(changed) == 1 {
		what = "“" + changed[0].Name + "”"
	}
	if refusal != nil {
		return verb + " " + what + ". " + sentence(firstRefusal(refusal))
	}
	return verb + " " + what + "."
}
