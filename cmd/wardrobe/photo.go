package main

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/photos"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

func (c *cli) photoCommand() *cobra.Command {
	var change photos.Adjustment
	var file string
	var remove bool
	cmd := &cobra.Command{
		Use:   "photo ID",
		Short: "Show a garment as its cut-out or its photo, turn it, or remove the photo",
		Long: "With no flag, says how a garment's photo is shown. Turning it and choosing a view never alter the photo itself. " +
			"A garment whose photo is removed is drawn.",
		Example: "  wardrobe photo g12 --show photo\n  wardrobe photo g12 --rotate 90",
		Args:    needs("cli.takes_one_garment_id", 1, 1),
	}
	cmd.Flags().StringVar((*string)(&change.Show), "show", "", "the `view`: cutout or photo")
	cmd.Flags().IntVar(&change.Degrees, "rotate", 0, "turn it clockwise by these `degrees`: 90, 180 or 270")
	cmd.Flags().StringVar(&file, "file", "", "give it this `photo`, in place of any that it has")
	cmd.Flags().BoolVar(&remove, "remove", false, "remove the photo and its cut-out")
	cmd.RunE = c.undoably(func(ctx context.Context, closet *app.Closet, ids []string) error {
		switch {
		case remove && (file != "" || change != photos.Adjustment{}):
			return wardrobe.Invalid.Err("photos.remove_alone")
		case remove:
			return c.removePhoto(ctx, closet.Photos(), ids[0])
		}
		return c.adjustPhoto(ctx, closet.Photos(), ids[0], file, change)
	})
	return cmd
}

func (c *cli) removePhoto(ctx context.Context, library *photos.Library, id string) error {
	g, _, err := library.Remove(ctx, id)
	if err != nil {
		return err
	}
	return c.show(g, func(*report.Terminal) { c.print("photos.removed", "name", g.Name) })
}

// adjustPhoto first gives the garment a new photo, if file names one.
func (c *cli) adjustPhoto(ctx context.Context, library *photos.Library, id, file string, change photos.Adjustment) error {
	if err := change.Check(); err != nil {
		return err
	}
	if file != "" {
		content, err := os.Open(file)
		if err != nil {
			return wardrobe.Unreadable.Err("photos.unreadable", "cause", err)
		}
		defer content.Close()
		if _, err := library.Set(ctx, id, file, content); err != nil {
			return err
		}
	}
	shown, err := library.Adjust(ctx, id, change)
	if err != nil {
		return err
	}
	return c.show(shown, func(*report.Terminal) {
		c.print("photos.shown", "id", shown.ID, "show", shown.Show, "rotation", shown.Rotation, "cutout", shown.Cutout)
	})
}
