package pages

import (
	"net/url"
	"slices"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

// plannedOutfit is what a plan or a packing list has for the day that Today shows.
type plannedOutfit struct {
	plan planView
	day  *wardrobe.PlanDay
	// garments are those still in the closet, as they are now.
	garments []wardrobe.Garment
	// cautions say what has changed since the plan was made.
	cautions []string
	// advice is that of the planned day, less what Today gives for its own outfits.
	advice []string
}

// plannedFor returns nil if no plan covers the day, and once the person has
// dressed or has asked for something else.
func (v *visit) plannedFor(t todayView) (*plannedOutfit, error) {
	if len(t.day.wears) > 0 || len(t.query.on()) > 0 || t.query.get("seen") != "" {
		return nil, nil
	}
	plan, err := v.planCovering(t.Report.Date)
	if plan == nil || err != nil {
		return nil, err
	}
	laundry, err := v.closet.Laundry(v.ctx)
	if err != nil {
		return nil, err
	}
	p := &plannedOutfit{plan: planView{Plan: plan, units: v.units(), today: v.app.Today()}, day: plan.Day(t.Report.Date)}
	p.advice = slices.DeleteFunc(slices.Clone(p.day.Advice), func(advice string) bool { return slices.Contains(t.Report.Advice, advice) })
	for _, item := range p.day.Outfit.Items {
		p.add(item.Garment, t.garments, laundry)
	}
	// A trip has the weather of another place than Today's.
	if plan.Kind == wardrobe.WeekPlan && !sameNeeds(p.day.Constraints, *t.Report.Constraints) {
		p.cautions = append(p.cautions, "The forecast has changed since this was planned.")
	}
	return p, nil
}

// planCovering returns the newest trip that has the date, else the newest week that has it, else nil.
func (v *visit) planCovering(date wardrobe.Date) (*wardrobe.Plan, error) {
	for _, kind := range []wardrobe.PlanKind{wardrobe.Trip, wardrobe.WeekPlan} {
		plans, err := v.closet.Plans(v.ctx, kind)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(plans, func(s wardrobe.PlanSummary) bool { return s.First <= date && date <= s.Last }); i >= 0 {
			plan, err := v.closet.Plan(v.ctx, kind, plans[i].ID)
			return &plan, err
		}
	}
	return nil, nil
}

// add takes in one planned garment, with a caution if it is not at hand.
func (p *plannedOutfit) add(planned wardrobe.Garment, closet []wardrobe.Garment, laundry []app.LaundryItem) {
	i := slices.IndexFunc(closet, func(g wardrobe.Garment) bool { return g.ID == planned.ID && g.Status == wardrobe.Confirmed })
	if i < 0 {
		p.cautions = append(p.cautions, "“"+planned.Name+"” is no longer in the closet.")
		return
	}
	g := closet[i]
	p.garments = append(p.garments, g)
	switch {
	case g.Lent:
		p.cautions = append(p.cautions, "“"+g.Name+"” is lent.")
	case slices.ContainsFunc(laundry, func(item app.LaundryItem) bool { return item.Garment.ID == g.ID && item.InWash }):
		p.cautions = append(p.cautions, "“"+g.Name+"” is in the wash.")
	}
}

func sameNeeds(a, b wardrobe.Constraints) bool {
	return a.WarmthMin == b.WarmthMin && a.WarmthMax == b.WarmthMax && a.Waterproof == b.Waterproof && a.Windproof == b.Windproof
}

func (p *plannedOutfit) title() string {
	if p.plan.Kind == wardrobe.WeekPlan {
		return "From your plan"
	}
	if place := town(p.day.Forecast.Place); place != "" {
		return "Packed for " + place
	}
	return "From your packing list"
}

// wearable is true of a whole outfit, on a day that can be logged.
func (p *plannedOutfit) wearable() bool {
	return len(p.garments) == len(p.day.Outfit.Items) && p.day.Date <= p.plan.today.AddDays(1)
}

func (p *plannedOutfit) wearFields(back string) url.Values {
	return url.Values{"garment": idsOf(p.garments), "date": {string(p.day.Date)}, "back": {back}}
}
