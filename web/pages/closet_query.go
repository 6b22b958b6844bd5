package pages

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// closetQuery is the search, filters, sort and page that the closet's URL holds.
type closetQuery struct{ url.Values }

// closetFilter is one of the lists under "Filter and sort".
type closetFilter struct {
	name string
	// options starts with the one that is used when the URL has none.
	options []option
}

func closetFilters() []closetFilter {
	anyOf := func(name wardrobe.Field) []option {
		return append([]option{{"", words.Text("form.any")}}, fieldOptions(name)...)
	}
	return []closetFilter{
		{"sort", namedOptions("label.sort_", "", app.Newest, app.ByName, app.ByColor, app.MostWorn, app.LeastWorn)},
		{"show", namedOptions("label.show_", "", "retired", "lent", "no-photo")},
		{"color", anyOf(wardrobe.FieldColors)},
		{"warmth", anyOf(wardrobe.FieldWarmth)},
		{"formality", anyOf(wardrobe.FieldFormality)},
		{"pattern", anyOf(wardrobe.FieldPattern)},
	}
}

// with returns the closet's path with one value changed, or left out for "".
// Any other list starts on its first page.
func (q closetQuery) with(name, value string) string {
	values := url.Values{}
	maps.Copy(values, q.Values)
	if name != "select" {
		values.Del("page")
	}
	values.Set(name, value)
	maps.DeleteFunc(values, func(name string, _ []string) bool { return values.Get(name) == "" })
	return strings.TrimSuffix("/garments?"+values.Encode(), "?")
}

// kept returns the values for which the search form has no control.
func (q closetQuery) kept() url.Values {
	values := url.Values{}
	for _, name := range []string{"category", "select"} {
		if q.Get(name) != "" {
			values.Set(name, q.Get(name))
		}
	}
	return values
}

func (q closetQuery) search() app.GarmentQuery {
	search := app.GarmentQuery{
		Search: q.Get("q"), Status: wardrobe.Confirmed, Category: q.Get("category"), Color: q.Get("color"), Pattern: q.Get("pattern"),
		Warmth: q.Get("warmth"), Formality: q.Get("formality"), Lent: q.Get("show") == "lent", NoPhoto: q.Get("show") == "no-photo",
		Sort: app.ByCategory,
	}
	if order := app.Sort(q.Get("sort")); slices.Contains(app.Sorts(), order) {
		search.Sort = order
	}
	if q.Get("show") == "retired" {
		search.Status = wardrobe.Retired
	}
	return search
}
