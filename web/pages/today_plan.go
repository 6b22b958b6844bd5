package pages

import (
	"net/url"
	"slices"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// plannedOutfit is what a plan or a packing list has for the day that Today shows.
type plannedOutfit struct {
	*app.PlannedOutfit
	plan planView
	// advice is that of the planned day, less what Today gives for its own outfits.
	advice []wardrobe.Message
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
	given := wardrobe.Messages(t.Report.AdviceCodes, t.Report.Advice)
	advice := slices.DeleteFunc(slices.Clone(wardrobe.Messages(planned.Day.AdviceCodes, planned.Day.Advice)),
		func(m wardrobe.Message) bool { return slices.ContainsFunc(given, m.Equal) })
	return &plannedOutfit{planned, planView{Plan: planned.Plan, today: v.app.Today()}, advice}, nil
}

func (p *plannedOutfit) title() string {
	if p.plan.Kind == wardrobe.WeekPlan {
		return words.Text("page.from_plan")
	}
	if place := town(p.Day.Forecast.Place); place != "" {
		return words.Text("page.packed_for", "place", place)
	}
	return words.Text("page.from_packing_list")
}

// wearable is true of a whole outfit, on a day that can be logged.
func (p *plannedOutfit) wearable() bool {
	return len(p.Garments) == len(p.Day.Outfit.Items) && p.Day.Date <= p.plan.today.AddDays(1)
}

func (p *plannedOutfit) wearFields(back string) url.Values {
	return url.Values{"garment": idsOf(p.Garments), "date": {string(p.Day.Date)}, "back": {back}}
}
