package app

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// maxRefused is how many turned-down outfits a day remembers.
const maxRefused = 30

// planDays returns the indexes of the days that a person means by dates, numbers or
// weekdays. Of several such weekdays, it is the first that is not past.
func (a *App) planDays(plan *store.Plan, texts []string) (indexes []int, _ error) {
	for _, text := range texts {
		days, err := a.daysNamed(text, plan.First, plan.Length())
		if err != nil {
			return nil, err
		}
		indexes = append(indexes, days[max(0, slices.IndexFunc(days, func(i int) bool { return plan.First.AddDays(i) >= a.Today() }))])
	}
	return indexes, nil
}

// weekHolding returns id unless that is empty. Then it returns that of the newest week which has the first
// of the named days, if that is a date or a word such as "today", and otherwise "", for the newest of all.
func (c *Closet) weekHolding(ctx context.Context, id string, named []string) (string, error) {
	if id != "" || len(named) == 0 {
		return id, nil
	}
	date, _ := c.app.ParseDay(strings.TrimSpace(named[0])) // a weekday or a number is in no plan's range
	weeks, err := c.Plans(ctx, wardrobe.WeekPlan)
	if i := slices.IndexFunc(weeks, func(p wardrobe.PlanSummary) bool { return p.First <= date && date <= p.Last }); i >= 0 {
		id = weeks[i].ID
	}
	return id, err
}

// changePlan applies a change to a stored plan and its days in one transaction, and returns the plan as it then stands.
func (c *Closet) changePlan(ctx context.Context, kind wardrobe.PlanKind, id string, change func(*store.Store, *store.Plan, []wardrobe.Day) error) (wardrobe.Plan, error) {
	plan, _, err := c.storedPlan(ctx, kind, id)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	s, err := c.open(ctx)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	err = s.Atomically(ctx, func(s *store.Store) error {
		if plan, err = s.Plan(ctx, kind, plan.ID); err != nil {
			return err
		}
		days, err := s.DaysOf(ctx, &plan)
		if err == nil {
			err = change(s, &plan, everyDay(days, plan.First, plan.Length()))
		}
		if err != nil {
			return err
		}
		return s.SavePlan(ctx, &plan)
	})
	if err != nil {
		return wardrobe.Plan{}, err
	}
	return c.Plan(ctx, kind, plan.ID)
}

// KeepDays marks days of a week plan to stay when they are planned again, or frees
// them. A day is a date, a weekday or its number in the plan.
func (c *Closet) KeepDays(ctx context.Context, id string, named []string, keep bool) (wardrobe.Plan, error) {
	id, err := c.weekHolding(ctx, id, named)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	return c.changePlan(ctx, wardrobe.WeekPlan, id, func(s *store.Store, plan *store.Plan, days []wardrobe.Day) error {
		indexes, err := c.app.planDays(plan, named)
		for i := 0; err == nil && i < len(indexes); i++ {
			day := &days[indexes[i]]
			day.Kept = keep && len(day.Outfits) > 0
			err = s.SaveDay(ctx, day)
		}
		return err
	})
}

// RedoDays gives days of a week plan outfits that they have not had yet, for the
// same occasion unless one is given. The other days stay.
func (c *Closet) RedoDays(ctx context.Context, id string, named []string, occasion string) (wardrobe.Plan, error) {
	if len(named) == 0 {
		return wardrobe.Plan{}, wardrobe.WithField("days", wardrobe.Invalid.Err("request.no_day_named"))
	}
	id, err := c.weekHolding(ctx, id, named)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	plan, days, err := c.storedPlan(ctx, wardrobe.WeekPlan, id)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	indexes, err := c.app.planDays(&plan, named)
	if err == nil {
		err = c.redo(ctx, &plan, days, indexes, occasion)
	}
	if err != nil {
		return wardrobe.Plan{}, err
	}
	return c.changePlan(ctx, wardrobe.WeekPlan, plan.ID, func(*store.Store, *store.Plan, []wardrobe.Day) error { return nil })
}

// RedoDay is RedoDays for any day that is not over, in a plan or not.
func (c *Closet) RedoDay(ctx context.Context, date wardrobe.Date, occasion string) (wardrobe.CalendarDay, error) {
	day, err := c.comingDay(ctx, date)
	if err != nil {
		return wardrobe.CalendarDay{}, err
	}
	if _, err := c.BriefToday(ctx); err != nil {
		return wardrobe.CalendarDay{}, err
	}
	plan, days := store.Plan{PlanSummary: wardrobe.PlanSummary{First: day.Date, Last: day.Date}}, []wardrobe.Day{day}
	if day.PlanID != "" {
		if plan, days, err = c.storedPlan(ctx, kindOf(&day), day.PlanID); err != nil {
			return wardrobe.CalendarDay{}, err
		}
	}
	if err := c.redo(ctx, &plan, days, []int{day.Date.DaysSince(plan.First)}, occasion); err != nil {
		return wardrobe.CalendarDay{}, err
	}
	return c.Day(ctx, day.Date)
}

func kindOf(day *wardrobe.Day) wardrobe.PlanKind {
	if day.Away {
		return wardrobe.Trip
	}
	return wardrobe.WeekPlan
}

// redo turns down the outfits of some of a plan's days, and stores others.
func (c *Closet) redo(ctx context.Context, plan *store.Plan, days []wardrobe.Day, indexes []int, occasion string) error {
	occasion, err := cleanOccasion(occasion)
	if err != nil {
		return err
	}
	c.app.refreshWeather(ctx, days, func(*wardrobe.Day) bool { return true })
	wears, err := c.Wears(ctx, plan.First, plan.Last)
	if err != nil {
		return err
	}
	for _, i := range indexes {
		day := &days[i]
		if day.Weather == nil {
			return wardrobe.Unavailable.Err("calendar.no_weather", "date", day.Date)
		}
		for _, wear := range wearsOn(wears, day.Date) {
			day.Refused = append(day.Refused, wear.GarmentIDs)
		}
		if ids := day.Outfit(0); ids != nil {
			day.Refused = append(day.Refused, ids)
		}
		day.Refused, day.Kept, day.Occasion = day.Refused[max(0, len(day.Refused)-maxRefused):], false, cmp.Or(occasion, day.Occasion)
	}
	redone := func(d *wardrobe.Day) bool { return slices.Contains(indexes, d.Date.DaysSince(plan.First)) }
	asWeek := *plan // one day is chosen as a week's is, also on a trip
	asWeek.Kind = wardrobe.WeekPlan
	if err := c.dressDays(ctx, &asWeek, days, redone, func(*wardrobe.Day) bool { return false }); err != nil {
		return err
	}
	s, err := c.create(ctx)
	if err != nil {
		return err
	}
	return s.Atomically(ctx, func(s *store.Store) (err error) {
		for i := 0; err == nil && i < len(indexes); i++ {
			err = s.SaveDay(ctx, &days[indexes[i]])
		}
		return err
	})
}
