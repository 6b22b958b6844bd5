package store

import (
	"context"

	"wardrobe/internal/wardrobe"
)

// Upload is a row of the server's queue of photos.
type Upload struct {
	wardrobe.Upload
	ID int64
	// Original names the file that is kept while the upload waits; empty for one that is looked at again.
	Original string
	// Strikes counts the decodes of it that began and never ended.
	Strikes int
}

func (s *Store) selectUploads(ctx context.Context, where string, args ...any) ([]Upload, error) {
	fields := func(u *Upload) []any {
		return []any{&u.ID, &u.Key, &u.File, &u.State, jsonColumn{&u.Note}, &u.Again, &u.Original, &u.Strikes, joined(&u.GarmentIDs)}
	}
	return selectAll(ctx, s, fields, `SELECT id, key, file, state, note, again, original, strikes,
			(SELECT group_concat('g' || id, '|' ORDER BY id) FROM garments WHERE photo = key AND photo <> '' AND deleted_at IS NULL)
		FROM uploads WHERE `+where+" ORDER BY id", args...)
}

// Uploads returns the uploads in the order they came.
func (s *Store) Uploads(ctx context.Context) ([]Upload, error) { return s.selectUploads(ctx, "true") }

// WaitingUploads returns those that are still to be catalogued.
func (s *Store) WaitingUploads(ctx context.Context) ([]Upload, error) {
	return s.selectUploads(ctx, "state = 'waiting'")
}

// WaitingUpload returns the id of the upload of a photo that is waiting, or 0.
func (s *Store) WaitingUpload(ctx context.Context, key string) (id int64, err error) {
	err = s.conn().QueryRowContext(ctx, "SELECT coalesce(max(id), 0) FROM uploads WHERE state = 'waiting' AND key = ?", key).Scan(&id)
	return id, err
}

// AddUpload puts an upload at the end of the list.
func (s *Store) AddUpload(ctx context.Context, u wardrobe.Upload, original string) error {
	_, err := s.addPruning(ctx, (*Store).pruneUploads,
		"INSERT INTO uploads (key, file, state, note, again, original) VALUES (?, ?, ?, ?, ?, ?)",
		u.Key, u.File, u.State, jsonColumn{u.Note}, u.Again, original)
	return err
}

// EndUpload gives an upload its final state, unless it has one.
func (s *Store) EndUpload(ctx context.Context, id int64, state wardrobe.UploadState, note wardrobe.Message) error {
	_, err := s.exec(ctx, "UPDATE uploads SET state = ?, note = ? WHERE id = ? AND state = 'waiting'", state, jsonColumn{note}, id)
	return err
}

// SetStrikes sets an upload's Strikes.
func (s *Store) SetStrikes(ctx context.Context, id int64, strikes int) error {
	_, err := s.exec(ctx, "UPDATE uploads SET strikes = ? WHERE id = ?", strikes, id)
	return err
}

// DismissUploads forgets the uploads that have ended.
func (s *Store) DismissUploads(ctx context.Context) error {
	_, err := s.exec(ctx, "DELETE FROM uploads WHERE state <> 'waiting'")
	return err
}
