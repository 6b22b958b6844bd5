package pages

import (
	"net/url"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const closetPageSize = 120

func (s *site) registerCloset() {
	s.handle("GET /garments", showCloset)
	s.handle("GET /garments/new", showNewGarment)
	s.handle("POST /garments/new", withForm(addGarment))
	s.handle("GET /garments/{id}", showGarment)
	s.handle("POST /garments/{id}", recorded(saveGarment))
	s.handle("POST /garments/{id}/photo", recorded(replacePhoto))
	s.handle("GET /garments/deleted", func(v *visit) error { return v.redirect(deletedPath) })
	s.handle("GET /garments/edit", showSelection)
	s.handle("POST /garments/edit", recorded(saveSelection))
	s.handle("POST /garments/retire", onSelection(retire, "flash.retired"))
	s.handle("POST /garments/unretire", onSelection(idsOnly((*app.Closet).Confirm), "flash.brought_back"))
	s.handle("POST /garments/bought", onSelection(idsOnly((*app.Closet).Confirm), "flash.now_owned"))
	s.handle("POST /garments/pack-away", onSelection(packAway(true), "flash.packed_away"))
	s.handle("POST /garments/unpack", onSelection(packAway(false), "flash.unpacked"))
	s.handle("POST /garments/delete", onSelection(idsOnly((*app.Closet).Delete), "flash.deleted"))
	s.handle("POST /garments/undelete", onSelection(idsOnly((*app.Closet).Undelete), "flash.brought_back"))
	s.handle("POST "+undoPath, withForm(undoChange))
	s.handle("POST /review/undo", withForm(undoChange)) // a released address
}

const deletedPath = "/garments?show=deleted"

// closetView is one page of the closet.
type closetView struct {
	app.Found
	query       closetQuery
	filters     []closetFilter
	page, pages int
}

func showCloset(v *visit) (err error) {
	view := closetView{query: closetQuery{v.r.URL.Query()}}
	if view.Found, err = v.closet.Search(v.ctx, view.query.search()); err != nil {
		return err
	}
	owned, err := v.closet.Garments(v.ctx, "")
	if err != nil {
		return err
	}
	view.filters = closetFilters(owned)
	page, _ := strconv.Atoi(view.query.Get("page")) // anything else is the first
	view.pages = max((len(view.Garments)+closetPageSize-1)/closetPageSize, 1)
	view.page = min(max(page, 1), view.pages)
	return v.show(words.Text("label.page_closet"), closetPage(view))
}

func (c closetView) shown() []wardrobe.Garment {
	return c.Garments[(c.page-1)*closetPageSize : min(c.page*closetPageSize, len(c.Garments))]
}

func (c closetView) selecting() bool {
	return c.query.Get("select") != "" || c.query.search().Status == wardrobe.Deleted
}

func (c closetView) isEmpty() bool {
	return c.ByStatus[wardrobe.Confirmed]+c.ByStatus[wardrobe.Retired] == 0 && c.query.Get("show") != "deleted"
}

// elsewhere returns links to what the same search finds among garments of another status.
func (c closetView) elsewhere() (links []option) {
	paths := map[wardrobe.Status]string{
		wardrobe.Confirmed: c.query.with("show", ""), wardrobe.Retired: c.query.with("show", "retired"), wardrobe.Deleted: c.query.with("show", "deleted"),
	}
	if c.query.search().Narrows() {
		paths[wardrobe.Wishlist] = "/wishlist"
	}
	for _, status := range []wardrobe.Status{wardrobe.Confirmed, wardrobe.Retired, wardrobe.Wishlist, wardrobe.Deleted} {
		if n := c.Elsewhere[status]; n > 0 && paths[status] != "" {
			links = append(links, option{paths[status], words.Text("page.elsewhere_"+string(status), "count", n)})
		}
	}
	return links
}

func (c closetView) subtitle() string {
	switch all := c.ByStatus[wardrobe.Confirmed]; {
	case c.query.Get("show") == "retired":
		return count(len(c.Garments), "page.retired_garments")
	case c.query.Get("show") == "deleted":
		return count(len(c.Garments), "page.deleted_garments")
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
	case g.Status == wardrobe.Retired:
		return disposalText(g)
	case g.Lent:
		return words.Text("label.show_lent")
	case g.PackedAway:
		return words.Text("label.show_packed_away")
	case g.Quantity > 1:
		return "× " + strconv.Itoa(g.Quantity)
	}
	return ""
}

func disposalText(g *wardrobe.Garment) string {
	switch {
	case g.SoldFor != nil:
		return words.Text("page.sold_for", "price", g.Text(wardrobe.FieldSoldFor))
	case g.RetiredAs != "":
		return nameOf("label.disposal_", g.RetiredAs)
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
