package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

func (c *cli) runsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "runs",
		Short: "Look at past recommendations, resume one, or total them",
		Long: "Look at past recommendations, resume one, or total them. Each closet has its own runs: " +
			"those of a scenario are under --closet sample, which is also used while the default closet does not exist.",
	}
	cmd.AddCommand(c.runsListCommand(), c.runsShowCommand(), c.runsResumeCommand(), c.runsStatsCommand())
	return cmd
}

// inClosetOrSample is inCloset for commands that follow a recommendation. Someone
// who has only tried scenarios has no closet of their own yet, and means the sample.
func (c *cli) inClosetOrSample(work func(context.Context, *app.Closet, []string) error) func(*cobra.Command, []string) error {
	return c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
		if !c.app.Settings().ClosetNamed && !closet.Exists() {
			if sample, err := c.app.Closet(app.SampleCloset); err == nil && sample.Exists() {
				closet, _ = c.useCloset(ctx, sample.Name()) // the name has just passed
			}
		}
		return work(ctx, closet, args)
	})
}

func (c *cli) runsListCommand() *cobra.Command {
	var limit int
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List runs, the newest first",
		Args:  noArgs,
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, _ []string) error {
			if limit < 1 {
				return wardrobe.Invalid.Err("cli.bad_limit")
			}
			runs, err := closet.Runs(ctx, limit)
			if err != nil {
				return err
			}
			return c.show(wardrobe.List[wardrobe.RunSummary](runs), func(t *report.Terminal) {
				if len(runs) == 0 {
					c.tell("cli.no_runs", "closet", closet.Name())
					return
				}
				t.Runs(runs)
			})
		}),
	}
	cmd.Flags().IntVar(&limit, "limit", 100, "how many runs")
	return cmd
}

func (c *cli) runsShowCommand() *cobra.Command {
	var prompts bool
	cmd := &cobra.Command{
		Use:   "show ID",
		Short: "Show a run's report and stages",
		Args:  needs("cli.takes_one_run_id", 1, 1),
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, args []string) error {
			r, err := closet.Report(ctx, args[0], prompts)
			if err != nil {
				return err
			}
			return c.show(r, func(t *report.Terminal) {
				t.Report(r)
				t.Record(r)
				if r.Status == wardrobe.RunHalted {
					c.tell("cli.resume_with", "command", c.resumeLine(r))
				}
			})
		}),
	}
	cmd.Flags().BoolVar(&prompts, "prompts", false, "include each call's prompt and raw reply")
	return cmd
}

func (c *cli) runsResumeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "resume ID",
		Short: "Finish a halted or killed run, repeating only the call that failed",
		Args:  needs("cli.takes_one_run_id", 1, 1),
	}
	strict := cmd.Flags().Bool("strict", false, "halt if the model fails (default as the run began); --strict=false lets a built-in agent stand in")
	cmd.RunE = c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, args []string) error {
		if !cmd.Flags().Changed("strict") {
			strict = nil
		}
		return c.runAndShow("", func() (wardrobe.Report, error) { return closet.Resume(ctx, args[0], strict) })
	})
	return cmd
}

func (c *cli) runsStatsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "stats",
		Short: "Total what the checks did and what the models cost",
		Args:  noArgs,
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, _ []string) error {
			stats, err := closet.Stats(ctx)
			if err != nil {
				return err
			}
			return c.show(stats, func(t *report.Terminal) { t.Stats(stats) })
		}),
	}
}
