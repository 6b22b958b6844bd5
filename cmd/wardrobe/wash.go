package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) washCommand() *cobra.Command {
	var (
		all  bool
		date wardrobe.Date
	)
	cmd := &cobra.Command{
		Use:   "wash ID...|--all",
		Short: "Mark garments clean, or see what needs washing",
		Example: `  wardrobe wash --all
  wardrobe wash g1 g6 --date yesterday
  wardrobe wash list
  wardrobe rules routine --laundry-day sunday`,
		Args: cobra.ArbitraryArgs,
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, ids []string) (err error) {
			var washed []wardrobe.Garment
			switch {
			case all == (len(ids) > 0):
				return wardrobe.Invalid.Err("cli.wash_what")
			case all:
				washed, err = closet.WashAll(ctx, date)
			default:
				washed, err = closet.Wash(ctx, ids, date)
			}
			return c.showChanged("cli.washed", washed, err)
		}),
	}
	cmd.Flags().BoolVar(&all, "all", false, "everything")
	addDateFlag(cmd, &date, "the `day` of the wash (default today)")
	cmd.AddCommand(c.washListCommand())
	return cmd
}

func (c *cli) washListCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List what is in the wash, part worn or lent",
		Args:  noArgs,
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, _ []string) error {
			items, err := closet.Laundry(ctx)
			if err != nil {
				return err
			}
			return c.show(items, func(t *report.Terminal) {
				if len(items) == 0 {
					c.tell("cli.all_clean")
				}
				rows := make([][]string, len(items))
				for i, item := range items {
					rows[i] = []string{item.Garment.ID, lexicon.Label(&item.Garment), laundryState(item)}
				}
				t.Table(nil, rows)
			})
		}),
	}
}

// laundryState agrees with `why`, for which a wear counts toward the wash at once.
func laundryState(item app.LaundryItem) string {
	switch {
	case item.Garment.Lent:
		return words.Text("cli.lent")
	case item.InWash:
		return words.Text("cli.in_wash")
	case *item.WearsLeft == 0:
		return words.Text("cli.worn_today")
	}
	return words.Text("cli.wears_left", "count", *item.WearsLeft)
}
