package planner

import (
	"fmt"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

func (w *week) laundryAdvice() string {
	out, washes := w.plan.LaundryRunsOut, washDays(w.plan.Days)
	switch short := slices.IndexFunc(w.plan.Days, makesDo); {
	case out == nil && short >= 0:
		return fmt.Sprintf("Clean clothes dress every day, but on %s something better is in the wash.", dayName(w.plan.Days[short].Date))
	case out == nil && slices.Max(w.spells) > 0:
		return "Clean clothes last through the plan, with your usual laundry day."
	case out == nil:
		return "Clean clothes last through the plan."
	case washes == "":
		return fmt.Sprintf("Clean clothes run out on %s: it is time to wash.", dayName(*out))
	}
	return fmt.Sprintf("Clean clothes run out on %s. The plan counts on a wash before %s.", dayName(*out), washes)
}

// makesDo reports whether a day's warnings name something that is in the wash.
func makesDo(day wardrobe.PlanDay) bool {
	return slices.ContainsFunc(day.Outfit.Warnings, func(f wardrobe.Finding) bool { return strings.Contains(f.Message, string(wardrobe.InWash)) })
}

// washDays lists the days that count on a wash before them.
func washDays(days []wardrobe.PlanDay) string {
	var dates []string
	for i := range days {
		if days[i].WashFirst {
			dates = append(dates, days[i].Date.Format("January 2"))
		}
	}
	return wardrobe.JoinWords(dates, "and")
}

func tripAdvice(plan *wardrobe.Plan, washEvery, dirty int) []string {
	var advice []string
	if washes := washDays(plan.Days); plan.LaundryRunsOut != nil {
		advice = append(advice, fmt.Sprintf("Your clean clothes that suit this trip do not last it, so plan to wash before %s.", washes))
	} else if washes != "" {
		advice = append(advice, fmt.Sprintf("The list counts on a wash before %s.", washes))
	}
	if dirty > 0 {
		advice = append(advice, fmt.Sprintf("You have %s in the wash; for more to choose from, do the laundry and pack again.",
			wardrobe.CountOf(dirty, "garment")))
	}
	advice = append(advice, fmt.Sprintf("The list includes what you travel in. Add underwear and socks for %s, and sleepwear.",
		wardrobe.CountOf(washEvery, "day")))
	if slices.ContainsFunc(plan.Days, advisesUmbrella) && !slices.ContainsFunc(plan.Garments, func(g wardrobe.Garment) bool { return g.Type == "umbrella" }) {
		advice = append(advice, "Pack an umbrella too.")
	}
	return advice
}

func advisesUmbrella(day wardrobe.PlanDay) bool {
	return slices.ContainsFunc(day.Advice, func(advice string) bool { return strings.HasPrefix(advice, "Take an umbrella") })
}
