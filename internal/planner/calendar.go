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

// check returns a day as it is shown. place is its position in a list, which varies the wording of a rationale.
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
		if isComplete(guards.ArrangeGarments(c.garments(wear.GarmentIDs))) && !wardrobe.SameGarments(wear.GarmentIDs, e.Outfit(1)) {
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

// checkOutfit returns an outfit with its warnings, however poor it is. One that the stylist would offer
// also has its rationale and advice.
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

// brief returns the day's brief. The day's own garments count as available, whatever tag its plan asked for.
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

// asChosen returns the garments as an outfit of the owner's choice, unchecked.
func (c *Calendar) asChosen(ids []string) wardrobe.Outfit {
	outfit := wardrobe.Outfit{Items: guards.ArrangeGarments(c.garments(ids)).Items(), RationaleCodes: []wardrobe.Message{wardrobe.Msg("planner.own_choice")}, Source: wardrobe.SourceRules}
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
