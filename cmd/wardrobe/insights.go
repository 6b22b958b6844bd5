package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
)

func (c *cli) insightsCommand() *cobra.Command {
	var days int
	cmd := &cobra.Command{
		Use:   "insights",
		Short: "Chart cost per wear, the most and never worn, colors, gaps and what to buy",
		Args:  noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			insights, err := closet.Insights(ctx, days)
			if err != nil {
				return err
			}
			return c.show(insights, func(t *report.Terminal) {
				if insights.Garments == 0 {
					c.tell("cli.no_insights")
				} else {
					t.Insights(&insights)
				}
			})
		}),
	}
	cmd.Flags().IntVar(&days, "days", app.DefaultInsightDays, "count gaps over this many days")
	return cmd
}
