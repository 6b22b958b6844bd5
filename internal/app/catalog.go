package app

import (
	"context"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"wardrobe/catalog"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

const (
	// photosAtOnce bounds the photos under way, and so the calls.
	photosAtOnce = 4
	noClothing   = "no clothing was seen in the photo"
)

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
func settleUpload(u Upload, known store.Photo, retake Retake) Upload {
	switch {
	case len(known.Garments) > 0:
		u.GarmentIDs = idsOf(known.Garments)
		u.State, u.Note = wardrobe.UploadDuplicate, "a duplicate: the photo is already in the closet as "+wardrobe.JoinWords(u.GarmentIDs, "and")
	case known.Outcome == wardrobe.UploadDone && retake < RetakeRejected:
		u.State, u.Note = wardrobe.UploadDuplicate, "the photo was already added, and then rejected or removed; --again brings it back"
	case known.Outcome == wardrobe.UploadNoClothing && retake < RetakeAll:
		u.State, u.Note = wardrobe.UploadNoClothing, noClothing
	}
	return u
}

// photoBatch is what photos that are catalogued together share.
type photoBatch struct {
	closet *Closet
	store  *store.Store
	// calls is nil with no vision model.
	calls *catalog.Batch
	// cores bounds the photos being decoded and recognized, to coreCount.
	cores     *semaphore.Weighted
	coreCount int64
	retake    Retake
}

func (c *Closet) newPhotoBatch(ctx context.Context, cores int, retake Retake) (*photoBatch, error) {
	s, err := c.preparePhotos(ctx)
	return &photoBatch{
		closet: c, store: s, calls: catalog.NewBatch(c.model(c.app.Settings().Models.Vision, "")),
		cores: semaphore.NewWeighted(int64(cores)), coreCount: int64(cores), retake: retake,
	}, err
}

// runAll starts the jobs in order, a few at a time, and calls ended for each
// that reaches a final state. It starts no more once one cannot be stored.
func (b *photoBatch) runAll(ctx context.Context, jobs []*photoJob, ended func(*photoJob) error) error {
	group, starting := errgroup.WithContext(ctx)
	group.SetLimit(photosAtOnce)
	turn := make(chan struct{})
	close(turn)
	for i := 0; i < len(jobs) && starting.Err() == nil; i++ {
		j, next := jobs[i], make(chan struct{})
		j.photoBatch, j.turn, turn = b, turn, next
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
