package photos

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"runtime"
	"runtime/debug"
	"time"
)

const (
	// maxStrikes is how often the process may die while decoding one photo. Two
	// deaths can be a power cut and an impatient owner.
	maxStrikes = 4
	// batchGap is the pause in uploads that ends a batch, after which a model that
	// had stopped taking calls is tried again.
	batchGap = time.Minute
	// The first tidying waits, so that a server that has just started opens no closet for it.
	firstTidy, tidyEvery = 10 * time.Minute, 6 * time.Hour
)

func (s *Service) wakeUp() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Service) interrupt(closet string) {
	if cancel, ok := s.rounds.Load(closet); ok {
		cancel.(context.CancelFunc)()
	}
}

// worker is the state of Run.
type worker struct {
	libraries func() ([]*Library, error)
	// batches are by closet name.
	batches map[string]*batch
}

// Run catalogues the photos that are queued in any of the libraries,
// starting with those left from before. It returns when ctx has ended and its
// work has stopped; wait for that before closing the stores. Faults go to slog.
func (s *Service) Run(ctx context.Context, libraries func() ([]*Library, error)) {
	w := &worker{libraries: libraries, batches: map[string]*batch{}}
	tidy := time.NewTimer(firstTidy)
	defer tidy.Stop()
	for {
		var rest <-chan time.Time
		ok := w.eachCloset(ctx, func(l *Library) error { return w.drain(ctx, l) })
		if len(w.batches) > 0 || !ok {
			debug.FreeOSMemory()
			rest = time.After(batchGap)
		}
		select {
		case <-ctx.Done():
			return
		case <-s.wake:
		case <-rest:
			clear(w.batches)
		case <-tidy.C:
			w.eachCloset(ctx, func(l *Library) error { return l.tidy(ctx) })
			tidy.Reset(tidyEvery)
		}
	}
}

// eachCloset logs what fails, and reports whether nothing did.
func (w *worker) eachCloset(ctx context.Context, work func(*Library) error) (ok bool) {
	defer func() {
		if fault := recover(); fault != nil {
			slog.Error("cataloguing panicked", "fault", fault, "stack", string(debug.Stack()))
		}
	}()
	libraries, err := w.libraries()
	for _, l := range libraries {
		err = errors.Join(err, work(l))
	}
	if err != nil && ctx.Err() == nil {
		slog.Error("cataloguing failed", "error", err)
	}
	return err == nil
}

// drain works through the uploads that are waiting now. Later ones wake the worker again.
func (w *worker) drain(ctx context.Context, l *Library) error {
	if _, err := os.Stat(l.files().Incoming("")); err != nil {
		return nil // a closet that never had an upload need not be opened
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	l.service.rounds.Store(l.closet.Name, cancel)
	defer l.service.rounds.Delete(l.closet.Name)
	s, err := l.closet.Open(context.WithoutCancel(ctx))
	if err != nil {
		return err
	}
	waiting, err := s.WaitingUploads(context.WithoutCancel(ctx))
	if err != nil || len(waiting) == 0 {
		return err
	}
	b, err := w.batch(context.WithoutCancel(ctx), l)
	if err != nil {
		return err
	}
	b.store = s
	jobs := make([]*job, len(waiting))
	for i, u := range waiting {
		jobs[i] = &job{Upload: u, path: l.files().Incoming(u.Original)}
	}
	return b.runAll(ctx, jobs, func(j *job) error {
		err := s.EndUpload(context.WithoutCancel(ctx), j.ID, j.State, j.Note)
		if err == nil {
			l.discard(j.Original)
		}
		return err
	})
}

// batch leaves one core for pages. A change of settings starts a new one.
func (w *worker) batch(ctx context.Context, l *Library) (*batch, error) {
	if b := w.batches[l.closet.Name]; b != nil && b.library.closet.Settings == l.closet.Settings {
		return b, nil
	}
	b, err := l.newBatch(ctx, max(runtime.GOMAXPROCS(0)-1, 1), RetakeRejected)
	if err == nil {
		w.batches[l.closet.Name] = b
	}
	return b, err
}
