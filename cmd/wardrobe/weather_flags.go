package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
	"wardrobe/weather"
)

// weatherFlags are the flags that say which day's weather to dress for.
type weatherFlags struct {
	app.When
	file  string
	typed app.TypedWeather
}

func (w *weatherFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar((*string)(&w.Date), "date", "", "the `day`, like 2026-03-05, tomorrow or friday (default today)")
	flags.StringVar(&w.Hours, "hours", "", "the `hours` you are out, like 8-20, 8-9,17-18 or 22-2 (default 8-20)")
	flags.StringVar(&w.Zone, "tz", "", "the time `zone`, like Europe/Oslo (default the place's)")
	flags.StringVar(&w.Place, "place", "", "a place `name`, or latitude,longitude (default the saved home)")
	flags.StringVar(&w.file, "forecast", "", "a saved Open-Meteo or MET Norway reply, as a `file`")
	flags.StringVar(&w.typed.Low, "low", "", "the lowest `temperature`, in your units or like 28F")
	flags.StringVar(&w.typed.High, "high", "", "the highest `temperature`")
	flags.StringVar(&w.typed.Rain, "rain", "", "the chance of rain, as a `percentage`")
	flags.StringVar(&w.typed.Wind, "wind", "", "the highest wind `speed`, in your units or like 15mph")
	flags.StringVar(&w.Scenario, "scenario", "", "a made-up day, by `name`, such as rainy-errands; uses the sample closet unless one is named")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("scenario", completeScenarios))
}

func completeScenarios(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, s := range seed.Scenarios() {
		names = append(names, s.Name)
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// when reads the file or the typed figures that the flags give.
func (w *weatherFlags) when(units wardrobe.Units) (when app.When, err error) {
	when = w.When
	if when.Forecast, err = w.typed.Forecast(units); err != nil {
		return when, err
	}
	if w.file != "" {
		when.Saved, err = weather.ReadFile(w.file)
	}
	return when, err
}

// closetAndWeather reads the flags into when, and returns the closet to dress from:
// the chosen one or, for a scenario when none is named, the sample.
func (c *cli) closetAndWeather(ctx context.Context, flags weatherFlags, when *app.When) (*app.Closet, error) {
	a, err := c.open()
	if err != nil {
		return nil, err
	}
	if *when, err = flags.when(a.Settings().Units); err != nil {
		return nil, err
	}
	if when.Scenario != "" && !a.Settings().ClosetNamed {
		return c.useCloset(ctx, app.SampleCloset)
	}
	return c.useCloset(ctx, a.Settings().Closet)
}
