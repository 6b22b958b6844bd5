package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) recommendCommand() *cobra.Command {
	var (
		req  app.Request
		day  weatherFlags
		file string
	)
	cmd := &cobra.Command{
		Use:   "recommend",
		Short: "Suggest outfits for a day",
		Example: `  wardrobe recommend --scenario rainy-errands
  wardrobe recommend --place Leeds --occasion work
  wardrobe recommend --low 8 --high 14 --rain 60 --with g12 --note "lots of walking"`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return c.recommend(cmd.Context(), req, day, file) },
	}
	flags := cmd.Flags()
	flags.StringVar(&req.Occasion, "occasion", "", words.Either(append(wardrobe.Occasions(), "your own `words`"))+" (default casual)")
	flags.StringVar(&req.DressCode, "dress-code", "", "the `name` of a dress code, in place of the one that the occasion's words give")
	flags.IntVar(&req.Count, "count", app.DefaultCount, "how many outfits")
	flags.StringSliceVar(&req.With, "with", nil, "wear the garment with this `id`; may be repeated")
	flags.StringSliceVar(&req.Without, "without", nil, "leave out the garment with this `id`; may be repeated")
	flags.StringVar(&req.Tag, "tag", "", "use only the garments with this `tag`")
	flags.StringVar(&req.Note, "note", "", "`text` for the stylist, like \"no jeans\"")
	flags.BoolVar(&req.Strict, "strict", false, "halt, resumable, where a built-in agent would stand in for the model")
	flags.StringVar(&file, "out", "", "also write the report to a `file` ending in "+words.Either(reportEndings()))
	day.addTo(cmd)
	return cmd
}

func (c *cli) recommend(ctx context.Context, req app.Request, day weatherFlags, file string) error {
	if err := c.checkOutFile(file, reportEndings()); err != nil {
		return err
	}
	closet, err := c.closetAndWeather(ctx, day, &req.When)
	if err != nil {
		return err
	}
	// A model that is named chooses the code for words that are not understood.
	if req.DressCode == "" && c.app.Settings().Models.Stylist == "" {
		if err := c.askAboutOccasions(ctx, closet, req.Occasion); err != nil {
			return err
		}
	}
	return c.runAndShow(file, func() (wardrobe.Report, error) { return closet.Recommend(ctx, req) })
}

// runAndShow shows the report of a run, if it finished or a strict halt left
// something to see, and says how to go on from a halt.
func (c *cli) runAndShow(file string, run func() (wardrobe.Report, error)) error {
	label := words.Text("cli.spin_forecast")
	if model := c.app.Settings().Models.Stylist; model != "" {
		label = words.Text("cli.spin_asking", "model", model)
	}
	stop := c.spin(label)
	r, err := run()
	stop()
	halt, halted := errors.AsType[*pipeline.HaltError](err)
	if halted && (halt.Strict || errors.Is(err, context.Canceled)) {
		err = wardrobe.Unavailable.Err("cli.halted", "cause", err, "command", c.resumeLine(r))
	}
	if err != nil && (!halted || !halt.Strict) {
		return err
	}
	shown := c.show(r, func(t *report.Terminal) { t.Report(r) })
	return errors.Join(err, shown, c.writeReport(file, r))
}

func (c *cli) resumeLine(r wardrobe.Report) string {
	if r.Closet == c.app.Settings().Closet {
		return "wardrobe runs resume " + r.ID
	}
	return "wardrobe runs resume " + r.ID + " --closet " + r.Closet
}
