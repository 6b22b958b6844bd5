package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
)

func (c *cli) pairsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "pairs ID",
		Short:   "Show what goes with a garment, in any weather",
		Example: "  wardrobe pairs g12",
		Args:    needs("cli.takes_one_garment_id", 1, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			pairs, err := closet.Pairs(ctx, args[0])
			if err != nil {
				return err
			}
			return c.show(pairs, func(t *report.Terminal) {
				t.Pairings(&pairs.Pairings)
				for i, saved := range pairs.Saved {
					t.SavedPairing(i == 0, saved.ID, saved.Name, saved.Garments)
				}
				t.DaysWorn(pairs.Worn)
			})
		}),
	}
}

func (c *cli) letGoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "let-go",
		Short: "List near-duplicates, what goes with nothing, what went unworn, and what was let go",
		Args:  noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			result, err := closet.LetGo(ctx)
			if err != nil {
				return err
			}
			return c.show(result, func(t *report.Terminal) { t.LetGo(&result) })
		}),
	}
}
