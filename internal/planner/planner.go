// Package planner chooses outfits for several days at once: a week at home, or a trip
// with as few garments as possible. Every outfit that it chooses is the built-in stylist's;
// the planner only decides how the days share the clothes. Calendar checks stored days.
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
	// Packed, unless empty, keeps them to the garments that are on a trip.
	Packed []string
	// Today is the first of Days unless set. The days before it are over, and use up no clean clothes.
	Today wardrobe.Date
	// Nearby has the outfits of other days, which a week does not repeat.
	Nearby []wardrobe.Wear
}

// Day is a day to dress for.
type Day struct {
	Date wardrobe.Date
	// Occasion is the weekday's if empty.
	Occasion    string
	Forecast    wardrobe.Forecast
	Constraints wardrobe.Constraints
	// Fixed is an outfit to leave as it is. If a garment of it is gone or left out,
	// the day is dressed around the rest.
	Fixed []string
	// Also has the other garments that the day uses, and Refused the outfits that
	// were turned down. Only a week plan uses them.
	Also    []string
	Refused [][]string
}

// DayOf returns a stored day as one to dress for. Weather that is not known is taken as
// mild, and nothing may then be said of it.
func DayOf(d *wardrobe.Day, units wardrobe.Units) Day {
	forecast := *cmp.Or(d.Weather, &wardrobe.Forecast{LowC: 16, HighC: 20})
	return Day{
		Date: d.Date, Occasion: d.Occasion, Forecast: forecast, Constraints: weather.Rules(forecast, units), Also: d.Outfit(1), Refused: d.Refused,
	}
}

// Choice is what a planner chose for a day.
type Choice struct {
	GarmentIDs []string
	// Bring is the change of clothes for the day's other parts, which BringFor names.
	Bring, BringFor []string
	Remarks         []wardrobe.Message
	// WashFirst says that a trip has a wash before the day.
	WashFirst bool
}

func choiceOf(outfit wardrobe.Outfit) Choice {
	return Choice{GarmentIDs: outfit.GarmentIDs(), Bring: outfit.WornIDs()[len(outfit.Items):], BringFor: outfit.BringFor}
}

// canWear reports whether all the garments are in the closet, and none is left out.
func (r *Request) canWear(ids []string) bool {
	return !slices.ContainsFunc(ids, func(id string) bool {
		return slices.Contains(r.Without, id) || !slices.ContainsFunc(r.Closet.Garments, func(g wardrobe.Garment) bool { return g.ID == id })
	})
}

// pinMore adds to a day's pins as many of the garments as can be worn with them.
func (r *Request) pinMore(i int, pins, ids []string) []string {
	brief := wardrobe.Brief{Occasion: r.occasion(i), Rules: r.Closet.Rules}
	for _, id := range ids {
		if slices.Contains(pins, id) || !r.canWear([]string{id}) {
			continue
		}
		more := append(slices.Clip(pins), id)
		pinned := slices.DeleteFunc(slices.Clone(r.Closet.Garments), func(g wardrobe.Garment) bool { return !slices.Contains(more, g.ID) })
		if stylist.CheckPins(pinned, &brief) == nil {
			pins = more
		}
	}
	return pins
}

func (r *Request) brief(closet *wardrobe.Situation, day *Day) wardrobe.Brief {
	reading := lexicon.ReadDay(&closet.Routine, day.Date, day.Occasion)
	b := reading.Brief(closet, day.Date, r.Note)
	b.Count, b.Units, b.Forecast, b.Constraints = 1, r.Units, day.Forecast, day.Constraints
	b.KeepTagged(r.Tag, slices.Concat(r.With, day.Fixed))
	b.KeepPacked(r.Packed, slices.Concat(r.With, day.Fixed))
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
