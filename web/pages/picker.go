package pages

import (
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

const pickerPageSize = 60

// picker shows some garments a page at a time, with a search and a choice of category. It goes
// inside a form, and its buttons ask for the form's page again with all that was typed and ticked.
type picker struct {
	form *form
	// path is that of the page, which must answer a GET with the form's fields.
	path string
	// Ticked has the garments that the field "garment" names, and Shown the page's others.
	Ticked, Shown []wardrobe.Garment
	// categories has those in which the search finds something.
	categories  []wardrobe.Category
	category    wardrobe.Category
	page, pages int
}

func newPicker(f *form, path string, garments []wardrobe.Garment) picker {
	category, page, _ := strings.Cut(f.Get("show"), ".")
	p := picker{form: f, path: path, category: wardrobe.Category(category)}
	search := lexicon.NewSearch(f.Get("q"))
	found := map[wardrobe.Category][]*wardrobe.Garment{}
	for i := range garments {
		if g := &garments[i]; f.chosen("garment", g.ID) {
			p.Ticked = append(p.Ticked, *g)
		} else if search.Matches(g) {
			found[g.Category] = append(found[g.Category], g)
		}
	}
	if len(found[p.category]) == 0 {
		p.category = ""
	}
	var listed []*wardrobe.Garment
	for _, c := range wardrobe.Categories() {
		if len(found[c]) > 0 {
			p.categories = append(p.categories, c)
		}
		if p.category == "" || p.category == c {
			listed = append(listed, found[c]...)
		}
	}
	listed, p.page, p.pages = onePage(listed, page, pickerPageSize)
	for _, g := range listed {
		p.Shown = append(p.Shown, *g)
	}
	return p
}

// onePage returns the page of a list that is nearest to the number asked for, counting from 1.
func onePage[T any](all []T, asked string, size int) (shown []T, page, pages int) {
	pages = max(1, (len(all)+size-1)/size)
	page, _ = strconv.Atoi(asked) // anything else means the first
	page = min(max(page, 1), pages)
	return slices.Clip(all[(page-1)*size : min(page*size, len(all))]), page, pages
}

func (p picker) shownIn(category wardrobe.Category) []wardrobe.Garment {
	return garmentsWhere(p.Shown, func(g *wardrobe.Garment) bool { return g.Category == category })
}
