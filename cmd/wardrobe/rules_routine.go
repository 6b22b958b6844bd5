package main

import (
	"context"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) routineCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "routine",
		Short: "Show or set each weekday's occasion, how formal work is, laundry day and cycling",
		Example: `  wardrobe rules routine --day weekdays=work --day friday="casual friday"
  wardrobe rules routine --work-formality 4 --cycling
  wardrobe rules routine --laundry-day none --cycling=false`,
		Args: noArgs,
	}
	flags := cmd.Flags()
	days := flags.StringToString("day", nil, "`day=occasion`, for a weekday, weekdays or weekend; none clears it")
	flags.Lookup("day").DefValue = "" // or the help says "(default [])"
	formality := flags.Int("work-formality", 0, "how formal work is, from 1 to 5; 0 clears it")
	laundry := flags.String("laundry-day", "", "the `weekday` on which everything is clean again, or none")
	cycling := flags.Bool("cycling", false, "you get about by bicycle")
	cmd.RunE = c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
		change := app.RoutineChange{
			Occasions: *days, WorkFormality: ifChanged(cmd, "work-formality", formality),
			LaundryDay: ifChanged(cmd, "laundry-day", laundry), Cycling: ifChanged(cmd, "cycling", cycling),
		}
		routine, err := closet.ChangeRoutine(ctx, change)
		if err != nil {
			return err
		}
		if len(*days) > 0 {
			if err := c.askAboutOccasions(ctx, closet, slices.Compact(slices.Sorted(maps.Values(routine.Occasions)))...); err != nil {
				return err
			}
		}
		return c.showRoutine(ctx, closet, routine)
	})
	return cmd
}

// ifChanged returns nil for a flag that is not on the command line.
func ifChanged[T any](cmd *cobra.Command, flag string, value *T) *T {
	if !cmd.Flags().Changed(flag) {
		return nil
	}
	return value
}

func (c *cli) showRoutine(ctx context.Context, closet *app.Closet, routine wardrobe.Routine) error {
	var rows [][]string
	for _, day := range wardrobe.Weekdays() {
		r, err := closet.ReadOccasion(ctx, routine.Occasions[day])
		if err != nil {
			return err
		}
		if rows = append(rows, []string{day, report.WithCode(r.Occasion, r.DressCode)}); !r.DressCode.Understood {
			c.tell("occasion.ask_in_routine", "words", r.Words, "day", day)
		}
	}
	rows = append(rows,
		[]string{words.Text("cli.work_formality"), words.Text("cli.work_formality_value", "formality", routine.WorkFormality)},
		[]string{words.Text("cli.laundry_day"), words.Text("cli.laundry_day_value", "day", routine.LaundryDay)},
		[]string{words.Text("cli.cycling"), words.Text("cli.cycling_value", "yes", routine.Cycling)})
	return c.show(routine, func(t *report.Terminal) { t.Table(nil, rows) })
}
