package app

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"wardrobe/catalog/photo"
	"wardrobe/internal/config"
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

// cataloguer is what an App's work on photos shares.
type cataloguer struct {
	decoder *photo.Decoder
	wake    chan struct{}
	// rounds has, by closet name, the context.CancelFunc of the work under way.
	rounds sync.Map
}

func newCataloguer() *cataloguer {
	return &cataloguer{decoder: photo.NewDecoder(), wake: make(chan struct{}, 1)}
}

func (c *cataloguer) wakeUp() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *cataloguer) interrupt(closet string) {
	if cancel, ok := c.rounds.Load(closet); ok {
		cancel.(context.CancelFunc)()
	}
}

// worker is the state of RunCataloguer.
type worker struct {
	app *App
	// batches are by closet name, and were made under settings.
	batches  map[string]*photoBatch
	settings *config.Settings
}

// RunCataloguer catalogues the photos that HoldPhoto queues, in every closet,
// starting with those left from before. It returns when ctx has ended and its
// work has stopped; wait for that before closing the App. Faults go to slog.
func (a *App) RunCataloguer(ctx context.Context) {
	w := &worker{app: a, batches: map[string]*photoBatch{}}
	tidy := time.NewTimer(firstTidy)
	defer tidy.Stop()
	for {
		var rest <-chan time.Time
		ok := w.eachCloset(ctx, func(c *Closet) error { return w.drain(ctx, c) })
		if len(w.batches) > 0 || !ok {
			debug.FreeOSMemory()
			rest = time.After(batchGap)
		}
		select {
		case <-ctx.Done():
			return
		case <-a.cataloguer.wake:
		case <-rest:
			clear(w.batches)
		case <-tidy.C:
			w.eachCloset(ctx, func(c *Closet) error { return c.tidyPhotos(ctx) })
			tidy.Reset(tidyEvery)
		}
	}
}

// eachCloset logs what fails, and reports whether nothing did.
func (w *worker) eachCloset(ctx context.Context, work func(*Closet) error) (ok bool) {
	defer func() {
		if fault := recover(); fault != nil {
			slog.Error("cataloguing panicked", "fault", fault, "stack", string(debug.Stack()))
		}
	}()
	closets, err := w.app.Closets()
	for _, c := range closets {
		err = errors.Join(err, work(c))
	}
	if err != nil && ctx.Err() == nil {
		slog.Error("cataloguing failed", "error", err)
	}
	return err == nil
}

// drain works through the uploads that are waiting now. Later ones wake the worker again.
func (w *worker) drain(ctx context.Context, c *Closet) error {
	if _, err := os.Stat(c.photoFiles().Incoming("")); err != nil {
		return nil // a closet that never had an upload need not be opened
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	w.app.cataloguer.rounds.Store(c.name, cancel)
	defer w.app.cataloguer.rounds.Delete(c.name)
	s, err := c.open(context.WithoutCancel(ctx))
	if err != nil {
		return err
	}
	waiting, err := s.WaitingUploads(context.WithoutCancel(ctx))
	if err != nil || len(waiting) == 0 {
		return err
	}
	batch, err := w.batch(context.WithoutCancel(ctx), c)
	if err != nil {
		return err
	}
	batch.store = s
	jobs := make([]*photoJob, len(waiting))
	for i, u := range waiting {
		jobs[i] = &photoJob{Upload: u, path: c.photoFiles().Incoming(u.Original)}
	}
	return batch.runAll(ctx, jobs, func(j *photoJob) error {
		err := s.EndUpload(context.WithoutCancel(ctx), j.ID, j.State, j.Note)
		if err == nil {
			c.discard(j.Original)
		}
		return err
	})
}

// batch leaves one core for pages.
func (w *worker) batch(ctx context.Context, c *Closet) (*photoBatch, error) {
	if settings := w.app.Settings(); settings != w.settings {
		w.settings = settings
		clear(w.batches)
	}
	if w.batches[c.name] == nil {
		batch, err := c.newPhotoBatch(ctx, max(runtime.GOMAXPROCS(0)-1, 1), RetakeRejected)
		if err != nil {
			return nil, err
		}
		w.batches[c.name] = batch
	}
	return w.batches[c.name], nil
}
