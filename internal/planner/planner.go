// Package planner chooses outfits for several days at once: a week at home, or a trip
// with as few garments as possible. Every outfit is the built-in stylist's and passes the
// guards; the planner only decides how the days share the clothes.
package planner

import (
	"cmp"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
	"wardrobe/weather"
)

// Request is what a plan is made from. Neither planner changes it.
type Request struct {
	Closet *wardrobe.Situation
	// Days are in a row, and there is at least one.
	Days  []Day
	Units wardrobe.Units
	Note  string
	// With has garments to wear on every day that they suit, while they are clean.
	With, Without []string
	// Tag, unless empty, keeps the outfits to the garments that have it, and those of With.
	Tag string
}

// Day is a day to dress for.
type Day struct {
	Date wardrobe.Date
	// Occasion is the weekday's if empty.
	Occasion    string
	Forecast    wardrobe.Forecast
	Constraints wardrobe.Constraints
	// Fixed is an outfit to leave as it is, if it can still be worn, and Refused
	// has those that were turned down. Only a week plan uses them.
	Fixed   []string
	Refused [][]string
}

func (r *Request) brief(closet *wardrobe.Situation, day *Day) wardrobe.Brief {
	reading := lexicon.ReadDay(&closet.Routine, day.Date, day.Occasion)
	b := reading.Brief(closet, day.Date, r.Note)
	b.Count, b.Units, b.Forecast, b.Constraints = 1, r.Units, day.Forecast, day.Constraints
	b.KeepTagged(r.Tag, r.With)
	b.LeaveOut(r.Without)
	return b
}

func (r *Request) occasion(i int) wardrobe.Occasion {
	return lexicon.DayOccasion(&r.Closet.Routine, r.Days[i].Date, r.Days[i].Occasion)
}

// byFormality returns the days' indexes with the dressiest first, since they can
// use the fewest garments.
func (r *Request) byFormality() []int {
	order, formality := make([]int, len(r.Days)), make([]float64, len(r.Days))
	for i := range order {
		order[i], formality[i] = i, r.occasion(i).Formality
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(formality[b], formality[a]) })
	return order
}

// pins returns each day's pinned garments, and books them. A pin goes on the days
// that it suits, or on any if it suits none, until it needs washing.
func (r *Request) pins(booked *ledger) [][]string {
	pins := make([][]string, len(r.Days))
	for k := range r.Closet.Garments {
		g := &r.Closet.Garments[k]
		if !slices.Contains(r.With, g.ID) {
			continue
		}
		days := slices.DeleteFunc(r.byFormality(), func(i int) bool { return r.Days[i].Fixed != nil })
		if suited := slices.DeleteFunc(slices.Clone(days), func(i int) bool { return !r.suits(g, i) }); len(suited) > 0 {
			days = suited
		}
		for _, i := range days {
			if booked.spare(g.ID, i) > 0 || booked.total(g.ID) == 0 {
				pins[i] = append(pins[i], g.ID)
				booked.add(g.ID, i, 1)
			}
		}
	}
	return pins
}

func (r *Request) suits(g *wardrobe.Garment, i int) bool {
	day, piece := &r.Days[i], &guards.Piece{Garment: g}
	brief := wardrobe.Brief{Occasion: r.occasion(i), Forecast: day.Forecast, Constraints: day.Constraints}
	checker := guards.NewChecker(&brief)
	return checker.Admits(piece) && !checker.Fit(piece).Forbidden && checker.OffOccasion(piece) == 0 && checker.SuitsWeather(piece)
}

// present turns the garments chosen for a day into that day of the plan.
func (r *Request) present(s *stylist.Stylist, i int, ids []string) (wardrobe.PlanDay, error) {
	outfit, advice, err := s.Explain(ids, i)
	return r.planDay(i, outfit, advice), err
}

func (r *Request) planDay(i int, outfit wardrobe.Outfit, advice []wardrobe.Message) wardrobe.PlanDay {
	day := &r.Days[i]
	return wardrobe.PlanDay{
		Date: day.Date, Occasion: r.occasion(i).Name, Forecast: day.Forecast, Constraints: day.Constraints, Outfit: outfit,
		DressCode: new(r.occasion(i).Taken()), AdviceCodes: advice, ReasonCodes: weather.Reasons(&day.Forecast, day.Constraints),
	}
}

func (r *Request) failedOn(i int, err error) error {
	return wardrobe.Wrap(err, "planner.cannot_dress", "date", r.Days[i].Date)
}

func noSurcharge(guards.Worn) float64 { return 0 }

func costIf(condition bool, cost float64) float64 {
	if condition {
		return cost
	}
	return 0
}

// Garments returns each garment that the days use, once, by category and then by id.
func Garments(days []wardrobe.PlanDay) []wardrobe.Garment {
	var garments []wardrobe.Garment
	for i := range days {
		for k := range days[i].Outfit.Items {
			garments = append(garments, days[i].Outfit.Items[k].Garment)
		}
		garments = append(garments, days[i].Outfit.Bring...)
	}
	order := wardrobe.Categories()
	slices.SortStableFunc(garments, func(a, b wardrobe.Garment) int {
		return cmp.Or(slices.Index(order, a.Category)-slices.Index(order, b.Category), wardrobe.CompareIDs(a.ID, b.ID))
	})
	return slices.CompactFunc(garments, func(a, b wardrobe.Garment) bool { return a.ID == b.ID })
}
