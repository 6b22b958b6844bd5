package app_test

import (
	"path/filepath"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

func TestCostPerWear(t *testing.T) {
	r := apptest.New(t)
	for _, edits := range []wardrobe.Edits{
		{wardrobe.FieldName: "White T-shirt", wardrobe.FieldPrice: "10", wardrobe.FieldQuantity: "3"},
		{wardrobe.FieldName: "Blue jeans"},
		{wardrobe.FieldName: "White sneakers", wardrobe.FieldPrice: "0"},
		{wardrobe.FieldName: "Blazer", wardrobe.FieldPrice: "200"},
	} {
		if _, err := r.Closet.Add(t.Context(), edits); err != nil {
			t.Fatal(err)
		}
	}
	s, err := store.Open(t.Context(), filepath.Join(r.Env["WARDROBE_DATA"], "closets", "default"), r.Now)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for _, date := range []wardrobe.Date{"2026-03-01", "2026-03-02", "2026-03-02"} {
		if _, err := s.AddWear(t.Context(), date, []string{"g1", "g2", "g3"}); err != nil {
			t.Fatal(err)
		}
	}
	got, err := r.Closet.Insights(t.Context(), 30)
	if err != nil || len(got.CostPerWear) != 3 || len(got.NeverWorn) != 1 {
		t.Fatalf("%v: %+v", err, got)
	}
	if shirts, gift, unpriced := got.CostPerWear[0], got.CostPerWear[1], got.CostPerWear[2]; *shirts.CostPerWear != 15 ||
		*gift.CostPerWear != 0 || unpriced.CostPerWear != nil || got.NeverWorn[0].CostPerWear != nil {
		t.Errorf("%+v", got.CostPerWear)
	}
	if *got.Value != 230 || got.Unpriced != 1 || got.Colors[0] != (wardrobe.ColorUse{Color: "white", Garments: 2, Wears: 4}) {
		t.Errorf("worth %v with %d unpriced, in %+v", *got.Value, got.Unpriced, got.Colors)
	}
}

func TestGapsComeFromDaysLivedAndNotFromLooking(t *testing.T) {
	r := apptest.New(t)
	r.Add("White T-shirt", "Blue jeans")
	wet := &wardrobe.Forecast{LowC: 12, HighC: 17, RainPct: new(90.0), Source: "typed"}
	ask := func(date wardrobe.Date, occasion string) app.OutfitChoice {
		report, err := r.Closet.Recommend(t.Context(), app.Request{Count: 1, Occasion: occasion, When: app.When{Date: date, Forecast: wet}})
		if err != nil {
			t.Fatal(err)
		}
		return app.OutfitChoice{Run: report.ID, Outfit: 1}
	}
	ask("2026-03-05", "formal")
	if got, err := r.Closet.Insights(t.Context(), 30); err != nil || len(got.Gaps) > 0 || got.KnownDays != 0 {
		t.Fatalf("after only looking: %+v on %d known days, %v", got.Gaps, got.KnownDays, err)
	}
	for _, date := range []wardrobe.Date{"2026-02-03", "2026-02-04", "2026-03-05"} {
		if _, _, err := r.Closet.Wear(t.Context(), ask(date, "casual"), ""); err != nil {
			t.Fatal(err)
		}
	}
	const want = "On 2 of the last 30 days you needed a waterproof layer, and you own none."
	got, err := r.Closet.Insights(t.Context(), 30)
	if err != nil || len(got.Gaps) != 1 || got.Gaps[0].Message != want || got.KnownDays != 2 {
		t.Fatalf("%v: %+v on %d known days", err, got.Gaps, got.KnownDays)
	}
	r.Add("Yellow rain jacket")
	if got, err = r.Closet.Insights(t.Context(), 30); err != nil || len(got.Gaps) > 0 {
		t.Errorf("with a rain jacket: %+v, %v", got.Gaps, err)
	}
}

func TestTomorrowsOutfitIsNotWornYet(t *testing.T) {
	r := apptest.New(t)
	ids := r.Add("White T-shirt", "Blue jeans")
	if _, _, err := r.Closet.Wear(t.Context(), app.OutfitChoice{GarmentIDs: ids}, r.App.Today().AddDays(1)); err != nil {
		t.Fatal(err)
	}
	for _, want := range []int{0, 2} {
		if got, err := r.Closet.Insights(t.Context(), 30); err != nil || len(got.MostWorn) != want {
			t.Errorf("on %s, %d garments are worn, want %d: %v", r.App.Today(), len(got.MostWorn), want, err)
		}
		r.SetNow(r.Now().AddDate(0, 0, 1))
	}
}
