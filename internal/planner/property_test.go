package planner

import (
	"math/rand/v2"
	"slices"
	"testing"

	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
	"wardrobe/stylist"
)

// anyRequest has a random part of the sample closet, some of it worn, with random rules and days.
func anyRequest(random *rand.Rand) Request {
	share := 0.15 + 0.7*random.Float64()
	closet := situationOf(slices.DeleteFunc(seed.Garments(), func(wardrobe.Garment) bool { return random.Float64() > share }))
	anyID := func() string { return closet.Garments[random.IntN(len(closet.Garments))].ID }
	for back := range random.IntN(6) {
		closet.Wear(monday.AddDays(-1-back), []string{anyID(), anyID(), anyID()})
	}
	for _, rule := range []wardrobe.Rule{
		{Kind: wardrobe.Never, Subjects: []string{"sleeveless"}}, {Kind: wardrobe.Never, Subjects: []string{"jeans", "blazer"}},
		{Kind: wardrobe.Always, Subjects: []string{"cardigan"}}, {Kind: wardrobe.Allow, Subjects: []string{"dress", "trousers"}},
	} {
		if random.IntN(4) == 0 {
			closet.Rules = append(closet.Rules, rule)
		}
	}
	req := Request{Closet: closet}
	if random.IntN(4) == 0 {
		req.With = []string{anyID()}
	}
	season := -10 + 30*random.Float64()
	for i := range 1 + random.IntN(10) {
		low := season + 8*random.Float64()
		req.Days = append(req.Days, dayOf(i, low, low+7, 70*random.Float64(), wardrobe.Occasions()[random.IntN(7)]))
	}
	return req
}

func eachDayCanBeDressed(req *Request) bool {
	return !slices.ContainsFunc(req.Days, func(day Day) bool {
		day.Date = monday
		_, err := stylist.New(req.brief(req.Closet, &day))
		return err != nil
	})
}

// Whatever the closet, days that can each be dressed can be planned, and nothing
// is worn past its wash limit without a word.
func TestAnyClosetCanBePlanned(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for n := range 30 {
		req := anyRequest(random)
		if !eachDayCanBeDressed(&req) {
			continue
		}
		week, err := planWeek(t.Context(), req)
		if err != nil {
			t.Fatalf("case %d, week: %v", n, err)
		}
		trip, err := planTrip(t.Context(), req, 0)
		if err != nil {
			t.Fatalf("case %d, trip: %v", n, err)
		}
		for _, plan := range []wardrobe.Plan{week, trip} {
			if name := dirtyInSilence(req.Closet.Clone(), plan); name != "" {
				t.Errorf("case %d, %s: the %s is dirty", n, plan.Kind, name)
			}
		}
	}
}

func dirtyInSilence(closet wardrobe.Situation, plan wardrobe.Plan) string {
	for _, day := range plan.Days {
		if day.WashFirst {
			closet.WashAll(day.Date.AddDays(-1))
		}
		for _, item := range day.Outfit.Items {
			warned := slices.ContainsFunc(day.Outfit.Warnings, func(f wardrobe.Finding) bool {
				return f.Guard == "laundry" && slices.Contains(f.GarmentIDs, item.Garment.ID)
			})
			if closet.WearsLeft(&item.Garment, day.Date) == 0 && !warned {
				return item.Garment.Name
			}
		}
		closet.Wear(day.Date, day.Outfit.GarmentIDs())
	}
	return ""
}
