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
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Bring in a spreadsheet or a list of clothes",
		Long: "Bring in clothes as drafts, from CSV, TSV, xlsx, JSON or a list with one garment a line. A FILE of - is standard input.\n" +
			"Importing a sheet again brings only what has changed in it.",
		Example: "  wardrobe import closet.csv --confirm\n  wardrobe import closet.xlsx --dry-run --map Shade=colors",
		Args:    needs("cli.takes_one_file", 1, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) (err error) {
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
	return cmd
}

func (c *cli) showImported(result app.Imported, opts app.ImportOptions) error {
	changed := slices.Concat(result.Added, result.Updated)
	c.noteRows(result)
	err := c.show(result, func(t *report.Terminal) {
		if opts.DryRun {
			var columns [][]string
			for _, column := range result.Layout {
				columns = append(columns, []string{column.Header, column.Meaning, fmt.Sprintf("%.40s", column.Example)})
			}
			t.Table(words.Columns("cli.import_columns"), columns)
			c.print("cli.correct_column")
			if len(changed) > 0 {
				t.Garments(changed)
			}
			c.print("cli.dry_run")
		}
		c.print("cli.imported", "added", len(result.Added), "updated", len(result.Updated), "unchanged", result.Unchanged)
		if drafts := wardrobe.CountDrafts(changed); drafts > 0 && !opts.DryRun {
			c.print("cli.imported_drafts", "count", drafts)
		}
		if !opts.DryRun {
			t.WeatherGear(result.Added)
		}
	})
	if err == nil && len(result.Rejected) > 0 {
		err = wardrobe.Unreadable.Err("cli.rows_unread", "count", len(result.Rejected))
	}
	return err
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
