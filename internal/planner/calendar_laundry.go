package planner

import (
	"cmp"
	"slices"

	"wardrobe/internal/wardrobe"
)

// stillToWear returns the garments that a day will use and that are not logged for it.
func (c *Calendar) stillToWear(e *Entry) []string {
	if e.Date < c.Today {
		return nil
	}
	ids := e.GarmentIDs()
	if worn := c.wornOutfit(e); worn != nil && !e.turnedDown(worn) {
		ids = slices.Clone(e.Outfit(1))
	}
	return slices.DeleteFunc(ids, func(id string) bool {
		return slices.ContainsFunc(e.Wears, func(w wardrobe.Wear) bool { return slices.Contains(w.GarmentIDs, id) })
	})
}

func (c *Calendar) wear(closet *wardrobe.Situation, e *Entry) {
	if ids := c.stillToWear(e); len(ids) > 0 {
		closet.Wear(e.Date, ids)
	}
}

// launder does the washing that a day counts on. At home that is all of it, when a garment of
// the day would be dirty. For a trip it is what was planned, and what can be done before leaving.
// No wash is counted on before today, so a dirty garment is then a warning.
func (c *Calendar) launder(closet *wardrobe.Situation, e *Entry) (washFirst bool, advice []wardrobe.Message) {
	if e.WashFirst && e.Date >= c.Today {
		closet.WashAll(e.Date.AddDays(-1))
	}
	dirty := dirtyAmong(closet, e.Date, c.stillToWear(e))
	if len(dirty) == 0 || cmp.Or(e.Leaving, e.Date) <= c.Today {
		return e.WashFirst, nil
	}
	if !e.Away {
		closet.WashAll(e.Date.AddDays(-1))
		if e.Kept {
			advice = append(advice, wardrobe.Msg("calendar.needs_wash", "garments", dirty))
		}
		return true, advice
	}
	unwashed := closet.Unwashed(e.Leaving)
	if dirty = slices.DeleteFunc(dirty, func(g wardrobe.Garment) bool { return unwashed[g.ID] == 0 }); len(dirty) == 0 {
		return e.WashFirst, nil
	}
	if closet.Washed == nil {
		closet.Washed = map[string]wardrobe.Wash{}
	}
	for i := range dirty {
		closet.Washed[dirty[i].ID] = wardrobe.Wash{Date: e.Leaving}
	}
	return e.WashFirst, []wardrobe.Message{wardrobe.Msg("calendar.wash_before_leaving", "garments", dirty)}
}

// dirtyAmong returns those of the garments that have no clean wear left on a day.
func dirtyAmong(closet *wardrobe.Situation, date wardrobe.Date, ids []string) (dirty []wardrobe.Garment) {
	if len(ids) == 0 {
		return nil
	}
	unwashed := closet.Unwashed(date)
	for i := range closet.Garments {
		if g := &closet.Garments[i]; slices.Contains(ids, g.ID) && unwashed[g.ID] >= g.WearsPerWash() {
			dirty = append(dirty, *g)
		}
	}
	return dirty
}
