package app

import (
	"context"
	"io"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Upload is a photo that was handed in to be catalogued. Its states are
// wardrobe.UploadWaiting and the rest.
type Upload = wardrobe.Upload

// HoldPhoto queues a photo for RunCataloguer, and returns once it is safe on
// disk. A photo that the closet has is not queued again, but one whose draft was
// rejected is. A file that is refused gives an error beside a failed Upload,
// which Uploads does not list.
func (c *Closet) HoldPhoto(ctx context.Context, fileName string, r io.Reader) (Upload, error) {
	u := Upload{File: baseName(fileName), State: wardrobe.UploadWaiting}
	original, key, err := c.receive(ctx, r)
	if err != nil {
		return failedUpload(u, err), err
	}
	u.Key = key
	if u, err = c.queue(ctx, u, original); err != nil {
		u = failedUpload(u, err)
	}
	if u.State == wardrobe.UploadWaiting {
		c.app.cataloguer.wakeUp()
	} else {
		c.discard(original)
	}
	return u, err
}

func failedUpload(u Upload, err error) Upload {
	u.State, u.Note = wardrobe.UploadFailed, err.Error()
	return u
}

func (c *Closet) queue(ctx context.Context, u Upload, original string) (Upload, error) {
	s, err := c.create(ctx)
	if err != nil {
		return u, err
	}
	err = s.Atomically(ctx, func(s *store.Store) error {
		known, err := s.Photo(ctx, u.Key)
		if err != nil {
			return err
		}
		waiting, err := s.WaitingUpload(ctx, u.Key)
		if err != nil {
			return err
		}
		if u = settleUpload(u, known, RetakeRejected); u.State == wardrobe.UploadWaiting && waiting != 0 {
			u.State, u.Note = wardrobe.UploadDuplicate, "a duplicate of a photo that is already waiting"
		}
		return s.AddUpload(ctx, u, original)
	})
	return u, err
}

// Uploads returns, in the order they came, the uploads that are waiting and
// those that have ended and were not dismissed.
func (c *Closet) Uploads(ctx context.Context) ([]Upload, error) {
	s, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	rows, err := s.Uploads(ctx)
	uploads := make([]Upload, len(rows))
	for i, row := range rows {
		uploads[i] = row.Upload
	}
	return uploads, err
}

// CancelUploads ends the uploads that are waiting, calls under way included.
// Drafts that were made stay.
func (c *Closet) CancelUploads(ctx context.Context) error {
	if !c.Exists() {
		return nil
	}
	s, err := c.open(ctx)
	if err != nil {
		return err
	}
	var waiting []store.Upload
	err = s.Atomically(ctx, func(s *store.Store) (err error) {
		waiting, err = s.WaitingUploads(ctx)
		for i := 0; err == nil && i < len(waiting); i++ {
			err = s.EndUpload(ctx, waiting[i].ID, wardrobe.UploadCanceled, "")
		}
		return err
	})
	if err != nil {
		return err
	}
	c.app.cataloguer.interrupt(c.name)
	for _, u := range waiting {
		c.discard(u.Original)
	}
	return nil
}

// DismissUploads takes the uploads that have ended off the list.
func (c *Closet) DismissUploads(ctx context.Context) error {
	if !c.Exists() {
		return nil
	}
	s, err := c.open(ctx)
	if err != nil {
		return err
	}
	return s.DismissUploads(ctx)
}
