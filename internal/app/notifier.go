package app

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"wardrobe/internal/store"
)

const (
	notifierTick = 15 * time.Second
	// The waits between attempts double from a minute, so the last comes after about two hours.
	maxDeliveryAttempts = 8
)

// RunNotifier sends the chosen closet's outfit once a day, at the time that the
// setting notify_at gives, until ctx ends. It logs what fails, and does nothing
// while no time is set.
func (a *App) RunNotifier(ctx context.Context) {
	ticker := time.NewTicker(notifierTick)
	defer ticker.Stop()
	var logged string
	for {
		if err := a.NotifyIfDue(ctx); err != nil && ctx.Err() == nil {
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

// NotifyIfDue is one turn of RunNotifier. From the set time until midnight it
// sends to each target that still lacks the day's outfit and is due another try.
func (a *App) NotifyIfDue(ctx context.Context) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the sender failed: %v", fault)
		}
	}()
	_ = a.Reload() // while the saved settings are wrong, the last good ones stand
	settings, now := a.Settings(), a.now()
	if at := settings.Notify.At; at == "" || now.In(a.homeZone()).Format("15:04") < at {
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
	_, err = closet.notify(ctx, Request{}, targets, func(d store.Delivery) bool { return dueATry(d, now) })
	return err
}

func dueATry(d store.Delivery, now time.Time) bool {
	if d.Attempts == 0 {
		return true
	}
	wait := time.Minute << (d.Attempts - 1)
	return d.Status == store.DeliveryFailed && d.Attempts < maxDeliveryAttempts && now.Sub(d.TriedAt) >= wait
}
