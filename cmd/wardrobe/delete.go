package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
)

func (c *cli) deleteCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "delete ID...",
		Short: "Delete garments",
		Long:  "Delete garments. For a week, `wardrobe list --deleted` shows them and `wardrobe undelete` brings them back.",
		Args:  needs("cli.takes_one_or_more_garment_ids", 1, 0),
		RunE: c.undoably(func(ctx context.Context, closet *app.Closet, ids []string) error {
			deleted, err := closet.Delete(ctx, ids)
			return c.showChanged("cli.garments_deleted", deleted, err)
		}),
	}
}

func (c *cli) undeleteCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "undelete ID...",
		Short: "Bring back garments that were deleted or rejected in the last week",
		Args:  needs("cli.takes_one_or_more_garment_ids", 1, 0),
		RunE: c.undoably(func(ctx context.Context, closet *app.Closet, ids []string) error {
			restored, err := closet.Undelete(ctx, ids)
			return c.showChanged("cli.garments_undeleted", restored, err)
		}),
	}
}
