package planner

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
	"wardrobe/weather"
)

const monday wardrobe.Date = "2026-03-09"

func situationOf(garments []wardrobe.Garment) *wardrobe.Situation {
	for i := range garments {
		garments[i].ID, garments[i].Status = fmt.Sprint("g", i+1), wardrobe.Confirmed
	}
	return &wardrobe.Situation{Garments: garments}
}

func sample() *wardrobe.Situation { return situationOf(seed.Garments()) }

func closetOf(t testing.TB, names ...string) *wardrobe.Situation {
	t.Helper()
	garments := make([]wardrobe.Garment, len(names))
	for i, name := range names {
		var err error
		if garments[i], err = lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: name}); err != nil {
			t.Fatal(err)
		}
	}
	return situationOf(garments)
}

func idOf(t testing.TB, closet *wardrobe.Situation, name string) string {
	t.Helper()
	i := slices.IndexFunc(closet.Garments, func(g wardrobe.Garment) bool { return g.Name == name })
	if i < 0 {
		t.Fatalf("there is no %s", name)
	}
	return closet.Garments[i].ID
}

func dayOf(n int, low, high, rain float64, occasion string) Day {
	f := wardrobe.Forecast{LowC: low, HighC: high, RainPct: &rain}
	return Day{Date: monday.AddDays(n), Occasion: occasion, Forecast: f, Constraints: weather.Rules(f, wardrobe.Metric)}
}

// daysOf returns n dry days from Monday on, which take the occasions in turn.
func daysOf(n int, low, high float64, occasions ...string) []Day {
	days := make([]Day, n)
	for i := range days {
		days[i] = dayOf(i, low, high, 0, occasions[i%len(occasions)])
	}
	return days
}

func planWeek(ctx context.Context, req Request) (wardrobe.Plan, error) {
	chosen, err := Week(ctx, req)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	return calendarOf(req, chosen, "").Plan(wardrobe.WeekPlan, 0), nil
}

func planTrip(ctx context.Context, req Request, washEvery int) (wardrobe.Plan, error) {
	chosen, err := Pack(ctx, req, washEvery)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	return calendarOf(req, chosen, req.Days[0].Date).Plan(wardrobe.Trip, washEvery), nil
}

// calendarOf puts what was chosen on the days, as of the first of them. leaving is empty at home.
func calendarOf(req Request, chosen []Choice, leaving wardrobe.Date) *Calendar {
	c := &Calendar{Closet: req.Closet, Today: req.Days[0].Date, Units: req.Units, Garment: func(id string) *wardrobe.Garment {
		return &req.Closet.Garments[slices.IndexFunc(req.Closet.Garments, func(g wardrobe.Garment) bool { return g.ID == id })]
	}}
	for i, choice := range chosen {
		d := &req.Days[i]
		c.Days = append(c.Days, Entry{
			Day: wardrobe.Day{
				Date: d.Date, Occasion: d.Occasion, Weather: &d.Forecast, Away: leaving != "", Outfits: [][]string{choice.GarmentIDs},
				Bring: choice.Bring, BringFor: choice.BringFor, Remarks: choice.Remarks, WashFirst: choice.WashFirst,
			},
			Asked: req, Leaving: leaving,
			Wears: slices.DeleteFunc(slices.Clone(req.Closet.History), func(w wardrobe.Wear) bool { return w.Date != d.Date }),
		})
	}
	return c
}

// live wears a plan day by day, washing only where it says to, and fails if the
// guards drop an outfit or it holds anything dirty.
func live(t testing.TB, req Request, plan wardrobe.Plan) {
	t.Helper()
	closet := req.Closet.Clone()
	if plan.Kind == wardrobe.Trip {
		closet.Routine.LaundryDay = ""
	}
	if len(plan.Days) != len(req.Days) {
		t.Fatalf("%d days were planned of %d", len(plan.Days), len(req.Days))
	}
	for i := range plan.Days {
		day, ids := &plan.Days[i], plan.Days[i].Outfit.GarmentIDs()
		if day.WashFirst {
			closet.WashAll(day.Date.AddDays(-1))
		}
		for _, item := range day.Outfit.Items {
			if closet.WearsLeft(&item.Garment, day.Date) == 0 {
				t.Errorf("%s: %s is dirty", day.Date, item.Garment.Name)
			}
		}
		brief := req.brief(&closet, &req.Days[i])
		brief.Pinned = slices.DeleteFunc(slices.Clone(req.With), func(id string) bool { return !slices.Contains(ids, id) })
		proposal := wardrobe.Proposal{GarmentIDs: ids, Rationale: day.Outfit.Rationale}
		result := guards.NewChecker(&brief).Check(proposal, guards.Round{Source: wardrobe.SourceRules})
		if result.Drop != nil {
			t.Errorf("%s: %s", day.Date, result.Drop.Message)
		}
		if slices.ContainsFunc(result.Warnings, func(f wardrobe.Finding) bool { return f.Code == "guard.untrue_of_outfit" }) {
			t.Errorf("%s: the rationale is not grounded", day.Date)
		}
		closet.Wear(day.Date, ids)
	}
}

func daysWith(plan wardrobe.Plan, id string) (days []int) {
	for i := range plan.Days {
		if slices.Contains(plan.Days[i].Outfit.GarmentIDs(), id) {
			days = append(days, i)
		}
	}
	return days
}
