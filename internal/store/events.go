package store

import (
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	"wardrobe/internal/wardrobe"
)

// StampEvents gives each event the id of its date, and a sequence number that is
// higher than the last if its text has changed since it was last stamped.
func (s *Store) StampEvents(ctx context.Context, events []wardrobe.Event) error {
	return s.Atomically(ctx, func(s *Store) error {
		for i := range events {
			e := &events[i]
			digest := fmt.Sprintf("%x", sha256.Sum256([]byte(e.Summary+"\n"+e.Description)))
			_, err := s.exec(ctx, `INSERT INTO events (date, digest, changed_at) VALUES (?, ?, ?) ON CONFLICT DO UPDATE
				SET digest = excluded.digest, changed_at = excluded.changed_at, sequence = sequence + 1 WHERE digest <> excluded.digest`,
				e.Date, digest, s.now().UnixMilli())
			if err != nil {
				return err
			}
			var changedAt int64
			row := s.conn().QueryRowContext(ctx, "SELECT uid, sequence, changed_at FROM events WHERE date = ?", e.Date)
			if err := row.Scan(&e.UID, &e.Sequence, &changedAt); err != nil {
				return cannotRead(err)
			}
			e.ChangedAt = time.UnixMilli(changedAt).UTC()
		}
		return nil
	})
}
