package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func (c *cli) confirmCommand() *cobra.Command {
	var all, sure bool
	cmd := &cobra.Command{
		Use:   "confirm ID... | --all | --sure",
		Short: "Accept drafts, or bring retired garments back",
		Args: func(_ *cobra.Command, ids []string) error {
			if (len(ids) > 0) == (all || sure) {
				return wardrobe.Invalid.Err("cli.confirm_what")
			}
			return nil
		},
		RunE: c.undoably(func(ctx context.Context, closet *app.Closet, ids []string) error {
			if len(ids) == 0 {
				confirmed, err := closet.ConfirmDrafts(ctx, sure)
				return c.showChanged("cli.confirmed", confirmed, err)
			}
			confirmed, err := closet.Confirm(ctx, ids)
			return c.showChanged("cli.confirmed", confirmed, err)
		}),
	}
	cmd.Flags().BoolVar(&all, "all", false, "every draft that has a category")
	cmd.Flags().BoolVar(&sure, "sure", false, "the drafts with nothing uncertain")
	cmd.MarkFlagsMutuallyExclusive("all", "sure")
	return cmd
}
