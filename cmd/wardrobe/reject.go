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
		Args:  needs("the ids of one or more drafts", 1, 0),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, ids []string) error {
			rejected, err := closet.Reject(ctx, ids)
			return c.showChanged("Rejected", rejected, err)
		}),
	}
}
