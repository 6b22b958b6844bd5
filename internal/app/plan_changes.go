package app

import (
	"cmp"
	"context"
	"slices"

	"wardrobe/internal/planner"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// changePlan applies a change to a stored plan, in one transaction.
func (c *Closet) changePlan(ctx context.Context, kind wardrobe.PlanKind, id string, change func(*store.Plan) error) (wardrobe.Plan, error) {
	s, plan, err := c.storedPlan(ctx, kind, id)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	err = s.Atomically(ctx, func(s *store.Store) error {
		if plan, err = s.Plan(ctx, kind, plan.ID); err != nil {
			return err
		}
		if err := change(&plan); err != nil {
			return err
		}
		plan.Closet = c.name
		return s.SavePlan(ctx, &plan)
	})
	return c.reworded(ctx, plan.Plan), err
}

// planDay returns the index of the day that a person means by a date, a number
// or a weekday. Of several such weekdays, it is the first that is not past.
func (a *App) planDay(plan *wardrobe.Plan, text string) (int, error) {
	days, err := a.daysNamed(text, plan.Days[0].Date, len(plan.Days))
	if err != nil {
		return 0, err
	}
	return days[max(0, slices.IndexFunc(days, func(i int) bool { return plan.Days[i].Date >= a.Today() }))], nil
}

// KeepDays marks days of a week plan to stay when it is planned again, or frees
// them. A day is a date, a weekday or its number in the plan.
func (c *Closet) KeepDays(ctx context.Context, id string, days []string, keep bool) (wardrobe.Plan, error) {
	return c.changePlan(ctx, wardrobe.WeekPlan, id, func(plan *store.Plan) error {
		for _, text := range days {
			i, err := c.app.planDay(&plan.Plan, text)
			if err != nil {
				return err
			}
			plan.Days[i].Kept = keep
		}
		return nil
	})
}

// RedoDays gives days of a week plan outfits that they have not had yet, for the
// same weather and, unless one is given, the same occasion. The other days stay.
func (c *Closet) RedoDays(ctx context.Context, id string, days []string, occasion string) (wardrobe.Plan, error) {
	if len(days) == 0 {
		return wardrobe.Plan{}, wardrobe.WithField("days", wardrobe.Invalid.Err("request.no_day_named"))
	}
	occasion, err := cleanOccasion(occasion)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	now, err := c.situation(ctx)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	return c.changePlan(ctx, wardrobe.WeekPlan, id, func(plan *store.Plan) error {
		in := planner.Request{
			Closet: &now, Days: fixedDays(plan), Units: c.app.Settings().Units, Note: plan.Note, With: plan.With, Without: plan.Without,
		}
		// Days that are over are in the wear log, or were not worn.
		from := max(0, c.app.Today().DaysSince(plan.Days[0].Date))
		for _, text := range days {
			i, err := c.app.planDay(&plan.Plan, text)
			if err != nil {
				return err
			}
			from = min(from, i)
			turnDown(plan, i, &in.Days[i])
			in.Days[i].Occasion = cmp.Or(occasion, in.Days[i].Occasion)
		}
		in.Days = in.Days[from:]
		return replan(ctx, &plan.Plan, in)
	})
}

func fixedDays(plan *store.Plan) []planner.Day {
	days := make([]planner.Day, len(plan.Days))
	for i := range days {
		d := &plan.Days[i]
		days[i] = planner.Day{
			Date: d.Date, Occasion: d.Occasion, Forecast: d.Forecast, Constraints: d.Constraints,
			Fixed: d.Outfit.GarmentIDs(), Refused: plan.Refused[d.Date],
		}
	}
	return days
}

func turnDown(plan *store.Plan, i int, day *planner.Day) {
	if plan.Refused == nil {
		plan.Refused = map[wardrobe.Date][][]string{}
	}
	plan.Refused[day.Date] = append(plan.Refused[day.Date], plan.Days[i].Outfit.GarmentIDs())
	plan.Days[i].Kept, day.Fixed, day.Refused = false, nil, plan.Refused[day.Date]
}

// replan replaces the last days of a plan with those of the request.
func replan(ctx context.Context, plan *wardrobe.Plan, in planner.Request) error {
	rest, err := planner.Week(ctx, in)
	if err != nil {
		return err
	}
	carryKept(&rest, plan)
	copy(plan.Days[len(plan.Days)-len(rest.Days):], rest.Days)
	plan.Garments, plan.LaundryRunsOut = planner.Garments(plan.Days), rest.LaundryRunsOut
	plan.Advice, plan.AdviceCodes = rest.Advice, rest.AdviceCodes
	return nil
}

// Tick marks garments on a packing list as packed, or as not. It changes nothing
// if any of them is not on the list.
func (c *Closet) Tick(ctx context.Context, id string, garmentIDs []string, packed bool) (wardrobe.Plan, error) {
	return c.changePlan(ctx, wardrobe.Trip, id, func(plan *store.Plan) error {
		for _, garmentID := range cleanIDs(garmentIDs) {
			i := slices.IndexFunc(plan.Checklist, func(item wardrobe.PackItem) bool { return item.GarmentID == garmentID })
			if i < 0 {
				return wardrobe.NotFound.Err("request.not_on_list", "id", garmentID, "plan", plan.ID)
			}
			plan.Checklist[i].Packed = packed
		}
		return nil
	})
}
