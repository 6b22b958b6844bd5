package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	ics "github.com/arran4/golang-ical"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather/weathertest"
)

// planned takes the result of a use case that must succeed.
func planned(t testing.TB) func(wardrobe.Plan, error) wardrobe.Plan {
	return func(plan wardrobe.Plan, err error) wardrobe.Plan {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return plan
	}
}

func mildDays(n int) app.PlanRequest {
	return app.PlanRequest{Days: n, When: app.When{Forecast: &wardrobe.Forecast{LowC: 13, HighC: 19, Source: "typed"}}}
}

func TestAWeekdayMeansTheComingOne(t *testing.T) {
	r := apptest.New(t) // on a Thursday
	r.Seed()
	for day, want := range map[wardrobe.Date]wardrobe.Date{"Thursday": "2026-03-05", "fri": "2026-03-06", "wednesday": "2026-03-11"} {
		when := app.When{Place: "Leeds", Date: day}
		plan := planned(t)(r.Closet.PlanWeek(t.Context(), app.PlanRequest{Days: 1, When: when}))
		if report := recommend(t, r, app.Request{Count: 1, When: when}); report.Date != want || plan.Days[0].Date != want {
			t.Errorf("%s is %s, and in a plan %s; want %s", day, report.Date, plan.Days[0].Date, want)
		}
	}
}

func TestAPlanCostsOneForecastRequest(t *testing.T) {
	r := apptest.New(t)
	r.Seed()
	req := app.PlanRequest{Days: 20, When: app.When{Place: "Leeds"}}
	r.Weather.Set("2026-03-07", weathertest.Weather{LowC: 2, HighC: 6, RainPct: 90})
	_, err := r.Closet.Pack(t.Context(), req)
	if wardrobe.KindOf(err) != wardrobe.Unavailable || !strings.Contains(err.Error(), "2026-03-21") || !strings.Contains(err.Error(), "--low") {
		t.Fatalf("past the forecast's reach: %v", err)
	}
	req.Expected = &wardrobe.Forecast{LowC: 9, HighC: 15, Source: "typed"}
	days := planned(t)(r.Closet.PlanWeek(t.Context(), req)).Days
	if !days[2].Constraints.Waterproof || days[1].Constraints.Waterproof || days[15].Forecast.Source != "open-meteo" || days[16].Forecast.LowC != 9 {
		t.Errorf("the days do not each have their own weather: %+v", days[16].Forecast)
	}
	if n := r.Weather.ForecastRequests(); n != 1 {
		t.Errorf("%d forecast requests, want 1", n)
	}

	r.Weather.SetOff(true)
	r.SetNow(r.Now().AddDate(0, 0, 1))
	days = planned(t)(r.Closet.PlanWeek(t.Context(), req)).Days
	if n := r.Weather.ForecastRequests(); n != 2 || !strings.Contains(strings.Join(days[5].Forecast.Notes, ""), "saved forecast") {
		t.Errorf("offline: %d requests in all, and the notes %q", n, days[5].Forecast.Notes)
	}
}

func TestKeepAndRedo(t *testing.T) {
	r, must := apptest.New(t), planned(t)
	r.Seed()
	first := must(r.Closet.PlanWeek(t.Context(), mildDays(5)))
	seen := [][]string{first.Days[1].Outfit.GarmentIDs()}
	for range 3 {
		plan := must(r.Closet.RedoDays(t.Context(), "", []string{"fri"}, ""))
		for i, day := range plan.Days {
			if same := slices.Equal(day.Outfit.GarmentIDs(), first.Days[i].Outfit.GarmentIDs()); same == (i == 1) {
				t.Errorf("after Friday was redone, day %d being the same is %v", i+1, same)
			}
		}
		ids := plan.Days[1].Outfit.GarmentIDs()
		if slices.ContainsFunc(seen, func(old []string) bool { return slices.Equal(old, ids) }) {
			t.Errorf("%v was already turned down", ids)
		}
		seen = append(seen, ids)
	}
	must(r.Closet.KeepDays(t.Context(), "", []string{"2026-03-06"}, true))
	r.Restart()
	again := must(r.Closet.PlanWeek(t.Context(), mildDays(7)))
	if day := again.Days[1]; again.ID != "p2" || !day.Kept || !slices.Equal(day.Outfit.GarmentIDs(), seen[3]) {
		t.Errorf("%s lost the kept day: %v", again.ID, day.Outfit.GarmentIDs())
	}
}

func TestAPlanFollowsTheWearLogUntilThatDayIsRedone(t *testing.T) {
	r, must := apptest.New(t), planned(t)
	r.Seed()
	must(r.Closet.PlanWeek(t.Context(), mildDays(3)))
	must(r.Closet.KeepDays(t.Context(), "", []string{"today"}, true))
	worn := []string{"g11", "g23", "g55"}
	if _, _, err := r.Closet.Wear(t.Context(), app.OutfitChoice{GarmentIDs: worn}, ""); err != nil {
		t.Fatal(err)
	}
	today := func(plan wardrobe.Plan, err error) []string { return must(plan, err).Days[0].Outfit.GarmentIDs() }
	if got := today(r.Closet.PlanWeek(t.Context(), mildDays(3))); !slices.Equal(got, worn) {
		t.Errorf("today has %v, though %v was worn", got, worn)
	}
	change := today(r.Closet.RedoDays(t.Context(), "", []string{"today"}, ""))
	if slices.Equal(change, worn) {
		t.Error("today was redone, and is the same")
	}
	if got := today(r.Closet.RedoDays(t.Context(), "", []string{"tomorrow"}, "")); !slices.Equal(got, change) {
		t.Errorf("redoing tomorrow changed today from %v to %v", change, got)
	}
}

func TestCalendarKeepsTextAsText(t *testing.T) {
	r := apptest.New(t)
	const name = `Shirt; é, \n END:VEVENT`
	r.Add(name, "Blue jeans")
	plan := planned(t)(r.Closet.PlanWeek(t.Context(), mildDays(2)))
	text, err := r.Closet.Events(t.Context(), plan.Days)
	if err != nil {
		t.Fatal(err)
	}
	calendar, err := ics.ParseCalendar(strings.NewReader(text))
	if err != nil || len(calendar.Events()) != 2 {
		t.Fatalf("%v:\n%s", err, text)
	}
	event := calendar.Events()[1]
	summary, start := event.GetProperty(ics.ComponentPropertySummary).Value, event.GetProperty(ics.ComponentPropertyDtStart).Value
	if summary != name+", Blue jeans" || start != "20260306" {
		t.Errorf("the second event is %q on %s", summary, start)
	}
}

// BenchmarkPlans times the use cases from reading the closet to
// storing the plan, on days of mixed weather and occasions.
func BenchmarkPlans(b *testing.B) {
	for _, size := range []int{150, 1500} {
		b.Run(fmt.Sprint(size), func(b *testing.B) { timePlans(b, size) })
	}
}

func timePlans(b *testing.B, size int) {
	r := apptest.New(b)
	r.Fill(size)
	for i := range 14 {
		low := float64(4 + i*5%11)
		r.Weather.Set(r.App.Today().AddDays(i), weathertest.Weather{LowC: low, HighC: low + 7, RainPct: float64(i * 37 % 100), WindKPH: 12})
	}
	req := app.PlanRequest{When: app.When{Place: "Leeds"}, Days: 7, Occasions: []string{"casual", "work", "work", "dinner", "outdoors"}}
	planned(b)(r.Closet.PlanWeek(b.Context(), req))
	b.Run("week", func(b *testing.B) {
		for b.Loop() {
			planned(b)(r.Closet.PlanWeek(b.Context(), req))
		}
	})
	b.Run("show-week", func(b *testing.B) {
		for b.Loop() {
			planned(b)(r.Closet.Plan(b.Context(), wardrobe.WeekPlan, ""))
		}
	})
	b.Run("calendar-week", func(b *testing.B) {
		for b.Loop() {
			sure(r.Closet.Days(b.Context(), "", 7))(b)
		}
	})
	b.Run("pack-14", func(b *testing.B) {
		for req.Days = 14; b.Loop(); {
			planned(b)(r.Closet.Pack(b.Context(), req))
		}
	})
}
