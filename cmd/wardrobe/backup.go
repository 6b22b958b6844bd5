package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/durable"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

func (c *cli) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "backup FILE",
		Short:   "Save the closet, its history and its photos in one file",
		Long:    "Save the closet, its history and its photos as a zip archive, even while the server runs. A FILE of - is standard output.",
		Example: "  wardrobe backup closet.zip",
		Args:    needs("one file", 1, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			var saved app.Archived
			fill := func(w io.Writer) (err error) {
				defer c.spin("Backing up")()
				saved, err = closet.Backup(ctx, w)
				return err
			}
			if args[0] == "-" {
				return c.writeBinary(fill)
			}
			if err := durable.Write(args[0], fill); err != nil {
				return err
			}
			return c.show(saved, func(*report.Terminal) { c.say("Saved %s to %s.", describeArchived(saved), args[0]) })
		}),
	}
}

func describeArchived(a app.Archived) string {
	return wardrobe.CountOf(a.Garments, "garment") + " and " + wardrobe.CountOf(a.Files, "picture file")
}
