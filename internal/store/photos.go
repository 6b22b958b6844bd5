package store

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"wardrobe/internal/wardrobe"
)

// Photo is what the closet knows of a photo.
type Photo struct {
	// Outcome is done or no clothing once it has been catalogued, and empty before.
	Outcome wardrobe.UploadState
	// Description is a model's answer that is not yet held, or nil.
	Description json.RawMessage
	Garments    []wardrobe.Garment
}

// Photo returns the zero Photo for a key that the closet has never seen.
func (s *Store) Photo(ctx context.Context, key string) (p Photo, err error) {
	found, err := selectAll(ctx, s, func(p *Photo) []any { return []any{&p.Outcome, (*[]byte)(&p.Description)} },
		"SELECT outcome, description FROM photos WHERE key = ?", key)
	if err != nil {
		return p, err
	}
	if len(found) > 0 {
		p = found[0]
	}
	p.Garments, err = selectAll(ctx, s, storedGarmentFields, selectGarments+"AND photo = ? AND photo <> '' ORDER BY id", key)
	return p, err
}

// SaveDescription keeps a model's answer until EndPhoto.
func (s *Store) SaveDescription(ctx context.Context, key string, description json.RawMessage) error {
	_, err := s.exec(ctx, "INSERT OR REPLACE INTO photos (key, outcome, description) VALUES (?, '', ?)", key, []byte(description))
	return err
}

// EndPhoto records that a photo has been catalogued, and counts its findings.
func (s *Store) EndPhoto(ctx context.Context, key string, outcome wardrobe.UploadState, findings []wardrobe.Finding) error {
	return s.Atomically(ctx, func(s *Store) error {
		_, err := s.exec(ctx, "INSERT OR REPLACE INTO photos (key, outcome) VALUES (?, ?)", key, outcome)
		for i := 0; err == nil && i < len(findings); i++ {
			f := findings[i]
			_, err = s.exec(ctx, "INSERT INTO finding_counts VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
				f.Guard, f.Severity, f.Cause)
		}
		return err
	})
}

// SetDraftNotes replaces what review says of a garment.
func (s *Store) SetDraftNotes(ctx context.Context, id string, notes []wardrobe.Message) error {
	_, err := s.exec(ctx, "INSERT OR REPLACE INTO draft_notes VALUES (?, ?)", garmentRow(id), jsonColumn{notes})
	return err
}

// DraftNotes returns the notes of the drafts that have any, by id.
func (s *Store) DraftNotes(ctx context.Context) (map[string][]wardrobe.Message, error) {
	type row struct {
		id    string
		notes []wardrobe.Message
	}
	rows, err := selectAll(ctx, s, func(r *row) []any { return []any{&r.id, jsonColumn{&r.notes}} },
		`SELECT 'g' || id, note FROM draft_notes JOIN garments ON id = garment_id WHERE note <> 'null' AND status = 'draft' AND deleted_at IS NULL`)
	notes := make(map[string][]wardrobe.Message, len(rows))
	for _, r := range rows {
		notes[r.id] = r.notes
	}
	return notes, err
}

// PutOffDraft records that the owner left a draft for later.
func (s *Store) PutOffDraft(ctx context.Context, id string) error {
	_, err := s.exec(ctx, "INSERT OR IGNORE INTO put_off_drafts VALUES (?)", garmentRow(id))
	return err
}

// PutOffDrafts returns the ids of the drafts that were left for later.
func (s *Store) PutOffDrafts(ctx context.Context) ([]string, error) {
	return s.selectStrings(ctx, "SELECT 'g' || id FROM put_off_drafts JOIN garments ON id = garment_id WHERE status = 'draft'")
}

// FilesInUse returns the keys of the pictures, and the names of the originals,
// that something refers to. It first ends the deletions that are too old to undo,
// and forgets the photos that no garment has and that have been idle for the given time.
func (s *Store) FilesInUse(ctx context.Context, idle time.Duration) (map[string]bool, error) {
	if err := errors.Join(s.purgeDeleted(ctx), s.forgetUnusedPictures(ctx, idle)); err != nil {
		return nil, err
	}
	names, err := s.selectStrings(ctx, `SELECT photo FROM garments WHERE photo <> '' UNION SELECT photo FROM pictures
		UNION SELECT photo FROM day_notes UNION SELECT cutout FROM pictures UNION SELECT turned FROM pictures UNION SELECT original FROM uploads WHERE state = 'waiting'
		UNION SELECT value FROM imports, json_each(imports.photos)`)
	used := make(map[string]bool, len(names))
	for _, name := range names {
		used[name] = true
	}
	return used, err
}
