package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
)

func (c *cli) retireCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "retire ID...",
		Short: "Stop suggesting garments, and keep their records",
		Long:  "Stop suggesting garments, and keep their records. `wardrobe confirm ID` brings one back.",
		Args:  needs("cli.takes_one_or_more_garment_ids", 1, 0),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, ids []string) error {
			retired, err := closet.Retire(ctx, ids)
			return c.showChanged("cli.retired", retired, err)
		}),
	}
}
