package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/photos"
	"wardrobe/internal/wardrobe"
)

func (c *cli) reanalyzeCommand() *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:   "reanalyze ID... | --all",
		Short: "Look at garments' photos again",
		Long: "Look at garments' photos again, with the vision model if one is named, and make their cut-outs anew. What you set yourself stays as it is. " +
			"A confirmed garment that changes is a draft until you confirm it again.",
		Example: "  wardrobe reanalyze --all",
		Args: func(_ *cobra.Command, ids []string) error {
			if all == (len(ids) > 0) {
				return wardrobe.Invalid.Err("photos.reanalyze_usage")
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "every garment that has a photo")
	cmd.RunE = c.inCloset(func(ctx context.Context, closet *app.Closet, ids []string) (err error) {
		progress, clearBar := c.photoProgress()
		var result photos.Reanalyzed
		if all {
			result, err = closet.Photos().ReanalyzeAll(ctx, progress)
		} else {
			result, err = closet.Photos().Reanalyze(ctx, ids, progress)
		}
		clearBar()
		c.noteDamage(result.Damage)
		err = c.showChanged("cli.reanalyzed", result.Garments, err)
		if wardrobe.CountDrafts(result.Garments) > 0 {
			c.tell("photos.drafts_wait")
		}
		return err
	})
	return cmd
}
