package app

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
)

// modelRuns holds the model runs that are going on in the background.
type modelRuns struct {
	// starting makes looking for a run and starting one a single step.
	starting sync.Mutex
	runs     sync.Map // of *modelRun, by question
}

type modelRun struct {
	cancel context.CancelFunc
	done   chan struct{}
}

func (t *modelRuns) find(question string) *modelRun {
	run, _ := t.runs.Load(question)
	found, _ := run.(*modelRun)
	return found
}

func (t *modelRuns) start(ctx context.Context, question string, work func(context.Context) error) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	run := &modelRun{cancel, make(chan struct{})}
	t.runs.Store(question, run)
	go func() {
		defer close(run.done)
		defer t.runs.Delete(question)
		defer cancel()
		defer func() {
			if cause := recover(); cause != nil {
				slog.Error("the model's run panicked", "error", fmt.Sprint(cause))
			}
		}()
		if err := work(ctx); err != nil && ctx.Err() == nil {
			slog.Error("the model's run failed", "error", err)
		}
	}()
}

// stop cancels the runs, and waits until each has been stored as halted.
func (t *modelRuns) stop() {
	t.runs.Range(func(question, _ any) bool {
		if run := t.find(fmt.Sprint(question)); run != nil {
			run.cancel()
			<-run.done
		}
		return true
	})
}
