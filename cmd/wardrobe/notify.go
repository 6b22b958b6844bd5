package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"wardrobe/internal/daily"
	"wardrobe/internal/report"
)

func (c *cli) notifyCommand() *cobra.Command {
	var (
		req    daily.Request
		day    weatherFlags
		dryRun bool
	)
	cmd := &cobra.Command{
		Use:   "notify",
		Short: "Send today's outfit to an ntfy topic or a webhook",
		Long: `Send today's outfit to an ntfy topic or a webhook.

Each address gets it once a day, however often this runs, so it suits cron.
With the setting notify_at, the server sends it by itself.`,
		Example: `  wardrobe config set ntfy_url https://ntfy.sh/a-name-nobody-would-guess
  wardrobe notify
  wardrobe config set notify_at 7:00`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return c.notify(cmd.Context(), req, day, dryRun) },
	}
	flags := cmd.Flags()
	flags.StringVar(&req.Ntfy, "ntfy", "", "send to the ntfy topic at this `address`, and not to the saved ones")
	flags.StringVar(&req.Webhook, "webhook", "", "send JSON to this `address`, and not to the saved ones")
	flags.BoolVar(&req.Again, "again", false, "send even if today's outfit has already gone")
	flags.BoolVar(&req.Extra, "extra", false, "send a copy that does not count as today's message")
	flags.BoolVar(&dryRun, "dry-run", false, "show the message, and send nothing")
	flags.StringVar(&req.Occasion, "occasion", "", "the occasion, in `words` (default the weekday's, or casual)")
	day.addTo(cmd)
	return cmd
}

func (c *cli) notify(ctx context.Context, req daily.Request, day weatherFlags, dryRun bool) error {
	closet, err := c.closetAndWeather(ctx, day, &req.When)
	if err != nil {
		return err
	}
	if dryRun {
		n, err := daily.Preview(ctx, closet, req.Request)
		if err != nil {
			return err
		}
		return c.show(n, func(*report.Terminal) { writeLine(c.stdout, n.Title+"\n"+n.Message) })
	}
	n, err := daily.Send(ctx, closet, req)
	if len(n.Deliveries) == 0 {
		return err
	}
	if n.Replaces != nil {
		c.tell("cli.replaces_scheduled", "at", n.Replaces)
	}
	return errors.Join(err, c.show(n, func(*report.Terminal) {
		for _, d := range n.Deliveries {
			switch d.Status {
			case daily.AlreadySent:
				c.print("cli.already_sent", "date", n.Date, "target", d.To)
			case daily.Sent:
				c.print("cli.sent", "date", n.Date, "target", d.To)
			}
		}
	}))
}
