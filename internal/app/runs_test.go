package app_test

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words/wordstest"
	"wardrobe/weather/weathertest"
)

// showeryDay is ambiguous, and the model's answer turns the rain cover off.
func showeryDay(r *apptest.Rig) app.Request {
	r.Model.Script("weather_constraints", llmtest.JSON(map[string]any{
		"warmth_min": 3, "warmth_max": 3, "waterproof": false, "windproof": false, "reason": "A passing shower at most.",
	}))
	return day(14, 17, 50)
}

func stages(report wardrobe.Report) string {
	var all []string
	for _, s := range report.Stages {
		all = append(all, string(s.Status))
	}
	return strings.Join(all, " ")
}

func halted(ctx context.Context, t *testing.T, r *apptest.Rig, req app.Request) wardrobe.Report {
	t.Helper()
	report, err := r.Closet.Recommend(ctx, req)
	if _, ok := errors.AsType[*pipeline.HaltError](err); !ok || report.Status != wardrobe.RunHalted {
		t.Fatalf("status %q and error %v, want a halt", report.Status, err)
	}
	return report
}

func resume(t *testing.T, r *apptest.Rig, id string) wardrobe.Report {
	t.Helper()
	r.Restart()
	report, err := r.Closet.Resume(t.Context(), id, nil)
	if err != nil || report.ID != id || report.Status != wardrobe.RunOK {
		t.Fatalf("resuming %s gave %s, %q, %v", id, report.ID, report.Status, err)
	}
	return report
}

func TestResumeRepeatsOnlyTheCallThatFailed(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	req := showeryDay(r)
	req.Strict = true
	r.Model.Script("outfits", outfits(good1, ids(tee), good2), llmtest.Text("oops"), outfits(good3))
	first := halted(t.Context(), t, r, req)
	equal(t, "stages", stages(first), "ok ok ok halted pending")
	equal(t, "outfits so far", sources(first), []wardrobe.Source{model, model})

	report := resume(t, r, first.ID)
	equal(t, "calls", calls(report), ids("weather/ok/1", "stylist/ok/1", "stylist/invalid/1", "stylist/ok/1"))
	equal(t, "sources", sources(report), []wardrobe.Source{model, model, model})
	equal(t, "drops", findings(report, wardrobe.Drop), ids("incomplete/model/1"))
	equal(t, "calls after resuming a finished run", len(resume(t, r, first.ID).Calls), 4)
}

func TestAStrictRunCanBeFinishedByTheBuiltInStylist(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	req := mildDay()
	req.Strict = true
	r.Model.Script("outfits", outfits(good1, ids(tee)))
	first := halted(t.Context(), t, r, req)
	delete(r.Env, "WARDROBE_MODEL")
	report := resume(t, r, first.ID)
	equal(t, "sources", sources(report), []wardrobe.Source{model, rules, rules})
	equal(t, "requests", len(r.Model.Requests("outfits")), 2)
}

func TestAnInterruptedRunKeepsWhatItPaidFor(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	ctx, cancel := context.WithCancel(t.Context())
	r.Model.Script("outfits", llmtest.Func(func(*llmtest.Request) llmtest.Reply {
		cancel()
		return llmtest.Hang()
	}), outfits(good1, good2, good3))
	first := halted(ctx, t, r, showeryDay(r))
	equal(t, "calls", calls(resume(t, r, first.ID)), ids("weather/ok/1", "stylist/error/1", "stylist/ok/1"))
}

func TestARunThatIsStillGoingIsListedAsItStandsAndCannotBeResumed(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	r.Model.Script("outfits", outfits(good1, ids(tee)), llmtest.Func(func(*llmtest.Request) llmtest.Reply {
		if _, err := r.Closet.Resume(t.Context(), "r1", nil); wardrobe.KindOf(err) != wardrobe.Conflict {
			t.Errorf("resuming gave %v, want a conflict", err)
		}
		runs, _ := r.Closet.Runs(t.Context(), 1)
		equal(t, "outfits, drops and calls so far", []int{runs[0].Outfits, runs[0].Drops, runs[0].Calls}, []int{1, 1, 1})
		return outfits(good2, good3)
	}))
	equal(t, "calls", len(recommend(t, r, mildDay()).Calls), 2)
}

func TestAResumedRunDoesNotShowAGarmentRetiredSince(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	req := mildDay()
	req.Strict = true
	r.Model.Script("outfits", outfits(good1, ids(tee), good2), llmtest.Text("oops"), outfits(good3, ids(tee, jeans, boot)))
	first := halted(t.Context(), t, r, req)
	if _, err := r.Closet.Retire(t.Context(), ids(oxford)); err != nil {
		t.Fatal(err)
	}
	for _, o := range resume(t, r, first.ID).Outfits {
		if o.GarmentIDs()[0] == oxford {
			t.Errorf("the retired shirt is in %v", o.GarmentIDs())
		}
	}
}

func TestNoForecastHaltsUntilThereIsOne(t *testing.T) {
	r := smallCloset(t)
	if _, err := r.App.SaveSetting(t.Context(), "home", "Leeds"); err != nil {
		t.Fatal(err)
	}
	r.Weather.SetAll(weathertest.Weather{LowC: 9, HighC: 13})
	r.Weather.SetOff(true)
	first := halted(t.Context(), t, r, app.Request{Count: 1})
	equal(t, "stages", stages(first), "halted pending pending pending pending")
	r.Weather.SetOff(false)
	report := resume(t, r, first.ID)
	equal(t, "day", []any{report.Date, report.Forecast.LowC, report.Forecast.HighC}, []any{"2026-03-05", 9, 13})
}

func TestAStoredRunReadsAsItWasReportedButForNames(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	r.Model.Script("outfits", outfits(good1, ids(tee)))
	live := recommend(t, r, showeryDay(r))
	if _, err := r.Closet.Edit(t.Context(), good1, wardrobe.Edits{"warmth": "5"}); err != nil {
		t.Fatal(err)
	}
	stored, err := r.Closet.Report(t.Context(), live.ID, false)
	if err != nil {
		t.Fatal(err)
	}
	got, _ := json.Marshal(stored)
	want, _ := json.Marshal(live)
	equal(t, "report", string(got), string(want))

	if _, err := r.Closet.Edit(t.Context(), good1, wardrobe.Edits{"name": "renamed"}); err != nil {
		t.Fatal(err)
	}
	full, _ := r.Closet.Report(t.Context(), live.ID, true)
	equal(t, "name", full.Outfits[0].Items[0].Garment.Name, "renamed")
	if call := full.Calls[1]; !strings.Contains(call.Prompt, "oxford") || !strings.Contains(call.Reply, "garment_ids") {
		t.Errorf("prompt %q, reply %q", call.Prompt, call.Reply)
	}
}

func TestAStoredCallsErrorIsWrittenWhenItIsShown(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	r.Model.Script("outfits", llmtest.Status(400, "no"))
	live := recommend(t, r, mildDay())
	wordstest.Nonsense(t)
	stored, err := r.Closet.Report(t.Context(), live.ID, false)
	if err != nil {
		t.Fatal(err)
	}
	if call := stored.Calls[0]; call.ErrorCode.IsZero() || call.Error == "" || call.Error == live.Calls[0].Error {
		t.Errorf("in another language the error is %q, with the code %q", call.Error, call.ErrorCode.Code)
	}
}

func TestStatsCountEveryCheckAndCall(t *testing.T) {
	r := smallCloset(t, apptest.WithModel(), map[string]string{"WARDROBE_PRICES": llmtest.ModelName + "=1000/5000"})
	r.Model.Script("outfits", outfits(good1, ids(tee), good2), outfits(good3), llmtest.Status(400, "no"))
	recommend(t, r, showeryDay(r))
	recommend(t, r, mildDay())
	s, err := r.Closet.Stats(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "runs, returned, dropped", []int{s.Runs, s.Returned, s.Dropped}, []int{2, 4, 1})
	equal(t, "drop and retry rate", []float64{*s.DropRate, *s.RetryRate}, []float64{0.25, 0.5})
	equal(t, "weather calls and changes", []int{s.WeatherRuns, s.WeatherChanged}, []int{1, 1})
	equal(t, "findings", s.Findings[0], wardrobe.FindingCount{Guard: "incomplete", Severity: "drop", Cause: "model", Count: 1})
	a := s.Agents[0]
	equal(t, "stylist", []any{a.Agent, a.Calls, a.Failed, a.CostUSD.Known, *a.CostUSD.Total}, []any{"stylist", 3, 1, 2, 0.4})

	runs, _ := r.Closet.Runs(t.Context(), 10)
	if runs[0].ID != "r2" || runs[0].CostUSD != nil || runs[1].Calls != 3 || runs[1].Drops != 1 {
		t.Errorf("runs = %+v", runs)
	}
}

func TestTheDailyBudgetCoversAllClosetsAndEndsAtMidnight(t *testing.T) {
	r := smallCloset(t, apptest.WithModel(),
		map[string]string{"WARDROBE_PRICES": llmtest.ModelName + "=1000/5000", "WARDROBE_DAILY_BUDGET": "0.15"})
	r.Model.Script("outfits", outfits())
	sample, _ := r.App.Closet(app.SampleCloset)
	if _, err := sample.Recommend(t.Context(), app.Request{Count: 1, When: app.When{Scenario: "hot-weekend"}}); err != nil {
		t.Fatal(err)
	}
	report := recommend(t, r, mildDay())
	if len(report.Calls) != 0 || len(report.Outfits) != 3 || !strings.Contains(report.Stages[3].Note, "budget") {
		t.Errorf("with the budget spent: calls %v, stage %+v", calls(report), report.Stages[3])
	}
	r.SetNow(r.Now().Add(24 * time.Hour))
	equal(t, "calls the next day", calls(recommend(t, r, mildDay())), ids("stylist/ok/1"))
}

func TestWhatIsRefusedCostsNoCallAndStartsNoRun(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*app.Request)
		kind   wardrobe.Kind
		says   string
	}{
		"an unknown pin":      {func(q *app.Request) { q.With = ids("g99") }, wardrobe.Invalid, "g99"},
		"a draft pinned":      {func(q *app.Request) { q.With = ids("g12") }, wardrobe.Invalid, "not confirmed"},
		"pins in conflict":    {func(q *app.Request) { q.With = ids(dress, jeans) }, wardrobe.Invalid, "dress"},
		"pinned and left out": {func(q *app.Request) { q.With, q.Without = ids(tee), ids(tee) }, wardrobe.Invalid, "both"},
		"too many":            {func(q *app.Request) { q.Count = 11 }, wardrobe.Invalid, "1 to 10"},
		"two weathers":        {func(q *app.Request) { q.Place = "Leeds" }, wardrobe.Invalid, "one way"},
		"nothing for the legs": {
			func(q *app.Request) { q.Without = ids(jeans, chinos, cords, dress) }, wardrobe.Conflict, "bottom",
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := smallCloset(t, apptest.WithModel())
			r.Add("mystery object")
			req := day(14, 17, 50)
			c.change(&req)
			_, err := r.Closet.Recommend(t.Context(), req)
			if wardrobe.KindOf(err) != c.kind || !strings.Contains(err.Error(), c.says) {
				t.Errorf("error %v of kind %d, want %q of kind %d", err, wardrobe.KindOf(err), c.says, c.kind)
			}
			runs, _ := r.Closet.Runs(t.Context(), 1)
			equal(t, "runs", len(runs), 0)
		})
	}
}
