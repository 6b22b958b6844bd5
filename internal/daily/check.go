package daily

import (
	"context"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

// Check is the doctor's check of the settings and of today's deliveries. It sends nothing.
func Check(ctx context.Context, c *app.Closet) app.Check {
	check, settings := app.Check{Name: "notify"}, c.App().Settings()
	if n := settings.Notify; n.Ntfy+n.Webhook+n.At == "" {
		return check.Skip(wardrobe.Msg("doctor.no_address"), wardrobe.Msg("doctor.fix_no_address"))
	}
	_, err := targetsOf(settings.Notify)
	if err == nil && settings.Notify.At != "" && settings.Home == nil {
		err = app.ErrNoWeather
	}
	if err != nil {
		return check.Fail(err, wardrobe.Message{})
	}
	state, err := StateOf(ctx, c)
	if err != nil {
		return check.Fail(err, wardrobe.Message{})
	}
	var names []string
	for _, target := range state.Targets {
		if !target.Failure.IsZero() {
			return check.Fail(wardrobe.Unavailable.Err("doctor.not_sent", "cause", target.Failure), wardrobe.Msg("doctor.fix_not_sent"))
		}
		names = append(names, target.To)
	}
	return check.Pass(wardrobe.Msg("doctor.sends_to", "targets", names, "at", settings.Notify.At))
}
