package photos

import (
	"cmp"
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"wardrobe/catalog"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// photosAtOnce bounds the photos under way, and so the calls.
const photosAtOnce = 4

// Retake says which photos are catalogued again though they have been before.
// One that a garment has never is.
type Retake int

// The choices, each of which includes the one before.
const (
	RetakeNone Retake = iota
	// RetakeRejected takes photos whose garments were rejected or deleted.
	RetakeRejected
	// RetakeAll also takes those in which a model saw no clothing.
	RetakeAll
)

// settleUpload returns a waiting upload with its final state, if the closet's
// knowledge of the photo leaves nothing to do.
func settleUpload(u wardrobe.Upload, known store.Photo, retake Retake) wardrobe.Upload {
	switch {
	case len(known.Garments) > 0:
		u.GarmentIDs = wardrobe.IDsOf(known.Garments)
		u.State, u.Note = wardrobe.UploadDuplicate, wardrobe.Msg("photos.in_closet", "ids", u.GarmentIDs)
	case known.Outcome == wardrobe.UploadDone && retake < RetakeRejected:
		u.State, u.Note = wardrobe.UploadDuplicate, wardrobe.Msg("photos.was_rejected")
	case known.Outcome == wardrobe.UploadNoClothing && retake < RetakeAll:
		u.State, u.Note = wardrobe.UploadNoClothing, wardrobe.Msg("photos.no_clothing")
	}
	return u
}

// batch is what photos that are catalogued together share.
type batch struct {
	library *Library
	store   *store.Store
	// calls is nil with no vision model.
	calls *catalog.Batch
	// cores bounds the photos being decoded and recognized, to coreCount.
	cores     *semaphore.Weighted
	coreCount int64
	retake    Retake
}

func (l *Library) newBatch(ctx context.Context, cores int, retake Retake) (*batch, error) {
	s, err := l.prepare(ctx)
	return &batch{
		library: l, store: s, calls: catalog.NewBatch(l.closet.Model(l.closet.Settings.Models.Vision)),
		cores: semaphore.NewWeighted(int64(cores)), coreCount: int64(cores), retake: retake,
	}, err
}

// Progress is told how a batch goes. Its functions may be nil.
type Progress struct {
	// Starting is told, before any call, how many photos there are to look at
	// and how many calls that takes.
	Starting func(photos, calls int)
	// Finished is called as each of those ends, from any goroutine.
	Finished func()
}

// runNow runs jobs on every core for a caller that waits. undescribed is how many would need a vision call.
func (l *Library) runNow(ctx context.Context, jobs []*job, undescribed int, retake Retake, progress Progress) error {
	b, err := l.newBatch(ctx, min(runtime.GOMAXPROCS(0), photosAtOnce), retake)
	if err != nil {
		return err
	}
	if b.calls == nil {
		undescribed = 0
	}
	if progress.Starting != nil {
		progress.Starting(len(jobs), undescribed)
	}
	err = b.runAll(ctx, jobs, func(*job) error {
		if progress.Finished != nil {
			progress.Finished()
		}
		return nil
	})
	return cmp.Or(err, ctx.Err())
}

// runAll starts the jobs in order, a few at a time, and calls ended for each
// that reaches a final state. It starts no more once one cannot be stored.
func (b *batch) runAll(ctx context.Context, jobs []*job, ended func(*job) error) error {
	group, starting := errgroup.WithContext(ctx)
	group.SetLimit(photosAtOnce)
	turn := make(chan struct{})
	close(turn)
	for i := 0; i < len(jobs) && starting.Err() == nil; i++ {
		j, next := jobs[i], make(chan struct{})
		j.batch, j.turn, turn = b, turn, next
		group.Go(func() error {
			err := j.run(ctx)
			j.awaitTurn(ctx) // or a photo that fails early would let the next one jump the queue
			close(next)
			if j.State == wardrobe.UploadWaiting {
				return err
			}
			return ended(j)
		})
	}
	return group.Wait()
}
