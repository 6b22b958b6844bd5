package web

import (
	"context"
	"log/slog"
	"runtime/debug"
	"time"
)

// Job is background work that runs until its context ends.
type Job struct {
	Name string
	Run  func(context.Context)
}

// keepRunning restarts the job after a panic, with exponential backoff.
func (j Job) keepRunning(ctx context.Context) {
	for pause := time.Second; j.runOnce(ctx); pause = min(2*pause, 5*time.Minute) {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

func (j Job) runOnce(ctx context.Context) (panicked bool) {
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("background job panicked", "job", j.Name, "panic", cause, "stack", string(debug.Stack()))
			panicked = true
		}
	}()
	j.Run(ctx)
	return false
}
