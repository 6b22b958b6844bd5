package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func (c *cli) editCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "edit ID... --FIELD VALUE...",
		Short:   "Change garments",
		Long:    "Change garments. No agent overwrites a value that you have set.",
		Example: "  wardrobe edit g12 --waterproof --warmth 4",
		Args:    cobra.MatchAll(noLooseAnswer, needs("cli.takes_one_or_more_garment_ids", 1, 0)),
	}
	edits := garmentFlags(cmd)
	cmd.RunE = c.inCloset(func(ctx context.Context, closet *app.Closet, ids []string) error {
		if len(edits) == 0 {
			return wardrobe.Invalid.Err("cli.nothing_to_edit")
		}
		edited, err := closet.Edit(ctx, ids, edits)
		return c.showChanged("cli.edited", edited, err)
	})
	return cmd
}
