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
	roles, year := c.roles(), c.lastYear()
	for _, g := range c.Garments {
		use, role := log.Uses[g.ID], roles[g.ID]
		wornThisYear := use.LastWorn != nil && *use.LastWorn >= year[0].date
		if len(role.season) > 0 {
			if why := unworn(&use, role.season, year, &log); !why.IsZero() && !g.Lent {
				result.Unworn = append(result.Unworn, wardrobe.Unneeded{GarmentUse: use, Reason: remark(why)})
			}
		} else if role.suited && !role.matched && !wornThisYear {
			result.Unmatched = append(result.Unmatched, wardrobe.Unneeded{GarmentUse: use, Reason: whyNone(&g, role.lacks, lacksRainCover(c.Garments))})
		}
	}
	return result
}

// role is the part that a garment has in the closet's outfits.
type role struct {
	// season has the weathers in which it makes a good outfit for a usual occasion.
	season []wardrobe.Weather
	// matched says that it makes one for any occasion. If it does not, suited and lacks are as Census.Lacks gives them.
	matched, suited bool
	lacks           wardrobe.Category
}

// roles returns each garment's role by id. It omits accessories and garments worn only when pinned.
func (c *Closet) roles() map[string]role {
	settings, briefs := c.settings(c.usualOccasions())
	_, rare := c.settings(c.rareOccasions())
	briefs = append(briefs, rare...)
	roles := map[string]role{}
	for sample := range stylist.Samples(c.Garments) {
		census := stylist.NewCensus(c.Garments, nil, briefs, sample)
		for _, g := range census.Garments() {
			r := roles[g.ID]
			if len(r.season) > 0 || g.Category == wardrobe.Accessory || slices.Contains(g.Occasions, wardrobe.OnlyPinned) {
				continue
			}
			for day, s := range settings {
				if !slices.Contains(r.season, s.weather) && census.Suits(g.ID, day) {
					r.season = append(r.season, s.weather)
				}
			}
			// A sample may lack the rest of a set.
			r.matched = r.matched || len(r.season) > 0 || census.Estimated && g.Set != ""
			for day := len(settings); day < len(briefs) && !r.matched; day++ {
				r.matched = census.Suits(g.ID, day)
			}
			if !r.matched {
				r.lacks, r.suited = census.Lacks(g.ID)
			}
			roles[g.ID] = r
		}
	}
	return roles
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
