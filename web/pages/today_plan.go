package pages

import (
	"net/url"
	"slices"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

// plannedOutfit is what a plan or a packing list has for the day that Today shows.
type plannedOutfit struct {
	*app.PlannedOutfit
	plan planView
	// advice is that of the planned day, less what Today gives for its own outfits.
	advice []string
}

// plannedFor returns nil if no plan covers the day, and once the person has
// dressed or has asked for something else.
func (v *visit) plannedFor(t todayView) (*plannedOutfit, error) {
	if len(t.day.wears) > 0 || len(t.query.on()) > 0 || t.query.get("seen") != "" {
		return nil, nil
	}
	planned, err := v.closet.PlannedFor(v.ctx, t.Report)
	if planned == nil || err != nil {
		return nil, err
	}
	advice := slices.DeleteFunc(slices.Clone(planned.Day.Advice), func(advice string) bool { return slices.Contains(t.Report.Advice, advice) })
	return &plannedOutfit{planned, planView{Plan: planned.Plan, units: v.units(), today: v.app.Today()}, advice}, nil
}

func (p *plannedOutfit) title() string {
	if p.plan.Kind == wardrobe.WeekPlan {
		return "From your plan"
	}
	if place := town(p.Day.Forecast.Place); place != "" {
		return "Packed for " + place
	}
	return "From your packing list"
}

// wearable is true of a whole outfit, on a day that can be logged.
func (p *plannedOutfit) wearable() bool {
	return len(p.Garments) == len(p.Day.Outfit.Items) && p.Day.Date <= p.plan.today.AddDays(1)
}

func (p *plannedOutfit) wearFields(back string) url.Values {
	return url.Values{"garment": idsOf(p.Garments), "date": {string(p.Day.Date)}, "back": {back}}
}
