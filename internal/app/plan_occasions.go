package app

import (
	"cmp"
	"strconv"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// assignOccasions gives a plan's days their occasions. One written DAY=OCCASION is for that
// day. The others are taken in turn by the remaining days, but change none that the owner
// chose for a day or kept with it. A day that is given none keeps its own.
func (a *App) assignOccasions(plan *store.Plan, days []wardrobe.Day, occasions []string) error {
	named, inTurn, err := a.readOccasions(plan, occasions)
	if err != nil {
		return err
	}
	turn := 0
	for i := range days {
		day := &days[i]
		var old, next string
		if day.Kept || day.OwnDetails || ofPlan(plan, day) || plan.Kind == wardrobe.WeekPlan && day.IsPlanned() {
			old = day.Occasion
		}
		if named[i] == "" && len(inTurn) > 0 {
			next = inTurn[turn%len(inTurn)]
			turn++
		}
		if !a.fills(plan, day) {
			continue
		}
		if day.Kept || day.OwnDetails {
			next = cmp.Or(old, next)
		}
		if day.Occasion = cmp.Or(named[i], next, old); plan.Kind == wardrobe.Trip {
			day.Occasion = cmp.Or(day.Occasion, wardrobe.Casual)
		}
	}
	if len(inTurn) > max(turn, 1) {
		return wardrobe.WithField("occasions", wardrobe.Invalid.Err("request.many_occasions", "occasions", len(inTurn), "count", turn))
	}
	return nil
}

// readOccasions returns the occasion that is named for each day, if any, and those to take in turn.
func (a *App) readOccasions(plan *store.Plan, occasions []string) (named, inTurn []string, _ error) {
	named = make([]string, plan.Length())
	for _, text := range occasions {
		key, occasion, keyed := strings.Cut(text, "=")
		if !keyed {
			occasion = text
		}
		occasion, err := cleanOccasion(occasion)
		if err != nil {
			return nil, nil, err
		}
		if !keyed {
			inTurn = append(inTurn, occasion)
			continue
		}
		chosen, err := a.daysNamed(key, plan.First, plan.Length())
		if err != nil {
			return nil, nil, err
		}
		for _, i := range chosen {
			named[i] = occasion
		}
	}
	return named, inTurn, nil
}

// daysNamed returns the indexes, among n days from first on, of those that a
// person means by a date, "today", a weekday or a number counted from 1.
func (a *App) daysNamed(text string, first wardrobe.Date, n int) ([]int, error) {
	text = strings.TrimSpace(text)
	date, _ := a.ParseDay(text)
	weekday, _ := lexicon.ParseWeekday(text)
	var days []int
	for i := range n {
		if day := first.AddDays(i); day == date || strings.EqualFold(day.Format("Monday"), weekday) || text == strconv.Itoa(i+1) {
			days = append(days, i)
		}
	}
	if days == nil && weekday != "" {
		return nil, wardrobe.Invalid.Err("request.no_such_weekday", "weekday", weekday, "first", first, "last", first.AddDays(n-1))
	}
	if days == nil {
		return nil, wardrobe.Invalid.Err("request.no_such_day", "text", text, "first", first, "last", first.AddDays(n-1), "days", n)
	}
	return days, nil
}

func cleanOccasion(text string) (string, error) {
	text = singleLine(text)
	if len([]rune(text)) > maxOccasionLength {
		return "", wardrobe.WithField("occasions", wardrobe.Invalid.Err("request.plan_occasion_too_long", "limit", maxOccasionLength))
	}
	return text, nil
}
