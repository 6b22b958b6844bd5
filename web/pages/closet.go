package pages

import (
	"context"
	"net/url"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// closetPageSize also bounds a selection, whose Undo must fit in a cookie.
const closetPageSize = 120

func (s *site) registerCloset() {
	s.handle("GET /garments", showCloset)
	s.handle("GET /garments/new", showNewGarment)
	s.handle("POST /garments/new", withForm(addGarment))
	s.handle("GET /garments/{id}", showGarment)
	s.handle("POST /garments/{id}", saveGarment)
	s.handle("POST /garments/{id}/photo", replacePhoto)
	s.handle("GET /garments/edit", showSelection)
	s.handle("POST /garments/edit", saveSelection)
	s.handle("POST /garments/retire", onSelection((*app.Closet).Retire, "flash.retired", "/garments/unretire"))
	s.handle("POST /garments/unretire", onSelection((*app.Closet).Confirm, "flash.brought_back", ""))
	s.handle("POST /garments/delete", onSelection((*app.Closet).Delete, "flash.deleted", "/garments/undelete"))
	s.handle("POST /garments/undelete", onSelection((*app.Closet).Undelete, "flash.brought_back", ""))
}

// closetView is one page of the closet.
type closetView struct {
	app.Found
	query       closetQuery
	page, pages int
}

func showCloset(v *visit) (err error) {
	view := closetView{query: closetQuery{v.r.URL.Query()}}
	if view.Found, err = v.closet.Search(v.ctx, view.query.search()); err != nil {
		return err
	}
	page, _ := strconv.Atoi(view.query.Get("page")) // anything else is the first
	view.pages = max((len(view.Garments)+closetPageSize-1)/closetPageSize, 1)
	view.page = min(max(page, 1), view.pages)
	return v.show(words.Text("label.page_closet"), closetPage(view))
}

func (c closetView) shown() []wardrobe.Garment {
	return c.Garments[(c.page-1)*closetPageSize : min(c.page*closetPageSize, len(c.Garments))]
}

func (c closetView) selecting() bool { return c.query.Get("select") != "" }

func (c closetView) isEmpty() bool {
	return c.ByStatus[wardrobe.Confirmed]+c.ByStatus[wardrobe.Retired] == 0
}

func (c closetView) subtitle() string {
	switch all := c.ByStatus[wardrobe.Confirmed]; {
	case c.query.Get("show") == "retired":
		return count(len(c.Garments), "page.retired_garments")
	case len(c.Garments) != all:
		return words.Text("page.some_garments", "part", len(c.Garments), "count", all)
	}
	return count(len(c.Garments), "number.garment")
}

// remark is the small line under a garment's name.
func (c closetView) remark(g *wardrobe.Garment) string {
	switch {
	case c.Uses != nil:
		return timesWorn(c.Uses[g.ID])
	case g.Lent:
		return words.Text("label.show_lent")
	case g.Quantity > 1:
		return "× " + strconv.Itoa(g.Quantity)
	}
	return ""
}

// returningTo returns the query that gives a garment's page its link back to a list.
func returningTo(list string) string {
	if list == "/garments" {
		return ""
	}
	return "?back=" + url.QueryEscape(list)
}

// onSelection makes a handler that acts on the garments of a form's "id" fields. code is as
// for changeNotice. undo, unless it is "", is the path of the action that reverses it.
func onSelection(act func(*app.Closet, context.Context, []string) ([]wardrobe.Garment, error), code, undo string) func(*visit) error {
	return withForm(func(v *visit, f *form) error {
		back := v.back("/garments")
		if !f.Has("id") {
			return v.done(back, words.Text("flash.nothing_selected"))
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
		return v.undoable(back, v.changeNotice(code, changed, err), undo, fields)
	})
}

// changeNotice says what was done, and why the first of any other garments was refused.
// The message of code is given the count, and the name of the first garment.
func (v *visit) changeNotice(code string, changed []wardrobe.Garment, refusal error) string {
	return joinText(" ", words.Text(code, "count", len(changed), "name", changed[0].Name), v.sentence(splitErrors(refusal)[0]))
}
