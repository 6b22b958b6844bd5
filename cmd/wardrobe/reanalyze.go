package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func (c *cli) reanalyzeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "reanalyze ID...",
		Short: "Look at garments' photos again",
		Long: "Look at garments' photos again, with the vision model if one is named. What you set yourself stays as it is. " +
			"A confirmed garment that changes is a draft until you confirm it again.",
		Args: needs("garment ids", 1, 0),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, ids []string) error {
			stop := c.spin("Looking")
			revised, err := closet.Reanalyze(ctx, ids)
			stop()
			err = c.showChanged("Reanalyzed", revised, errors.Join(err, ctx.Err()))
			if wardrobe.CountDrafts(revised) > 0 {
				c.note("Drafts are not suggested until you accept them, with `wardrobe review` or `wardrobe confirm`.")
			}
			return err
		}),
	}
}
