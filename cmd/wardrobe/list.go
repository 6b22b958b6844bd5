package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func (c *cli) listCommand() *cobra.Command {
	var retired bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the confirmed garments",
		Args:  noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			if retired {
				return c.list(ctx, closet, wardrobe.Retired, "Nothing is retired.")
			}
			return c.list(ctx, closet, wardrobe.Confirmed,
				"Nothing is confirmed yet. Try `wardrobe add --name \"blue jeans\"`, `wardrobe import FILE` or `wardrobe seed`.")
		}),
	}
	cmd.Flags().BoolVar(&retired, "retired", false, "list the retired garments instead")
	return cmd
}

func (c *cli) draftsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "drafts",
		Short: "List the garments that wait to be confirmed",
		Args:  noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			return c.list(ctx, closet, wardrobe.Draft, "No drafts are waiting.")
		}),
	}
}

func (c *cli) list(ctx context.Context, closet *app.Closet, status wardrobe.Status, ifNone string) error {
	garments, err := closet.Garments(ctx, status)
	if err != nil {
		return err
	}
	return c.showGarments(garments, ifNone)
}
