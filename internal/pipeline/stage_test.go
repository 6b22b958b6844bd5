package pipeline

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
)

// script plays one stage whose output is a word. "short" asks for the retry,
// "bad" fails the check, and "fail" and "cancel" are errors. An empty fallback means none.
type script struct {
	run, retry, fallback string

	calls  []string
	output string
	cancel context.CancelFunc
}

func (s *script) play(ctx context.Context, part, word string) (string, error) {
	s.calls = append(s.calls, part)
	switch word {
	case "fail":
		return "", errors.New(part + " failed")
	case "cancel":
		s.cancel()
		return "", ctx.Err()
	}
	return word, nil
}

func (s *script) step(name string) Step[script] {
	stage := Stage[script, *script, string]{
		Name:    name,
		Input:   whole[script],
		Run:     func(ctx context.Context, s *script) (string, error) { return s.play(ctx, "run", s.run) },
		RetryIf: func(out string) bool { return out == "short" },
		Retry: func(ctx context.Context, s *script, first string) (string, error) {
			return s.play(ctx, "retry("+first+")", s.retry)
		},
		Check: func(_ *script, out string) error {
			if out == "bad" || out == "short" {
				return fmt.Errorf("%s output", out)
			}
			return nil
		},
		Output: func(s *script, out string) { s.output = out },
	}
	if s.fallback != "" {
		stage.Fallback = func(ctx context.Context, s *script, last string) (string, error) {
			return s.play(ctx, "fallback("+last+")", s.fallback)
		}
	}
	return stage.Step()
}

// advance runs the script as the named stages, and says what happened in one line.
func (s *script) advance(t *testing.T, p *Progress, names ...string) (string, error) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s.cancel = cancel
	var steps []Step[script]
	for _, name := range names {
		steps = append(steps, s.step(name))
	}
	err := Run(ctx, p, s, steps...)
	c := p.checkpoint(names[0])
	return fmt.Sprintf("%s -> %s %q: %s", strings.Join(s.calls, " "), c.Status, s.output, c.Note), err
}

func TestAStageRetriesOnceThenFallsBackOrHalts(t *testing.T) {
	for name, tt := range map[string]struct {
		script script
		strict bool
		want   string
	}{
		"passes":            {script{run: "good", fallback: "spare"}, false, `run -> ok "good": `},
		"fails":             {script{run: "fail", fallback: "spare"}, false, `run fallback() -> fallback "spare": run failed`},
		"fails its check":   {script{run: "bad", fallback: "spare"}, false, `run fallback() -> fallback "spare": bad output`},
		"has no fallback":   {script{run: "bad"}, false, `run -> halted "": bad output`},
		"is strict":         {script{run: "fail", fallback: "spare"}, true, `run -> halted "": run failed`},
		"retries":           {script{run: "short", retry: "good"}, false, `run retry(short) -> ok "good": `},
		"retries only once": {script{run: "short", retry: "short", fallback: "spare"}, false, `run retry(short) fallback(short) -> fallback "spare": short output`},
		"fails its retry":   {script{run: "short", retry: "fail", fallback: "spare"}, false, `run retry(short) fallback(short) -> fallback "spare": retry(short) failed`},
		"falls back badly":  {script{run: "fail", fallback: "bad"}, false, "run fallback() -> halted \"\": run failed\nbad output"},
		"is interrupted":    {script{run: "cancel", fallback: "spare"}, false, `run -> halted "": interrupted`},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := tt.script.advance(t, &Progress{Strict: tt.strict}, "only")
			if got != tt.want {
				t.Errorf("got  %s\nwant %s", got, tt.want)
			}
			halt, halted := errors.AsType[*HaltError](err)
			if halted != strings.Contains(tt.want, "halted") || halted && (halt.Stage != "only" || halt.Strict != tt.strict) {
				t.Errorf("error = %#v", err)
			}
		})
	}
}

func TestAResumedRunRepeatsOnlyWhatFailed(t *testing.T) {
	for name, tt := range map[string]struct {
		first script
		want  string
	}{
		"done":         {script{run: "earlier"}, ` -> ok "earlier": `},
		"fell back":    {script{run: "fail", fallback: "spare"}, ` -> fallback "spare": run failed`},
		"failed":       {script{run: "fail"}, `run -> ok "again": `},
		"failed check": {script{run: "bad"}, `run -> ok "again": `},
		"failed retry": {script{run: "short", retry: "fail"}, `retry(short) -> ok "retried": `},
		"interrupted":  {script{run: "short", retry: "cancel"}, `retry(short) -> ok "retried": `},
	} {
		t.Run(name, func(t *testing.T) {
			var stored wardrobe.Checkpoint
			save := func(ctx context.Context, c wardrobe.Checkpoint) error {
				stored = c
				return ctx.Err()
			}
			_, _ = tt.first.advance(t, &Progress{Save: save}, "only") // how it ends is the other test's subject
			resumed := script{run: "again", retry: "retried"}
			if got, err := resumed.advance(t, &Progress{Checkpoints: []wardrobe.Checkpoint{stored}}, "only"); err != nil || got != tt.want {
				t.Errorf("got  %s (%v)\nwant %s", got, err, tt.want)
			}
		})
	}
}

func TestEachOutputIsStoredBeforeTheNextCall(t *testing.T) {
	s := script{run: "short", retry: "good"}
	save := func(_ context.Context, c wardrobe.Checkpoint) error {
		s.calls = append(s.calls, fmt.Sprint(c.Name, "=", string(c.Output)))
		return nil
	}
	_, err := s.advance(t, &Progress{Save: save}, "a", "b")
	want := []string{"run", `a="short"`, "retry(short)", `a="good"`, "run", `b="short"`, "retry(short)", `b="good"`}
	if err != nil || !slices.Equal(s.calls, want) {
		t.Errorf("got %v (%v), want %v", s.calls, err, want)
	}
}

func TestNothingMoreIsPaidForOnceStoringFails(t *testing.T) {
	for _, s := range []script{{run: "good"}, {run: "short", retry: "good"}} {
		full := func(context.Context, wardrobe.Checkpoint) error { return wardrobe.ErrDiskFull }
		if _, err := s.advance(t, &Progress{Save: full}, "a", "b"); !errors.Is(err, wardrobe.ErrDiskFull) || len(s.calls) != 1 {
			t.Errorf("calls %v, error %v", s.calls, err)
		}
	}
}

func TestADamagedCheckpointIsNamedAndNotRunAgain(t *testing.T) {
	for _, status := range []wardrobe.RunStatus{wardrobe.RunOK, wardrobe.RunHalted} {
		damaged := wardrobe.Checkpoint{StageResult: wardrobe.StageResult{Name: "first", Status: status}, Output: []byte("{")}
		s := script{run: "good"}
		_, err := s.advance(t, &Progress{Checkpoints: []wardrobe.Checkpoint{damaged}}, "first", "second")
		if err == nil || !strings.Contains(err.Error(), "stored first stage") || len(s.calls) > 0 {
			t.Errorf("%s: calls %v, error %v", status, s.calls, err)
		}
	}
}
