package daily

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/config"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

const (
	tick = 15 * time.Second
	// The waits between attempts double from a minute, so the last comes after about two hours.
	maxDeliveryAttempts = 8
)

// Run sends each closet's outfit once a day, at the time that the
// setting notify_at gives, until ctx ends. It logs what fails, and does nothing
// while no time is set.
func Run(ctx context.Context, a *app.App) {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	var logged string
	done := finishedClosets{}
	for {
		if err := done.sendIfDue(ctx, a); err != nil && ctx.Err() == nil {
			// A wrong setting would fail alike on every tick.
			if entry := fmt.Sprint(a.Today(), err); entry != logged {
				logged = entry
				slog.Warn("the day's outfit was not sent", "error", err)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

// SendIfDue is one turn of Run. From a closet's time until its midnight it
// sends to each target that still lacks the day's outfit and is due another try.
func SendIfDue(ctx context.Context, a *app.App) error { return finishedClosets{}.sendIfDue(ctx, a) }

// finishedClosets has, by name, the closets that need not be opened again until the day or their settings change.
type finishedClosets map[string]scheduledDay

type scheduledDay struct {
	date     wardrobe.Date
	settings *config.Settings
}

func (done finishedClosets) sendIfDue(ctx context.Context, a *app.App) error {
	_ = a.Reload() // while the saved settings are wrong, the last good ones stand
	closets, err := a.Closets()
	if usual, wrong := a.Closet(a.Settings().Closet); wrong == nil && !usual.Exists() {
		closets = append(closets, usual)
	}
	for _, c := range closets {
		day := scheduledDay{c.App().Today(), c.App().Settings()}
		if at := scheduledTime(c); at == "" || c.App().Now().Format("15:04") < at || done[c.Name()] == day {
			continue
		}
		if arrived, failure := sendScheduled(ctx, c); failure != nil {
			err = errors.Join(err, wardrobe.Wrap(failure, "closet.about", "subject", c.Name()))
		} else if arrived {
			done[c.Name()] = day
		}
	}
	return err
}

// sendScheduled reports whether every target now has the day's outfit.
func sendScheduled(ctx context.Context, c *app.Closet) (arrived bool, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the sender failed: %v", fault)
		}
	}()
	settings, now := c.App().Settings(), c.App().Now()
	targets, err := targetsOf(settings.Notify)
	if err != nil {
		return false, err
	}
	sent, err := sendWhereDue(ctx, c, Request{}, targets, func(d store.Delivery) bool {
		// A send by hand that failed before the time does not stand in for this one.
		early := d.TriedAt.In(now.Location()).Format("2006-01-02 15:04") < string(d.Date)+" "+settings.Notify.At
		return retryIsDue(d, now) || early && d.Status != store.DeliverySent
	})
	return len(sent.Deliveries) == len(targets), err
}

// scheduledTime returns when the server sends a closet's outfit, or "" for never. The household's
// message is for its usual closet, so another has none until it has an address or a time of its own.
func scheduledTime(c *app.Closet) string {
	if HasOwn(c) || isUsual(c) {
		return c.App().Settings().Notify.At
	}
	return ""
}

func isUsual(c *app.Closet) bool {
	usual, err := c.App().Closet(c.App().Settings().Closet)
	return err == nil && usual.Name() == c.Name()
}

// ScheduledFor returns the time at which the server is yet to send a closet's outfit for a date, or "".
func ScheduledFor(c *app.Closet, date wardrobe.Date) string {
	if at := scheduledTime(c); c.App().Now().Format("2006-01-02 15:04") < string(date)+" "+at {
		return at
	}
	return ""
}

func retryIsDue(d store.Delivery, now time.Time) bool {
	if d.Attempts == 0 {
		return true
	}
	wait := time.Minute << (d.Attempts - 1)
	return d.Status == store.DeliveryFailed && d.Attempts < maxDeliveryAttempts && now.Sub(d.TriedAt) >= wait
}
