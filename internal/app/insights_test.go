package app_test

import (
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
)

func TestGapsAreCountedByDay(t *testing.T) {
	r := apptest.New(t)
	r.Add("White T-shirt", "Blue jeans")
	wet := &wardrobe.Forecast{LowC: 12, HighC: 17, RainPct: new(90.0), Source: "typed"}
	for _, when := range []app.When{
		{Date: "2026-03-05", Forecast: wet}, {Date: "2026-03-05", Forecast: wet}, {Date: "2026-02-04", Forecast: wet},
		{Date: "2026-03-01", Forecast: &wardrobe.Forecast{LowC: 12, HighC: 17, Source: "typed"}},
		// Too long ago, yet to come, and made up.
		{Date: "2026-02-03", Forecast: wet}, {Date: "2026-03-06", Forecast: wet}, {Date: "2026-03-02", Scenario: "rainy-errands"},
	} {
		if _, err := r.Closet.Recommend(t.Context(), app.Request{Count: 1, When: when}); err != nil {
			t.Fatal(err)
		}
	}
	const want = "On 2 of the last 30 days you needed a waterproof layer, and you own none."
	got, err := r.Closet.Insights(t.Context(), 30)
	if err != nil || len(got.Gaps) != 1 || got.Gaps[0].Message != want || got.KnownDays != 3 {
		t.Fatalf("%v: %+v on %d known days", err, got.Gaps, got.KnownDays)
	}
	r.Add("Yellow rain jacket")
	if got, err = r.Closet.Insights(t.Context(), 30); err != nil || len(got.Gaps) > 0 {
		t.Errorf("with a rain jacket: %+v, %v", got.Gaps, err)
	}
}
