package shopping

import (
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// frequency is how often a setting comes.
type frequency struct {
	daysAYear float64
	// lived says that the routine or the calendar has its occasion. Otherwise the days are a guess.
	lived bool
}

// frequencies returns the frequency of each setting of the usual occasions.
func (c *Closet) frequencies(settings []setting) []frequency {
	days := c.daysByWeather()
	shares, lived := c.occasionShares()
	all := make([]frequency, len(settings))
	for i, s := range settings {
		all[i] = frequency{days[s.weather] * shares[s.occasion.Code], lived[s.occasion.Code]}
	}
	return all
}

// occasionShares returns, by dress code, the share of days that each usual occasion has. Four weeks of the
// routine count beside the calendar's days, and so do a few days that most people have.
func (c *Closet) occasionShares() (shares map[string]float64, lived map[string]bool) {
	const routineDays, workDaysWithoutRoutine = 28, 12
	occasions := c.usualOccasions()
	shares, lived = map[string]float64{
		wardrobe.CodeDate: 2, wardrobe.CodeBusiness: 0.5, wardrobe.CodeCocktail: 0.25, wardrobe.CodeGym: 2, wardrobe.CodeHike: 0.5,
	}, map[string]bool{}
	count := func(date wardrobe.Date, asked string) {
		code := nearestCode(occasions, lexicon.DayOccasion(&c.Routine, date, asked))
		shares[code]++
		lived[code] = true
	}
	for back := range routineDays {
		count(c.Today.AddDays(-back), "")
	}
	for i := range c.Days {
		count(c.Days[i].Date, c.Days[i].Occasion)
	}
	if work := nearestCode(occasions, lexicon.ReadOccasion(&c.Routine, wardrobe.Work).Occasion); len(c.Routine.Occasions) == 0 {
		shares[work] += workDaysWithoutRoutine
	}
	var total float64
	for _, o := range occasions {
		total += shares[o.Code]
	}
	for code := range shares {
		shares[code] /= total
	}
	return shares, lived
}

// nearestCode returns the occasion's own dress code if it is among those given, else one of its kind, else the first.
func nearestCode(among []wardrobe.Occasion, o wardrobe.Occasion) string {
	if hasCode(among, o.Code) {
		return o.Code
	}
	return among[max(0, slices.IndexFunc(among, func(other wardrobe.Occasion) bool { return other.Kind == o.Kind }))].Code
}

// days names a setting in a sentence: "cold work days".
func (s *setting) days() wardrobe.Message {
	return wardrobe.Msg("shopping.days_"+s.occasion.Kind, "weather", s.weather)
}
