package web

import (
	"context"
	"log/slog"
	"runtime/debug"
	"time"
)

// Job is work that goes on beside the requests until its context ends.
type Job struct {
	Name string
	Run  func(context.Context)
}

// keepRunning starts the job again, after ever longer pauses, when it panics.
func (j Job) keepRunning(ctx context.Context) {
	for pause := time.Second; j.panics(ctx); pause = min(2*pause, 5*time.Minute) {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

func (j Job) panics(ctx context.Context) (panicked bool) {
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("background job panicked", "job", j.Name, "panic", cause, "stack", string(debug.Stack()))
			panicked = true
		}
	}()
	j.Run(ctx)
	return false
}
