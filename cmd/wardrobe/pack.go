package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

func (c *cli) packCommand() *cobra.Command {
	var flags planFlags
	cmd := &cobra.Command{
		Use:   "pack",
		Short: "Pack for a trip: a short checklist, and an outfit for each day",
		Long:  "Pack the fewest garments that dress every day of a trip.\n\n" + planWeatherHelp,
		Example: `  wardrobe pack --place Rome --date 2026-05-04 --days 5 --occasion sightseeing --occasion 4=dinner
  wardrobe pack --place Oslo --days 21 --low 2 --high 9 --wash-every 7
  wardrobe pack tick g12 g31`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return c.makePlan(cmd.Context(), &flags, (*app.Closet).Pack)
		},
	}
	flags.addTo(cmd, "casual")
	cmd.Flags().IntVar(&flags.WashEvery, "wash-every", 0, "you can do laundry every this many `days` (default only if need be)")
	cmd.AddCommand(c.tickCommand())
	cmd.AddCommand(c.storedPlanCommands(wardrobe.Trip, "packing list")...)
	return cmd
}

func (c *cli) tickCommand() *cobra.Command {
	var (
		id   string
		undo bool
	)
	cmd := &cobra.Command{
		Use:   "tick ID...",
		Short: "Mark garments as packed",
		Args:  needs("cli.takes_ids_garments_list", 1, 0),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, garments []string) error {
			plan, err := closet.Tick(ctx, id, garments, !undo)
			if err != nil {
				return err
			}
			return c.show(plan, func(t *report.Terminal) { t.Checklist(&plan) })
		}),
	}
	cmd.Flags().StringVar(&id, "id", "", "the packing list's `id` (default the newest)")
	cmd.Flags().BoolVar(&undo, "undo", false, "mark them as not packed")
	return cmd
}
