package planner

import (
	"strings"
	"testing"
)

func TestALaterWashDoesNotCleanPlannedDays(t *testing.T) {
	closet := closetOf(t, "red t-shirt", "blue t-shirt", "jeans", "chinos", "sneakers")
	closet.WashAll(monday.AddDays(90))
	plan := mustWeek(t, Request{Closet: closet, Days: daysOf(4, 20, 24, "casual")})
	if out := plan.LaundryRunsOut; out == nil || *out != monday.AddDays(2) || !plan.Days[2].WashFirst {
		t.Errorf("two T-shirts should last two days: %v", plan.Advice)
	}
}

func TestPackLeavesWhatWasWornOnTheDayOfLeaving(t *testing.T) {
	for _, worn := range []string{"g1", "g2"} {
		closet := closetOf(t, "red t-shirt", "blue t-shirt", "jeans", "sneakers")
		closet.Wear(monday, []string{worn})
		plan, err := planTrip(t.Context(), Request{Closet: closet, Days: daysOf(1, 20, 24, "casual")}, 0)
		if err != nil || len(daysWith(plan, worn)) > 0 {
			t.Errorf("%s was worn, and is packed for days %v (%v)", worn, daysWith(plan, worn), err)
		}
	}
}

func TestAWeekSaysWhenSomethingBetterIsInTheWash(t *testing.T) {
	closet := closetOf(t, "blue dress shirt", "white oxford shirt", "gray suit trousers", "black oxford shoes")
	plan := mustWeek(t, Request{Closet: closet, Days: daysOf(2, 20, 24, "formal")})
	if advice := plan.Advice[0]; strings.Contains(advice, "last through") || !strings.Contains(advice, "Tuesday") {
		t.Errorf("the only dress shirt is in the wash on Tuesday, but: %s", advice)
	}
}

func TestPackTakesShortsForTheHeat(t *testing.T) {
	closet := closetOf(t, "black t-shirt", "white t-shirt", "navy polo", "white linen shirt", "blue jeans", "olive shorts", "white sneakers")
	plan, err := planTrip(t.Context(), Request{Closet: closet, Days: daysOf(4, 24, 33, "sightseeing")}, 0)
	if err != nil || len(daysWith(plan, idOf(t, closet, "olive shorts"))) < 3 {
		t.Errorf("at 33 °C the shorts are worn on days %v (%v)", daysWith(plan, "g6"), err)
	}
}
