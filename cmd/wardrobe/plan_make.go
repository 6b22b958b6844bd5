package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const planWeatherHelp = `A place or a saved forecast gives each day its own weather. Typed figures or a
scenario hold for every day. For days past the forecast's reach, give --low and
--high together with --place (or --place home) or --forecast.`

// planFlags are the flags that plan and pack share.
type planFlags struct {
	app.PlanRequest
	weather weatherFlags
	file    string
}

func (p *planFlags) addTo(cmd *cobra.Command, usualOccasion string) {
	flags := cmd.Flags()
	flags.IntVar(&p.Days, "days", app.DefaultPlanDays, fmt.Sprintf("how many days, up to %d", wardrobe.MaxPlanDays))
	flags.StringSliceVar(&p.Occasions, "occasion", nil,
		"`occasions` that the days take in turn, or one day's, like sat=dinner; may be repeated (default "+usualOccasion+")")
	flags.StringSliceVar(&p.With, "with", nil, "wear the garment with this `id` on the days that it suits, while it is clean; may be repeated")
	flags.StringSliceVar(&p.Without, "without", nil, "leave out the garment with this `id`; may be repeated")
	flags.StringVar(&p.Tag, "tag", "", "use only the garments with this `tag`")
	flags.StringVar(&p.Note, "note", "", "`text` for the stylist, like \"lots of walking\"")
	// A script may pass on all the options of recommend. A day has one outfit, and no model is asked.
	flags.Int("count", 1, "has no effect")
	flags.Bool("strict", false, "has no effect")
	cobra.CheckErr(errors.Join(flags.MarkHidden("count"), flags.MarkHidden("strict")))
	addPlanFileFlag(cmd, &p.file)
	p.weather.addTo(cmd)
	flags.Lookup("date").Usage = "the first `day`, like 2026-03-05, tomorrow or friday (default today)"
}

func addPlanFileFlag(cmd *cobra.Command, file *string) {
	cmd.Flags().StringVar(file, "out", "", "also write it to a `file` ending in "+words.Either(planEndings()))
}

type planUseCase func(*app.Closet, context.Context, app.PlanRequest) (wardrobe.Plan, error)

func (c *cli) makePlan(ctx context.Context, flags *planFlags, useCase planUseCase) error {
	if err := c.checkOutFile(flags.file, planEndings()); err != nil {
		return err
	}
	closet, err := c.closetAndWeather(ctx, flags.weather, &flags.When)
	if err != nil {
		return err
	}
	var occasions []string
	for _, occasion := range flags.Occasions {
		occasions = append(occasions, occasion[strings.Index(occasion, "=")+1:])
	}
	if err := c.askAboutOccasions(ctx, closet, occasions...); err != nil {
		return err
	}
	stop := c.spin(words.Text("cli.spin_planning"))
	plan, err := useCase(closet, ctx, flags.PlanRequest)
	stop()
	if err := c.showPlan(&plan, err); err != nil {
		return err
	}
	return c.writePlan(ctx, closet, flags.file, &plan)
}

// showPlan shows the result of a use case, or passes on its error.
func (c *cli) showPlan(plan *wardrobe.Plan, err error) error {
	if err != nil {
		return err
	}
	return c.show(plan, func(t *report.Terminal) { t.Plan(plan) })
}
