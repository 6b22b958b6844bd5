package planner

import (
	"cmp"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/stylist"
	"wardrobe/weather"
)

// Calendar is stored days, to be checked against a closet. Each day from Today on is
// taken as worn before the next is checked, so that laundry adds up across plans.
type Calendar struct {
	Closet *wardrobe.Situation
	// Garment returns a garment of any status, or nil if nothing is known of it.
	Garment func(id string) *wardrobe.Garment
	Today   wardrobe.Date
	Units   wardrobe.Units
	// Before has the days from Today up to the first of Days. It may have gaps.
	Before, Days []Entry
}

// Entry is a stored day, with its weather as it is now.
type Entry struct {
	wardrobe.Day
	// Asked has the note, pins, exclusions and tag of the day's plan.
	Asked Request
	// Leaving is the first day of its trip, if it is away.
	Leaving wardrobe.Date
	Wears   []wardrobe.Wear
}

// Ahead returns the closet as the days of Before will leave it.
func (c *Calendar) Ahead() wardrobe.Situation {
	closet := c.Closet.Clone()
	for i := range c.Before {
		c.launder(&closet, &c.Before[i])
		c.wear(&closet, &c.Before[i])
	}
	return closet
}

// Check returns the days as they stand.
func (c *Calendar) Check() []wardrobe.CalendarDay {
	closet, days := c.Ahead(), make([]wardrobe.CalendarDay, len(c.Days))
	for i := range c.Days {
		e := &c.Days[i]
		washFirst, advice := c.launder(&closet, e)
		days[i] = c.check(&closet, e, i)
		days[i].WashFirst, days[i].AdviceCodes = washFirst, append(advice, days[i].AdviceCodes...)
		days[i].Advice = words.Writer{Units: c.Units}.SayAll(days[i].AdviceCodes)
		c.wear(&closet, e)
	}
	return days
}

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

// check presents a day. The wording of a rationale varies with its place in a list.
func (c *Calendar) check(closet *wardrobe.Situation, e *Entry, place int) wardrobe.CalendarDay {
	occasion := lexicon.DayOccasion(&closet.Routine, e.Date, e.Occasion)
	day := wardrobe.CalendarDay{
		Date: e.Date, Occasion: occasion.Name, DressCode: new(occasion.Taken()), Wears: e.Wears, Kept: e.Kept, SecondOccasion: e.SecondOccasion,
		Plan: e.PlanID, Away: e.Away, Place: e.Place, Hours: e.Hours, Note: e.Note, Photo: e.Photo,
	}
	if e.Weather != nil {
		day.Forecast, day.Constraints = new(*e.Weather), new(weather.Rules(*e.Weather, c.Units))
		words.Writer{Units: c.Units}.AddNotes(day.Forecast)
	}
	if ids := e.Outfit(0); ids != nil {
		outfit, advice := c.checkOutfit(closet, e, ids, e.Occasion, place)
		outfit.Bring, outfit.BringFor = c.garments(e.Bring), e.BringFor
		if len(outfit.Bring) > 0 {
			outfit.Warnings = append(outfit.Warnings, c.findings(closet, e, e.Occasion, outfit.Bring, isAboutAvailability)...)
		}
		day.Planned, day.AdviceCodes = &outfit, slices.Concat(advice, e.Remarks)
	}
	if ids := e.Outfit(1); ids != nil {
		outfit, _ := c.checkOutfit(closet, e, ids, cmp.Or(e.SecondOccasion, e.Occasion), place+1)
		day.SecondOutfit = &outfit
	}
	worn := c.wornOutfit(e)
	if worn == nil && (e.Date < c.Today || day.Planned == nil) && len(e.Wears) > 0 {
		worn = e.Wears[len(e.Wears)-1].GarmentIDs
	}
	switch {
	case worn != nil:
		day.Outfit, day.Worn = new(c.asChosen(worn)), true
		if day.Planned != nil && wardrobe.SameGarments(worn, day.Planned.WornIDs()) {
			day.Outfit.Items, day.Outfit.Bring, day.Outfit.BringFor = day.Planned.Items, day.Planned.Bring, day.Planned.BringFor
		} else if !e.turnedDown(worn) {
			day.AdviceCodes = nil
		}
	case e.Date >= c.Today:
		day.Outfit = day.Planned
	}
	return day
}

// wornOutfit returns the last entry of the log that is a whole outfit, other than the day's second, or nil.
func (c *Calendar) wornOutfit(e *Entry) []string {
	for _, wear := range slices.Backward(e.Wears) {
		if isComplete(lookOf(c.garments(wear.GarmentIDs))) && !wardrobe.SameGarments(wear.GarmentIDs, e.Outfit(1)) {
			return wear.GarmentIDs
		}
	}
	return nil
}

// turnedDown reports whether the day was planned again to have other clothes than these.
func (e *Entry) turnedDown(ids []string) bool {
	return slices.ContainsFunc(e.Refused, func(refused []string) bool { return wardrobe.SameGarments(refused, ids) }) ||
		slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(e.Asked.Without, id) && !slices.Contains(e.Outfit(0), id) })
}

// checkOutfit never refuses. An outfit that the stylist would offer has its rationale and advice.
func (c *Calendar) checkOutfit(closet *wardrobe.Situation, e *Entry, ids []string, occasion string, place int) (wardrobe.Outfit, []wardrobe.Message) {
	if e.Weather != nil && e.Date >= c.Today {
		brief := c.brief(closet, e, occasion)
		brief.Pinned = slices.DeleteFunc(slices.Clone(e.Asked.With), func(id string) bool { return !slices.Contains(ids, id) })
		if s, err := stylist.New(brief); err == nil {
			if outfit, advice, err := s.Explain(ids, place); err == nil {
				outfit.Bring, outfit.BringFor = nil, nil
				return outfit, advice
			}
		}
	}
	applies := func(wardrobe.Finding) bool { return true }
	if e.Date < c.Today {
		applies = isAboutOwnership
	} else if e.Weather == nil {
		applies = func(f wardrobe.Finding) bool { return !guards.AboutWeather(f) }
	}
	outfit := c.asChosen(ids)
	if !e.Kept {
		outfit.Rationale, outfit.RationaleCodes = "", nil
	}
	outfit.Warnings = c.findings(closet, e, occasion, c.garments(ids), applies)
	return outfit, nil
}

func (c *Calendar) findings(closet *wardrobe.Situation, e *Entry, occasion string, garments []wardrobe.Garment, applies func(wardrobe.Finding) bool) []wardrobe.Finding {
	brief := c.brief(closet, e, occasion)
	return slices.DeleteFunc(guards.NewChecker(&brief).Advise(garments), func(f wardrobe.Finding) bool { return !applies(f) })
}

// brief leaves the day's own garments in, whatever tag its plan asked for.
func (c *Calendar) brief(closet *wardrobe.Situation, e *Entry, occasion string) wardrobe.Brief {
	day, asked := DayOf(&e.Day, c.Units), e.Asked
	day.Occasion, day.Fixed, asked.Units = occasion, e.GarmentIDs(), c.Units
	return asked.brief(closet, &day)
}

func isAboutOwnership(f wardrobe.Finding) bool { return f.Guard == guards.Unavailable }

func isAboutAvailability(f wardrobe.Finding) bool {
	return isAboutOwnership(f) || f.Guard == guards.Laundry
}

// Blocks reports whether a finding means that an outfit cannot be worn as it is, or should not be.
func Blocks(f wardrobe.Finding) bool { return f.Severity == wardrobe.Drop || isAboutAvailability(f) }

// asChosen presents garments that the guards have not been asked about.
func (c *Calendar) asChosen(ids []string) wardrobe.Outfit {
	outfit := wardrobe.Outfit{Items: lookOf(c.garments(ids)).Items(), RationaleCodes: []wardrobe.Message{wardrobe.Msg("planner.own_choice")}, Source: wardrobe.SourceRules}
	words.Writer{}.RewordOutfit(&outfit)
	return outfit
}

func (c *Calendar) garments(ids []string) (garments []wardrobe.Garment) {
	for _, id := range ids {
		if g := c.Garment(id); g != nil {
			garments = append(garments, *g)
		}
	}
	return garments
}

func lookOf(garments []wardrobe.Garment) guards.Arrangement {
	pieces := make([]*guards.Piece, len(garments))
	for i := range garments {
		pieces[i] = &guards.Piece{Garment: &garments[i]}
	}
	return guards.Arrange(pieces)
}
