package planner

import (
	"cmp"
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/weather"
)

// Plan returns the days, of which there is at least one, as a week or as a trip with its
// checklist. washEvery is the days between the washes that were asked for on a trip, or 0.
func (c *Calendar) Plan(kind wardrobe.PlanKind, washEvery int) wardrobe.Plan {
	plan, days := wardrobe.Plan{Kind: kind}, c.Check()
	var used, planned []wardrobe.Garment
	for i := range days {
		day := c.planDay(&c.Days[i], days[i])
		plan.Days, used = append(plan.Days, day), append(used, day.Garments()...)
		planned = append(planned, c.garments(c.Days[i].GarmentIDs())...)
	}
	if kind == wardrobe.Trip {
		plan.Garments = byCategory(planned)
		plan.Checklist = c.checklist(plan.Garments)
		c.adviseOnTrip(&plan, washEvery)
	} else {
		plan.Garments = byCategory(used)
		c.adviseOnLaundry(&plan)
	}
	words.Writer{Units: c.Units}.RewordPlan(&plan)
	return plan
}

// planDay shows what was worn, unless the day has been given a change of clothes since.
func (c *Calendar) planDay(e *Entry, checked wardrobe.CalendarDay) wardrobe.PlanDay {
	if !checked.Worn || e.Date >= c.Today && checked.Planned != nil && e.turnedDown(checked.Outfit.WornIDs()) {
		checked.Outfit, checked.Worn = checked.Planned, false
	}
	day := checked.AsPlanDay()
	day.ReasonCodes = weather.Reasons(&day.Forecast, day.Constraints)
	return day
}

// byCategory returns each of the garments once, by category and then by id.
func byCategory(garments []wardrobe.Garment) []wardrobe.Garment {
	order := wardrobe.Categories()
	slices.SortStableFunc(garments, func(a, b wardrobe.Garment) int {
		return cmp.Or(slices.Index(order, a.Category)-slices.Index(order, b.Category), wardrobe.CompareIDs(a.ID, b.ID))
	})
	return slices.CompactFunc(garments, func(a, b wardrobe.Garment) bool { return a.ID == b.ID })
}

// checklist takes as many of a garment as its busiest days between two washes need.
func (c *Calendar) checklist(garments []wardrobe.Garment) []wardrobe.PackItem {
	names := lexicon.DisplayNames(garments)
	items := make([]wardrobe.PackItem, len(garments))
	for i := range garments {
		g := &garments[i]
		wears := account{each: g.WearsPerWash() / max(g.Quantity, 1), booked: []int{0}}
		item := wardrobe.PackItem{GarmentID: g.ID, Name: names[g.ID], Category: g.Category}
		for k := range c.Days {
			if c.Days[k].WashFirst {
				wears.booked = append(wears.booked, 0)
			}
			if slices.Contains(c.Days[k].GarmentIDs(), g.ID) {
				wears.booked[len(wears.booked)-1]++
				item.Wears++
			}
		}
		_, away := g.Away()
		item.Quantity, item.Unavailable = max(min(wears.copies(), g.Quantity), 1), away || g.Status != wardrobe.Confirmed
		items[i] = item
	}
	return items
}
