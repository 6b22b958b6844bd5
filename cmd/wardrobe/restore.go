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
		Use:   "restore FILE",
		Short: "Bring a closet or a household back from a backup",
		Long: "Check a backup and put it in place of the closet, even while the server runs. One made with --all goes to each closet that it holds, " +
			"with its settings and measurements. A FILE of - is standard input.",
		Example: "  wardrobe restore closet.zip\n  wardrobe restore closet.zip --closet last-year",
		Args:    needs("cli.takes_one_file", 1, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			file, err := c.openInput(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			stop := c.spin(words.Text("cli.spin_restoring"))
			restored, err := closet.RestoreWithServices(ctx, file, force)
			stop()
			if errors.Is(err, app.ErrHasData) {
				return err
			} else if err != nil {
				return wardrobe.Wrap(err, "closet.about", "subject", args[0])
			}
			return c.showRestored(restored)
		}),
	}
	cmd.Flags().BoolVar(&force, "force", false, "replace closets that have data")
	return cmd
}

func (c *cli) showRestored(restored app.Restored) error {
	if len(restored.LeftOut) > 0 {
		defer c.tell("backup.set_again", "names", restored.LeftOut)
	}
	for _, one := range restored.Closets {
		if ids := one.MissingPhotos; len(ids) > 0 {
			c.tell("cli.photos_missing", "ids", ids, "closet", one.Closet, "several", restored.Household)
		}
	}
	return c.show(restored, func(*report.Terminal) {
		for _, one := range restored.Closets {
			if restored.Household {
				c.print("backup.restored_closet", "contents", describeArchived(one.Archived), "closet", one.Closet)
			} else {
				c.print("cli.restored", "contents", describeArchived(one.Archived))
			}
			if one.Previous != nil {
				c.print("cli.previous_kept", "path", *one.Previous)
			}
		}
		if restored.Household {
			c.print("backup.restored_household")
		}
	})
}
