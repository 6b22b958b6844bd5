package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

func (c *cli) restoreCommand() *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:     "restore FILE",
		Short:   "Bring a closet back from a backup",
		Long:    "Check a backup and put it in place of the closet, even while the server runs. A FILE of - is standard input.",
		Example: "  wardrobe restore closet.zip\n  wardrobe restore closet.zip --closet last-year",
		Args:    needs("one file", 1, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			file, err := c.openInput(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			stop := c.spin("Restoring")
			restored, err := closet.Restore(ctx, file, force)
			stop()
			if errors.Is(err, app.ErrHasData) {
				return fmt.Errorf("%w; replace it with --force, or restore into another with --closet NAME", err)
			} else if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			if ids := restored.MissingPhotos; len(ids) > 0 {
				c.note("The backup lacks the photo of %s.", wardrobe.JoinWords(ids, "and"))
			}
			return c.show(restored, func(*report.Terminal) {
				c.say("Restored %s.", describeArchived(restored.Archived))
				if restored.Previous != nil {
					c.say("What was there before is kept in %s.", *restored.Previous)
				}
			})
		}),
	}
	cmd.Flags().BoolVar(&force, "force", false, "replace a closet that has data")
	return cmd
}
