package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
)

func (c *cli) undoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "undo",
		Short: "Take back the latest change to garments",
		Long: "Take back the latest edit, new photo, confirmation, rejection, retirement or deletion of the last day, wherever it was made. " +
			"Repeat it to go further back. A garment that something else has changed since is left alone.",
		Args: noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			restored, err := closet.Undo(ctx, "")
			return c.showChanged("cli.undone", restored, err)
		}),
	}
}

// undoably is inCloset for a command whose changes to garments `wardrobe undo` can take back.
func (c *cli) undoably(work func(ctx context.Context, closet *app.Closet, args []string) error) func(*cobra.Command, []string) error {
	return c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
		ctx, _ = app.Undoable(ctx)
		return work(ctx, closet, args)
	})
}
