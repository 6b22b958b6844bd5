package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) outfitsCommand() *cobra.Command {
	cmd := c.listOutfitsCommand("outfits", "Check, finish, save and list your own outfits")
	cmd.Example = `  wardrobe outfits check g1 g20 g41 --low 8 --high 14 --occasion work
  wardrobe outfits finish g1 --scenario rainy-errands
  wardrobe outfits save g1 g20 g41 --name Monday --occasion work --tag spring
  wardrobe outfits list --ready --low 8 --high 14`
	cmd.AddCommand(
		c.checkOutfitCommand(), c.finishOutfitCommand(), c.matchOutfitCommand(), c.saveOutfitCommand("save ID..."),
		c.listOutfitsCommand("list", "List the saved outfits"), c.editOutfitCommand(), c.removeOutfitCommand(),
	)
	return cmd
}

// dayFlags say which day and occasion an outfit is for.
type dayFlags struct {
	weatherFlags
	request app.Request
}

func addDayFlags(cmd *cobra.Command) *dayFlags {
	var d dayFlags
	flags := cmd.Flags()
	flags.StringVar(&d.request.Occasion, "occasion", "", words.Either(append(wardrobe.Occasions(), "your own `words`"))+" (default casual)")
	flags.StringVar(&d.request.DressCode, "dress-code", "", "the `name` of a dress code, in place of the one that the occasion's words give")
	flags.StringVar(&d.request.Note, "note", "", "`text` for the stylist, like \"no jeans\"")
	d.addTo(cmd)
	return &d
}

// onDay makes a command's function of one that works on a closet and the day of the flags.
func (c *cli) onDay(day *dayFlags, work func(context.Context, *app.Closet, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		closet, err := c.closetAndWeather(cmd.Context(), day.weatherFlags, &day.request.When)
		if err != nil {
			return err
		}
		if !closet.Exists() && day.Scenario == "" {
			return c.inClosetOrSample(work)(cmd, args)
		}
		return work(cmd.Context(), closet, args)
	}
}

func (c *cli) checkOutfitCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check ID...",
		Short: "Say all that the checks find in an outfit",
		Long:  "Say all that the checks find in an outfit. They only advise: the command exits 0 whatever they find, and stores nothing.",
	}
	choice, day := addOutfitFlags(cmd), addDayFlags(cmd)
	cmd.RunE = c.onDay(day, func(ctx context.Context, closet *app.Closet, ids []string) error {
		return c.showCheck(closet.CheckOutfit(ctx, day.request, choice(ids)))
	})
	return cmd
}

func (c *cli) finishOutfitCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "finish [ID...]", Short: "Add to some garments what makes them the best outfit"}
	day := addDayFlags(cmd)
	cmd.RunE = c.onDay(day, func(ctx context.Context, closet *app.Closet, ids []string) error {
		return c.showCheck(closet.FinishOutfit(ctx, day.request, ids))
	})
	return cmd
}

func (c *cli) showCheck(check app.OutfitCheck, err error) error {
	if err != nil {
		return err
	}
	if check.Forecast == nil {
		c.tell("outfit.weather_aside")
	}
	return c.show(check, func(t *report.Terminal) { t.Check(check.Items, check.Findings) })
}

func (c *cli) matchOutfitCommand() *cobra.Command {
	const most = 12
	cmd := &cobra.Command{Use: "match --slot SLOT [ID...]", Short: "List the garments for a slot that go best with some others"}
	day := addDayFlags(cmd)
	slot := cmd.Flags().String("slot", "", "the `slot` to fill: "+words.Either(wardrobe.Categories()))
	search := cmd.Flags().String("search", "", "only garments that these `words` describe")
	cmd.RunE = c.onDay(day, func(ctx context.Context, closet *app.Closet, ids []string) error {
		matches, err := closet.MatchOutfit(ctx, day.request, ids, *slot, *search)
		if err != nil {
			return err
		}
		return c.show(wardrobe.List[app.Match](matches), func(t *report.Terminal) {
			var rows [][]string
			for _, m := range matches[:min(len(matches), most)] {
				rows = append(rows, []string{m.Garment.ID, m.Garment.Name, c.writer().Say(m.Remark())})
			}
			t.Table(nil, rows)
		})
	})
	return cmd
}
