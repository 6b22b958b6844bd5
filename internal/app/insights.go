package app

import (
	"cmp"
	"context"
	"math"
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// DefaultInsightDays is how far back gaps are counted unless another number is asked for.
const DefaultInsightDays = 30

// Insights reports on the whole wear log, and on the gaps of the planned days and the last ones, today included.
func (c *Closet) Insights(ctx context.Context, days int) (wardrobe.Insights, error) {
	const mostDays = 3660
	if days < 1 || days > mostDays {
		return wardrobe.Insights{}, wardrobe.WithField("days", wardrobe.Invalid.Err("closet.bad_insight_days", "limit", mostDays, "days", days))
	}
	closet, err := c.shoppingCloset(ctx, days)
	if err != nil {
		return wardrobe.Insights{}, err
	}
	uses, err := c.Uses(ctx)
	if err != nil {
		return wardrobe.Insights{}, err
	}
	if closet.Retired, err = c.Garments(ctx, wardrobe.Retired); err != nil {
		return wardrobe.Insights{}, err
	}
	insights := useInsights(garmentUses(closet.Garments, uses))
	insights.Days, insights.Purchases = days, closet.Purchases(days)
	insights.Gaps, insights.KnownDays = closet.Gaps(days)
	return insights, nil
}

func garmentUses(garments []wardrobe.Garment, uses map[string]wardrobe.Use) []wardrobe.GarmentUse {
	names := lexicon.DisplayNames(garments)
	all := make([]wardrobe.GarmentUse, len(garments))
	for i := range garments {
		g := &garments[i]
		all[i] = wardrobe.GarmentUse{Garment: *g, Name: names[g.ID], Use: uses[g.ID]}
		if wears := all[i].Wears; g.Price != nil && wears > 0 {
			all[i].CostPerWear = new(cents(*g.Price * float64(g.Quantity) / float64(wears)))
		}
	}
	return all
}

func cents(amount float64) float64 { return math.Round(amount*100) / 100 }

func useInsights(all []wardrobe.GarmentUse) wardrobe.Insights {
	const mostWorn = 10
	insights := wardrobe.Insights{Garments: len(all), Colors: colorUses(all)}
	var value float64
	var worn []wardrobe.GarmentUse
	for i := range all {
		if g := &all[i].Garment; g.Price == nil {
			insights.Unpriced++
		} else {
			value += *g.Price * float64(g.Quantity)
			insights.Value = new(cents(value))
		}
		if all[i].Wears == 0 {
			insights.NeverWorn = append(insights.NeverWorn, all[i])
		} else {
			worn = append(worn, all[i])
		}
	}
	slices.SortStableFunc(worn, func(a, b wardrobe.GarmentUse) int { return cmp.Compare(b.Wears, a.Wears) })
	insights.MostWorn, insights.CostPerWear = slices.Clone(worn[:min(len(worn), mostWorn)]), worn
	slices.SortStableFunc(worn, func(a, b wardrobe.GarmentUse) int { return highestFirst(a.CostPerWear, b.CostPerWear) })
	slices.SortStableFunc(insights.NeverWorn, func(a, b wardrobe.GarmentUse) int { return highestFirst(a.Garment.Price, b.Garment.Price) })
	return insights
}

// highestFirst puts unknown amounts last.
func highestFirst(a, b *float64) int {
	unknown := -1.0
	return cmp.Compare(*cmp.Or(b, &unknown), *cmp.Or(a, &unknown))
}

func colorUses(all []wardrobe.GarmentUse) []wardrobe.ColorUse {
	var colors []wardrobe.ColorUse
	for i := range all {
		color := "unknown"
		if known := all[i].Garment.Colors; len(known) > 0 {
			color = known[0]
		}
		at := slices.IndexFunc(colors, func(c wardrobe.ColorUse) bool { return c.Color == color })
		if at < 0 {
			at, colors = len(colors), append(colors, wardrobe.ColorUse{Color: color})
		}
		colors[at].Garments++
		colors[at].Wears += all[i].Wears
	}
	slices.SortFunc(colors, func(a, b wardrobe.ColorUse) int { return cmp.Or(b.Garments-a.Garments, cmp.Compare(a.Color, b.Color)) })
	return colors
}
