package app_test

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
)

// diary is a rig with a small closet, on Thursday, March 5, 2026.
type diary struct {
	*apptest.Rig
	t *testing.T
}

func newDiary(t *testing.T) diary {
	d := diary{apptest.New(t), t}
	d.Add("red t-shirt", "blue t-shirt", "chinos", "sneakers", "parka", "green t-shirt")
	return d
}

func (d diary) ok(_ any, err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d diary) wear(date wardrobe.Date, ids ...string) {
	d.t.Helper()
	worn, _, err := d.Closet.Wear(d.t.Context(), app.OutfitChoice{GarmentIDs: ids}, date)
	d.ok(worn, err)
}

func (d diary) recommend(date wardrobe.Date) wardrobe.Report {
	d.t.Helper()
	report, err := d.Closet.Recommend(d.t.Context(), app.Request{Count: 3, When: app.When{Date: date, Forecast: &wardrobe.Forecast{LowC: 20, HighC: 24}}})
	d.ok(report, err)
	return report
}

func (d diary) why(id, run string) app.Explanation {
	d.t.Helper()
	why, err := d.Closet.Why(d.t.Context(), id, run)
	d.ok(why, err)
	return why
}

func TestWearsAndWashesInAnyOrder(t *testing.T) {
	for _, c := range []struct {
		steps  string
		on     wardrobe.Date
		inWash bool
	}{
		{"wear 03-04", "2026-03-05", true},
		{"wear 03-05", "2026-03-05", true},
		{"wear 03-05", "2026-03-04", false},
		{"wear 03-05, all 03-05", "2026-03-05", false},
		{"wear 03-01, all 03-05", "2026-03-02", false},
		{"all 03-05, wear 03-01", "2026-03-02", true},
		{"wash 03-05, wear 03-01", "2026-03-02", true},
		{"wear 03-05", "2026-03-06", true},
		{"wear 03-05, all 03-05", "2026-03-06", false},
		{"all 03-05, wear 03-05", "2026-03-06", true},
		{"all 03-04, wear 03-02", "2026-03-05", false},
		{"wash 03-04, wear 03-02", "2026-03-05", false},
		{"wear 03-04, all 03-02", "2026-03-05", true},
		{"wear 03-03, wash 03-04, all 03-01, wash 03-02", "2026-03-05", false},
		{"wear 03-04, undo", "2026-03-05", false},
		{"wear 03-04, all 03-04, undo, wear 03-04", "2026-03-05", true},
		{"quantity 2, wear 03-04, wear 03-04", "2026-03-05", false},
		{"quantity 2, wear 03-03, wear 03-04", "2026-03-05", true},
		{"wash_after 0, wear 03-03, wear 03-04", "2026-03-05", false},
		{"laundry fri, wear 03-04", "2026-03-05", true},
		{"laundry fri, wear 03-04", "2026-03-06", false},
		{"laundry wed, wear 03-04", "2026-03-05", true},
	} {
		d, ctx := newDiary(t), t.Context()
		for step := range strings.SplitSeq(c.steps, ", ") {
			switch verb, value, _ := strings.Cut(step, " "); verb {
			case "wear":
				d.wear(wardrobe.Date("2026-"+value), "g1")
			case "wash":
				d.ok(d.Closet.Wash(ctx, []string{"g1"}, wardrobe.Date("2026-"+value)))
			case "all":
				d.ok(d.Closet.WashAll(ctx, wardrobe.Date("2026-"+value)))
			case "undo":
				d.ok(d.Closet.UndoWear(ctx, ""))
			case "laundry":
				d.ok(d.Closet.ChangeRoutine(ctx, app.RoutineChange{LaundryDay: &value}))
			default:
				d.ok(d.Closet.Edit(ctx, []string{"g1"}, wardrobe.Edits{wardrobe.Field(verb): value}))
			}
		}
		if why := d.why("g1", d.recommend(c.on).ID); (why.Reason == "in_wash") != c.inWash {
			t.Errorf("%s, then on %s: %s", c.steps, c.on, why.Message)
		}
	}
}

func TestTapsAtOnceAreOneWear(t *testing.T) {
	d := newDiary(t)
	run := d.recommend("")
	var taps sync.WaitGroup
	for range 4 {
		taps.Go(func() {
			if _, _, err := d.Closet.Wear(t.Context(), app.OutfitChoice{Run: run.ID}, ""); err != nil {
				t.Error(err)
			}
		})
	}
	taps.Wait()
	d.wear("", "g3", "g5")
	d.ok(d.Closet.Retire(t.Context(), []string{"g3"}))
	wears, _ := d.Closet.Wears(t.Context(), "", "")
	uses, _ := d.Closet.Uses(t.Context())
	if len(wears) != 2 || uses["g3"].Wears != 1 || *uses["g3"].LastWorn != "2026-03-05" {
		t.Errorf("got %v and %v", wears, uses)
	}
}

func TestAWearFallsOnTheDayAtHome(t *testing.T) {
	d := newDiary(t)
	d.ok(d.App.SaveSetting(t.Context(), "home", "53.8,-1.55"))
	d.App.Settings().Home.Zone = "Pacific/Auckland"
	d.SetNow(time.Date(2026, 3, 5, 20, 0, 0, 0, time.UTC))
	d.wear("", "g1")
	calendar, err := d.Closet.WearCalendar(t.Context(), "")
	if err != nil || len(calendar.Days) != 31 || len(calendar.Days[5].Wears) != 1 {
		t.Errorf("not on March 6: %v, %v", calendar, err)
	}
}

func TestWhyAnswersFromTheRunsOwnRecord(t *testing.T) {
	d := newDiary(t)
	d.wear("yesterday", "g1")
	d.ok(d.Closet.AddRule(t.Context(), wardrobe.Rule{Kind: wardrobe.Never, Subjects: []string{"green"}}))
	run := d.recommend("")
	d.ok(d.Closet.WashAll(t.Context(), ""))
	d.ok(d.Closet.RemoveRule(t.Context(), "s1"))
	d.Add("pink t-shirt")
	d.Restart()
	for id, want := range map[string]string{"g1": "in_wash", "g2": "suggested", "g5": "too_warm", "g6": "rule", "g7": "not_in_run"} {
		if why := d.why(id, run.ID); why.Reason != want {
			t.Errorf("%s: got %s, want %s", id, why.Message, want)
		}
	}
	d.recommend("")
	if why := d.why("g1", ""); why.Reason != "outscored" || len(why.Instead) != 3 || !strings.Contains(why.Message, "worn it more recently") {
		t.Errorf("got %+v", why)
	}
}

func TestTasteIsLearnedUndoneAndReset(t *testing.T) {
	d, ctx := newDiary(t), t.Context()
	for day := range 4 {
		date := wardrobe.Date("2026-03-01").AddDays(day)
		d.wear(date, "g2", "g3", "g4")
		d.ok(d.Closet.GiveOpinion(ctx, wardrobe.TurnedDown, app.OutfitChoice{GarmentIDs: []string{"g1", "g3", "g4"}}, date))
	}
	d.ok(d.Closet.WashAll(ctx, ""))
	for _, verdict := range []wardrobe.Verdict{wardrobe.FeltWarm, wardrobe.FeltCold, wardrobe.FeltCold} {
		d.ok(d.Closet.GiveOpinion(ctx, verdict, app.OutfitChoice{}, ""))
	}
	taste, _ := d.Closet.Taste(ctx)
	if len(taste.Dislikes) == 0 || taste.Dislikes[0].Name != "red" || taste.ColderByC != 1.5 {
		t.Errorf("got %+v", taste)
	}
	if first := d.recommend("").Outfits[0]; slices.Contains(first.GarmentIDs(), "g1") {
		t.Error("red came first")
	}
	d.ok(d.Closet.SaveOutfit(ctx, app.OutfitChoice{Outfit: 1}, app.OutfitLabels{}))
	d.ok(nil, d.Closet.ResetTaste(ctx))
	worn, _, err := d.Closet.Wear(ctx, app.OutfitChoice{Outfit: 3}, "")
	d.ok(worn, err)
	d.ok(d.Closet.UndoWear(ctx, worn.ID))
	taste, _ = d.Closet.Taste(ctx)
	favorites, _ := d.Closet.Favorites(ctx)
	if len(taste.Likes)+len(taste.Dislikes)+taste.Wears+taste.Opinions > 0 || taste.ColderByC != 0 || len(favorites) != 1 {
		t.Errorf("after a reset: %+v and %d favorites", taste, len(favorites))
	}
}

func TestTheWeekdayGivesTheOccasion(t *testing.T) {
	d := newDiary(t)
	d.ok(d.Closet.ChangeRoutine(t.Context(), app.RoutineChange{Occasions: map[string]string{"weekdays": "work", "Fri": "errands"}, WorkFormality: new(2)}))
	for date, want := range map[wardrobe.Date]string{"": "work", "2026-03-06": "errands", "2026-03-07": "casual"} {
		report := d.recommend(date)
		stored, _ := d.Closet.Report(t.Context(), report.ID, false)
		if report.Occasion != want || stored.Occasion != want || len(report.Findings) > 0 {
			t.Errorf("%s: %s, stored as %s, with %v", date, report.Occasion, stored.Occasion, report.Findings)
		}
	}
}
