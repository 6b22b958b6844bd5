package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) restoreCommand() *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:     "restore FILE",
		Short:   "Bring a closet back from a backup",
		Long:    "Check a backup and put it in place of the closet, even while the server runs. A FILE of - is standard input.",
		Example: "  wardrobe restore closet.zip\n  wardrobe restore closet.zip --closet last-year",
		Args:    needs("cli.takes_one_file", 1, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			file, err := c.openInput(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			stop := c.spin(words.Text("cli.spin_restoring"))
			restored, err := closet.Restore(ctx, file, force)
			stop()
			if errors.Is(err, app.ErrHasData) {
				return err
			} else if err != nil {
				return wardrobe.Wrap(err, "closet.about", "subject", args[0])
			}
			if ids := restored.MissingPhotos; len(ids) > 0 {
				c.tell("cli.photos_missing", "ids", ids)
			}
			return c.show(restored, func(*report.Terminal) {
				c.print("cli.restored", "contents", describeArchived(restored.Archived))
				if restored.Previous != nil {
					c.print("cli.previous_kept", "path", *restored.Previous)
				}
			})
		}),
	}
	cmd.Flags().BoolVar(&force, "force", false, "replace a closet that has data")
	return cmd
}
