package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/proptest"
	"wardrobe/internal/wardrobe"
)

const model, rules = wardrobe.SourceModel, wardrobe.SourceRules

func TestGoodOutfitsAreKeptInTheModelsOrder(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	r.Model.Script("outfits", outfits(good3, good1, good2))
	report := recommend(t, r, mildDay())
	for i, want := range [][]string{good3, good1, good2} {
		equal(t, "outfit", report.Outfits[i].GarmentIDs(), want)
	}
	equal(t, "sources", sources(report), []wardrobe.Source{model, model, model})
	equal(t, "calls", calls(report), ids("stylist/ok/1"))
	equal(t, "findings", len(report.Findings), 0)
}

func TestWhatDoesNotEarnARetry(t *testing.T) {
	for name, c := range map[string]struct {
		reply   llmtest.Reply
		sources []wardrobe.Source
		drops   []string
	}{
		"only one, good":   {outfits(good1), []wardrobe.Source{model, rules, rules}, nil},
		"none at all":      {outfits(), []wardrobe.Source{rules, rules, rules}, nil},
		"a flood":          {outfits(slices.Repeat([][]string{ids(tee)}, 2001)...), []wardrobe.Source{rules, rules, rules}, nil},
		"four, one is bad": {outfits(good1, ids(tee), good2, good3), []wardrobe.Source{model, model, model}, ids("incomplete/model/1")},
	} {
		t.Run(name, func(t *testing.T) {
			r := smallCloset(t, apptest.WithModel())
			r.Model.Script("outfits", c.reply)
			report := recommend(t, r, mildDay())
			equal(t, "sources", sources(report), c.sources)
			equal(t, "drops", findings(report, wardrobe.Drop), c.drops)
			equal(t, "requests", len(r.Model.Requests("outfits")), 1)
		})
	}
}

func TestAMissingRaincoatWarnsAndNamesWhoseFaultItIs(t *testing.T) {
	for cause, without := range map[wardrobe.Cause][]string{wardrobe.CauseModel: nil, wardrobe.CauseCloset: {raincoat, parka}} {
		r := smallCloset(t, apptest.WithModel())
		r.Model.Script("outfits", outfits(good1, good2, good3))
		req := day(14, 17, 90)
		req.Without = without
		report := recommend(t, r, req)
		want := slices.Repeat(ids("waterproof/model/1"), 3)
		if cause == wardrobe.CauseCloset {
			want = ids("waterproof/closet/1")
		}
		equal(t, "warnings", findings(report, wardrobe.Warn), want)
		equal(t, "sources", sources(report), []wardrobe.Source{model, model, model})
		equal(t, "requests", len(r.Model.Requests("outfits")), 1)
	}
}

func TestADropIsNeverRepairedAndBuysOneRetryThatSaysWhy(t *testing.T) {
	coated := func(outfit []string) []string { return append(slices.Clone(outfit), parka) }
	for name, c := range map[string]struct {
		req   app.Request
		bad   []string
		guard string
	}{
		"an id never sent":      {mildDay(), ids("g999", jeans, boot), "unknown_id"},
		"a top with no bottom":  {mildDay(), ids(oxford, boot), "incomplete"},
		"a dress with trousers": {mildDay(), ids(dress, jeans, boot), "incomplete"},
		"two pairs of shoes":    {mildDay(), ids(oxford, cords, boot, sneakers), "slots"},
		"the same, reordered":   {mildDay(), ids(sneakers, jeans, oxford), "duplicate"},
		"no coat at -10":        {day(-12, -10, 0), ids(oxford, cords, boot), "warmth"},
	} {
		t.Run(name, func(t *testing.T) {
			one, two, three := good1, good2, good3
			if c.guard == "warmth" {
				one, two, three = coated(ids(oxford, jeans, boot)), coated(ids(tee, jeans, boot)), coated(good3)
			}
			r := smallCloset(t, apptest.WithModel())
			r.Model.Script("outfits", outfits(one, c.bad, two), outfits(three))
			report := recommend(t, r, c.req)
			equal(t, "drops", findings(report, wardrobe.Drop), ids(c.guard+"/model/1"))
			equal(t, "sources", sources(report), []wardrobe.Source{model, model, model})
			equal(t, "calls", calls(report), ids("stylist/ok/1", "stylist/ok/1"))
			equal(t, "the dropped proposal", []string(report.Dropped[0].GarmentIDs), c.bad)
			retry := r.Model.Requests("outfits")[1].User
			for _, want := range []string{"Dropped", "Already accepted", "1 more outfit", report.Dropped[0].Finding.Message[:20]} {
				if !strings.Contains(retry, want) {
					t.Errorf("the retry lacks %q:\n%s", want, retry)
				}
			}
		})
	}
}

func TestWrongTwiceLeavesItToTheBuiltInStylist(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	r.Model.Script("outfits", outfits(good1, ids(tee)), outfits(ids("g999")))
	report := recommend(t, r, mildDay())
	equal(t, "drops", findings(report, wardrobe.Drop), ids("incomplete/model/1", "unknown_id/model/2"))
	equal(t, "sources", sources(report), []wardrobe.Source{model, rules, rules})
	equal(t, "requests", len(r.Model.Requests("outfits")), 2)
	equal(t, "stage", report.Stages[3].Status, wardrobe.RunFallback)
}

func TestSwappingOutAPinIsDroppedAsSuch(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	r.Model.Script("outfits", outfits(good2), outfits(good1))
	req := mildDay()
	req.With, req.Count = ids(jeans), 1
	equal(t, "drops", findings(recommend(t, r, req), wardrobe.Drop), ids("pinned/model/1"))
}

func TestAFalseRationaleIsReplaced(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	r.Model.Script("outfits", llmtest.JSON(map[string]any{"outfits": []wardrobe.Proposal{
		{GarmentIDs: good1, Rationale: "The wool coat keeps you warm."},
		{GarmentIDs: good2, Rationale: "Wear g2 under g11."},
	}}))
	report := recommend(t, r, mildDay())
	equal(t, "warnings", findings(report, wardrobe.Warn), ids("grounding/model/1", "grounding/model/1"))
	equal(t, "requests", len(r.Model.Requests("outfits")), 1)
	if first := report.Outfits[0]; first.Source != model || first.Rationale == "" || strings.Contains(first.Rationale, "wool") {
		t.Errorf("the first outfit is from %s with the rationale %q", first.Source, first.Rationale)
	}
}

func TestAFailedCallKeepsItsTrueCauseAndIsNotRepeated(t *testing.T) {
	for name, c := range map[string]struct {
		reply   llmtest.Reply
		outcome wardrobe.Outcome
		says    string
	}{
		"cut off":         {llmtest.Truncated(`{"outfits":[{"garment_ids":["g1"`), wardrobe.OutcomeTruncated, "cut off"},
		"prose":           {llmtest.Text("Wear the jeans!"), wardrobe.OutcomeInvalid, "JSON"},
		"a missing field": {llmtest.Text(`{"outfits":[{"garment_ids":["g1","g4"]}]}`), wardrobe.OutcomeInvalid, "rationale"},
		"a refusal":       {llmtest.Refusal("I would rather not."), wardrobe.OutcomeRefused, "rather not"},
		"no choices":      {llmtest.NoChoices(), wardrobe.OutcomeError, "no choices"},
		"an error in 200": {llmtest.ErrorIn200("the upstream fell over"), wardrobe.OutcomeError, "upstream fell over"},
		"401":             {llmtest.Status(401, `{"error":{"message":"bad"}}`), wardrobe.OutcomeError, "OPENAI_API_KEY"},
		"no quota":        {llmtest.NoQuota(), wardrobe.OutcomeError, "quota"},
		"hangs":           {llmtest.Hang(), wardrobe.OutcomeTimeout, "WARDROBE_MODEL_TIMEOUT"},
	} {
		t.Run(name, func(t *testing.T) {
			env := apptest.WithModel()
			if c.outcome == wardrobe.OutcomeTimeout {
				env["WARDROBE_MODEL_TIMEOUT"] = "500ms"
			}
			r := smallCloset(t, env)
			r.Model.Script("outfits", c.reply)
			report := recommend(t, r, mildDay())
			equal(t, "calls", calls(report), ids("stylist/"+string(c.outcome)+"/1"))
			equal(t, "requests", len(r.Model.Requests("outfits")), 1)
			equal(t, "sources", sources(report), []wardrobe.Source{rules, rules, rules})
			if note := report.Stages[3].Note; !strings.Contains(note, c.says) {
				t.Errorf("the stage says %q, want %q in it", note, c.says)
			}
		})
	}
}

func TestABusyServerIsTransportAndNotARetry(t *testing.T) {
	for _, status := range []int{429, 503} {
		r := smallCloset(t, apptest.WithModel())
		r.Model.Script("outfits", llmtest.RetryAfter(status, 0), outfits(good1, good2, good3))
		equal(t, "calls", calls(recommend(t, r, mildDay())), ids("stylist/ok/2"))
	}
}

func TestARejectedParameterIsRememberedByTheNextProcess(t *testing.T) {
	for _, param := range []string{"reasoning_effort", "json_schema"} {
		r := smallCloset(t, apptest.WithModel())
		r.Model.Script("outfits", llmtest.RejectParam(param, outfits(good1, good2, good3)))
		equal(t, "calls", calls(recommend(t, r, mildDay())), ids("stylist/ok/2"))
		r.Restart()
		equal(t, "calls after a restart", calls(recommend(t, r, mildDay())), ids("stylist/ok/1"))
	}
}

func TestNoReplyShowsABrokenOutfitOrEarnsAThirdCall(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	id := rapid.Custom(func(t *rapid.T) string { return fmt.Sprint("g", rapid.IntRange(0, 12).Draw(t, "n")) })
	reply := rapid.OneOf(
		rapid.Map(rapid.SliceOfN(rapid.OneOf(rapid.SliceOfN(id, 0, 6), rapid.Just(good1), rapid.Just(good2)), 0, 6),
			func(all [][]string) llmtest.Reply { return outfits(all...) }),
		rapid.Map(rapid.String(), llmtest.Text))
	proptest.Check(t, func(rt *rapid.T) {
		before := len(r.Model.Requests("outfits"))
		r.Model.Script("outfits", reply.Draw(rt, "first"), reply.Draw(rt, "second"))
		high := float64(rapid.IntRange(-15, 30).Draw(rt, "high"))
		report := recommend(t, r, day(high-3, high, 0))
		keptFirst, droppedFirst := 0, slices.ContainsFunc(report.Dropped, func(d wardrobe.Dropped) bool { return d.Finding.Attempt == 1 })
		for _, o := range report.Outfits {
			n := map[wardrobe.Category]int{}
			for _, item := range o.Items {
				n[item.Slot]++
			}
			body := [3]int{n[wardrobe.Top], n[wardrobe.Bottom], n[wardrobe.Dress]}
			if body != [3]int{1, 1, 0} && body != [3]int{0, 0, 1} || n[wardrobe.Shoes] > 1 || n[wardrobe.Outer] > 1 || high < 8 && n[wardrobe.Outer] == 0 {
				rt.Fatalf("shown at %v °C: %v", high, o.GarmentIDs())
			}
			if o.Source == model {
				keptFirst++
			}
		}
		made := len(r.Model.Requests("outfits")) - before
		if made > 2 || made == 2 && !droppedFirst || made == 1 && droppedFirst && keptFirst < 3 || len(report.Outfits) != 3 {
			rt.Fatalf("%d calls, %d outfits, dropped %v", made, len(report.Outfits), report.Dropped)
		}
	})
}

func TestRealLlamaWithANoiseModelStillDressesThePerson(t *testing.T) {
	r := apptest.New(t, map[string]string{"WARDROBE_MODEL": "noise", "OPENAI_BASE_URL": llmtest.StartLlama(t)})
	r.Seed()
	report := recommend(t, r, app.Request{Count: 3, When: app.When{Scenario: "windy-commute"}})
	equal(t, "outfits", len(report.Outfits), 3)
	for _, f := range report.Findings {
		if f.Guard == "unknown_id" || f.Guard == "incomplete" {
			t.Errorf("the schema let random weights say this: %s", f.Message)
		}
	}
	if n := len(report.Calls); n < 2 || n > 3 {
		t.Fatalf("calls = %v, want one for the weather and one or two for the stylist", calls(report))
	}
	for _, call := range report.Calls {
		if call.PromptTokens == nil || call.Outcome == wardrobe.OutcomeError || call.Outcome == wardrobe.OutcomeTimeout {
			t.Errorf("the server did not answer the %s: %+v", call.Agent, call)
		}
	}
}
