package planner

import (
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
)

func mustWeek(t testing.TB, req Request) wardrobe.Plan {
	t.Helper()
	plan, err := planWeek(t.Context(), req)
	if err != nil {
		t.Fatal(err)
	}
	live(t, req, plan)
	return plan
}

func TestWeekRepeatsNothingAndSuitsEachDay(t *testing.T) {
	for _, low := range []float64{-6, 4, 12, 20} {
		req := Request{Closet: sample(), Days: daysOf(14, low, low+7, "work", "work", "work", "work", "dinner", "casual", "errands")}
		req.Days[2] = dayOf(2, low, low+4, 90, "work")
		plan := mustWeek(t, req)
		for i, day := range plan.Days {
			for _, earlier := range plan.Days[:i] {
				if wardrobe.SameGarments(day.Outfit.GarmentIDs(), earlier.Outfit.GarmentIDs()) {
					t.Errorf("from %v °C: %s repeats %s", low, day.Date, earlier.Date)
				}
			}
			for _, warning := range day.Outfit.Warnings {
				t.Errorf("from %v °C, %s: %s", low, day.Date, warning.Message)
			}
		}
		if len(req.Closet.History) > 0 {
			t.Error("planning changed the wear log")
		}
	}
}

func TestWeekSavesTheOnlyShirtForWork(t *testing.T) {
	closet := closetOf(t, "Blue shirt", "Gray T-shirt", "Black T-shirt", "Beige chinos", "Blue jeans", "Brown loafers")
	plan := mustWeek(t, Request{Closet: closet, Days: daysOf(3, 18, 22, "brunch", "brunch", "work")})
	if days := daysWith(plan, "g1"); !slices.Equal(days, []int{2}) || plan.LaundryRunsOut != nil {
		t.Errorf("the shirt is worn on days %v, and the advice is %q", days, plan.Advice)
	}
}

func TestWeekSaysWhenLaundryRunsOut(t *testing.T) {
	closet := closetOf(t, "White T-shirt", "Gray T-shirt", "Black T-shirt", "Beige chinos", "Blue jeans", "White sneakers")
	req := Request{Closet: closet, Days: daysOf(5, 18, 24, "casual")}
	plan := mustWeek(t, req)
	if out := plan.LaundryRunsOut; out == nil || *out != monday.AddDays(3) || !plan.Days[3].WashFirst || !strings.Contains(plan.Advice[0], "Thursday") {
		t.Errorf("three T-shirts should last until Thursday: %q", plan.Advice)
	}
	closet.Routine.LaundryDay = "thursday"
	if plan := mustWeek(t, req); plan.LaundryRunsOut != nil {
		t.Errorf("the usual laundry day is enough: %q", plan.Advice)
	}
}

func TestWeekStillAnswersWithOneOutfitInTheWash(t *testing.T) {
	closet := closetOf(t, "White T-shirt", "Blue jeans")
	closet.Wear(monday.AddDays(-1), []string{"g1", "g2"})
	plan, err := planWeek(t.Context(), Request{Closet: closet, Days: daysOf(3, 18, 24, "casual")})
	if err != nil || len(plan.Days) != 3 || plan.LaundryRunsOut == nil || *plan.LaundryRunsOut != monday {
		t.Fatalf("%v: %q", err, plan.Advice)
	}
}

func TestWeekKeepsPromises(t *testing.T) {
	closet := closetOf(t, "White T-shirt", "Gray T-shirt", "Black T-shirt", "Blue jeans", "White sneakers")
	for _, top := range []string{"g1", "g2", "g3"} {
		req := Request{Closet: closet, Days: daysOf(3, 18, 24, "casual")}
		req.Days[2].Fixed = []string{top, "g4", "g5"}
		if days := daysWith(mustWeek(t, req), top); !slices.Equal(days, []int{2}) {
			t.Errorf("%s is kept for the last day, and worn on days %v", top, days)
		}
	}
	req := Request{Closet: closet, Days: daysOf(1, 18, 24, "casual")}
	req.Days[0].Fixed = []string{"g99", "g4"}
	if advice := mustWeek(t, req).Days[0].Advice; !strings.Contains(strings.Join(advice, ""), "can no longer be worn") {
		t.Errorf("an outfit with a garment that is gone was replaced with the advice %q", advice)
	}
}

func TestPinsRulesAndExclusionsHold(t *testing.T) {
	closet := sample()
	closet.Rules = []wardrobe.Rule{{ID: "u1", Kind: wardrobe.Never, Subjects: []string{"dress"}}}
	heels, polo, jeans := idOf(t, closet, "Black heels"), idOf(t, closet, "Green polo shirt"), idOf(t, closet, "Blue jeans")
	req := Request{Closet: closet, Days: daysOf(4, 16, 22, "casual", "dinner"), With: []string{heels, polo}, Without: []string{jeans}}
	for _, plan := range []wardrobe.Plan{mustWeek(t, req), mustPack(t, req, 0)} {
		if days := daysWith(plan, heels); !slices.Equal(days, []int{1, 3}) {
			t.Errorf("%s: the heels are worn on days %v, want the dinners", plan.Kind, days)
		}
		if len(daysWith(plan, polo)) == 0 || len(daysWith(plan, jeans)) > 0 {
			t.Errorf("%s: the polo is worn on %v and the jeans on %v", plan.Kind, daysWith(plan, polo), daysWith(plan, jeans))
		}
	}
}

func TestWeekShowsWhatWasWornAndCountsItOnce(t *testing.T) {
	for name, c := range map[string]struct {
		washedAfter bool
		runsOut     wardrobe.Date
	}{"worn": {false, monday.AddDays(3)}, "worn and washed": {true, monday.AddDays(4)}} {
		for _, top := range []string{"g1", "g2", "g3"} {
			closet := closetOf(t, "White T-shirt", "Gray T-shirt", "Black T-shirt", "Beige chinos", "Blue jeans", "White sneakers")
			worn := []string{top, "g5"}
			if closet.Wear(monday, worn); c.washedAfter {
				closet.WashAll(monday)
			}
			req := Request{Closet: closet, Days: daysOf(5, 18, 24, "casual")}
			plan, err := planWeek(t.Context(), req)
			if err != nil {
				t.Fatal(err)
			}
			if got := plan.Days[0].Outfit.GarmentIDs(); !slices.Equal(got, worn) || req.Days[0].Fixed != nil {
				t.Errorf("%s: Monday has %v, want %v, and the request has %v", name, got, worn, req.Days[0].Fixed)
			}
			if out := plan.LaundryRunsOut; out == nil || *out != c.runsOut {
				t.Errorf("%s: with %s, clean clothes should run out on %s: %q", name, top, c.runsOut, plan.Advice)
			}
		}
	}
}

func TestWeekTakesTheLogAsItIs(t *testing.T) {
	closet := sample()
	ids := func(names ...string) (ids []string) {
		for _, name := range names {
			ids = append(ids, idOf(t, closet, name))
		}
		return ids
	}
	// The guards would drop shorts and no coat in this weather.
	daring, odd := ids("Green polo shirt", "Khaki shorts", "Tan sandals"), ids("Brown hiking boots", "Black heels")
	closet.Wear(monday, ids("Breton top", "Blue jeans"))
	closet.Wear(monday, daring)
	closet.Wear(monday, ids("Straw hat"))
	closet.Wear(monday.AddDays(1), odd[:1])
	closet.Wear(monday.AddDays(1), odd[1:])
	plan, err := planWeek(t.Context(), Request{Closet: closet, Days: daysOf(3, 1, 6, "casual")})
	if err != nil {
		t.Fatal(err)
	}
	if got := plan.Days[0].Outfit; !slices.Equal(got.GarmentIDs(), daring) || len(got.Warnings) > 0 {
		t.Errorf("Monday should have its last whole outfit, not %v with %v", got.GarmentIDs(), got.Warnings)
	}
	if got := plan.Days[1].Outfit.GarmentIDs(); len(got) < 4 || !slices.Contains(got, odd[0]) || slices.Contains(got, odd[1]) {
		t.Errorf("Tuesday should be built around the boots, not %v", got)
	}
}

func TestWeekLeavesOutEvenWhatIsLogged(t *testing.T) {
	closet := closetOf(t, "White T-shirt", "Gray T-shirt", "Beige chinos", "Blue jeans", "White sneakers")
	closet.Wear(monday, []string{"g1", "g4", "g5"})
	plan, err := planWeek(t.Context(), Request{Closet: closet, Days: daysOf(1, 18, 24, "casual"), Without: []string{"g1"}})
	if err != nil {
		t.Fatal(err)
	}
	if got := plan.Days[0].Outfit.GarmentIDs(); !slices.Equal(got, []string{"g2", "g4", "g5"}) {
		t.Errorf("got %v, want the other T-shirt with the rest of what was worn", got)
	}
}

func TestWeekDoesNotLeaveOffTheOnlyCoatToBeDifferent(t *testing.T) {
	closet := closetOf(t, "Navy peacoat", "White T-shirt", "Black T-shirt", "Navy sweater", "Blue oxford shirt", "Blue jeans", "Beige chinos", "Black boots")
	if days := daysWith(mustWeek(t, Request{Closet: closet, Days: daysOf(14, 5, 10, "casual")}), "g1"); len(days) != 14 {
		t.Errorf("at 5 to 10 °C the coat is worn only on days %v", days)
	}
}

func TestWeekRepeatsAnOutfitRatherThanWearOneThatDrawsAWarning(t *testing.T) {
	closet := closetOf(t, "Navy peacoat", "Red blazer", "Navy sweater", "Blue oxford shirt", "Blue jeans", "Black boots")
	for _, day := range mustWeek(t, Request{Closet: closet, Days: daysOf(10, 5, 10, "casual")}).Days {
		for _, warning := range day.Outfit.Warnings {
			t.Errorf("%s: %s", day.Date, warning.Message)
		}
	}
}
