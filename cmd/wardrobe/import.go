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
		Args:    needs("one file", 1, 1),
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
			stop := c.spin("Importing")
			result, err := closet.Import(ctx, file, opts)
			stop()
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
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
			t.Table([]string{"COLUMN", "READ AS", "FOR EXAMPLE"}, columns)
			c.say("Correct a column with --map HEADER=FIELD.\n")
			if len(changed) > 0 {
				t.Garments(changed)
			}
			c.say("\nThis is a dry run: nothing was changed.")
		}
		c.say("%d added, %d updated, %d unchanged.", len(result.Added), len(result.Updated), result.Unchanged)
		if drafts := wardrobe.CountDrafts(changed); drafts > 0 && !opts.DryRun {
			c.say("%s to look over: see `wardrobe drafts`, then `wardrobe confirm`.", wardrobe.CountOf(drafts, "draft"))
		}
		if !opts.DryRun {
			t.WeatherGear(result.Added)
		}
	})
	if err == nil && len(result.Rejected) > 0 {
		err = wardrobe.Errorf(wardrobe.Unreadable, "%s could not be read", wardrobe.CountOf(len(result.Rejected), "row"))
	}
	return err
}

func (c *cli) noteRows(result app.Imported) {
	for _, p := range result.Skipped {
		c.note("%s was skipped: %s", p.Place, p.Reason)
	}
	for _, p := range result.Rejected {
		c.note("%s was rejected: %s", p.Place, p.Reason)
	}
	for _, p := range result.Warnings {
		c.note("%s: %s", p.Place, p.Reason)
	}
	for _, p := range result.Conflicts {
		c.note("%s is in conflict: %s", p.Place, p.Reason)
	}
}
