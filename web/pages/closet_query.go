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

// closetFilters offers the owner's own words too, where the garments have any.
func closetFilters(garments []wardrobe.Garment) []closetFilter {
	anyOf := func(name wardrobe.Field) []option {
		options := append([]option{{"", words.Text("form.any")}}, fieldOptions(name)...)
		if name == wardrobe.FieldPattern || fieldOptions(name) == nil {
			own := slices.DeleteFunc(app.ValuesOf(garments, name), func(value string) bool {
				return slices.ContainsFunc(options, func(o option) bool { return o.Value == value })
			})
			options = append(options, asTyped(own)...)
		}
		return options
	}
	filters := []closetFilter{
		{"sort", namedOptions("label.sort_", "", app.Newest, app.ByName, app.ByColor, app.MostWorn, app.LeastWorn)},
		{"show", namedOptions("label.show_", "", "packed-away", "lent", "no-photo", "retired", "deleted")},
		{"color", anyOf(wardrobe.FieldColors)},
		{"warmth", anyOf(wardrobe.FieldWarmth)},
		{"formality", anyOf(wardrobe.FieldFormality)},
		{"pattern", anyOf(wardrobe.FieldPattern)},
		{"tag", anyOf(wardrobe.FieldTags)},
		{"size", anyOf(wardrobe.FieldSize)},
		{"care", anyOf(wardrobe.FieldCare)},
		{"location", anyOf(wardrobe.FieldLocation)},
	}
	return slices.DeleteFunc(filters, func(f closetFilter) bool { return len(f.options) == 1 })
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
		Tag: q.Get("tag"), Size: q.Get("size"), Care: q.Get("care"), Location: q.Get("location"), PackedAway: q.Get("show") == "packed-away",
		Sort: app.ByCategory,
	}
	if order := app.Sort(q.Get("sort")); slices.Contains(app.Sorts(), order) {
		search.Sort = order
	}
	if status := wardrobe.Status(q.Get("show")); status == wardrobe.Retired || status == wardrobe.Deleted {
		search.Status = status
	}
	return search
}
