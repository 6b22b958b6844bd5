package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
)

func (c *cli) rejectCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "reject ID...",
		Short: "Remove drafts",
		Args:  needs("cli.takes_ids_one_or_more_drafts", 1, 0),
		RunE: c.undoably(func(ctx context.Context, closet *app.Closet, ids []string) error {
			rejected, err := closet.Reject(ctx, ids)
			return c.showChanged("cli.rejected", rejected, err)
		}),
	}
}
