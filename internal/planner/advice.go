package planner

import (
	"slices"

	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

func (w *week) laundryAdvice() wardrobe.Message {
	out, washes := w.plan.LaundryRunsOut, washDays(w.plan.Days)
	switch day := slices.IndexFunc(w.plan.Days, hasBetterInWash); {
	case out == nil && day >= 0:
		return wardrobe.Msg("planner.better_in_wash", "date", w.plan.Days[day].Date)
	case out == nil:
		return wardrobe.Msg("planner.clean_throughout", "laundry_day", slices.Max(w.cycles) > 0)
	case len(washes) == 0:
		return wardrobe.Msg("planner.time_to_wash", "date", out)
	}
	return wardrobe.Msg("planner.washes_planned", "date", out, "days", washes)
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

func tripAdvice(plan *wardrobe.Plan, washEvery, dirty int) (advice []wardrobe.Message) {
	if washes := washDays(plan.Days); plan.LaundryRunsOut != nil {
		advice = append(advice, wardrobe.Msg("planner.extra_washes", "days", washes))
	} else if len(washes) > 0 {
		advice = append(advice, wardrobe.Msg("planner.trip_washes", "days", washes))
	}
	if dirty > 0 {
		advice = append(advice, wardrobe.Msg("planner.in_wash", "count", dirty))
	}
	advice = append(advice, wardrobe.Msg("planner.underwear", "count", washEvery))
	if slices.ContainsFunc(plan.Days, needsUmbrella) && !slices.ContainsFunc(plan.Garments, func(g wardrobe.Garment) bool { return g.Type == "umbrella" }) {
		advice = append(advice, wardrobe.Msg("planner.umbrella"))
	}
	return advice
}

func needsUmbrella(day wardrobe.PlanDay) bool {
	return slices.ContainsFunc(day.AdviceCodes, func(m wardrobe.Message) bool { return m.Code == stylist.AdviceUmbrella })
}
