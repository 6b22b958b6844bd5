package pages

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// closetQuery is the search, filters, sort and page that the closet's address holds.
type closetQuery struct{ url.Values }

// closetFilter is one of the lists under "Filter and sort".
type closetFilter struct {
	name, label string
	// options starts with the one that is in force when the address is silent.
	options []option
}

func closetFilters() []closetFilter {
	anyOf := func(name wardrobe.Field) []option { return append([]option{{"", "Any"}}, fieldOptions(name)...) }
	return []closetFilter{
		{"sort", "Sort by", []option{
			{"", "Category"}, {"newest", "Newest"}, {"name", "Name"}, {"color", "Color"},
			{"most-worn", "Most worn"}, {"least-worn", "Least worn"},
		}},
		{"show", "Show", []option{{"", "In use"}, {"retired", "Retired"}, {"lent", "Lent out"}, {"no-photo", "Without a photo"}}},
		{"color", "Color", anyOf(wardrobe.FieldColors)},
		{"warmth", "Good for", anyOf(wardrobe.FieldWarmth)},
		{"formality", "Formality", anyOf(wardrobe.FieldFormality)},
		{"pattern", "Pattern", anyOf(wardrobe.FieldPattern)},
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

// filter returns the test for all but the category, whose chips count what passes it.
func (q closetQuery) filter() func(*wardrobe.Garment) bool {
	show, color, found := q.Get("show"), q.Get("color"), garmentSearch(q.Get("q"))
	status := wardrobe.Confirmed
	if show == "retired" {
		status = wardrobe.Retired
	}
	exact := slices.DeleteFunc([]wardrobe.Field{wardrobe.FieldWarmth, wardrobe.FieldFormality, wardrobe.FieldPattern},
		func(name wardrobe.Field) bool { return q.Get(string(name)) == "" })
	return func(g *wardrobe.Garment) bool {
		return g.Status == status && (show != "lent" || g.Lent) && (show != "no-photo" || g.Photo == "") &&
			(color == "" || slices.Contains(g.Colors, color)) &&
			!slices.ContainsFunc(exact, func(name wardrobe.Field) bool { return g.Text(name) != q.Get(string(name)) }) &&
			found(g)
	}
}

// garmentSearch finds garments in which each word begins one of their own or
// describes them, as "grey" and "pants" describe gray chinos.
func garmentSearch(text string) func(*wardrobe.Garment) bool {
	const mostWords = 12
	words := strings.Fields(strings.ToLower(text))
	words = words[:min(len(words), mostWords)]
	meanings := make([]lexicon.Matcher, len(words))
	for i, word := range words {
		meanings[i] = lexicon.NewMatcher(word)
	}
	return func(g *wardrobe.Garment) bool {
		if len(words) == 0 {
			return true
		}
		own := strings.ToLower(strings.Join(append([]string{g.Name, g.Type, g.Brand, g.Material, g.Set, g.Notes, g.ID}, g.Colors...), " "))
		for i, word := range words {
			if !beginsWord(own, word) && (!meanings[i].Known() || !meanings[i].Matches(g)) {
				return false
			}
		}
		return true
	}
}

// beginsWord keeps "red" from finding "tailored". Scripts without spaces match anywhere.
func beginsWord(text, start string) bool {
	for from := 0; ; from++ {
		i := strings.Index(text[from:], start)
		if i < 0 {
			return false
		}
		from += i
		if before, _ := utf8.DecodeLastRuneInString(text[:from]); !unicode.IsLower(before) {
			return true
		}
	}
}

// sort orders garments that are in id order. uses is needed only to sort by wears.
func (q closetQuery) sort(garments []*wardrobe.Garment, uses map[string]wardrobe.Use) {
	categories, palette := wardrobe.Categories(), wardrobe.Palette()
	switch q.Get("sort") {
	case "newest":
		slices.Reverse(garments)
	case "name":
		sortGarments(garments, func(g *wardrobe.Garment) string { return strings.ToLower(g.Name) })
	case "color":
		sortGarments(garments, func(g *wardrobe.Garment) int {
			if len(g.Colors) == 0 {
				return len(palette)
			}
			return slices.Index(palette, g.Colors[0])
		})
	case "most-worn":
		sortGarments(garments, func(g *wardrobe.Garment) int { return -uses[g.ID].Wears })
	case "least-worn":
		sortGarments(garments, func(g *wardrobe.Garment) int { return uses[g.ID].Wears })
	default:
		sortGarments(garments, func(g *wardrobe.Garment) int { return slices.Index(categories, g.Category) })
	}
}

// sortGarments is a stable sort that works out each key once.
func sortGarments[K cmp.Ordered](garments []*wardrobe.Garment, key func(*wardrobe.Garment) K) {
	type keyed struct {
		key     K
		place   int
		garment *wardrobe.Garment
	}
	list := make([]keyed, len(garments))
	for i, g := range garments {
		list[i] = keyed{key(g), i, g}
	}
	slices.SortFunc(list, func(a, b keyed) int { return cmp.Or(cmp.Compare(a.key, b.key), a.place-b.place) })
	for i := range list {
		garments[i] = list[i].garment
	}
}
