package app

import (
	"context"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// PlannedOutfit is what a plan or a packing list has for one day, held against
// the closet as it now is.
type PlannedOutfit struct {
	Plan *wardrobe.Plan
	Day  *wardrobe.PlanDay
	// Garments are those still in the closet.
	Garments []wardrobe.Garment
	// Cautions say what speaks against it that did not when it was planned.
	Cautions []wardrobe.Message
}

// PlannedFor returns the outfit planned for the day of a finished run, or nil.
// A trip comes before a week, and a newer plan before an older one.
func (c *Closet) PlannedFor(ctx context.Context, run wardrobe.Report) (*PlannedOutfit, error) {
	plan, err := c.planCovering(ctx, run.Date)
	if plan == nil || err != nil {
		return nil, err
	}
	now, err := c.situation(ctx)
	if err != nil {
		return nil, err
	}
	p := &PlannedOutfit{Plan: plan, Day: plan.Day(run.Date)}
	brief := now.Brief(run.Date, lexicon.DayOccasion(&now.Routine, run.Date, p.Day.Occasion))
	brief.Forecast, brief.Constraints, brief.Units = p.Day.Forecast, p.Day.Constraints, c.app.Settings().Units
	for _, item := range p.Day.Outfit.Items {
		p.add(item.Garment, &brief)
	}
	if len(p.Cautions) == 0 {
		p.recheck(&brief)
	}
	// A trip has the weather of another place than the run's. A week was planned by the rules, whatever a model says.
	if plan.Kind == wardrobe.WeekPlan && !sameNeeds(p.Day.Constraints, weather.Rules(*run.Forecast, brief.Units)) {
		p.Cautions = append(p.Cautions, wardrobe.Msg("today.forecast_changed"))
	}
	return p, nil
}

func (c *Closet) planCovering(ctx context.Context, date wardrobe.Date) (*wardrobe.Plan, error) {
	for _, kind := range []wardrobe.PlanKind{wardrobe.Trip, wardrobe.WeekPlan} {
		plans, err := c.Plans(ctx, kind)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(plans, func(s wardrobe.PlanSummary) bool { return s.First <= date && date <= s.Last }); i >= 0 {
			plan, err := c.Plan(ctx, kind, plans[i].ID)
			return &plan, err
		}
	}
	return nil, nil
}

// add takes in one planned garment, with a caution if it is not available.
func (p *PlannedOutfit) add(planned wardrobe.Garment, brief *wardrobe.Brief) {
	if i := slices.IndexFunc(brief.Available, func(g wardrobe.Garment) bool { return g.ID == planned.ID }); i >= 0 {
		p.Garments = append(p.Garments, brief.Available[i])
		return
	}
	i := slices.IndexFunc(brief.Absent, func(a wardrobe.Absent) bool { return a.Garment.ID == planned.ID })
	if i < 0 {
		p.Cautions = append(p.Cautions, wardrobe.Msg("today.planned_is_gone", "garment", planned))
		return
	}
	p.Garments = append(p.Garments, brief.Absent[i].Garment)
	p.Cautions = append(p.Cautions, wardrobe.Msg("today.planned_is_absent", "garment", planned, "why", brief.Absent[i].Why.Message()))
}

// recheck finds what a newer rule or an edit has broken. Warmth is left out,
// since a garment that fails it was pinned when the day was planned.
func (p *PlannedOutfit) recheck(brief *wardrobe.Brief) {
	proposal := wardrobe.Proposal{GarmentIDs: p.Day.Outfit.GarmentIDs()}
	drop := guards.NewChecker(brief).Check(proposal, guards.Round{Source: wardrobe.SourceRules}).Drop
	if drop != nil && drop.Guard != "warmth" {
		p.Cautions = append(p.Cautions, drop.Fact())
	}
}

func sameNeeds(a, b wardrobe.Constraints) bool {
	return a.WarmthMin == b.WarmthMin && a.WarmthMax == b.WarmthMax && a.Waterproof == b.Waterproof && a.Windproof == b.Windproof
}
