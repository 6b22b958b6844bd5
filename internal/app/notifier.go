package app

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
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
	_, err = closet.notify(ctx, Request{}, targets, func(d store.Delivery) bool {
		return d.Attempts == 0 || d.Status == store.DeliveryFailed && d.Attempts < maxDeliveryAttempts &&
			now.Sub(d.TriedAt) >= time.Minute<<(d.Attempts-1)
	})
	return err
}

// checkNotify looks at the settings and at today's deliveries.
func (c *Closet) checkNotify(ctx context.Context) Check {
	const name = "notify"
	settings := c.app.Settings().Notify
	if settings.Ntfy+settings.Webhook+settings.At == "" {
		return Check{name, CheckSkipped, "no address is saved", "To get each day's outfit on your phone, see `wardrobe notify --help`."}
	}
	targets, err := targetsOf(settings)
	if err == nil && settings.At != "" {
		err = When{}.checkOneSource(c.app.Settings().Home != nil)
	}
	if err != nil {
		return failed(name, err, "")
	}
	s, err := c.open(ctx)
	if err != nil {
		return failed(name, err, "")
	}
	var names []string
	for _, target := range targets {
		d, err := s.Delivery(ctx, c.app.Today(), target.Key())
		if err == nil && d.Error != "" {
			err = fmt.Errorf("today's outfit was not sent: %s", d.Error)
		}
		if err != nil {
			return failed(name, err, "Try again with `wardrobe notify`.")
		}
		names = append(names, target.String())
	}
	detail := "the outfit goes to " + wardrobe.JoinWords(names, "and")
	if settings.At != "" {
		detail += ", at " + settings.At + " while the server runs"
	}
	return passed(name, detail)
}
