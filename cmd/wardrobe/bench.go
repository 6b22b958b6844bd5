package main

import (
	"cmp"
	"time"

	"github.com/spf13/cobra"

	"wardrobe/internal/bench"
	"wardrobe/internal/words"
	"wardrobe/web"
)

func (c *cli) benchCommand() *cobra.Command {
	options := bench.Options{Handler: web.Handler, Announce: c.tellMessage}
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time the same requests routed five ways",
		Long: "Send the same requests through the HTTP handler by five routes: rules (no model), pipeline (the one in use), " +
			"and the baselines supervisor, handoff and panel. It uses the sample garments and changes no closet.",
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			a, err := c.open()
			if err != nil {
				return err
			}
			stop := c.spin(words.Text("cli.spin_measuring"))
			result, err := bench.Run(cmd.Context(), a, options)
			stop()
			if len(result.Modes) == 0 {
				return err
			}
			defer c.noteMeasurements()
			return cmp.Or(c.showSections(result, result.Sections()...), err)
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&options.Reps, "reps", 3, "how often each mode answers each scenario")
	flags.StringSliceVar(&options.Scenarios, "scenario", bench.DefaultScenarios(), "a scenario's `name`; may be repeated")
	flags.DurationVar(&options.Pace, "pace", 100*time.Millisecond, "the pause before each request that calls a model")
	return cmd
}
