package planner

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

func (c *Calendar) adviseOnLaundry(plan *wardrobe.Plan) {
	if i := slices.IndexFunc(plan.Days, func(d wardrobe.PlanDay) bool { return d.WashFirst && !d.Away || c.wearsDirty(&d) }); i >= 0 {
		plan.LaundryRunsOut = &plan.Days[i].Date
	}
	out, washes := plan.LaundryRunsOut, washDays(plan.Days)
	advice := wardrobe.Msg("planner.washes_planned", "date", out, "days", washes)
	switch day := slices.IndexFunc(plan.Days, hasBetterInWash); {
	case out == nil && day >= 0:
		advice = wardrobe.Msg("planner.better_in_wash", "date", plan.Days[day].Date)
	case out == nil:
		isLaundryDay := func(d wardrobe.PlanDay) bool {
			return d.Date > c.Today && d.Date.Weekday() == c.Closet.Routine.LaundryDay
		}
		advice = wardrobe.Msg("planner.clean_throughout", "laundry_day", slices.ContainsFunc(plan.Days, isLaundryDay))
	case len(washes) == 0:
		advice = wardrobe.Msg("planner.time_to_wash", "date", out)
	}
	plan.AdviceCodes = append(plan.AdviceCodes, advice)
}

// wearsDirty tells a garment in the wash from one that is lent or packed away, of which the same guard warns.
func (c *Calendar) wearsDirty(day *wardrobe.PlanDay) bool {
	return slices.ContainsFunc(day.Outfit.Warnings, func(f wardrobe.Finding) bool {
		return f.Guard == guards.Laundry && slices.ContainsFunc(c.garments(f.GarmentIDs), func(g wardrobe.Garment) bool {
			_, away := g.Away()
			return !away
		})
	})
}

// hasBetterInWash reports whether a garment in the wash would have avoided one of the day's warnings.
func hasBetterInWash(day wardrobe.PlanDay) bool {
	return slices.ContainsFunc(day.Outfit.Warnings, func(f wardrobe.Finding) bool { return f.Absence == wardrobe.InWash })
}

// washDays lists the days that need a wash before them.
func washDays(days []wardrobe.PlanDay) (dates []wardrobe.Message) {
	for i := range days {
		if days[i].WashFirst {
			dates = append(dates, wardrobe.Msg("planner.day", "date", days[i].Date))
		}
	}
	return dates
}

// keepsAny reports whether planning again would leave one of the garments in: a kept day gives up only what is no longer owned.
func keepsAny(days []wardrobe.PlanDay, garments []wardrobe.Garment) bool {
	return slices.ContainsFunc(days, func(d wardrobe.PlanDay) bool {
		return d.Kept && slices.ContainsFunc(d.Garments(), func(g wardrobe.Garment) bool {
			return g.Status == wardrobe.Confirmed && slices.ContainsFunc(garments, func(other wardrobe.Garment) bool { return other.ID == g.ID })
		})
	})
}

func (c *Calendar) adviseOnTrip(plan *wardrobe.Plan, asked int) {
	advise := func(m wardrobe.Message) { plan.AdviceCodes = append(plan.AdviceCodes, m) }
	var missing []wardrobe.Garment
	for i, item := range plan.Checklist {
		if item.Unavailable {
			missing = append(missing, plan.Garments[i])
		}
	}
	if len(missing) > 0 {
		advise(wardrobe.Msg("calendar.cannot_pack", "garments", missing, "again", !keepsAny(plan.Days, missing)))
	}
	every := slices.IndexFunc(plan.Days, func(d wardrobe.PlanDay) bool { return d.WashFirst })
	switch washes := washDays(plan.Days); {
	case every < 0:
		every = len(plan.Days)
	case asked == 0 || every < asked:
		plan.LaundryRunsOut = &plan.Days[every].Date
		advise(wardrobe.Msg("planner.extra_washes", "days", washes))
	default:
		advise(wardrobe.Msg("planner.trip_washes", "days", washes))
	}
	if leaving := plan.Days[0].Date; leaving >= c.Today {
		closet := *c.Closet
		closet.SameDay = true
		if brief := closet.Brief(leaving, wardrobe.Occasion{}); len(inWash(&brief)) > 0 {
			advise(wardrobe.Msg("planner.in_wash", "count", len(inWash(&brief))))
		}
	}
	advise(wardrobe.Msg("planner.underwear", "count", every))
	if slices.ContainsFunc(plan.Days, needsUmbrella) && !slices.ContainsFunc(plan.Garments, func(g wardrobe.Garment) bool { return g.Type == "umbrella" }) {
		advise(wardrobe.Msg("planner.umbrella"))
	}
}

func needsUmbrella(day wardrobe.PlanDay) bool {
	return slices.ContainsFunc(day.AdviceCodes, func(m wardrobe.Message) bool { return m.Code == stylist.AdviceUmbrella })
}
