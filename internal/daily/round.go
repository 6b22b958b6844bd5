package daily

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"wardrobe/internal/app"
	"wardrobe/internal/notify"
	"wardrobe/internal/share"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// sendWhereDue sends to the targets whose delivery is due. A lock keeps the server and
// cron from both finding that it is.
func sendWhereDue(ctx context.Context, c *app.Closet, req Request, targets []notify.Target, due func(store.Delivery) bool) (Notification, error) {
	req.Count = cmp.Or(req.Count, app.DefaultCount)
	date, err := c.DayOf(ctx, req.Request)
	if err != nil {
		return Notification{}, err
	}
	lock := flock.New(filepath.Join(c.Dir(), "notify.lock"))
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return Notification{}, err
	}
	defer lock.Close()
	r := &round{closet: c, req: req, Notification: Notification{Date: date}}
	if r.store, err = c.Store(ctx); err != nil {
		return Notification{}, err
	}
	var errs []error
	for _, target := range targets {
		// A message that could not be made fails every target with the same error.
		if err := r.deliver(ctx, target, due); !slices.Contains(errs, err) {
			errs = append(errs, err)
		}
	}
	return r.Notification, errors.Join(errs...)
}

// round is one pass over the targets, all of which get the same message.
type round struct {
	Notification
	closet *app.Closet
	store  *store.Store
	req    Request
	// message is nil until a target needs it, and failure is why it could not be made.
	message *notify.Message
	failure error
}

func (r *round) deliver(ctx context.Context, target notify.Target, due func(store.Delivery) bool) error {
	d, err := deliveryTo(ctx, r.store, r.Date, target)
	if err != nil {
		return err
	}
	if !due(d) {
		if d.Status == store.DeliverySent {
			r.Deliveries = append(r.Deliveries, Delivery{To: target.String(), Status: AlreadySent})
		}
		return nil
	}
	delivered := d.Status == store.DeliverySent
	if delivered {
		d.RunID = "" // the closet may have changed since
	}
	err = r.send(ctx, target, d.RunID)
	d.RunID, d.Attempts, d.TriedAt = r.RunID, d.Attempts+1, r.closet.App().Now()
	d.Status, d.Failure = deliveryStatus(err), wardrobe.MessageOf(err)
	r.Deliveries = append(r.Deliveries, Delivery{target.String(), d.Status, r.closet.App().Writer(words.CommandLine).Say(d.Failure)})
	if r.req.Extra || delivered && err != nil {
		return err // a second copy that fails does not undo the first
	}
	if err == nil {
		d.Target = target.Key()
	}
	return cmp.Or(r.store.SaveDelivery(context.WithoutCancel(ctx), d), err)
}

// deliveryTo returns how a day's message to a target stands. An arrival belongs to the address, and a
// failure to the address and token that failed, so that correcting either starts afresh.
func deliveryTo(ctx context.Context, s *store.Store, date wardrobe.Date, target notify.Target) (store.Delivery, error) {
	if d, err := s.Delivery(ctx, date, target.Key()); err != nil || d.Status == store.DeliverySent {
		return d, err
	}
	return s.Delivery(ctx, date, target.SetupKey())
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

func (r *round) send(ctx context.Context, target notify.Target, runID string) error {
	if r.message == nil {
		m, err := recommend(ctx, r.closet, r.req.Request, runID)
		r.message, r.failure = &m, err
		r.RunID, r.Title, r.Message = m.Report.ID, m.Title, m.Text
	}
	if r.failure != nil {
		return r.failure
	}
	if r.message.Picture == nil && target.TakesPicture() && !r.closet.App().Settings().Notify.TextOnly {
		r.addPicture(ctx)
	}
	return target.Send(ctx, *r.message)
}

// addPicture leaves the message as it is if no picture can be made, since the words matter more.
func (r *round) addPicture(ctx context.Context) {
	day := r.message.Report
	picture, err := share.Items(ctx, r.closet, r.message.Outfit, app.DayTitle(day.Occasion, day.Date), share.JPEG)
	if err != nil {
		slog.Warn("the day's outfit goes without its picture", "error", err)
		return
	}
	r.message.Picture = picture
}
