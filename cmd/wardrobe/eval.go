package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/eval"
	"wardrobe/internal/words"
)

func (c *cli) evalCommand() *cobra.Command {
	var (
		options eval.Options
		minPass float64
	)
	cmd := &cobra.Command{
		Use:   "eval",
		Short: "Score a stylist before and after the checks, and what that costs",
		Long: "Score a stylist on fixed cases: what it said, what survived the checks, and what you would be shown. " +
			"It uses the sample garments unless a closet is named, and changes no closet.",
		Example: `  wardrobe eval --model gpt-6-luna --trials 3 --samples 2
  wardrobe eval --closet default --min-pass 0.9
  wardrobe eval compare e1 built-in`,
		Args: noArgs,
		RunE: c.inLab(func(ctx context.Context, lab eval.Lab, _ []string) error {
			if lab.App.Settings().ClosetNamed {
				options.Closet = lab.App.ClosetName()
			}
			return c.showEval(minPass, func() (eval.Result, error) { return lab.Run(ctx, options) })
		}),
	}
	flags := cmd.Flags()
	flags.IntVar(&options.Trials, "trials", 1, "how often the stylist answers each case")
	flags.StringArrayVar(&options.Cases, "cases", nil, "run the case in this `file`, or those in this folder, instead; may be repeated")
	flags.BoolVar(&options.BuiltIn, "built-in", false, "score the built-in stylist, with the model only as judge")
	flags.BoolVar(&options.NoJudges, "no-judges", false, "use only the deterministic scorers")
	addScoringFlags(cmd, &options.Samples, &minPass)
	cmd.AddCommand(c.evalListCommand(), c.evalShowCommand(), c.evalRescoreCommand(), c.evalCompareCommand(), c.evalAuditCommand(), c.rateCommand())
	return cmd
}

func addScoringFlags(cmd *cobra.Command, samples *int, minPass *float64) {
	cmd.Flags().IntVar(samples, "samples", 1, "how often each judge reads each answer")
	cmd.Flags().Float64Var(minPass, "min-pass", 0, "exit 1 if any scorer's pass `rate`, from 0 to 1, is lower at stage raw or guarded")
}

// inLab makes a command's function of one that measures.
func (c *cli) inLab(work func(context.Context, eval.Lab, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		a, err := c.open()
		if err != nil {
			return err
		}
		return work(cmd.Context(), eval.Lab{App: a, OpensAll: !a.Settings().ClosetNamed, Announce: c.tellMessage}, args)
	}
}

// showEval shows as much as there is of an eval, and holds it to the pass mark.
func (c *cli) showEval(minPass float64, run func() (eval.Result, error)) error {
	if err := eval.CheckMinPass(minPass); err != nil {
		return err
	}
	stop := c.spin(words.Text("cli.spin_evaluating"))
	result, err := run()
	stop()
	if result.ID == "" {
		return err
	}
	defer c.noteMeasurements()
	return cmp.Or(c.showSections(result, result.Sections()...), err, result.Reaches(minPass))
}

// noteMeasurements says so if the saved measurements have grown large.
func (c *cli) noteMeasurements() { c.tellMessage(c.app.MeasurementsNote()) }

func (c *cli) evalListCommand() *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the closet's saved evals, the newest first",
		Args:  noArgs,
		RunE: c.inLab(func(_ context.Context, lab eval.Lab, _ []string) error {
			closet := lab.App.ClosetName()
			if all {
				closet = ""
			}
			results, err := lab.List(closet)
			if err != nil {
				return err
			}
			if len(results) == 0 {
				c.tell("cli.no_evals")
			}
			return c.showSections(results, eval.Listing(results))
		}),
	}
	cmd.Flags().BoolVar(&all, "all", false, "list those of every closet")
	return cmd
}

func (c *cli) evalShowCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "show ID",
		Short: "Show a saved eval",
		Args:  needs("cli.takes_one_eval_id", 1, 1),
		RunE: c.inLab(func(_ context.Context, lab eval.Lab, args []string) error {
			return c.showEval(0, func() (eval.Result, error) { return lab.Saved(args[0]) })
		}),
	}
}

func (c *cli) evalRescoreCommand() *cobra.Command {
	var (
		samples int
		minPass float64
	)
	cmd := &cobra.Command{
		Use:   "rescore ID",
		Short: "Score a saved eval's outfits again, without asking the stylist",
		Args:  needs("cli.takes_one_eval_id", 1, 1),
		RunE: c.inLab(func(ctx context.Context, lab eval.Lab, args []string) error {
			return c.showEval(minPass, func() (eval.Result, error) { return lab.Rescore(ctx, args[0], samples) })
		}),
	}
	addScoringFlags(cmd, &samples, &minPass)
	return cmd
}

func (c *cli) evalCompareCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "compare ID [ID|built-in]",
		Short: "Compare two saved evals, or one with the built-in stylist",
		Args:  needs("cli.takes_one_or_two_eval_ids", 1, 2),
		RunE: c.inLab(func(ctx context.Context, lab eval.Lab, args []string) error {
			args = append(args, eval.BuiltIn)
			comparison, err := lab.Compare(ctx, args[0], args[1])
			if err != nil {
				return err
			}
			return c.showSections(comparison, comparison.Sections()...)
		}),
	}
}

func (c *cli) evalAuditCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "audit",
		Short: "Test the judges on outfits that were spoiled in known ways",
		Args:  noArgs,
		RunE: c.inLab(func(ctx context.Context, lab eval.Lab, _ []string) error {
			stop := c.spin(words.Text("cli.spin_auditing"))
			audit, err := lab.Audit(ctx)
			stop()
			if len(audit.Judges) == 0 {
				return err
			}
			return cmp.Or(c.showSections(audit, audit.Sections()...), err)
		}),
	}
}
