package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/daily"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Check the data folder, the forecast and the model",
		Long: "Check the data folder, the forecast and the model, and say how to fix what fails. " +
			"It also gives the size of the measurements and the cache. It asks each named model one short question.",
		Args: noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			stop := c.spin(words.Text("cli.spin_checking"))
			checks := closet.Doctor(ctx, daily.Check(ctx, closet))
			stop()
			failures := 0
			var rows [][]string
			for _, check := range checks {
				rows = append(rows, []string{check.Name, check.Status, check.Detail})
				if check.Fix != "" {
					rows = append(rows, []string{"", "", check.Fix})
				}
				if check.Status == app.CheckFailed {
					failures++
				}
			}
			err := c.show(checks, func(t *report.Terminal) { t.Table(nil, rows) })
			if err == nil && failures > 0 {
				err = wardrobe.Internal.Err("cli.checks_failed", "count", failures)
			}
			return err
		}),
	}
}
