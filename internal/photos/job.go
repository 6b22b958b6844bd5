package photos

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"wardrobe/catalog"
	"wardrobe/internal/durable"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

const (
	// turnTime is how long a photo waits for the one before it, so that ids follow the files'
	// order. It is short behind a vision call, which may take minutes while this one's place could be used.
	turnTime, turnTimeWithCalls = 30 * time.Second, 3 * time.Second
	lockRetry                   = 50 * time.Millisecond
)

// job is one photo of a batch. Its ID is 0 unless it is in the server's queue.
type job struct {
	*batch
	store.Upload
	path   string
	seen   recognition
	drafts []wardrobe.Garment
	// named has the garments to revise, if a person named them; else all that have the photo are.
	named []string
	// failure is why the photo failed, and refused why some of the named garments stay as they were.
	failure, refused error
	// turn is closed when the job before this one has ended.
	turn <-chan struct{}
}

// run brings the job to a final state. It leaves it waiting only if ctx ends or,
// with an error, if the closet takes no writes, which is no fault of the photo's.
func (j *job) run(ctx context.Context) error {
	err := j.catalogue(ctx)
	interrupted := ctx.Err() != nil // the photo then waits for the next batch
	switch {
	case err == nil || interrupted:
	case errors.Is(err, wardrobe.ErrDiskFull), errors.Is(err, store.ErrCannotWrite) && wardrobe.KindOf(err) != wardrobe.Invalid:
		return err
	default:
		j.Upload.Upload, j.drafts, j.failure = failedUpload(j.Upload.Upload, err), nil, err
	}
	return nil //nolint:nilerr // a photo that fails is an outcome, and the batch goes on
}

func (j *job) catalogue(ctx context.Context) (err error) {
	if j.Strikes >= maxStrikes {
		return wardrobe.TooLarge.Err("photos.kept_stopping", "count", j.Strikes)
	}
	defer func() {
		if fault := recover(); fault != nil {
			err = wardrobe.Internal.Err("photos.fault", "fault", fmt.Sprint(fault))
		}
	}()
	if j.Again {
		return j.lookAgain(ctx)
	}
	// Another process may have the same photo. The lock ends with its holder.
	defer durable.Hold(j.library.files().Incoming(""))()
	lock := flock.New(j.library.files().Incoming(durable.TempPrefix + j.Key + ".lock"))
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		return durable.Plainly(err)
	}
	defer func() {
		if ctx.Err() == nil { // the photo has ended, so whoever waits on the old file has nothing to pay for
			durable.RemoveLock(lock)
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
	return (&pipeline.Cataloguing{Decode: j.sight, Batch: j.calls, Hold: j.hold}).Run(ctx, progress)
}

func (j *job) saveIfPaid(ctx context.Context, c wardrobe.Checkpoint) error {
	if j.calls == nil || c.Name != wardrobe.StageDescribe || c.Status != wardrobe.RunOK {
		return nil
	}
	return j.store.SaveDescription(ctx, j.Key, c.Output)
}

// sight decodes a photo that was under way when a process died with no other
// beside it, so that a second death has one suspect.
func (j *job) sight(ctx context.Context) (catalog.Sight, error) {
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
	picture, err := j.decode(ctx)
	if err == nil {
		j.seen, err = j.library.recognize(ctx, j.store, j.Key, j.File, picture, j.vision() != nil)
	}
	return j.seen.sight, err
}

func (j *job) decode(ctx context.Context) (*image.RGBA, error) {
	if j.Again {
		return j.library.decodeStored(ctx, j.Key)
	}
	return j.library.decodeAndSave(ctx, j.Key, j.path)
}

// vision returns nil if the recognizer describes the photo. A photo that was queued
// to be looked at again costs no call, since nobody was told that it would.
func (j *job) vision() *catalog.Batch {
	if j.Again && j.ID != 0 {
		return nil
	}
	return j.calls
}

// awaitTurn waits, the first time it is called, for the job before this one.
func (j *job) awaitTurn(ctx context.Context) {
	if j.turn == nil {
		return
	}
	limit := turnTime
	if j.vision() != nil {
		limit = turnTimeWithCalls
	}
	select {
	case <-j.turn:
	case <-time.After(limit):
	case <-ctx.Done():
	}
	j.turn = nil
}

// hold stores the drafts and ends the photo in one transaction.
func (j *job) hold(ctx context.Context, entry pipeline.Entry) error {
	j.awaitTurn(ctx)
	ctx = context.WithoutCancel(ctx)
	ended := j.Upload.Upload
	ended.State, ended.Note = wardrobe.UploadDone, fallbackReason(entry)
	if len(entry.Drafts) == 0 {
		ended.State, ended.Note = wardrobe.UploadNoClothing, wardrobe.Msg("photos.no_clothing")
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
		if err := s.EndPhoto(ctx, j.Key, ended.State, slices.Concat(entry.Findings...)); err != nil {
			return err
		}
		return s.EndUpload(ctx, j.ID, ended.State, ended.Note)
	})
	if err == nil {
		ended.GarmentIDs = wardrobe.IDsOf(drafts)
		j.Upload.Upload, j.drafts = ended, drafts
	}
	return err
}
