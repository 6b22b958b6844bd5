package app

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// Sort is an order of garments. Garments that tie stay in id order.
type Sort string

// The orders.
const (
	ByID       Sort = "id"
	ByCategory Sort = "category"
	Newest     Sort = "newest"
	ByName     Sort = "name"
	ByColor    Sort = "color"
	MostWorn   Sort = "most-worn"
	LeastWorn  Sort = "least-worn"
)

// Sorts returns the orders.
func Sorts() []Sort { return []Sort{ByID, ByCategory, Newest, ByName, ByColor, MostWorn, LeastWorn} }

// GarmentQuery selects and orders garments. The zero query selects all but the wishlist, by id.
type GarmentQuery struct {
	// Search has words, each of which must begin one of a garment's own or
	// describe it, as "grey" and "pants" describe gray chinos.
	Search string
	Status wardrobe.Status
	// These five are read as a person types the field, so "grey" selects gray.
	Category, Color, Pattern, Warmth, Formality string
	// Tag and Size must match whole, and Care and Location in part, whatever the letter case.
	Tag, Size, Care, Location string
	// Lent, PackedAway and NoPhoto, when set, keep only such garments.
	Lent, PackedAway, NoPhoto bool
	Sort                      Sort
}

// Narrows reports whether the query has words or a filter, beside its status.
func (q GarmentQuery) Narrows() bool { return q != GarmentQuery{Status: q.Status, Sort: q.Sort} }

// Found is the result of a search.
type Found struct {
	Garments []wardrobe.Garment
	// ByCategory counts what the query would select without its Category.
	ByCategory map[wardrobe.Category]int
	// ByStatus counts the whole closet, and Elsewhere what the query would select with another Status.
	ByStatus, Elsewhere map[wardrobe.Status]int
	// Uses is nil unless the order is by wears.
	Uses map[string]wardrobe.Use
}

// Search returns the garments that a query selects. A value that a filter or the
// order cannot have is an Invalid error.
func (c *Closet) Search(ctx context.Context, q GarmentQuery) (Found, error) {
	example, err := q.example()
	if err != nil {
		return Found{}, err
	}
	all, err := c.Garments(ctx, wardrobe.AnyStatus)
	if err != nil {
		return Found{}, err
	}
	deleted, err := c.Garments(ctx, wardrobe.Deleted)
	if err != nil {
		return Found{}, err
	}
	all = append(all, deleted...)
	found := Found{ByCategory: map[wardrobe.Category]int{}, ByStatus: map[wardrobe.Status]int{}, Elsewhere: map[wardrobe.Status]int{}}
	if q.Sort == MostWorn || q.Sort == LeastWorn {
		if found.Uses, err = c.Uses(ctx); err != nil {
			return Found{}, err
		}
	}
	search := lexicon.NewSearch(q.Search)
	var selected []*wardrobe.Garment
	for i := range all {
		g := &all[i]
		found.ByStatus[g.Status]++
		if !q.passes(g, &example) || !search.Matches(g) {
			continue
		}
		inStatus, inCategory := q.Status.Selects(g.Status), q.Category == "" || g.Category == example.Category
		if inStatus {
			found.ByCategory[g.Category]++
		}
		if inStatus && inCategory {
			selected = append(selected, g)
		} else if inCategory {
			found.Elsewhere[g.Status]++
		}
	}
	found.Garments = sorted(selected, q.Sort, found.Uses)
	return found, nil
}

// example checks the query, and returns a garment with the values that it filters on.
func (q GarmentQuery) example() (wardrobe.Garment, error) {
	if q.Sort != "" && !slices.Contains(Sorts(), q.Sort) {
		return wardrobe.Garment{}, wardrobe.WithField("sort", wardrobe.Invalid.Err("closet.bad_sort", "sorts", Sorts(), "sort", q.Sort))
	}
	fields := wardrobe.Edits{
		wardrobe.FieldName: "example", wardrobe.FieldCategory: q.Category, wardrobe.FieldColors: q.Color,
		wardrobe.FieldPattern: q.Pattern, wardrobe.FieldWarmth: q.Warmth, wardrobe.FieldFormality: q.Formality,
	}
	maps.DeleteFunc(fields, func(_ wardrobe.Field, text string) bool { return text == "" })
	return lexicon.NewGarment(fields)
}

// passes applies every filter but the words, the status and the category.
func (q GarmentQuery) passes(g, example *wardrobe.Garment) bool {
	lacks := func(color string) bool { return !slices.Contains(g.Colors, color) }
	return (!q.PackedAway || g.PackedAway) &&
		(q.Tag == "" || g.HasTag(lexicon.CleanTag(q.Tag))) &&
		(q.Size == "" || strings.EqualFold(g.Size, strings.TrimSpace(q.Size))) &&
		lexicon.HasWords(g.Care, q.Care) && lexicon.HasWords(g.Location, q.Location) &&
		(!q.Lent || g.Lent) &&
		(!q.NoPhoto || g.Photo == "") &&
		(q.Color == "" || !slices.ContainsFunc(example.Colors, lacks)) &&
		(q.Pattern == "" || g.Pattern == example.Pattern) &&
		(q.Warmth == "" || g.Warmth == example.Warmth) &&
		(q.Formality == "" || g.Formality == example.Formality)
}

// sorted returns the garments in the order asked for. They must be given in id order.
func sorted(garments []*wardrobe.Garment, by Sort, uses map[string]wardrobe.Use) []wardrobe.Garment {
	type keyed struct {
		name        string
		rank, index int
	}
	categories, palette := wardrobe.Categories(), wardrobe.Palette()
	keys := make([]keyed, len(garments))
	for i, g := range garments {
		key := keyed{index: i}
		switch by {
		case ByCategory:
			key.rank = slices.Index(categories, g.Category)
		case Newest:
			key.rank = -i
		case ByName:
			key.name = strings.ToLower(g.Name)
		case ByColor:
			if key.rank = len(palette); len(g.Colors) > 0 {
				key.rank = slices.Index(palette, g.Colors[0])
			}
		case MostWorn:
			key.rank = -uses[g.ID].Wears
		case LeastWorn:
			key.rank = uses[g.ID].Wears
		}
		keys[i] = key
	}
	slices.SortFunc(keys, func(a, b keyed) int { return cmp.Or(a.rank-b.rank, cmp.Compare(a.name, b.name), a.index-b.index) })
	result := make([]wardrobe.Garment, len(keys))
	for i, key := range keys {
		result[i] = *garments[key.index]
	}
	return result
}
