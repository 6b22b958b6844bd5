package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

func (c *cli) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Check the data folder, the forecast and the model",
		Long: "Check the data folder, the forecast and the model, and say how to fix what fails. " +
			"It also gives the size of the measurements and the cache. It makes no paid call.",
		Args: noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			stop := c.spin("Checking")
			checks := closet.Doctor(ctx)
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
				err = fmt.Errorf("%s failed", wardrobe.CountOf(failures, "check"))
			}
			return err
		}),
	}
}
