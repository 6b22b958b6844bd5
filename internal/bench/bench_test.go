package bench

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/pipeline"
	"wardrobe/web"
)

// Outfits of the sample closet that pass on a mild day at the office.
const threeOutfits = `{"outfits":[{"garment_ids":["g6","g25","g51"],"rationale":"Easy."},
	{"garment_ids":["g7","g24","g52"],"rationale":"Easy."},{"garment_ids":["g39","g53"],"rationale":"Easy."}]}`

// obedientSupervisor picks the first stage that is not done.
func obedientSupervisor(r *llmtest.Request) llmtest.Reply {
	for _, stage := range pipeline.RecommendationStages() {
		if !strings.Contains(r.User, stage.Name) {
			return llmtest.JSON(nextStage{stage.Name})
		}
	}
	return llmtest.Text("asked after the last stage")
}

func scripted(t *testing.T, env ...map[string]string) *apptest.Rig {
	rig := apptest.New(t, append(env, apptest.WithModel())...)
	rig.Model.Script("outfits", llmtest.Text(threeOutfits))
	rig.Model.Script("route_next", llmtest.Func(obedientSupervisor))
	rig.Model.Script("route_specialist", llmtest.JSON(referral{"occasion"}))
	rig.Model.Script("route_picks", llmtest.JSON(ruling{[]int{1, 5, 3}}))
	return rig
}

func measure(t *testing.T, rig *apptest.Rig, reps int) (Result, map[string]Mode) {
	t.Helper()
	result, err := Run(t.Context(), rig.App, Options{Handler: web.Handler, Scenarios: []string{"mild-office"}, Reps: reps})
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]Mode{}
	for _, m := range result.Modes {
		byName[m.Name] = m
	}
	return result, byName
}

func counts(m Mode) string {
	return fmt.Sprintf("%s: %v calls, %v routing, %v hops, timed %t", m.Status, *m.Calls, *m.RoutingCalls, *m.Hops, m.P50MS != nil && m.P95MS != nil)
}

func wantCounts(t *testing.T, modes map[string]Mode, want map[string]string) {
	t.Helper()
	for name, want := range want {
		if got := counts(modes[name]); got != want {
			t.Errorf("%s is %q, want %q (%s)", name, got, want, modes[name].Note)
		}
	}
}

func TestEachModePaysItsExactCount(t *testing.T) {
	rig := scripted(t, map[string]string{"WARDROBE_PRICES": llmtest.ModelName + "=10000/0", "WARDROBE_PASSWORD": "the owner's"})
	result, modes := measure(t, rig, 2)
	wantCounts(t, modes, map[string]string{
		"rules":      "ok: 0 calls, 0 routing, 4 hops, timed true",
		"pipeline":   "ok: 1 calls, 0 routing, 4 hops, timed true",
		"supervisor": "ok: 6 calls, 5 routing, 10 hops, timed true",
		"handoff":    "ok: 2 calls, 1 routing, 5 hops, timed true",
		"panel":      "ok: 3 calls, 1 routing, 6 hops, timed true",
	})
	for schema, want := range map[string]int{"outfits": 10, "route_next": 10, "route_specialist": 2, "route_picks": 2} {
		if got := len(rig.Model.Requests(schema)); got != want {
			t.Errorf("the server got %d requests for %s, want %d", got, schema, want)
		}
	}
	if m := modes["supervisor"]; *m.PromptTokens != 600 || *m.CostUSD != 6 || *m.DropRate != 0 || *m.Outfits != 3 {
		t.Errorf("supervisor: %v tokens, $%v, drop rate %v, %v outfits", *m.PromptTokens, *m.CostUSD, *m.DropRate, *m.Outfits)
	}
	if closets, err := rig.App.Closets(); err != nil || len(closets) > 0 {
		t.Errorf("the owner now has %d closets (%v)", len(closets), err)
	}
	var saved Result
	if text, err := os.ReadFile(result.File); err != nil || json.Unmarshal(text, &saved) != nil || len(saved.Modes) != 5 {
		t.Errorf("%s does not hold the five modes (%v)", result.File, err)
	}
	if text := fmt.Sprint(result.Sections()); !strings.Contains(text, "paid 5 routing calls and 10 hops, against the pipeline's 0 and 4") {
		t.Errorf("the counts are not compared:\n%s", text)
	}
}

func TestAModeThatGoesWrongIsMarkedAndNotTimed(t *testing.T) {
	rig := scripted(t)
	rig.Model.Script("route_next", llmtest.JSON(nextStage{"report"}))
	rig.Model.Script("route_specialist", llmtest.JSON(referral{"plumber"}))
	rig.Model.Script("route_picks", llmtest.JSON(ruling{[]int{7}}))
	_, modes := measure(t, rig, 1)
	wantCounts(t, modes, map[string]string{
		"pipeline":   "ok: 1 calls, 0 routing, 4 hops, timed true",
		"supervisor": "stopped_early: 10 calls, 10 routing, 0 hops, timed false",
		"handoff":    "failed: 1 calls, 1 routing, 0 hops, timed false",
		"panel":      "fallback: 3 calls, 1 routing, 6 hops, timed false",
	})
}

func TestEveryModeAnswersToTheGuards(t *testing.T) {
	rig := scripted(t)
	rig.Model.Script("outfits", llmtest.Text(`{"outfits":[{"garment_ids":["g999"],"rationale":""}]}`))
	rig.Model.Script("route_picks", llmtest.JSON(ruling{[]int{2}}))
	_, modes := measure(t, rig, 1)
	for _, name := range []string{"pipeline", "supervisor", "handoff", "panel"} {
		if m := modes[name]; m.Status != statusFellBack || m.P50MS != nil || *m.DropRate != 1 || *m.FilledIn != 3 {
			t.Errorf("%s is %s, with drop rate %v and %v filled in", name, counts(m), *m.DropRate, *m.FilledIn)
		}
	}
}

func TestMissingUsageIsNotCaptured(t *testing.T) {
	rig := scripted(t)
	rig.Model.Script("outfits", llmtest.Status(http.StatusOK, fmt.Sprintf(`{"choices":[{"message":{"content":%q},"finish_reason":"stop"}]}`, threeOutfits)))
	result, modes := measure(t, rig, 1)
	if m := modes["supervisor"]; m.Status != statusOK || m.PromptTokens != nil || m.CostUSD != nil {
		t.Errorf("supervisor is %s with tokens %v and cost %v", m.Status, m.PromptTokens, m.CostUSD)
	}
	if text := fmt.Sprint(result.Sections()); !strings.Contains(text, "tokens in 0 not captured") {
		t.Errorf("the table does not say so:\n%s", text)
	}
}

func TestTheDailyBudgetHolds(t *testing.T) {
	rig := scripted(t, map[string]string{"WARDROBE_PRICES": llmtest.ModelName + "=10000/0", "WARDROBE_DAILY_BUDGET": "1"})
	_, modes := measure(t, rig, 1)
	wantCounts(t, modes, map[string]string{
		"pipeline":   "ok: 1 calls, 0 routing, 4 hops, timed true",
		"supervisor": "failed: 0 calls, 0 routing, 0 hops, timed false",
	})
}

func TestWithNoModelOnlyRulesRuns(t *testing.T) {
	_, modes := measure(t, apptest.New(t), 1)
	for name, m := range modes {
		if ran := m.Status == statusOK && m.P50MS != nil; ran != (name == modeRules) || !ran && (m.Status != statusSkipped || m.Calls != nil) {
			t.Errorf("%s is %s", name, m.Status)
		}
	}
}

func TestAgainstLlamaServer(t *testing.T) {
	rig := apptest.New(t, map[string]string{"WARDROBE_MODEL": "noise", "OPENAI_BASE_URL": llmtest.StartLlama(t)})
	_, modes := measure(t, rig, 1)
	for name, m := range modes {
		if name != modeRules && ((m.Status == statusOK) != (m.P50MS != nil) || *m.Calls == 0) {
			t.Errorf("with random weights, %s is %s", name, counts(m))
		}
	}
	if tokens := modes["pipeline"].PromptTokens; tokens == nil || *tokens == 0 {
		t.Error("the server's usage was not captured")
	}
}

func TestAModelThatStopsAnsweringIsCalledThreeTimesAndNotTimed(t *testing.T) {
	rig := scripted(t)
	for _, schema := range []string{"outfits", "route_next", "route_specialist"} {
		rig.Model.Script(schema, llmtest.Endless())
	}
	result, err := Run(t.Context(), rig.App, Options{Handler: web.Handler, Scenarios: []string{"mild-office"}, Reps: 3})
	if err != nil {
		t.Fatal(err)
	}
	calls := 0
	for _, m := range result.Modes {
		if timed := m.P50MS != nil; len(m.Requests) != 3 || timed != (m.Name == modeRules) {
			t.Errorf("%s is %s after %d requests", m.Name, counts(m), len(m.Requests))
		}
		for _, request := range m.Requests {
			calls += len(request.Calls)
		}
	}
	if calls != 3 {
		t.Errorf("%d calls were counted, want 3", calls)
	}
}
