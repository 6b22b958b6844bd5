// Package pipeline runs declared stages in a fixed order, with no router. Each
// stage's output is checked and stored, so a run that halts or is killed
// resumes without paying again for what it already has.
package pipeline

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Stage declares one step of a run whose state is an S: what it takes, what it
// gives, the check that must pass, and what failure does. With no Fallback,
// failure halts the run.
type Stage[S, In, Out any] struct {
	Name  string
	Input func(*S) (In, error)
	Run   func(context.Context, In) (Out, error)
	// Retry is called once, if RetryIf says so of what Run gave. A resumed run
	// starts from here when Run had succeeded.
	RetryIf func(Out) bool
	Retry   func(context.Context, In, Out) (Out, error)
	Check   func(In, Out) error
	// Fallback gets the last output that Run or Retry gave, or the zero Out.
	// What it returns is checked too.
	Fallback func(context.Context, In, Out) (Out, error)
	// Output puts the stage's output, fresh or restored, into the state.
	Output func(*S, Out)
}

// Step is a Stage, whatever its input and output.
type Step[S any] struct {
	Name    string
	restore func(*S, wardrobe.Checkpoint) error
	advance func(context.Context, *Progress, *S) error
}

// Step returns the stage in the form in which stages are listed together.
func (st Stage[S, In, Out]) Step() Step[S] { return Step[S]{st.Name, st.restore, st.advance} }

// Progress is how far a run has come, and how it stores getting further.
type Progress struct {
	// Checkpoints starts as what earlier tries stored, and is kept current.
	Checkpoints []wardrobe.Checkpoint
	// Save stores a checkpoint durably. It is nil for a run that is not kept.
	Save func(context.Context, wardrobe.Checkpoint) error
	// Strict halts where a stage would fall back.
	Strict bool
}

// HaltError is the failure that halted a run. It reads as its cause does.
type HaltError struct {
	Stage string
	// Strict says that the stage could have fallen back.
	Strict bool
	Cause  error
}

func (e *HaltError) Error() string { return e.Cause.Error() }
func (e *HaltError) Unwrap() error { return e.Cause }

// Run takes the steps in order, skipping those that are done. It returns a
// *HaltError if one halts.
func Run[S any](ctx context.Context, p *Progress, state *S, steps ...Step[S]) error {
	for _, step := range steps {
		var err error
		if saved := p.checkpoint(step.Name); saved.Done() {
			err = step.restore(state, saved)
		} else {
			err = step.advance(ctx, p, state)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *Progress) checkpoint(name string) wardrobe.Checkpoint {
	for _, c := range p.Checkpoints {
		if c.Name == name {
			return c
		}
	}
	return wardrobe.Checkpoint{StageResult: wardrobe.StageResult{Name: name, Status: wardrobe.RunPending}}
}

// record stores a checkpoint even if ctx is canceled: its output may have been paid for.
func (p *Progress) record(ctx context.Context, c wardrobe.Checkpoint) error {
	if p.Save != nil {
		if err := p.Save(context.WithoutCancel(ctx), c); err != nil {
			return err
		}
	}
	for i := range p.Checkpoints {
		if p.Checkpoints[i].Name == c.Name {
			p.Checkpoints[i] = c
			return nil
		}
	}
	p.Checkpoints = append(p.Checkpoints, c)
	return nil
}

func (st Stage[S, In, Out]) restore(state *S, c wardrobe.Checkpoint) error {
	out, err := st.stored(c)
	if out != nil {
		st.Output(state, *out)
	}
	return err
}

// stored returns a checkpoint's output, or nil if it has none.
func (st Stage[S, In, Out]) stored(c wardrobe.Checkpoint) (out *Out, err error) {
	if len(c.Output) == 0 {
		return nil, nil
	}
	if err := json.Unmarshal(c.Output, &out); err != nil {
		return nil, wardrobe.Internal.Err("pipeline.unreadable_stage", "stage", st.Name, "cause", err)
	}
	return out, nil
}

// try is one pass at a stage.
type try[Out any] struct {
	progress *Progress
	earlier  wardrobe.Checkpoint
	started  time.Time
	// out is the latest output, or nil while there is none.
	out *Out
}

func (t *try[Out]) save(ctx context.Context, status wardrobe.RunStatus, cause error) (err error) {
	c := t.earlier
	c.Status, c.NoteCode, c.Output = status, wardrobe.MessageOf(cause), nil
	c.Note = words.Writer{}.Say(c.NoteCode)
	c.DurationMS += time.Since(t.started).Milliseconds()
	if t.out != nil {
		if c.Output, err = json.Marshal(t.out); err != nil {
			return err
		}
	}
	return t.progress.record(ctx, c)
}

func (st Stage[S, In, Out]) advance(ctx context.Context, p *Progress, state *S) (err error) {
	t := &try[Out]{progress: p, earlier: p.checkpoint(st.Name), started: time.Now()}
	if t.out, err = st.stored(t.earlier); err != nil {
		return err
	}
	status, cause := st.settle(ctx, t, state)
	if t.out != nil {
		st.Output(state, *t.out)
	}
	if err := t.save(ctx, status, cause); err != nil {
		return err
	}
	if status == wardrobe.RunHalted {
		return cause
	}
	return nil
}

// settle runs the stage and, if that fails, its fallback. It returns the status and the cause of any failure.
func (st Stage[S, In, Out]) settle(ctx context.Context, t *try[Out], state *S) (wardrobe.RunStatus, error) {
	in, err := st.Input(state)
	if err != nil {
		return wardrobe.RunHalted, &HaltError{Stage: st.Name, Cause: err}
	}
	cause := st.attempt(ctx, t, in)
	switch {
	case cause == nil:
		return wardrobe.RunOK, nil
	case ctx.Err() != nil:
		return wardrobe.RunHalted, &HaltError{Stage: st.Name, Cause: ctx.Err()}
	case st.Fallback == nil || t.progress.Strict:
		return wardrobe.RunHalted, &HaltError{Stage: st.Name, Strict: st.Fallback != nil, Cause: cause}
	}
	var last Out
	if t.out != nil {
		last = *t.out
	}
	out, err := st.Fallback(ctx, in, last)
	if err == nil {
		err = st.Check(in, out)
	}
	if err != nil {
		return wardrobe.RunHalted, &HaltError{Stage: st.Name, Cause: errors.Join(cause, err)}
	}
	t.out = &out
	return wardrobe.RunFallback, cause
}

// attempt runs the stage, retries it if it asks, and checks the result.
func (st Stage[S, In, Out]) attempt(ctx context.Context, t *try[Out], in In) error {
	if t.out == nil {
		out, err := st.Run(ctx, in)
		if err != nil {
			return err
		}
		t.out = &out
	}
	if st.Retry == nil || !st.RetryIf(*t.out) {
		err := st.Check(in, *t.out)
		if err != nil {
			t.out = nil // a resumed run must make it again
		}
		return err
	}
	if err := t.save(ctx, wardrobe.RunPending, nil); err != nil {
		return err
	}
	out, err := st.Retry(ctx, in, *t.out)
	if err != nil {
		return err
	}
	t.out = &out
	return st.Check(in, out)
}

// whole is the Input of a stage that takes the whole state.
func whole[S any](state *S) (*S, error) { return state, nil }
