package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func (c *cli) planCommand() *cobra.Command {
	var flags planFlags
	cmd := &cobra.Command{
		Use:   "plan",
		Short: "Plan an outfit for each day of the week",
		Long:  "Plan an outfit for each day, with no repeats, and see when laundry runs out.\n\n" + planWeatherHelp,
		Example: `  wardrobe plan
  wardrobe plan --date monday --days 5 --occasion work --occasion fri=dinner --out week.ics
  wardrobe plan keep tue
  wardrobe plan redo wed`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return c.makePlan(cmd.Context(), &flags, (*app.Closet).PlanWeek)
		},
	}
	flags.addTo(cmd, "each weekday's, or casual")
	cmd.AddCommand(c.keepCommand(), c.redoCommand())
	cmd.AddCommand(c.storedPlanCommands(wardrobe.WeekPlan, "plan")...)
	return cmd
}

func (c *cli) keepCommand() *cobra.Command {
	var (
		id   string
		undo bool
	)
	cmd := &cobra.Command{
		Use:   "keep DAY...",
		Short: "Keep days' outfits when you plan again; a day is a date, a weekday or a number",
		Args:  needs("cli.takes_one_or_more_days", 1, 0),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, days []string) error {
			plan, err := closet.KeepDays(ctx, id, days, !undo)
			return c.showPlan(&plan, err)
		}),
	}
	cmd.Flags().StringVar(&id, "id", "", "the plan's `id` (default the newest that has the date, or the newest)")
	cmd.Flags().BoolVar(&undo, "undo", false, "stop keeping them")
	return cmd
}

func (c *cli) redoCommand() *cobra.Command {
	var id, occasion string
	cmd := &cobra.Command{
		Use:   "redo DAY...",
		Short: "Give days another outfit, and leave the rest",
		Args:  needs("cli.takes_one_or_more_days", 1, 0),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, days []string) error {
			plan, err := closet.RedoDays(ctx, id, days, occasion)
			return c.showPlan(&plan, err)
		}),
	}
	cmd.Flags().StringVar(&id, "id", "", "the plan's `id` (default the newest that has the date, or the newest)")
	cmd.Flags().StringVar(&occasion, "occasion", "", "another occasion for them, in `words`")
	return cmd
}
