package app

import (
	"context"
	"slices"
	"strings"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

const mostReplacements = 3

// DayFit is how a saved outfit meets a day.
type DayFit struct {
	Suitability stylist.Suitability `json:"suitability" jsonschema:"enum=suits,enum=with_coat,enum=unsuited"`
	// Clean says that every garment is at hand, and none in the wash.
	Clean    bool                            `json:"clean"`
	Findings wardrobe.List[wardrobe.Finding] `json:"findings"`
}

// Ready reports whether the outfit suits the day, with a coat if need be, and is clean.
func (d *DayFit) Ready() bool { return d != nil && d.Clean && d.Suitability != stylist.Unsuited }

// NeedsCoat reports whether an outer layer is all that the outfit lacks for the day.
func (d *DayFit) NeedsCoat() bool { return d.Suitability == stylist.SuitsWithCoat }

// Remark says in a few words how the outfit meets the day. It is zero for nil.
func (d *DayFit) Remark() wardrobe.Message {
	if d == nil {
		return wardrobe.Message{}
	}
	return wardrobe.Msg("outfit.day_fit", "suitability", d.Suitability, "clean", d.Clean)
}

// OutfitQuery selects saved outfits. The zero query selects all.
type OutfitQuery struct {
	// Search has words, all of which must be in an outfit's name, tags and occasions, or fit one of its garments.
	Search, Tag string
	// Day, unless nil, is the day that each is judged against. OnlyReady then keeps those that are Ready.
	Day       *OutfitDay
	OnlyReady bool
}

// Select returns those of the saved outfits that the query selects, in their order.
func (q OutfitQuery) Select(favorites []FavoriteOutfit) (selected []FavoriteOutfit) {
	search := lexicon.NewSearch(q.Search)
	for _, f := range favorites {
		labels := wardrobe.Garment{Name: f.Name, Notes: strings.Join(slices.Concat(f.Tags, f.Occasions), " ")}
		if q.Tag != "" && !slices.Contains(f.Tags, strings.ToLower(singleLine(q.Tag))) ||
			!search.Matches(&labels) && !slices.ContainsFunc(f.Garments, func(g wardrobe.Garment) bool { return search.Matches(&g) }) {
			continue
		}
		if q.Day != nil {
			f.Day = q.Day.Judge(&f)
		}
		if !q.OnlyReady || f.Day.Ready() {
			selected = append(selected, f)
		}
	}
	return selected
}

// Judge says how a saved outfit meets the day.
func (d *OutfitDay) Judge(f *FavoriteOutfit) *DayFit {
	suitability, findings := d.builderForWeatherOf(f.Garments).Judge(&f.Favorite, f.withDeleted())
	inWash := slices.ContainsFunc(findings, func(f wardrobe.Finding) bool { return f.Guard == guards.Laundry })
	return &DayFit{Suitability: suitability, Clean: !inWash && len(f.Missing) == 0, Findings: d.relevant(findings)}
}

// SavedOutfits returns the saved outfits that a query selects, oldest first, with replacements for what they lack.
func (c *Closet) SavedOutfits(ctx context.Context, q OutfitQuery) (wardrobe.List[FavoriteOutfit], error) {
	all, err := c.Favorites(ctx)
	selected := q.Select(all)
	for i := 0; err == nil && i < len(selected); i++ {
		err = c.seekReplacements(ctx, &selected[i])
	}
	return selected, err
}

// SavedOutfit is SavedOutfits for one.
func (c *Closet) SavedOutfit(ctx context.Context, id string) (FavoriteOutfit, error) {
	f, err := c.favorite(ctx, id)
	if err != nil {
		return f, err
	}
	return f, c.seekReplacements(ctx, &f)
}

// seekReplacements chooses replacements for the outfit's own season and occasion, not for today's.
func (c *Closet) seekReplacements(ctx context.Context, f *FavoriteOutfit) error {
	if len(f.Missing) == 0 {
		return nil
	}
	garments := f.withDeleted()
	day, err := c.OutfitDayInAnyWeather(ctx, Request{Occasion: f.UsualOccasion()})
	if err != nil {
		return err
	}
	builder := day.builderForWeatherOf(garments)
	for i := range f.Missing {
		if m := &f.Missing[i]; m.Garment != nil {
			matches := builder.Replacements(garments, m.Garment)
			for _, match := range matches[:min(len(matches), mostReplacements)] {
				m.Replacements = append(m.Replacements, *match.Garment)
			}
		}
	}
	return nil
}

// UsualOccasion is the first that the outfit is saved for, or else the one that its clothes are nearest to.
func (f FavoriteOutfit) UsualOccasion() string {
	if len(f.Occasions) > 0 {
		return f.Occasions[0]
	}
	formality := usualLevel(f.withDeleted(), func(g *wardrobe.Garment) int { return g.Formality })
	return [...]string{wardrobe.Casual, wardrobe.Casual, wardrobe.Casual, wardrobe.Work, wardrobe.Formal}[formality-1]
}
