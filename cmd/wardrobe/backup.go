package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/durable"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "backup FILE",
		Short:   "Save the closet, its history and its photos in one file",
		Long:    "Save the closet, its history and its photos as a zip archive, even while the server runs. A FILE of - is standard output.",
		Example: "  wardrobe backup closet.zip",
		Args:    needs("cli.takes_one_file", 1, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			var saved app.Archived
			fill := func(w io.Writer) (err error) {
				defer c.spin(words.Text("cli.spin_backing_up"))()
				saved, err = closet.Backup(ctx, w)
				return err
			}
			if args[0] == "-" {
				return c.writeBinary(fill)
			}
			if err := durable.Write(args[0], fill); err != nil {
				return err
			}
			return c.show(saved, func(*report.Terminal) { c.print("cli.backed_up", "contents", describeArchived(saved), "file", args[0]) })
		}),
	}
}

func describeArchived(a app.Archived) wardrobe.Message {
	return wardrobe.Msg("cli.archive", "garments", a.Garments, "files", a.Files)
}
