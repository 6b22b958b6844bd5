package app

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"wardrobe/internal/planner"
	"wardrobe/internal/report"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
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
}

// PlanWeek plans an outfit a day and stores the plan. Days that were kept in the
// last plan stay, unless their occasion is now another, or another outfit is
// logged as worn on them.
func (c *Closet) PlanWeek(ctx context.Context, req PlanRequest) (wardrobe.Plan, error) {
	in, err := c.planning(ctx, req)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	last, err := c.Plan(ctx, wardrobe.WeekPlan, "")
	if err != nil && wardrobe.KindOf(err) != wardrobe.NotFound {
		return wardrobe.Plan{}, err
	}
	for i := range in.Days {
		day := &in.Days[i]
		if old := last.Day(day.Date); old != nil && old.Kept && strings.EqualFold(cmp.Or(day.Occasion, old.Occasion), old.Occasion) {
			day.Occasion, day.Fixed = old.Occasion, old.Outfit.GarmentIDs()
		}
	}
	plan, err := planner.Week(ctx, in)
	if err != nil {
		return plan, err
	}
	carryKept(&plan, &last)
	return c.saveNewPlan(ctx, plan, in)
}

// carryKept marks the days whose kept outfit is still the same.
func carryKept(plan, old *wardrobe.Plan) {
	for i := range plan.Days {
		day := &plan.Days[i]
		was := old.Day(day.Date)
		day.Kept = was != nil && was.Kept && wardrobe.SameGarments(was.Outfit.GarmentIDs(), day.Outfit.GarmentIDs())
	}
}

// Pack makes a packing list with an outfit for each day, and stores it.
func (c *Closet) Pack(ctx context.Context, req PlanRequest) (wardrobe.Plan, error) {
	if req.WashEvery < 0 {
		return wardrobe.Plan{}, wardrobe.WithField("wash_every", wardrobe.Invalid.Err("request.bad_wash_every", "days", req.WashEvery))
	}
	in, err := c.planning(ctx, req)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	for i := range in.Days {
		in.Days[i].Occasion = cmp.Or(in.Days[i].Occasion, wardrobe.Casual)
	}
	plan, err := planner.Pack(ctx, in, req.WashEvery)
	if err != nil {
		return plan, err
	}
	return c.saveNewPlan(ctx, plan, in)
}

// planning checks a request, the closet before the weather, and gathers what the planner needs.
func (c *Closet) planning(ctx context.Context, req PlanRequest) (in planner.Request, err error) {
	if req.Days < 1 || req.Days > wardrobe.MaxPlanDays {
		return in, wardrobe.WithField("days", wardrobe.Invalid.Err("request.bad_days", "limit", wardrobe.MaxPlanDays, "days", req.Days))
	}
	// The choices are checked as those of one day are, for which any weather will do.
	choices := Request{When: When{Scenario: req.Scenario}, Count: 1, With: req.With, Without: req.Without, Note: req.Note, Tag: req.Tag}
	if req.Scenario == "" {
		choices.Forecast = &wardrobe.Forecast{}
	}
	if choices, err = c.checked(ctx, choices); err != nil {
		return in, err
	}
	if _, err = c.brief(ctx, choices); err != nil {
		return in, err
	}
	now, err := c.situation(ctx)
	if err != nil {
		return in, err
	}
	in = planner.Request{Closet: &now, Units: c.app.Settings().Units, Note: choices.Note, With: choices.With, Without: choices.Without, Tag: choices.Tag}
	if in.Days, err = c.app.planDays(ctx, req); err != nil {
		return in, err
	}
	if scenario, err := seed.FindScenario(req.Scenario); err == nil && !slices.ContainsFunc(req.Occasions, isForAnyDay) {
		req.Occasions = append(slices.Clip(req.Occasions), scenario.Occasion)
	}
	return in, c.app.assignOccasions(in.Days, req.Occasions)
}

func isForAnyDay(occasion string) bool { return !strings.Contains(occasion, "=") }

func (c *Closet) saveNewPlan(ctx context.Context, plan wardrobe.Plan, in planner.Request) (wardrobe.Plan, error) {
	s, err := c.create(ctx)
	if err != nil {
		return plan, err
	}
	plan.Closet = c.name
	stored := store.Plan{Plan: plan, With: in.With, Without: in.Without, Note: in.Note}
	err = s.SavePlan(ctx, &stored)
	return c.reworded(ctx, stored.Plan), err
}

// reworded writes a plan in the present units and garment names. Every plan leaves through here.
func (c *Closet) reworded(ctx context.Context, plan wardrobe.Plan) wardrobe.Plan {
	c.Writer(ctx, words.CommandLine).RewordPlan(&plan)
	return plan
}

// Plan returns a stored plan of a kind. Here and below, an empty id means the newest.
func (c *Closet) Plan(ctx context.Context, kind wardrobe.PlanKind, id string) (wardrobe.Plan, error) {
	_, stored, err := c.storedPlan(ctx, kind, id)
	return c.reworded(ctx, stored.Plan), err
}

func (c *Closet) storedPlan(ctx context.Context, kind wardrobe.PlanKind, id string) (*store.Store, store.Plan, error) {
	s, err := c.open(ctx)
	if err != nil {
		return nil, store.Plan{}, err
	}
	stored, err := s.Plan(ctx, kind, cleanID(id))
	stored.Closet = c.name
	return s, stored, err
}

// Plans lists the stored plans of a kind, the newest first.
func (c *Closet) Plans(ctx context.Context, kind wardrobe.PlanKind) (wardrobe.List[wardrobe.PlanSummary], error) {
	return fromStore(ctx, c, func(s *store.Store) (wardrobe.List[wardrobe.PlanSummary], error) { return s.Plans(ctx, kind) })
}

// DeletePlan deletes a stored plan, and returns what it was.
func (c *Closet) DeletePlan(ctx context.Context, kind wardrobe.PlanKind, id string) (wardrobe.PlanSummary, error) {
	s, stored, err := c.storedPlan(ctx, kind, id)
	if err != nil {
		return wardrobe.PlanSummary{}, err
	}
	return stored.Summary(), s.DeletePlan(ctx, stored.ID)
}

// Calendar returns a plan as an iCalendar file with an all-day event for each day.
func (c *Closet) Calendar(ctx context.Context, plan *wardrobe.Plan) string {
	return report.Calendar(plan, c.Writer(ctx, words.Page))
}
