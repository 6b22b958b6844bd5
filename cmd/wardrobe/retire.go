package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) retireCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "retire ID...",
		Short:   "Stop suggesting garments, and keep their records",
		Long:    "Stop suggesting garments, and keep their records. `wardrobe confirm ID` brings one back.",
		Example: "  wardrobe retire g12 --reason sold --price 25",
		Args:    needs("cli.takes_one_or_more_garment_ids", 1, 0),
	}
	edits := wardrobe.Edits{}
	cmd.Flags().Var(fieldFlag{edits, wardrobe.FieldRetiredAs}, "reason", "what became of them: "+words.Either(wardrobe.Disposals()))
	cmd.Flags().Var(fieldFlag{edits, wardrobe.FieldSoldFor}, "price", "the `amount` that each sold for")
	cmd.Flags().Var(fieldFlag{edits, wardrobe.FieldRetiredOn}, "date", "the `day`, like 2026-03-05 (default today)")
	cmd.RunE = c.undoably(func(ctx context.Context, closet *app.Closet, ids []string) error {
		retired, err := closet.RetireAs(ctx, ids, edits)
		return c.showChanged("cli.retired", retired, err)
	})
	return cmd
}
