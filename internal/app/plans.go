package app

import (
	"context"
	"slices"
	"strings"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
)

// DefaultPlanDays is how many days are planned unless another number is asked for.
const DefaultPlanDays = 7

// PlanRequest asks for a week plan or a packing list. Its Date is the first day.
type PlanRequest struct {
	When
	// Days is from 1 to wardrobe.MaxPlanDays.
	Days int `json:"days"`
	// Occasions are taken in turn, day by day. One written DAY=OCCASION is for that
	// date, weekday or day number. Without any, a day at home has its weekday's, and
	// a day away is casual.
	Occasions []string `json:"occasions"`
	// Expected is the weather of any day that the forecast does not reach. Without
	// it, such a day is an Unavailable error. A Forecast beside a Place or a saved
	// reply means the same.
	Expected *wardrobe.Forecast `json:"expected"`
	// With has garments to wear on every day that they suit, while they are clean.
	With    []string `json:"with"`
	Without []string `json:"without"`
	Note    string   `json:"note"`
	// Tag, unless empty, keeps the outfits to the garments that have it, and those of With.
	Tag string `json:"tag,omitempty"`
	// WashEvery is the days between washes on a trip, or 0 for none.
	WashEvery int `json:"wash_every"`
	// Replaces, unless empty, is the id of a plan to make again. It keeps its id and its
	// ticks, and its days keep what the request does not change.
	Replaces string `json:"replaces"`
}

// PlanWeek fills days at home with an outfit each. Kept days and the days of a trip stay as they are.
func (c *Closet) PlanWeek(ctx context.Context, req PlanRequest) (wardrobe.Plan, error) {
	return c.makePlan(ctx, wardrobe.WeekPlan, req)
}

// Pack fills the days of a trip from few garments, and returns them with a packing list.
// An outfit that was kept for one of the days comes along.
func (c *Closet) Pack(ctx context.Context, req PlanRequest) (wardrobe.Plan, error) {
	if req.WashEvery < 0 {
		return wardrobe.Plan{}, wardrobe.WithField("wash_every", wardrobe.Invalid.Err("request.bad_wash_every", "days", req.WashEvery))
	}
	return c.makePlan(ctx, wardrobe.Trip, req)
}

// PlanAgain makes a plan again as it was asked for, with the closet and the forecast as they are now.
func (c *Closet) PlanAgain(ctx context.Context, kind wardrobe.PlanKind, id string) (wardrobe.Plan, error) {
	req, err := c.RequestOf(ctx, kind, id)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	return c.makePlan(ctx, kind, req)
}

// RequestOf returns the request that makes a stored plan again, less any garment or tag
// that the closet no longer has. It needs no occasions, since the days hold them.
func (c *Closet) RequestOf(ctx context.Context, kind wardrobe.PlanKind, id string) (PlanRequest, error) {
	plan, days, err := c.storedPlan(ctx, kind, id)
	if err != nil {
		return PlanRequest{}, err
	}
	garments, err := c.Garments(ctx, wardrobe.Confirmed)
	owned := wardrobe.IDsOf(garments)
	gone := func(id string) bool { return !slices.Contains(owned, id) }
	req := PlanRequest{
		When: When{Date: plan.First}, Days: plan.Length(), Note: plan.Note, WashEvery: plan.WashEvery, Replaces: plan.ID,
		With: slices.DeleteFunc(plan.With, gone), Without: slices.DeleteFunc(plan.Without, gone),
	}
	if checkTag(garments, plan.Tag) == nil {
		req.Tag = plan.Tag
	}
	days = slices.DeleteFunc(days, func(d wardrobe.Day) bool { return d.PlanID != plan.ID })
	usual := slices.IndexFunc(days, func(d wardrobe.Day) bool { return !d.OwnDetails })
	if usual >= 0 || kind == wardrobe.Trip && len(days) > 0 {
		day := &days[max(usual, 0)]
		req.Place, req.Hours, req.Zone = c.app.awayPlace(day.Place), day.Hours, day.Zone
	}
	return req, err
}

func (c *Closet) makePlan(ctx context.Context, kind wardrobe.PlanKind, req PlanRequest) (wardrobe.Plan, error) {
	plan, err := c.askedPlan(ctx, kind, &req)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	before := plan
	days, err := c.layOutDays(ctx, &plan, req)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	fills := func(d *wardrobe.Day) bool { return c.app.fills(&plan, d) }
	if err := c.dressDays(ctx, &plan, days, fills, func(d *wardrobe.Day) bool { return d.Kept }); err != nil {
		return wardrobe.Plan{}, err
	}
	days = slices.DeleteFunc(days, func(d wardrobe.Day) bool { return !fills(&d) })
	s, err := c.create(ctx)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	if err := s.Atomically(ctx, func(s *store.Store) error { return c.savePlan(ctx, s, &before, &plan, days) }); err != nil {
		return wardrobe.Plan{}, err
	}
	return c.Plan(ctx, kind, plan.ID)
}

// askedPlan checks a request's choices, and returns the plan that it replaces, or a new one, with them.
func (c *Closet) askedPlan(ctx context.Context, kind wardrobe.PlanKind, req *PlanRequest) (plan store.Plan, err error) {
	if req.Days < 1 || req.Days > wardrobe.MaxPlanDays {
		return plan, wardrobe.WithField("days", wardrobe.Invalid.Err("request.bad_days", "limit", wardrobe.MaxPlanDays, "days", req.Days))
	}
	// The choices are checked as those of one day are, for which any weather will do.
	choices := Request{When: When{Scenario: req.Scenario}, Count: 1, With: req.With, Without: req.Without, Note: req.Note, Tag: req.Tag}
	if req.Scenario == "" {
		choices.Forecast = &wardrobe.Forecast{}
	}
	if choices, err = c.checked(ctx, choices); err != nil {
		return plan, err
	}
	choices.Packed = nil // today's trip does not bound a plan
	if _, err = c.brief(ctx, choices); err != nil {
		return plan, err
	}
	if scenario, err := seed.FindScenario(req.Scenario); err == nil && !slices.ContainsFunc(req.Occasions, isForAnyDay) {
		req.Occasions = append(slices.Clip(req.Occasions), scenario.Occasion)
	}
	if req.Replaces != "" {
		plan, _, err = c.storedPlan(ctx, kind, req.Replaces)
	}
	plan.Kind, plan.WashEvery = kind, req.WashEvery
	plan.With, plan.Without, plan.Note, plan.Tag = choices.With, choices.Without, choices.Note, choices.Tag
	return plan, err
}

func isForAnyDay(occasion string) bool { return !strings.Contains(occasion, "=") }

// savePlan stores a plan with the days that it filled. before is the plan as it was, if it had an id.
func (c *Closet) savePlan(ctx context.Context, s *store.Store, before, plan *store.Plan, days []wardrobe.Day) error {
	others, err := s.PlansWithin(ctx, plan.First, plan.Last)
	if err != nil {
		return err
	}
	// A new list for the same place and days takes over the ticks. They are read afresh, since planning takes a while.
	sameTrip := func(p store.Plan) bool {
		return p.ID == plan.ID || plan.ID == "" && p.Kind == plan.Kind && p.Place == plan.Place
	}
	if i := slices.IndexFunc(others, sameTrip); i >= 0 {
		plan.Packed = others[i].Packed
	}
	if before.ID != "" {
		if err := c.releaseDays(ctx, s, before, func(d wardrobe.Date) bool { return d < plan.First || d > plan.Last }); err != nil {
			return err
		}
	}
	if err := s.SavePlan(ctx, plan); err != nil {
		return err
	}
	for i := range days {
		days[i].PlanID, days[i].Away = plan.ID, plan.Kind == wardrobe.Trip
	}
	return saveUnlessKeptSince(ctx, s, plan, days)
}

// saveUnlessKeptSince passes over a day that was kept, from elsewhere, while it was being planned.
func saveUnlessKeptSince(ctx context.Context, s *store.Store, plan *store.Plan, days []wardrobe.Day) error {
	now, err := s.DaysOf(ctx, plan)
	for i := 0; err == nil && i < len(days); i++ {
		day := &days[i]
		if day.Kept || !slices.ContainsFunc(now, func(d wardrobe.Day) bool { return d.Date == day.Date && d.Kept && d.Away == day.Away }) {
			err = s.SaveDay(ctx, day)
		}
	}
	return err
}

// Plan returns a plan of a kind with its days as they stand. Here and below, an empty id means the newest.
func (c *Closet) Plan(ctx context.Context, kind wardrobe.PlanKind, id string) (wardrobe.Plan, error) {
	stored, days, err := c.storedPlan(ctx, kind, id)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	calendar, err := c.calendarOf(ctx, days, c.app.todayFor(&stored))
	if err != nil {
		return wardrobe.Plan{}, err
	}
	plan := calendar.Plan(kind, stored.WashEvery)
	plan.ID, plan.Closet, plan.UpdatedAt = stored.ID, c.name, stored.UpdatedAt
	for i := range plan.Checklist {
		plan.Checklist[i].Packed = slices.Contains(stored.Packed, plan.Checklist[i].GarmentID)
	}
	return plan, nil
}

// todayFor takes a plan that is wholly past as of its first day, so that it is still checked.
func (a *App) todayFor(plan *store.Plan) wardrobe.Date {
	if plan.Last < a.Today() {
		return plan.First
	}
	return a.Today()
}

func (c *Closet) storedPlan(ctx context.Context, kind wardrobe.PlanKind, id string) (store.Plan, []wardrobe.Day, error) {
	plan, err := fromStore(ctx, c, func(s *store.Store) (store.Plan, error) { return s.Plan(ctx, kind, wardrobe.CleanID(id)) })
	if err != nil {
		return plan, nil, err
	}
	days, err := c.daysOfPlan(ctx, &plan)
	return plan, days, err
}

// daysOfPlan returns a day for every date of a plan.
func (c *Closet) daysOfPlan(ctx context.Context, plan *store.Plan) ([]wardrobe.Day, error) {
	stored, err := fromStore(ctx, c, func(s *store.Store) ([]wardrobe.Day, error) { return s.DaysOf(ctx, plan) })
	return everyDay(stored, plan.First, plan.Length()), err
}

// Plans lists the stored plans of a kind, the newest first.
func (c *Closet) Plans(ctx context.Context, kind wardrobe.PlanKind) (wardrobe.List[wardrobe.PlanSummary], error) {
	return fromStore(ctx, c, func(s *store.Store) (wardrobe.List[wardrobe.PlanSummary], error) { return s.Plans(ctx, kind) })
}
