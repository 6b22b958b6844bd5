package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

func (c *cli) wearCommand() *cobra.Command {
	var date wardrobe.Date
	cmd := &cobra.Command{
		Use:   "wear ID...",
		Short: "Log what you wore, or look at the log",
		Long:  "Log what you wore: garments, a suggested outfit or a favorite. It counts toward the wash and the rotation at once.",
		Example: `  wardrobe wear g1 g23 g48
  wardrobe wear --outfit 2
  wardrobe wear g6 g25 --date yesterday
  wardrobe wear undo`,
	}
	choice := addOutfitFlags(cmd)
	addDateFlag(cmd, &date, "the `day` it was worn (default the run's, or today)")
	cmd.RunE = c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, ids []string) error {
		worn, added, err := closet.Wear(ctx, choice(ids), date)
		if err != nil {
			return err
		}
		if added {
			c.tell("cli.logged")
		} else {
			c.tell("cli.logged_already")
		}
		return c.show(worn, func(t *report.Terminal) { wearTable(t, worn) })
	})
	cmd.AddCommand(c.wearUndoCommand(), c.wearListCommand(), c.wearCalendarCommand())
	return cmd
}

// addOutfitFlags lets a command take an outfit by garment ids, as a favorite or
// from a run. The function returned reads the choice, given the arguments.
func addOutfitFlags(cmd *cobra.Command) func(ids []string) app.OutfitChoice {
	var choice app.OutfitChoice
	cmd.Args = func(cmd *cobra.Command, ids []string) error {
		if len(ids) == 0 && !slices.ContainsFunc([]string{"outfit", "run", "favorite"}, cmd.Flags().Changed) {
			return wardrobe.Invalid.Err("cli.outfit_what", "command", cmd.Name())
		}
		return nil
	}
	cmd.Flags().IntVar(&choice.Outfit, "outfit", 0, "a suggested outfit, by its `number` in the run")
	cmd.Flags().StringVar(&choice.Run, "run", "", "the `id` of the run that suggested it (default the latest)")
	cmd.Flags().StringVar(&choice.Favorite, "favorite", "", "the favorite with this `id`")
	return func(ids []string) app.OutfitChoice {
		choice.GarmentIDs = ids
		return choice
	}
}

func addDateFlag(cmd *cobra.Command, date *wardrobe.Date, usage string) {
	cmd.Flags().StringVar((*string)(date), "date", "", usage)
}

func (c *cli) wearUndoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "undo [ID]",
		Short: "Take an entry out of the log, by default the one logged last",
		Args:  needs("cli.takes_at_most_one_wear_id", 0, 1),
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, args []string) error {
			worn, err := closet.UndoWear(ctx, strings.Join(args, ""))
			if err != nil {
				return err
			}
			c.tell("cli.unlogged")
			return c.show(worn, func(t *report.Terminal) { wearTable(t, worn) })
		}),
	}
}

func (c *cli) wearListCommand() *cobra.Command {
	var from, to wardrobe.Date
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List what was worn, the oldest first",
		Args:  noArgs,
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, _ []string) error {
			log, err := closet.WearLog(ctx, from, to)
			if err != nil {
				return err
			}
			return c.show(log, func(t *report.Terminal) {
				if len(log) == 0 {
					c.tell("cli.nothing_logged")
					return
				}
				wearTable(t, log...)
			})
		}),
	}
	cmd.Flags().StringVar((*string)(&from), "from", "", "the first `day`")
	cmd.Flags().StringVar((*string)(&to), "to", "", "the last `day`")
	return cmd
}

func (c *cli) wearCalendarCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "calendar [MONTH]",
		Short:   "Show a month of the log, day by day",
		Example: "  wardrobe wear calendar 2026-03",
		Args:    needs("cli.takes_at_most_one_month", 0, 1),
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, args []string) error {
			calendar, err := closet.WearCalendar(ctx, strings.Join(args, ""))
			if err != nil {
				return err
			}
			return c.show(calendar, func(t *report.Terminal) {
				var rows [][]string
				for _, day := range calendar.Days {
					var outfits []string
					for _, worn := range day.Wears {
						outfits = append(outfits, outfitLine(worn.Garments))
					}
					rows = append(rows, []string{day.Date.Format("Mon _2"), strings.Join(outfits, "; ")})
				}
				writeLine(c.stdout, calendar.Days[0].Date.Format("January 2006"))
				t.Table(nil, rows)
			})
		}),
	}
}

func wearTable(t *report.Terminal, log ...app.WornOutfit) {
	rows := make([][]string, len(log))
	for i, worn := range log {
		rows[i] = []string{worn.ID, worn.Date.Format("Mon 2006-01-02"), outfitLine(worn.Garments)}
	}
	t.Table(nil, rows)
}

func outfitLine(garments []wardrobe.Garment) string {
	names := make([]string, len(garments))
	for i := range garments {
		names[i] = fmt.Sprintf("%s (%s)", lexicon.Label(&garments[i]), garments[i].ID)
	}
	return strings.Join(names, ", ")
}
