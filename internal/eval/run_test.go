package eval

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wardrobe/guards"
	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func TestAGoodStylistTakesEighteenCalls(t *testing.T) {
	rig, lab := scripted(t, nil, map[string]string{"WARDROBE_PRICES": dollarACall})
	lab.Announce = func(m wardrobe.Message) {
		sentence := words.Writer{}.Say(m)
		wantText(t, sentence, "Expect 18 calls")
		wantRequests(t, rig, 0, 0)
	}
	res := must(lab.Run(t.Context(), once()))(t)
	wantRequests(t, rig, 6, 6)
	if res.Cases != 6 || res.Calls != 18 || *res.DropRate != 0 || *res.RetryRate != 0 || *res.Costs.Total.CostUSD != 18 || len(res.Scorers) != 29 {
		t.Errorf("got %+v", res)
	}
	if err := res.Reaches(1); err != nil {
		t.Error(err)
	}
	wantText(t, res.Sections(), "judged itself", "3/3 (44–100%), 3 excused", "rain-without-cover: The rain calls for")
	if closets := must(rig.App.Closets())(t); len(closets) > 0 {
		t.Errorf("the eval made the closet %s", closets[0].Name())
	}
	if diff := cmp.Diff(res.Sections(), new(must(lab.Saved("E1"))(t)).Sections()); diff != "" {
		t.Errorf("the saved eval reads differently:\n%s", diff)
	}
}

func TestFillInsNeverCountForTheModel(t *testing.T) {
	rig, lab := scripted(t, func([]wardrobe.Proposal) []wardrobe.Proposal { return []wardrobe.Proposal{outfit("g999 g998")} })
	res := must(lab.Run(t.Context(), once()))(t)
	wantRequests(t, rig, 12, 0)
	wantScores(t, res, map[string]string{
		"known_ids raw": "0/12", "slot_limits raw": "0/12", "known_ids guarded": "0/0", "known_ids shown": "18/18", "weather_cover raw": "0/2",
		"requested_count guarded": "0/6", "requested_count shown": "6/6", "suitability guarded": "0/0",
	})
	if *res.DropRate != 1 || *res.RetryRate != 1 || res.FilledIn != 18 || res.Reaches(0.1) == nil {
		t.Errorf("got %+v", res)
	}
	wantText(t, res.Sections(), "[stylist 6 ", "[stylist (retries) 6 ", "[unknown_id (retries) 6 ", "not captured")
}

func TestEachScorerSeesItsOwnFault(t *testing.T) {
	const shirt, other, chinos, jeans, shoes = "g6 ", "g7 ", "g25 ", "g24 ", "g52 "
	good := shirt + chinos + shoes
	for want, outfits := range map[string][]string{
		"":                                   {good, other + jeans + shoes},
		"known_ids":                          {good, other + jeans + shoes + "g999"},
		"complete":                           {good, other + shoes},
		"slot_limits":                        {good, other + jeans + shoes + "g51"},
		"no_repeats variety":                 {good, good},
		"known_ids warmth":                   {good, other + jeans + shoes + "g46"},
		"requested_count":                    {good},
		"formality":                          {good, "g1 " + jeans + shoes},
		"variety":                            {good, shirt + chinos + "g51"},
		"known_ids slot_limits":              {good, other + other + jeans + "x x"},
		"known_ids complete requested_count": {good, other + jeans + shoes, "g39 g25 x"},
	} {
		rig := apptest.New(t, apptest.WithModel())
		var proposals []wardrobe.Proposal
		for _, ids := range outfits {
			proposals = append(proposals, outfit(ids))
		}
		rig.Model.Script("outfits", proposed(proposals...), proposed())
		file := writeFile(t, t.TempDir(), "office.json", `{"occasion":"work","count":2,"forecast":{"low_c":13,"high_c":19}}`)
		res := must(Lab{App: rig.App}.Run(t.Context(), Options{Cases: []string{file}, Trials: 1, Samples: 1, NoJudges: true}))(t)
		var failing []string
		for _, s := range res.Scorers {
			if s.Stage == stageRaw && s.Passed < s.Total {
				failing = append(failing, s.Name)
			}
		}
		if got := strings.Join(failing, " "); got != want {
			t.Errorf("%q fails %q, want %q", outfits, got, want)
		}
	}
}

func TestMissingCoverCountsOnlyWhereTheClosetHasIt(t *testing.T) {
	_, lab := scripted(t, func(outfits []wardrobe.Proposal) []wardrobe.Proposal {
		for i := range outfits {
			outfits[i] = outfit(strings.NewReplacer("g43", "", "g44", "").Replace(strings.Join(outfits[i].GarmentIDs, " ")))
		}
		return outfits
	})
	wantScores(t, must(lab.Run(t.Context(), once()))(t), map[string]string{"weather_cover raw": "0/3", "weather_cover shown": "0/3"})
}

func TestJudgesReadTheModelsOwnRationale(t *testing.T) {
	const lie = "The purple velvet cape ties it together."
	rig, lab := scripted(t, func(outfits []wardrobe.Proposal) []wardrobe.Proposal {
		outfits[0].Rationale = lie
		return outfits[:1]
	})
	res := must(lab.Run(t.Context(), once()))(t)
	wantText(t, res.Findings, "{"+guards.Grounding+" warn model 6}")
	for _, request := range rig.Model.Requests("judge_faithfulness") {
		if faults := request.Faults(); len(faults) > 0 {
			t.Error(faults)
		}
		if !strings.Contains(request.User, lie) || strings.Contains(request.User, "Outfit 2") {
			t.Errorf("the judge read:\n%s", request.User)
		}
	}
}

func TestAFailedJudgeCallIsUnscored(t *testing.T) {
	rig, lab := scripted(t, nil)
	judges(rig, llmtest.Text("Lovely!"), scored(7), scored(0.69), scored(0.7))
	res := must(lab.Run(t.Context(), once()))(t)
	wantScores(t, res, map[string]string{"suitability guarded": "3/4"})
	wantText(t, res.Sections(), "2 unscored", "4 judge calls gave no score")
}

func TestAnUnreadableReplyFailsAndAnUnreachedModelIsUnscored(t *testing.T) {
	rig, lab := scripted(t, nil)
	rig.Model.Script("outfits", llmtest.Text("Wear something nice."), llmtest.Status(http.StatusBadRequest, "no"))
	wantScores(t, must(lab.Run(t.Context(), once()))(t), map[string]string{"complete raw": "0/1", "complete shown": "18/18"})

	res, err := lab.Run(t.Context(), once())
	if wardrobe.KindOf(err) != wardrobe.Unavailable || res.Stopped == nil {
		t.Errorf("an eval that measured nothing ended with %v", err)
	}
}

func TestTrialsAndSamplesRepeatAndSplitTheVariation(t *testing.T) {
	rig, lab := scripted(t, nil)
	var alternating []llmtest.Reply
	for range 12 {
		alternating = append(alternating, scored(0.6), scored(0.8))
	}
	rig.Model.Script("judge_suitability", alternating...)
	res := must(lab.Run(t.Context(), Options{Trials: 2, Samples: 2}))(t)
	wantRequests(t, rig, 12, 24)
	wantScores(t, res, map[string]string{"suitability guarded": "12/12", "complete raw": "36/36"})
	near(t, "the judge's variance", res.Variation[0].OfJudge, 0.02)
	near(t, "the stylist's variance", res.Variation[0].OfStylist, 0)
}

func TestSpendingCountsAgainstTheBudgetAndNotTheCloset(t *testing.T) {
	rig, lab := scripted(t, nil, map[string]string{"WARDROBE_PRICES": dollarACall, "WARDROBE_DAILY_BUDGET": "6"})
	rig.Seed()
	before := must(rig.Closet.Stats(t.Context()))(t)
	res, err := lab.Run(t.Context(), Options{Closet: "default", Trials: 1, Samples: 1})
	if wantText(t, err, "budget"); res.Calls != 6 || res.Stopped == nil {
		t.Errorf("it made %d calls and stopped for %v", res.Calls, res.Stopped)
	}
	if diff := cmp.Diff(before, must(rig.Closet.Stats(t.Context()))(t)); diff != "" {
		t.Errorf("the closet's statistics changed:\n%s", diff)
	}
	rig.Restart()
	report := must(rig.Closet.Recommend(t.Context(), app.Request{When: app.When{Scenario: "mild-office"}, Count: 1}))(t)
	if len(report.Calls) > 0 {
		t.Error("a recommendation called the model after the eval had spent the budget")
	}
}

func TestRescoreAndCompare(t *testing.T) {
	rig, lab := scripted(t, nil)
	first := must(lab.Run(t.Context(), once()))(t)
	writeFile(t, lab.path(rubricsDir), "suitability.txt", "\uFEFFversion: 2\r\nBe harsh.")
	judges(rig, scored(0.1))
	second := must(lab.Rescore(t.Context(), first.ID, 1))(t)
	wantRequests(t, rig, 6, 12)
	if second.ID != "e2" || second.Calls != 12 || !strings.HasPrefix(second.RubricVersions[suitability], "2-") {
		t.Errorf("got %+v", second)
	}
	both := must(lab.Compare(t.Context(), "e1", "e2"))(t)
	wantText(t, both.Sections(), "[suitability guarded 6/6 (61–100%) 0/6 (0–39%) e1]", "[complete raw 18/18 (82–100%) 18/18 (82–100%) ]", "rubrics differ")

	builtIn := must(lab.Compare(t.Context(), BuiltIn, "e1"))(t).B
	wantRequests(t, rig, 6, 18)
	wantScores(t, builtIn, map[string]string{"complete raw": "18/18", "suitability guarded": "0/6"})
	if _, err := lab.Saved("../e1"); wardrobe.KindOf(err) != wardrobe.NotFound {
		t.Errorf("a path as an id gave %v", err)
	}
}

func TestASmallClosetIsExcusedNotFailed(t *testing.T) {
	rig := apptest.New(t)
	rig.Add("white t-shirt", "blue jeans")
	res := must(Lab{App: rig.App}.Run(t.Context(), Options{Closet: "default", Trials: 1, Samples: 1}))(t)
	if err := res.Reaches(1); err != nil || res.Calls != 0 || res.DropRate != nil {
		t.Errorf("%d calls, drop rate %v, %v", res.Calls, res.DropRate, err)
	}
	wantText(t, res.Sections(), "[requested_count -, 6 excused", "[suitability not run]")
}

func writeFile(t *testing.T, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheOwnersCases(t *testing.T) {
	lab := Lab{App: apptest.New(t).App}
	const day = `"forecast":{"low_c":3,"high_c":9}`
	writeFile(t, lab.path(casesDir), "hike.json", "\uFEFF{"+day+",\r\n"+`"constraints":{"waterproof":true}}`)
	cases := must(lab.cases(nil))(t)
	if c := cases[len(cases)-1]; len(cases) != 7 || c.Name != "hike" || c.Count != 3 || !c.Constraints.Waterproof || c.Constraints.WarmthMin != 4 {
		t.Errorf("the last of %d cases is %+v", len(cases), c)
	}
	for content, want := range map[string]string{
		`{}`: "needs a forecast", `[]`: "a case cannot be a JSON array", `{"event":"work"}`: `"event"`, `{"count":0,` + day + `}`: "from 1 to 10",
		`{"forecast":{"low_c":9,"high_c":3}}`: "swap them", `{` + day + `,"constraints":{"warmth_max":9}}`: "1 to 5", `{` + day + `}{}`: "file of its own",
	} {
		_, err := lab.cases([]string{writeFile(t, t.TempDir(), "bad.json", content)})
		wantText(t, err, "bad.json", want)
	}
}

func TestTheSchemaKeepsRandomWeightsToSoundOutfits(t *testing.T) {
	rig := apptest.New(t, map[string]string{"WARDROBE_MODEL": "noise", "OPENAI_BASE_URL": llmtest.StartLlama(t)})
	cases := []string{filepath.Join(casesDir, "rainy-errands.json"), filepath.Join(casesDir, "mild-office.json")}
	res := must(Lab{App: rig.App}.Run(t.Context(), Options{Cases: cases, Trials: 1, Samples: 1}))(t)
	if passed, total := res.Overall(stageRaw); total == 0 || passed*4 < total*3 {
		t.Errorf("raw, %d of %d checks passed", passed, total)
	}
	if passed, total := res.Overall(stageShown); total == 0 || passed != total {
		t.Errorf("shown, %d of %d checks passed", passed, total)
	}
}

// BenchmarkGuards puts one sound outfit through every guard.
func BenchmarkGuards(b *testing.B) {
	closet, err := Lab{App: apptest.New(b).App}.closet(b.Context(), "")
	if err != nil {
		b.Fatal(err)
	}
	cases, _ := builtInCases()
	r, err := prepare(b.Context(), closet, cases)
	if err != nil {
		b.Fatal(err)
	}
	for i, c := range r.Cases {
		checker := r.checker(&r.Cases[i])
		b.Run(c.Name, func(b *testing.B) {
			for b.Loop() {
				checker.Check(c.BuiltIn.Shown[0], guards.Round{})
			}
		})
	}
}
