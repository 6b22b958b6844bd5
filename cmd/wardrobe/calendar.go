package main

import (
	"bytes"
	"context"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

func (c *cli) calendarCommand() *cobra.Command {
	var (
		first wardrobe.Date
		n     int
		file  string
	)
	cmd := &cobra.Command{
		Use:   "calendar",
		Short: "Show or change what each day holds",
		Long:  "Show days with what was worn or is planned, checked against the closet and the forecast as they are now.",
		Example: `  wardrobe calendar
  wardrobe calendar --date monday --days 14
  wardrobe calendar set friday g1 g23 g48 --occasion dinner`,
		Args: noArgs,
	}
	addDateFlag(cmd, &first, "the first `day`, like 2026-03-05, tomorrow or friday (default today)")
	cmd.Flags().IntVar(&n, "days", app.DefaultPlanDays, "how many days")
	cmd.Flags().StringVar(&file, "out", "", "also write them to a `file` ending in .ics")
	cmd.RunE = c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
		if err := c.checkOutFile(file, []string{".ics"}); err != nil {
			return err
		}
		days, err := closet.Days(ctx, first, n)
		if err != nil {
			return err
		}
		if err := c.showDays(days...); err != nil || file == "" {
			return err
		}
		events, err := closet.DayEvents(ctx, first, n)
		if err != nil {
			return err
		}
		return c.writeBuffer(file, bytes.NewBufferString(events))
	})
	cmd.AddCommand(c.setDayCommand(), c.swapDayCommand(), c.redoDayCommand(), c.clearDayCommand())
	return cmd
}

func (c *cli) showDays(days ...wardrobe.CalendarDay) error {
	return c.show(wardrobe.Calendar{Days: days}, func(t *report.Terminal) { t.Days(days) })
}

// showDay shows the result of a use case, or passes on its error.
func (c *cli) showDay(day wardrobe.CalendarDay, err error) error {
	if err != nil {
		return err
	}
	return c.showDays(day)
}

// addPartFlag returns a function that says which of a day's outfits is meant.
func addPartFlag(cmd *cobra.Command) func() int {
	second := cmd.Flags().Bool("second", false, "the second outfit of a day in two parts")
	return func() int {
		if *second {
			return 1
		}
		return 0
	}
}

func (c *cli) setDayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "set DAY [ID...]",
		Short: "Give a day an outfit, an occasion, a place, hours, a note or a photo",
		Long: "An outfit that you set is never refused, and stays when the day is planned again. " +
			"On a day that is over it is logged as worn. Empty text clears a detail.",
		Example: `  wardrobe calendar set tomorrow g1 g23 g48
  wardrobe calendar set tomorrow g6 g25 --second --occasion dinner
  wardrobe calendar set yesterday --note "Too warm by noon"`,
	}
	choice, part, flags := addOutfitFlags(cmd), addPartFlag(cmd), cmd.Flags()
	cmd.Args = needs("calendar.takes_day_and_ids", 1, 0)
	occasion := flags.String("occasion", "", "what the day is for, in `words`")
	place := flags.String("place", "", "the `place` whose weather it has (default home)")
	hours := flags.String("hours", "", "the `hours` you are out, like 9-17 (default the saved ones)")
	note := flags.String("note", "", "`text` to remember the day by")
	photo := flags.String("photo", "", "a `file` with a photo of the day")
	keep := flags.Bool("keep", true, "leave the outfit when the day is planned again")
	cmd.RunE = c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
		change := app.DayChange{
			Part: part(), Occasion: ifSet(cmd, "occasion", occasion), Place: ifSet(cmd, "place", place), Hours: ifSet(cmd, "hours", hours),
			Note: ifSet(cmd, "note", note), Kept: ifSet(cmd, "keep", keep), RemovePhoto: flags.Changed("photo") && *photo == "",
		}
		if outfit := choice(args[1:]); !outfit.IsZero() {
			change.Outfit = &outfit
		}
		if *photo != "" {
			content, err := os.Open(*photo)
			if err != nil {
				return wardrobe.Unreadable.Err("photos.unreadable", "cause", err)
			}
			defer content.Close()
			change.Photo = content
		}
		if change == (app.DayChange{Part: change.Part}) {
			return wardrobe.Invalid.Err("calendar.set_what")
		}
		return c.showDay(closet.ChangeDay(ctx, wardrobe.Date(args[0]), change))
	})
	return cmd
}

// ifSet returns a flag's value if it was given, and otherwise nil.
func ifSet[T any](cmd *cobra.Command, flag string, value *T) *T {
	if cmd.Flags().Changed(flag) {
		return value
	}
	return nil
}

func (c *cli) swapDayCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "swap DAY ID [OTHER]",
		Short: "Put another garment in one's place on a day, or take it out",
		Args:  needs("calendar.takes_day_and_swap", 2, 3),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			return c.showDay(closet.SwapOnDay(ctx, wardrobe.Date(args[0]), args[1], strings.Join(args[2:], "")))
		}),
	}
}

func (c *cli) redoDayCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "redo DAY", Short: "Have the stylist give a day an outfit that it has not had", Args: needs("calendar.takes_one_day", 1, 1)}
	occasion := cmd.Flags().String("occasion", "", "another occasion for it, in `words`")
	cmd.RunE = c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
		return c.showDay(closet.RedoDay(ctx, wardrobe.Date(args[0]), *occasion))
	})
	return cmd
}

func (c *cli) clearDayCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "clear DAY", Short: "Take a planned outfit off a day", Args: needs("calendar.takes_one_day", 1, 1)}
	part := addPartFlag(cmd)
	cmd.RunE = c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
		return c.showDay(closet.ChangeDay(ctx, wardrobe.Date(args[0]), app.DayChange{Clear: true, Part: part()}))
	})
	return cmd
}
