package store

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wardrobe/internal/wardrobe"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func rowsIn(t *testing.T, s *Store, from string) (n int) {
	t.Helper()
	must(t, s.conn().QueryRowContext(t.Context(), "SELECT count(*) FROM "+from).Scan(&n))
	return n
}

// forgetful returns a store that keeps very little, and its clock.
func forgetful(t *testing.T) (*Store, *time.Time) {
	s, now := open(t, t.TempDir()), time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	s.keep = retention{every: 4, runs: 5, calls: 10, texts: 6, uploads: 5}
	s.now = func() time.Time { return now }
	return s, &now
}

// storeRun stores the nth of a series of runs that differ in all that is counted.
func storeRun(t *testing.T, s *Store, n int, status wardrobe.RunStatus) (id string) {
	t.Helper()
	ctx := t.Context()
	stage := func(name, output string) wardrobe.Checkpoint {
		return wardrobe.Checkpoint{StageResult: wardrobe.StageResult{Name: name, Status: wardrobe.RunOK}, Output: []byte(output)}
	}
	must(t, s.Atomically(ctx, func(s *Store) error {
		run, err := s.StartRun(ctx, []byte("{}"), "work", 3)
		id = run.ID
		must(t, err,
			s.SaveCheckpoint(ctx, id, stage(wardrobe.StageForecast, fmt.Sprintf(`{"forecast":{"low_c":%d,"high_c":20.5,"source":"typed"}}`, n%2))),
			s.SaveCheckpoint(ctx, id, stage(wardrobe.StageConstraints, `{"constraints":{"warmth_min":2,"warmth_max":3,"waterproof":true,"windproof":false}}`)))
		for i, agent := range []wardrobe.Agent{wardrobe.AgentStylist, wardrobe.AgentStylist, wardrobe.AgentWeather}[:n%4] {
			call := wardrobe.Call{Agent: agent, Model: fmt.Sprint("m", n/50), Outcome: wardrobe.OutcomeTimeout, Attempts: 2, Retry: i == 1, DurationMS: int64(n), Prompt: "p"}
			if n%3 > 0 {
				call.Outcome, call.PromptTokens, call.CompletionTokens, call.CostUSD = wardrobe.OutcomeOK, new(n), new(7), new(0.25)
			}
			must(t, s.AddCall(ctx, id, call))
		}
		findings := []wardrobe.Finding{{Guard: "slots", Severity: wardrobe.Drop}, {Guard: "no_shoes", Severity: wardrobe.Warn}}
		return s.TallyRun(ctx, wardrobe.Report{
			ID: id, Status: status, Date: wardrobe.Date(s.now().Format(time.DateOnly)), Occasion: "work", Returned: n % 5,
			Constraints: &wardrobe.Constraints{Changed: n%8 == 3}, Findings: findings[:n%3],
		})
	}))
	return id
}

func TestPruningChangesNoTotal(t *testing.T) {
	ctx := t.Context()
	pruned, now := forgetful(t)
	whole := open(t, t.TempDir())
	whole.now = pruned.now
	for n := range 120 {
		*now = now.Add(8 * time.Hour)
		for _, s := range []*Store{pruned, whole} {
			storeRun(t, s, n, map[bool]wardrobe.RunStatus{true: wardrobe.RunHalted, false: wardrobe.RunOK}[n%11 == 0])
		}
	}
	totals := func(s *Store) []any {
		stats, statsErr := s.Stats(ctx)
		spent, err := s.SpentSince(ctx, now.Add(-26*time.Hour))
		if must(t, statsErr, err); stats.Runs != 120 || stats.Retries == 0 || spent == 0 {
			t.Fatalf("%+v and $%g", stats, spent)
		}
		return []any{stats, spent}
	}
	percentiles := cmp.Options{cmpopts.IgnoreFields(wardrobe.Spread{}, "P50", "P95"), cmpopts.IgnoreFields(wardrobe.AgentStats{}, "Pruned")}
	if diff := cmp.Diff(totals(whole), totals(pruned), percentiles); diff != "" {
		t.Error(diff)
	}
	for from, most := range map[string]int{"runs": 11, "checkpoints": 22, "findings": 22, "calls": 20, "calls WHERE prompt <> ''": 10} {
		if n := rowsIn(t, pruned, from); n == 0 || n > most {
			t.Errorf("%d %s are left", n, from)
		}
	}
	stats, _ := pruned.Stats(ctx)
	if gone := stats.Agents[0]; gone.Pruned != gone.Calls || gone.DurationMS.P50 != nil {
		t.Errorf("of a model whose calls are all pruned: %+v", gone)
	}
	if _, err := pruned.Run(ctx, "r2"); wardrobe.KindOf(err) != wardrobe.NotFound || !strings.Contains(err.Error(), "no longer stored") {
		t.Errorf("a pruned run gives %v", err)
	}
	if id := storeRun(t, pruned, 0, wardrobe.RunOK); id != "r121" {
		t.Errorf("the next run is %s", id)
	}
}

func TestWhatIsStillInUseOutlastsAFloodOfRuns(t *testing.T) {
	ctx := t.Context()
	s, now := forgetful(t)
	shown, sent, halted := storeRun(t, s, 1, wardrobe.RunOK), storeRun(t, s, 0, wardrobe.RunOK), storeRun(t, s, 0, wardrobe.RunHalted)
	must(t, s.SaveAnswer(ctx, "today", Answer{RunID: shown}), s.SaveSwap(ctx, shown, 0, []string{"g1"}), s.SaveAnswer(ctx, "cut off", Answer{}),
		s.SaveDelivery(ctx, Delivery{Date: "2026-01-01", RunID: sent, TriedAt: *now, Status: DeliveryFailed}))
	flood := func(status wardrobe.RunStatus) (last string) {
		for range 21 {
			last = storeRun(t, s, 1, status)
		}
		return last
	}
	latest := flood(wardrobe.RunOK)
	for _, id := range []string{shown, sent, halted} {
		_, err := s.Run(ctx, id)
		must(t, err)
	}
	if spent, _ := s.SpentSince(ctx, *now); spent != 22*0.25 || rowsIn(t, s, "runs") > 12 || rowsIn(t, s, "answers") != 2 {
		t.Errorf("$%g spent today, in %d runs", spent, rowsIn(t, s, "runs"))
	}
	*now = now.Add(inUseTime + time.Hour)
	flood(wardrobe.RunHalted)
	for _, from := range []string{"answers", "swaps", "deliveries", "runs WHERE id < 4"} {
		if n := rowsIn(t, s, from); n != 0 {
			t.Errorf("after a week, %d %s are left", n, from)
		}
	}
	if id, err := s.LatestFinishedRun(ctx); id != latest {
		t.Errorf("the latest finished run is %q, not %s: %v", id, latest, err)
	}
}

func TestUploadsAndCallsOfNoRunAreBounded(t *testing.T) {
	ctx := t.Context()
	s, now := forgetful(t)
	must(t, s.AddUpload(ctx, wardrobe.Upload{Key: "first", State: wardrobe.UploadWaiting}, ""))
	for range 40 {
		*now = now.Add(24 * time.Hour)
		must(t, s.AddUpload(ctx, wardrobe.Upload{State: wardrobe.UploadDuplicate}, ""), s.AddCall(ctx, "", wardrobe.Call{Agent: wardrobe.AgentJudge}))
	}
	must(t, s.AddCall(ctx, "", wardrobe.Call{Agent: wardrobe.AgentJudge, Reply: strings.Repeat("é", 1<<20)}))
	stats, err := s.Stats(ctx)
	got := fmt.Sprint(rowsIn(t, s, "uploads"), rowsIn(t, s, "uploads WHERE key = 'first'"), rowsIn(t, s, "calls"),
		rowsIn(t, s, "calls WHERE length(reply) > 200000"), stats.Agents[0].Calls)
	if want := "7 1 11 0 41"; err != nil || got != want {
		t.Errorf("got %s, want %s: %v", got, want, err)
	}
}
