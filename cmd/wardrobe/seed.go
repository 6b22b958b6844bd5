package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

func (c *cli) seedCommand() *cobra.Command {
	var remove bool
	cmd := &cobra.Command{
		Use:   "seed",
		Short: "Put the sample garments into the closet, or take them out",
		Args:  noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			change, done := closet.Seed, "cli.seeded"
			if remove {
				change, done = closet.Unseed, "cli.unseeded"
			}
			garments, err := change(ctx)
			if err != nil {
				return err
			}
			return c.show(wardrobe.List[wardrobe.Garment](garments), func(*report.Terminal) {
				c.print(done, "count", len(garments), "closet", closet.Name())
			})
		}),
	}
	cmd.Flags().BoolVar(&remove, "remove", false, "remove the sample garments and leave your own")
	return cmd
}
