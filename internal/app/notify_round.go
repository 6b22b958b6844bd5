package app

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"wardrobe/internal/notify"
	"wardrobe/internal/store"
)

// notify sends to the targets whose delivery is due. A lock keeps the server and
// cron from both finding that it is.
func (c *Closet) notify(ctx context.Context, req Request, targets []notify.Target, due func(store.Delivery) bool) (Notification, error) {
	req.Count = cmp.Or(req.Count, DefaultCount)
	checked, err := c.checked(ctx, req)
	if err != nil {
		return Notification{}, err
	}
	if !c.Exists() {
		return Notification{}, c.nothingToWear(0)
	}
	lock := flock.New(filepath.Join(c.dir(), "notify.lock"))
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return Notification{}, err
	}
	defer lock.Close()
	round := &sending{closet: c, req: req, Notification: Notification{Date: cmp.Or(checked.Date, c.app.Today())}}
	if round.store, err = c.create(ctx); err != nil {
		return Notification{}, err
	}
	var errs []error
	for _, target := range targets {
		// A message that could not be made fails every target with the same error.
		if err := round.deliver(ctx, target, due); !slices.Contains(errs, err) {
			errs = append(errs, err)
		}
	}
	return round.Notification, errors.Join(errs...)
}

// sending is one round over the targets, all of which get the same message.
type sending struct {
	Notification
	closet *Closet
	store  *store.Store
	req    Request
	// message is nil until a target needs it, and failure is why it could not be made.
	message *notify.Message
	failure error
}

func (s *sending) deliver(ctx context.Context, target notify.Target, due func(store.Delivery) bool) error {
	d, err := s.store.Delivery(ctx, s.Date, target.Key())
	if err != nil {
		return err
	}
	if !due(d) {
		if d.Status == store.DeliverySent {
			s.Deliveries = append(s.Deliveries, Delivery{To: target.String(), Status: AlreadySent})
		}
		return nil
	}
	delivered := d.Status == store.DeliverySent
	if delivered {
		d.RunID = "" // asked for again, it is recommended afresh
	}
	err = s.send(ctx, target, d.RunID)
	d.RunID, d.Attempts, d.TriedAt = s.RunID, d.Attempts+1, s.closet.app.now()
	d.Status, d.Error = deliveryStatus(err), ""
	if err != nil {
		d.Error = err.Error()
	}
	s.Deliveries = append(s.Deliveries, Delivery{target.String(), d.Status, d.Error})
	if delivered && err != nil {
		return err // a second copy that fails does not undo the first
	}
	return cmp.Or(s.store.SaveDelivery(context.WithoutCancel(ctx), d), err)
}

func deliveryStatus(err error) string {
	switch {
	case err == nil:
		return store.DeliverySent
	case errors.Is(err, notify.ErrRefused):
		return store.DeliveryRefused
	}
	return store.DeliveryFailed
}

func (s *sending) send(ctx context.Context, target notify.Target, runID string) error {
	if s.message == nil {
		m, err := s.closet.message(ctx, s.req, runID)
		s.message, s.failure = &m, err
		s.RunID, s.Title, s.Message = m.Report.ID, m.Title, m.Text
	}
	if s.failure != nil {
		return s.failure
	}
	return target.Send(ctx, *s.message)
}
