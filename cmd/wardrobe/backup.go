package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) backupCommand() *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Save the closet, its history and its photos in one file",
		Long: "Save the closet, its history and its photos as a zip archive, even while the server runs. A FILE of - is standard output. " +
			"Passwords, keys and the daily message's addresses are never in it.",
		Example: "  wardrobe backup closet.zip\n  wardrobe backup household.zip --all",
		Args:    needs("cli.takes_one_file", 1, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			if all {
				return c.backUpHousehold(ctx, args[0])
			}
			return c.backUpCloset(ctx, closet, args[0])
		}),
	}
	cmd.Flags().BoolVar(&all, "all", false, "save every closet, the settings and the measurements")
	return cmd
}

func (c *cli) backUpCloset(ctx context.Context, closet *app.Closet, file string) error {
	saved, err := writeBackup(ctx, c, file, closet.Backup)
	if err == nil && len(saved.LeftOut) > 0 {
		defer c.tell("backup.no_secrets", "names", saved.LeftOut)
	}
	if err != nil || file == "-" {
		return err
	}
	return c.show(saved, func(*report.Terminal) { c.print("cli.backed_up", "contents", describeArchived(saved), "file", file) })
}

func (c *cli) backUpHousehold(ctx context.Context, file string) error {
	saved, err := writeBackup(ctx, c, file, c.app.BackupAll)
	if err != nil {
		return err
	}
	defer c.tell("backup.no_secrets", "names", saved.LeftOut)
	if file == "-" {
		return nil
	}
	return c.show(saved, func(*report.Terminal) {
		c.print("backup.saved_all", "closets", saved.Closets, "contents", describeArchived(saved.Archived), "file", file)
	})
}

func writeBackup[T any](ctx context.Context, c *cli, file string, backUp func(context.Context, io.Writer) (T, error)) (saved T, err error) {
	fill := func(w io.Writer) (err error) {
		defer c.spin(words.Text("cli.spin_backing_up"))()
		saved, err = backUp(ctx, w)
		return err
	}
	if file == "-" {
		err = c.writeBinary(fill)
	} else {
		err = c.writeFile(file, fill)
	}
	return saved, err
}

func describeArchived(a app.Archived) wardrobe.Message {
	return wardrobe.Msg("cli.archive", "garments", a.Garments, "files", a.Files)
}
