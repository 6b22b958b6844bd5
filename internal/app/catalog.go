package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"wardrobe/catalog"
	"wardrobe/internal/durable"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

const (
	// photosAtOnce bounds the photos under way, and so the calls.
	photosAtOnce = 4
	// turnTime is how long a photo waits for the one before it, so that ids follow the files' order.
	turnTime   = 3 * time.Second
	noClothing = "no clothing was seen in the photo"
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

// photoJob is one photo of a batch. Its ID is 0 unless it is in the server's queue.
type photoJob struct {
	*photoBatch
	store.Upload
	path   string
	drafts []wardrobe.Garment
	// turn is closed when the job before this one has ended.
	turn <-chan struct{}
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

// run brings the job to a final state. It leaves it waiting only if ctx ends or,
// with an error, if the closet takes no writes, which is no fault of the photo's.
func (j *photoJob) run(ctx context.Context) error {
	err := j.catalogue(ctx)
	interrupted := ctx.Err() != nil // the photo then waits for the next batch
	switch {
	case err == nil || interrupted:
	case errors.Is(err, wardrobe.ErrDiskFull), errors.Is(err, store.ErrCannotWrite) && wardrobe.KindOf(err) != wardrobe.Invalid:
		return err
	default:
		j.Upload.Upload, j.drafts = failedUpload(j.Upload.Upload, err), nil
	}
	return nil //nolint:nilerr // a photo that fails is an outcome, and the batch goes on
}

func (j *photoJob) catalogue(ctx context.Context) (err error) {
	if j.Strikes >= maxStrikes {
		return wardrobe.Errorf(wardrobe.TooLarge, "wardrobe stopped %d times while reading this photo, perhaps for lack of memory; save a smaller copy", j.Strikes)
	}
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("cataloguing met a fault in wardrobe itself: %v", fault)
		}
	}()
	// Another process may have the same photo. The lock ends with its holder.
	defer durable.Hold(j.closet.photoFiles().Incoming(""))()
	lock := flock.New(j.closet.photoFiles().Incoming(durable.TempPrefix + j.Key + ".lock"))
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return durable.Plainly(err)
	}
	defer func() {
		if ctx.Err() == nil { // the photo has ended, so whoever waits on the old file has nothing to pay for
			_ = os.Remove(lock.Path())
		}
		_ = lock.Close()
	}()
	known, err := j.store.Photo(ctx, j.Key)
	if err != nil {
		return err
	}
	if j.Upload.Upload = settleUpload(j.Upload.Upload, known, j.retake); j.State != wardrobe.UploadWaiting {
		return nil
	}
	progress := &pipeline.Progress{Save: j.saveIfPaid}
	if known.Description != nil {
		described := wardrobe.StageResult{Name: wardrobe.StageDescribe, Status: wardrobe.RunOK}
		progress.Checkpoints = []wardrobe.Checkpoint{{StageResult: described, Output: known.Description}}
	}
	return (&pipeline.Cataloguing{Decode: j.look, Batch: j.calls, Hold: j.hold}).Run(ctx, progress)
}

func (j *photoJob) saveIfPaid(ctx context.Context, c wardrobe.Checkpoint) error {
	if j.calls == nil || c.Name != wardrobe.StageDescribe || c.Status != wardrobe.RunOK {
		return nil
	}
	return j.store.SaveDescription(ctx, j.Key, c.Output)
}

// look decodes a photo that was under way when a process died with no other
// beside it, so that a second death has one suspect.
func (j *photoJob) look(ctx context.Context) (catalog.Sight, error) {
	cores := int64(1)
	if j.Strikes > 0 {
		cores = j.coreCount
	}
	if err := j.cores.Acquire(ctx, cores); err != nil {
		return catalog.Sight{}, err
	}
	defer j.cores.Release(cores)
	if j.ID != 0 {
		if err := j.store.SetStrikes(ctx, j.ID, j.Strikes+1); err != nil {
			return catalog.Sight{}, err
		}
		defer j.store.SetStrikes(context.WithoutCancel(ctx), j.ID, 0) //nolint:errcheck // one strike too many does no harm
	}
	picture, err := j.closet.app.decode(ctx, j.path)
	if err == nil {
		err = j.closet.savePictures(j.Key, picture)
	}
	if err != nil {
		return catalog.Sight{}, err
	}
	return catalog.Look(picture, j.File, j.calls != nil)
}

// awaitTurn waits, the first time it is called, for the job before this one.
func (j *photoJob) awaitTurn(ctx context.Context) {
	if j.turn == nil {
		return
	}
	select {
	case <-j.turn:
	case <-time.After(turnTime):
	case <-ctx.Done():
	}
	j.turn = nil
}

// hold stores the drafts and ends the photo in one transaction.
func (j *photoJob) hold(ctx context.Context, entry pipeline.Entry) error {
	j.awaitTurn(ctx)
	ctx = context.WithoutCancel(ctx)
	ended := j.Upload.Upload
	ended.State, ended.Note = wardrobe.UploadDone, stoodIn(entry)
	if len(entry.Drafts) == 0 {
		ended.State, ended.Note = wardrobe.UploadNoClothing, noClothing
	}
	var drafts []wardrobe.Garment
	err := j.store.Atomically(ctx, func(s *store.Store) (err error) {
		if waiting, err := s.WaitingUpload(ctx, j.Key); err != nil || j.ID != 0 && waiting != j.ID {
			ended.State = wardrobe.UploadCanceled
			return err
		}
		if drafts, err = j.addDrafts(ctx, s, entry); err != nil {
			return err
		}
		if err := s.EndPhoto(ctx, j.Key, ended.State, entry.Findings); err != nil {
			return err
		}
		return s.EndUpload(ctx, j.ID, ended.State, ended.Note)
	})
	if err == nil {
		ended.GarmentIDs = idsOf(drafts)
		j.Upload.Upload, j.drafts = ended, drafts
	}
	return err
}

func (j *photoJob) addDrafts(ctx context.Context, s *store.Store, entry pipeline.Entry) (added []wardrobe.Garment, err error) {
	for _, g := range entry.Drafts {
		g.Photo, g.File = j.Key, j.File
		if g, err = s.AddGarment(ctx, g); err != nil {
			return nil, err
		}
		if err := s.SetDraftNote(ctx, g.ID, draftNote(entry)); err != nil {
			return nil, err
		}
		added = append(added, g)
	}
	return added, nil
}

func stoodIn(entry pipeline.Entry) string {
	if entry.StoodIn == "" {
		return ""
	}
	return "The built-in recognizer stood in: " + entry.StoodIn + "."
}

func draftNote(entry pipeline.Entry) string {
	sentences := []string{stoodIn(entry)}
	for _, f := range entry.Findings {
		sentences = append(sentences, f.Message)
	}
	return strings.TrimSpace(strings.Join(sentences, " "))
}
