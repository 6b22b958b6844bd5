package app

import (
	"context"
	"slices"

	"wardrobe/internal/planner"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// dressDays has the planner choose the outfits of the days that are open. A kept one stays if it can still be worn.
func (c *Closet) dressDays(ctx context.Context, plan *store.Plan, days []wardrobe.Day, open, kept func(*wardrobe.Day) bool) error {
	in, err := c.plannerRequest(ctx, plan, days, open)
	if err != nil {
		return err
	}
	for i := range days {
		if d := &days[i]; !open(d) || kept(d) {
			in.Days[i].Fixed, in.Days[i].Also = d.Outfit(0), slices.Concat(d.Outfit(1), d.Bring)
		}
	}
	var chosen []planner.Choice
	if plan.Kind == wardrobe.Trip {
		chosen, err = planner.Pack(ctx, in, plan.WashEvery)
	} else {
		chosen, err = planner.Week(ctx, in)
	}
	for i, choice := range chosen {
		day := &days[i]
		if !open(day) {
			continue
		}
		if plan.Kind == wardrobe.Trip {
			day.WashFirst = choice.WashFirst
		}
		if kept(day) && len(choice.Remarks) == 0 {
			continue // the planner's is the same, or is what was worn
		}
		day.Outfits = slices.Concat([][]string{choice.GarmentIDs}, day.Outfits[min(1, len(day.Outfits)):])
		day.Bring, day.BringFor, day.Remarks = choice.Bring, choice.BringFor, choice.Remarks
	}
	return err
}

// plannerRequest gathers what the planner needs, with no day fixed.
func (c *Closet) plannerRequest(ctx context.Context, plan *store.Plan, days []wardrobe.Day, open func(*wardrobe.Day) bool) (planner.Request, error) {
	in := askedOf(plan)
	in.Units, in.Today = c.app.Settings().Units, c.app.todayFor(plan)
	for i := range days {
		in.Days = append(in.Days, planner.DayOf(&days[i], in.Units))
	}
	calendar, err := c.calendarBefore(ctx, plan.First, in.Today)
	if err != nil {
		return in, err
	}
	// There is time to wash before leaving, so a trip does not go without what is planned until then.
	if in.Closet = calendar.Closet; plan.Kind == wardrobe.WeekPlan {
		in.Closet = new(calendar.Ahead())
	}
	nearby, err := fromStore(ctx, c, func(s *store.Store) ([]wardrobe.Day, error) {
		return s.Days(ctx, plan.First.AddDays(-planner.RepeatAfter), plan.Last.AddDays(planner.RepeatAfter))
	})
	for i := range nearby {
		if d := &nearby[i]; len(d.Outfits) > 0 && (d.Date < plan.First || d.Date > plan.Last) {
			in.Nearby = append(in.Nearby, wardrobe.Wear{Date: d.Date, GarmentIDs: d.Outfit(0)})
		}
	}
	// Once a trip has begun, there is only what came along.
	if i := slices.IndexFunc(days, func(d wardrobe.Day) bool { return open(&d) && d.Away }); i >= 0 && err == nil && (plan.Kind == wardrobe.WeekPlan || ofPlan(plan, &days[i])) {
		trip, tripDays, err := c.storedPlan(ctx, wardrobe.Trip, days[i].PlanID)
		if err == nil && trip.First < in.Today {
			in.Packed = packedFor(&trip, tripDays)
		}
		return in, err
	}
	return in, err
}

func askedOf(plan *store.Plan) planner.Request {
	return planner.Request{Note: plan.Note, With: plan.With, Without: plan.Without, Tag: plan.Tag}
}
