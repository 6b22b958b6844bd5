// Package shopping judges a closet over a whole year: what goes with a garment, what a
// purchase would add, what is missing and what could go. It is pure: no I/O and no clock.
package shopping

import (
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/weather"
)

// Closet is a person's clothes and how they live. Dirty, lent and packed-away garments count as owned.
type Closet struct {
	*wardrobe.Situation
	Today wardrobe.Date
	// Home is nil if none is saved.
	Home *wardrobe.Place
	// Days has the days that were lived or are planned, in order. Each has its weather.
	Days []wardrobe.Day
	// Retired has the garments that were let go. Only Purchases reads it.
	Retired []wardrobe.Garment
}

// typicalDay stands for all the days of one weather.
type typicalDay struct {
	weather     wardrobe.Weather
	lowC, highC float64
}

// typicalDays are in order of warmth, with the wet one last.
var typicalDays = [...]typicalDay{
	{wardrobe.HotWeather, 24, 31}, {wardrobe.WarmWeather, 18, 25}, {wardrobe.MildWeather, 13, 18}, {wardrobe.CoolWeather, 7, 13},
	{wardrobe.ColdWeather, 1, 6}, {wardrobe.FreezingWeather, -7, -1}, {wardrobe.RainyWeather, 12, 16},
}

// setting is a kind of day: a weather and an occasion.
type setting struct {
	typicalDay
	occasion wardrobe.Occasion
}

// eveningOut names the dress code for a date, whose range reaches from jeans to a silk blouse.
const eveningOut = "evening out"

// usualOccasions returns those that most people dress for, and the routine's. No two have one dress code.
func (c *Closet) usualOccasions() (occasions []wardrobe.Occasion) {
	names := []string{wardrobe.Casual, wardrobe.Work, wardrobe.CodeDate, wardrobe.CodeBusiness, wardrobe.Formal, wardrobe.Sport, wardrobe.CodeHike}
	for _, weekday := range wardrobe.Weekdays() {
		names = append(names, c.Routine.Occasions[weekday])
	}
	for _, name := range names {
		o := lexicon.ReadOccasion(&c.Routine, name).Occasion
		if name == wardrobe.CodeDate {
			o.Name = eveningOut
		}
		if !hasCode(occasions, o.Code) {
			occasions = append(occasions, o)
		}
	}
	return occasions
}

// rareOccasions returns the broad dress codes that are not among the usual ones.
func (c *Closet) rareOccasions() (occasions []wardrobe.Occasion) {
	usual := c.usualOccasions()
	for _, code := range wardrobe.DressCodes() {
		if code.Broad() == code.Name && !hasCode(usual, code.Name) {
			occasions = append(occasions, code.Occasion(code.Name))
		}
	}
	return occasions
}

func hasCode(occasions []wardrobe.Occasion, code string) bool {
	return slices.ContainsFunc(occasions, func(o wardrobe.Occasion) bool { return o.Code == code })
}

// settings returns each occasion in each weather, with the briefs for those days.
func (c *Closet) settings(occasions []wardrobe.Occasion) (settings []setting, briefs []wardrobe.Brief) {
	// The date is fixed so that answers do not change from day to day. In December, holiday clothes have a day too.
	const date = "2001-12-01"
	habits := wardrobe.Situation{Rules: c.Rules, Routine: c.Routine, Taste: c.Taste, Unadorned: c.Unadorned}
	for _, day := range typicalDays {
		forecast := wardrobe.Forecast{LowC: day.lowC, HighC: day.highC, RainPct: new(0.0), WindKPH: new(0.0)}
		if day.weather == wardrobe.RainyWeather {
			forecast.RainPct = new(100.0)
		}
		constraints := weather.Rules(forecast, wardrobe.Metric)
		for _, occasion := range occasions {
			brief := habits.Brief(date, occasion)
			brief.Count, brief.Forecast, brief.Constraints = 1, forecast, constraints
			settings, briefs = append(settings, setting{day, occasion}), append(briefs, brief)
		}
	}
	return settings, briefs
}

// others returns the closet's garments but those given.
func (c *Closet) others(garments []wardrobe.Garment) []wardrobe.Garment {
	ids := wardrobe.IDsOf(garments)
	return slices.DeleteFunc(slices.Clone(c.Garments), func(g wardrobe.Garment) bool { return slices.Contains(ids, g.ID) })
}

func lacksRainCover(garments []wardrobe.Garment) bool {
	return !slices.ContainsFunc(garments, func(g wardrobe.Garment) bool { return g.Category == wardrobe.Outer && g.Waterproof })
}

func remark(m wardrobe.Message) wardrobe.Remark {
	return wardrobe.Remark{Code: m.Code, Args: m.Args, Message: words.Writer{}.Say(m)}
}
