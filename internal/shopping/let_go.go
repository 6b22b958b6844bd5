package shopping

import (
	"cmp"
	"slices"

	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

// Log is what letting go needs to know of the past.
type Log struct {
	// Uses has every garment of the closet, and Added the day on which each was entered, by id.
	Uses  map[string]wardrobe.GarmentUse
	Added map[string]wardrobe.Date
	// Logged has the days of the last year on which something was worn.
	Logged map[wardrobe.Date]bool
}

// LetGo returns the garments that are nearly the same, those that go with nothing, and those
// that went unworn through their own season.
func (c *Closet) LetGo(log Log) wardrobe.LetGo {
	result := wardrobe.LetGo{LoggedDays: len(log.Logged)}
	for _, group := range duplicates(c.Garments) {
		var uses wardrobe.List[wardrobe.GarmentUse]
		for _, g := range group {
			uses = append(uses, log.Uses[g.ID])
		}
		slices.SortStableFunc(uses, func(a, b wardrobe.GarmentUse) int { return cmp.Compare(b.Wears, a.Wears) })
		result.Duplicates = append(result.Duplicates, uses)
	}
	// A closet that is still being entered makes no outfit, and that is no garment's fault.
	if stylist.CheckCloset(c.Garments, nil) != nil {
		return result
	}
	seasons, year := c.seasons(), c.lastYear()
	for _, g := range c.Garments {
		if g.Category == wardrobe.Accessory || slices.Contains(g.Occasions, wardrobe.OnlyPinned) {
			continue
		}
		use := log.Uses[g.ID]
		wornThisYear := use.LastWorn != nil && *use.LastWorn >= year[0].date
		if len(seasons[g.ID]) > 0 {
			if why := unworn(&use, seasons[g.ID], year, &log); !why.IsZero() && !g.Lent {
				result.Unworn = append(result.Unworn, wardrobe.Unneeded{GarmentUse: use, Reason: remark(why)})
			}
		} else if !wornThisYear && !c.makesAnOutfit(g) {
			if t := c.try(g, nil); t.suited {
				result.Unmatched = append(result.Unmatched, wardrobe.Unneeded{GarmentUse: use, Reason: t.whyNone()})
			}
		}
	}
	return result
}

// makesAnOutfit reports whether try would find any. It stops at the first, so it is much faster.
func (c *Closet) makesAnOutfit(g wardrobe.Garment) bool {
	pieces := c.withItsSet(g, nil)
	_, briefs := c.settings(slices.Concat(c.usualOccasions(), c.rareOccasions()))
	census := stylist.NewCensus(c.others(pieces), pieces, briefs, 0)
	for day := range briefs {
		if census.Suits(g.ID, day, idsOf(pieces)...) {
			return true
		}
	}
	return false
}

// seasons returns, by id, the weathers in which each of the clothes makes a good outfit for a usual occasion.
func (c *Closet) seasons() map[string][]wardrobe.Weather {
	settings, briefs := c.settings(c.usualOccasions())
	seasons := map[string][]wardrobe.Weather{}
	for sample := range stylist.Samples(c.Garments) {
		census := stylist.NewCensus(c.Garments, nil, briefs, sample)
		for _, g := range census.Garments() {
			if g.Category == wardrobe.Accessory || len(seasons[g.ID]) > 0 {
				continue
			}
			for day, s := range settings {
				if !slices.Contains(seasons[g.ID], s.weather) && census.Suits(g.ID, day) {
					seasons[g.ID] = append(seasons[g.ID], s.weather)
				}
			}
		}
	}
	return seasons
}

// unworn returns a zero message unless most of a year's days of the garment's weather have passed since it
// was last worn or acquired, and other clothes were logged on enough of them to tell.
func unworn(use *wardrobe.GarmentUse, season []wardrobe.Weather, year []pastDay, log *Log) wardrobe.Message {
	// For a garment of all seasons, half a year is enough. An outfit is logged on one day in three at least.
	const shareOfSeason, mostDays, leastLogged, daysPerLogged = 0.75, 180, 15, 3
	since := *cmp.Or(use.LastWorn, use.Garment.Bought, new(log.Added[use.Garment.ID]))
	var all, passed, logged int
	for _, day := range year {
		if !slices.Contains(season, day.weather) {
			continue
		}
		if all++; day.date > since {
			if passed++; log.Logged[day.date] {
				logged++
			}
		}
	}
	needed := min(int(shareOfSeason*float64(all)), mostDays)
	if passed < needed || logged < max(leastLogged, needed/daysPerLogged) {
		return wardrobe.Message{}
	}
	return wardrobe.Msg("shopping.unworn", "logged", logged, "last", use.LastWorn)
}
