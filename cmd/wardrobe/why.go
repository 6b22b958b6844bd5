package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
)

func (c *cli) whyCommand() *cobra.Command {
	var run string
	cmd := &cobra.Command{
		Use:     "why ID",
		Short:   "Say why a garment was or was not suggested",
		Example: "  wardrobe why g12\n  wardrobe why g12 --run r7",
		Args:    needs("cli.takes_one_garment_id", 1, 1),
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, args []string) error {
			why, err := closet.Why(ctx, args[0], run)
			if err != nil {
				return err
			}
			return c.show(why, func(*report.Terminal) {
				writeLine(c.stdout, why.Message)
				c.tell("cli.from_run", "run", why.Run, "date", why.Date)
			})
		}),
	}
	cmd.Flags().StringVar(&run, "run", "", "the run's `id` (default the latest)")
	return cmd
}
