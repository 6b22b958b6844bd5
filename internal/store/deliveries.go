package store

import (
	"context"
	"time"

	"wardrobe/internal/wardrobe"
)

// The statuses of a Delivery. A refused one would fail again.
const (
	DeliverySent    = "sent"
	DeliveryFailed  = "failed"
	DeliveryRefused = "refused"
)

// Delivery is how sending one day's outfit to one target stands.
type Delivery struct {
	Date   wardrobe.Date
	Target string
	// RunID is empty until there is an outfit to send.
	RunID    string
	Attempts int
	TriedAt  time.Time
	Status   string
	// Failure is why the latest attempt failed.
	Failure wardrobe.Message
}

// Delivery returns a day's delivery to a target, with no attempts if none was made.
func (s *Store) Delivery(ctx context.Context, date wardrobe.Date, target string) (Delivery, error) {
	fields := func(d *Delivery) []any {
		return []any{&d.Date, &d.Target, &d.RunID, &d.Attempts, timeColumn{&d.TriedAt}, &d.Status, messageColumn{&d.Failure}}
	}
	found, err := selectAll(ctx, s, fields, `SELECT date, target, coalesce('r' || run_id, ''), attempts, tried_at, status, error
		FROM deliveries WHERE target = ? AND date = ?`, target, date)
	if len(found) == 0 {
		return Delivery{Date: date, Target: target}, err
	}
	return found[0], err
}

// SaveDelivery stores a delivery over what was stored for its day and target.
func (s *Store) SaveDelivery(ctx context.Context, d Delivery) error {
	_, err := s.exec(ctx, `INSERT OR REPLACE INTO deliveries (date, target, run_id, attempts, tried_at, status, error)
		VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?)`, d.Date, d.Target, runRow(d.RunID), d.Attempts, d.TriedAt.UnixMilli(), d.Status, messageColumn{&d.Failure})
	return err
}

// ForgetFailedDeliveries removes every delivery that did not arrive.
func (s *Store) ForgetFailedDeliveries(ctx context.Context) error {
	_, err := s.exec(ctx, "DELETE FROM deliveries WHERE status <> ?", DeliverySent)
	return err
}
