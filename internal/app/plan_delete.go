package app

import (
	"context"
	"slices"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// DeletePlan deletes a stored plan and empties its days, and returns what it was. Kept
// outfits stay on the calendar, as do days that another week covers, and the wear log.
func (c *Closet) DeletePlan(ctx context.Context, kind wardrobe.PlanKind, id string) (wardrobe.PlanSummary, error) {
	plan, _, err := c.storedPlan(ctx, kind, id)
	if err != nil {
		return wardrobe.PlanSummary{}, err
	}
	s, err := c.open(ctx)
	if err != nil {
		return wardrobe.PlanSummary{}, err
	}
	return plan.PlanSummary, s.Atomically(ctx, func(s *store.Store) error {
		if err := c.releaseDays(ctx, s, &plan, func(wardrobe.Date) bool { return true }); err != nil {
			return err
		}
		return s.DeletePlan(ctx, plan.ID)
	})
}

// releaseDays takes some dates out of a plan, and stores what is left of them at home.
func (c *Closet) releaseDays(ctx context.Context, s *store.Store, plan *store.Plan, released func(wardrobe.Date) bool) error {
	stored, err := s.HomeDays(ctx, plan.First, plan.Last)
	if err != nil {
		return err
	}
	own, err := s.DaysOf(ctx, plan)
	if err != nil {
		return err
	}
	others, err := s.PlansWithin(ctx, plan.First, plan.Last)
	days := everyDay(stored, plan.First, plan.Length())
	for i := 0; err == nil && i < len(days); i++ {
		day := &days[i]
		trip := slices.IndexFunc(own, func(d wardrobe.Day) bool { return d.Date == day.Date && d.Away && d.PlanID == plan.ID })
		switch {
		case !released(day.Date):
			continue
		case day.PlanID == plan.ID:
			c.app.leavePlan(day, others)
		case trip >= 0 && own[trip].Kept && !day.Kept:
			day.Outfits, day.Occasion, day.SecondOccasion, day.Kept = own[trip].Outfits, own[trip].Occasion, own[trip].SecondOccasion, true
			day.Bring, day.BringFor, day.Remarks = nil, nil, nil
		default:
			continue
		}
		err = s.SaveDay(ctx, day)
	}
	return err
}

// leavePlan hands a day at home to another week that covers it, or else empties it unless it is kept.
func (a *App) leavePlan(day *wardrobe.Day, plans []store.Plan) {
	for i := range plans {
		if p := &plans[i]; p.Kind == wardrobe.WeekPlan && p.ID != day.PlanID && p.First <= day.Date && day.Date <= p.Last {
			day.PlanID = p.ID
			return
		}
	}
	switch day.PlanID = ""; {
	case day.Kept:
	case day.OwnDetails || day.Date < a.Today():
		day.Outfits, day.Bring, day.BringFor, day.Remarks = nil, nil, nil, nil
	default:
		*day = wardrobe.Day{Date: day.Date}
	}
}
