package photos

import (
	"context"
	"io"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Hold queues a photo for Run, and returns once it is safe on
// disk. A photo that the closet has is not queued again, but one whose draft was
// rejected is. A file that is refused gives an error beside a failed upload,
// which Uploads does not list.
func (l *Library) Hold(ctx context.Context, fileName string, r io.Reader) (wardrobe.Upload, error) {
	u := wardrobe.Upload{File: BaseName(fileName), State: wardrobe.UploadWaiting}
	original, key, err := l.receive(ctx, r)
	if err != nil {
		return failedUpload(u, err), err
	}
	u.Key = key
	if u, err = l.queue(ctx, u, original); err != nil {
		u = failedUpload(u, err)
	}
	if u.State == wardrobe.UploadWaiting {
		l.service.wakeUp()
	} else {
		l.discard(original)
	}
	return u, err
}

// ListRefused adds a file that was refused to Uploads, with the reason.
func (l *Library) ListRefused(ctx context.Context, fileName string, refusal error) error {
	s, err := l.closet.Create(ctx)
	if err != nil {
		return err
	}
	return s.AddUpload(ctx, failedUpload(wardrobe.Upload{File: BaseName(fileName)}, refusal), "")
}

func failedUpload(u wardrobe.Upload, err error) wardrobe.Upload {
	u.State, u.Note = wardrobe.UploadFailed, wardrobe.MessageOf(err)
	return u
}

func (l *Library) queue(ctx context.Context, u wardrobe.Upload, original string) (wardrobe.Upload, error) {
	s, err := l.closet.Create(ctx)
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
			u.State, u.Note = wardrobe.UploadDuplicate, wardrobe.Msg("photos.already_waiting")
		}
		return s.AddUpload(ctx, u, original)
	})
	return u, err
}

// Uploads returns, in the order they came, the uploads that are waiting and
// those that have ended and were not dismissed.
func (l *Library) Uploads(ctx context.Context) ([]wardrobe.Upload, error) {
	s, err := l.closet.Open(ctx)
	if err != nil {
		return nil, err
	}
	rows, err := s.Uploads(ctx)
	uploads := make([]wardrobe.Upload, len(rows))
	for i, row := range rows {
		uploads[i] = row.Upload
	}
	return uploads, err
}

// CancelUploads ends the uploads that are waiting, calls under way included.
// Drafts that were made stay.
func (l *Library) CancelUploads(ctx context.Context) error {
	if !store.Exists(l.closet.Dir) {
		return nil
	}
	s, err := l.closet.Open(ctx)
	if err != nil {
		return err
	}
	var waiting []store.Upload
	err = s.Atomically(ctx, func(s *store.Store) (err error) {
		waiting, err = s.WaitingUploads(ctx)
		for i := 0; err == nil && i < len(waiting); i++ {
			err = s.EndUpload(ctx, waiting[i].ID, wardrobe.UploadCanceled, wardrobe.Message{})
		}
		return err
	})
	if err != nil {
		return err
	}
	l.service.interrupt(l.closet.Name)
	for _, u := range waiting {
		l.discard(u.Original)
	}
	return nil
}

// DismissUploads takes the uploads that have ended off the list.
func (l *Library) DismissUploads(ctx context.Context) error {
	if !store.Exists(l.closet.Dir) {
		return nil
	}
	s, err := l.closet.Open(ctx)
	if err != nil {
		return err
	}
	return s.DismissUploads(ctx)
}
