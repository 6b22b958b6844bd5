package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) importCommand() *cobra.Command {
	var opts app.ImportOptions
	var mappings []string
	var undo bool
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Bring in a spreadsheet or a list of clothes",
		Long: "Bring in clothes as drafts, from CSV, TSV, xlsx, JSON, YAML or a list with one garment a line. A FILE of - is standard input.\n" +
			"A wear log brings its days too. Importing a sheet again brings only what has changed in it.",
		Example: "  wardrobe import closet.csv --confirm\n  wardrobe import closet.xlsx --dry-run --map Shade=colors\n  wardrobe import --undo",
		Args: func(cmd *cobra.Command, args []string) error {
			if undo {
				return noArgs(cmd, args)
			}
			return needs("cli.takes_one_file", 1, 1)(cmd, args)
		},
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) (err error) {
			if undo {
				return c.undoImport(ctx, closet)
			}
			if opts.Map, err = app.ParseCorrections("--map", mappings); err != nil {
				return err
			}
			if args[0] != "-" {
				opts.Folder = filepath.Dir(args[0])
			}
			file, err := c.openInput(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			stop := c.spin(words.Text("cli.spin_importing"))
			result, err := closet.Import(ctx, file, opts)
			stop()
			if err != nil {
				return wardrobe.Wrap(err, "closet.about", "subject", args[0])
			}
			return c.showImported(result, opts)
		}),
	}
	cmd.Flags().BoolVar(&opts.Confirm, "confirm", false, "confirm the rows whose category is sure")
	cmd.Flags().BoolVar(&opts.DryRun, "dry-run", false, "show what would happen and change nothing")
	cmd.Flags().StringArrayVar(&mappings, "map", nil, "read a column as a field, or ignore it: `HEADER=FIELD`")
	cmd.Flags().StringVar(&opts.Encoding, "encoding", "", "the `name` of a text file's encoding if it is not Unicode, such as windows-1251")
	cmd.Flags().BoolVar(&opts.Restore, "restore", false, "bring back the deleted garments that the file lists")
	cmd.Flags().BoolVar(&undo, "undo", false, "undo the latest import, in place of a FILE")
	cmd.MarkFlagsMutuallyExclusive("undo", "dry-run")
	return cmd
}

func (c *cli) undoImport(ctx context.Context, closet *app.Closet) error {
	undone, err := closet.UndoImport(ctx, "")
	if err != nil {
		return err
	}
	return c.show(undone, func(*report.Terminal) { writeLine(c.stdout, c.writer().Say(undone.Message())) })
}

func (c *cli) showImported(result app.Imported, opts app.ImportOptions) error {
	c.noteRows(result)
	err := c.show(result, func(t *report.Terminal) {
		if opts.DryRun {
			var columns [][]string
			for _, column := range result.Layout {
				columns = append(columns, []string{column.Header, column.Meaning, fmt.Sprintf("%.40s", column.Example)})
			}
			t.Table(words.Columns("cli.import_columns"), columns)
			c.print("cli.correct_column")
			if len(result.Added) > 0 {
				t.Garments(result.Added)
			}
		}
		if len(result.Changes) > 0 {
			t.Table(words.Columns("sheet.cli_changes"), changeRows(result.Changes))
		}
		if opts.DryRun {
			c.print("cli.dry_run")
		}
		c.countImported(result, opts.DryRun)
		if !opts.DryRun {
			t.WeatherGear(slices.DeleteFunc(slices.Clone(result.Added), func(g wardrobe.Garment) bool { return g.Status == wardrobe.Wishlist }))
		}
		if result.ID != "" {
			c.print("sheet.cli_undo")
		}
	})
	if err == nil && len(result.Rejected) > 0 {
		err = wardrobe.Unreadable.Err("cli.rows_unread", "count", len(result.Rejected))
	}
	return err
}

func changeRows(changes []app.RowChange) (rows [][]string) {
	for _, change := range changes {
		for _, f := range change.Fields {
			rows = append(rows, []string{change.ID, change.Name, string(f.Field), fmt.Sprintf("%.60s", f.Old), fmt.Sprintf("%.60s", f.New)})
		}
	}
	return rows
}

func (c *cli) countImported(result app.Imported, dryRun bool) {
	c.print("cli.imported", "added", len(result.Added), "updated", len(result.Updated), "unchanged", result.Unchanged)
	if n := result.Wished(); n > 0 {
		c.print("sheet.cli_wished", "count", n)
	}
	if n := len(result.Restored); n > 0 {
		c.print("sheet.cli_restored", "count", n)
	}
	if result.DaysLogged > 0 {
		c.print("sheet.days_logged", "count", result.DaysLogged)
	}
	if n := len(result.Deleted); n > 0 {
		c.print("sheet.cli_deleted", "count", n, "names", result.DeletedNames())
	}
	if drafts := wardrobe.CountDrafts(result.Added) + wardrobe.CountDrafts(result.Updated); drafts > 0 && !dryRun {
		c.print("cli.imported_drafts", "count", drafts)
	}
}

func (c *cli) noteRows(result app.Imported) {
	for _, p := range result.Skipped {
		c.tell("cli.row_skipped", "place", p.Place, "reason", p.Reason)
	}
	for _, p := range result.Rejected {
		c.tell("cli.row_rejected", "place", p.Place, "reason", p.Reason)
	}
	for _, p := range result.Warnings {
		c.tell("cli.row_warning", "place", p.Place, "reason", p.Reason)
	}
	for _, p := range result.Conflicts {
		c.tell("cli.row_conflict", "place", p.Place, "reason", p.Reason)
	}
}
