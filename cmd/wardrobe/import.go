package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

func (c *cli) importCommand() *cobra.Command {
	var opts app.ImportOptions
	cmd := &cobra.Command{
		Use:     "import FILE",
		Short:   "Bring in a spreadsheet of clothes",
		Long:    "Bring in a spreadsheet of clothes as drafts. A FILE of - is standard input. Importing the same sheet again changes nothing.",
		Example: "  wardrobe import closet.csv --confirm",
		Args:    needs("one file", 1, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			file, err := c.openInput(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			result, err := closet.Import(ctx, file, opts)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			return c.showImported(result, opts)
		}),
	}
	cmd.Flags().BoolVar(&opts.Confirm, "confirm", false, "confirm the rows whose category is sure")
	cmd.Flags().BoolVar(&opts.DryRun, "dry-run", false, "show what would happen and change nothing")
	return cmd
}

func (c *cli) showImported(result app.Imported, opts app.ImportOptions) error {
	changed := slices.Concat(result.Added, result.Updated)
	for _, p := range result.Skipped {
		c.note("Row %d was skipped: %s", p.Row, p.Reason)
	}
	for _, p := range result.Rejected {
		c.note("Row %d was rejected: %s", p.Row, p.Reason)
	}
	err := c.show(result, func(t *report.Terminal) {
		if opts.DryRun {
			t.Garments(changed)
			c.say("\nThis is a dry run: nothing was changed.")
		}
		c.say("%d added, %d updated, %d unchanged.", len(result.Added), len(result.Updated), result.Unchanged)
		if drafts := countDrafts(changed); drafts > 0 && !opts.DryRun {
			c.say("%s to look over: see `wardrobe drafts`, then `wardrobe confirm`.", wardrobe.CountOf(drafts, "draft"))
		}
		t.WeatherGear(changed)
	})
	if err == nil && len(result.Rejected) > 0 {
		err = wardrobe.Errorf(wardrobe.Unreadable, "%s could not be read", wardrobe.CountOf(len(result.Rejected), "row"))
	}
	return err
}

func countDrafts(garments []wardrobe.Garment) (n int) {
	for _, g := range garments {
		if g.Status == wardrobe.Draft {
			n++
		}
	}
	return n
}
