package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Much of a closet is stored as JSON, so a renamed field can lose it with no migration at all.
func TestAClosetOfEachFormatStillShows(t *testing.T) {
	dumps, _ := filepath.Glob("../store/testdata/format-*.sql")
	if len(dumps) == 0 {
		t.Fatal("there are no closets to open")
	}
	for _, name := range dumps {
		r, ctx := apptest.New(t), t.Context()
		dump, err := os.ReadFile(name)
		if err != nil || os.MkdirAll(closetPath(r, ""), 0o700) != nil {
			t.Fatal(err)
		}
		alterCloset(t, r, string(dump))
		want := func(want string, err error, got ...any) {
			t.Helper()
			if text := fmt.Sprintln(got...); err != nil || text != want+"\n" {
				t.Errorf("%s: got %s(%v), want %s", name, text, err, want)
			}
		}
		report, err := r.Closet.Report(ctx, "r1", true)
		if err != nil || len(report.Outfits) == 0 || len(report.Calls) == 0 || report.Forecast == nil {
			t.Fatalf("%s: %+v, %v", name, report, err)
		}
		first := report.Outfits[0]
		want("ok 2026-03-04 19 3 [g1 g4 g2 g3] model White tee An easy day. unknown_id true", err,
			report.Status, report.Date, report.Forecast.HighC, report.Constraints.WarmthMax, first.GarmentIDs(), first.Source,
			first.Items[0].Garment.Name, first.Rationale, report.Findings[0].Guard, report.Calls[0].Prompt != "")
		want(`true The shortlist has no garment "g999".`, nil, report.Findings[0].Code == "", report.Findings[0].Message)
		why, err := r.Closet.Why(ctx, "g6", "r1")
		want("too_warm", err, why.Reason)
		stats, err := r.Closet.Stats(ctx)
		want("42 3 2", err, stats.Runs, stats.Dropped, len(stats.Agents))
		insights, err := r.Closet.Insights(ctx, app.DefaultInsightDays)
		want("2 3", err, insights.KnownDays, len(insights.MostWorn))
		resumed, err := r.Closet.Resume(ctx, "r2", nil)
		want("ok", err, resumed.Status)

		s, err := store.Open(ctx, closetPath(r, ""), r.Now)
		if err != nil {
			t.Fatal(err)
		}
		plan, err := r.Closet.Plan(ctx, wardrobe.WeekPlan, "")
		want("2 2026-03-04 5", err, len(plan.Days), plan.Summary().First, len(plan.Garments))
		routine, _, err := s.Habits(ctx)
		want("sunday", err, routine.LaundryDay)
		s.Close()
	}
}
