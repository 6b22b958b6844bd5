package daily

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

const (
	tick = 15 * time.Second
	// The waits between attempts double from a minute, so the last comes after about two hours.
	maxDeliveryAttempts = 8
)

// Run sends the chosen closet's outfit once a day, at the time that the
// setting notify_at gives, until ctx ends. It logs what fails, and does nothing
// while no time is set.
func Run(ctx context.Context, a *app.App) {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	var logged string
	for {
		if err := SendIfDue(ctx, a); err != nil && ctx.Err() == nil {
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

// SendIfDue is one turn of Run. From the set time until midnight it
// sends to each target that still lacks the day's outfit and is due another try.
func SendIfDue(ctx context.Context, a *app.App) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the sender failed: %v", fault)
		}
	}()
	_ = a.Reload() // while the saved settings are wrong, the last good ones stand
	settings, now := a.Settings(), a.Now()
	if at := settings.Notify.At; at == "" || now.Format("15:04") < at {
		return nil
	}
	targets, err := targetsOf(settings.Notify)
	if err != nil {
		return err
	}
	closet, err := a.Closet(settings.Closet)
	if err != nil {
		return err
	}
	_, err = sendWhereDue(ctx, closet, Request{}, targets, func(d store.Delivery) bool {
		// A send by hand that failed before the time does not stand in for this one.
		early := d.TriedAt.In(now.Location()).Format("2006-01-02 15:04") < string(d.Date)+" "+settings.Notify.At
		return retryIsDue(d, now) || early && d.Status != store.DeliverySent
	})
	return err
}

// ScheduledFor returns the time at which the server is yet to send a closet's outfit for a date, or "".
func ScheduledFor(c *app.Closet, date wardrobe.Date) string {
	settings := c.App().Settings()
	if at := settings.Notify.At; settings.Closet == c.Name() && c.App().Now().Format("2006-01-02 15:04") < string(date)+" "+at {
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
