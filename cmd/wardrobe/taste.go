package main

import (
	"context"
	"math"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

func (c *cli) tasteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "taste",
		Short: "See what has been learned of your taste, teach it, or keep favorites",
		Example: `  wardrobe taste like --outfit 2
  wardrobe taste turn-down g10 g28
  wardrobe taste too-cold
  wardrobe taste favorites add --outfit 1 --name "first day"`,
		Args: noArgs,
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, _ []string) error { return c.showTaste(closet.Taste(ctx)) }),
	}
	cmd.AddCommand(
		c.outfitVerdictCommand("like", "Say that you like an outfit", wardrobe.Liked),
		c.outfitVerdictCommand("turn-down", "Say that you would not wear an outfit", wardrobe.TurnedDown),
		c.warmthVerdictCommand("too-cold", "Say that you were too cold, to be dressed warmer", wardrobe.FeltCold),
		c.warmthVerdictCommand("too-warm", "Say that you were too warm, to be dressed lighter", wardrobe.FeltWarm),
		c.favoritesCommand(),
		&cobra.Command{
			Use:   "reset",
			Short: "Forget what was learned; the wear log and the favorites stay",
			Args:  noArgs,
			RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, _ []string) error {
				if err := closet.ResetTaste(ctx); err != nil {
					return err
				}
				return c.showTaste(closet.Taste(ctx))
			}),
		},
	)
	return cmd
}

func (c *cli) outfitVerdictCommand(name, short string, verdict wardrobe.Verdict) *cobra.Command {
	cmd := &cobra.Command{Use: name + " ID...", Short: short}
	choice := addOutfitFlags(cmd)
	cmd.RunE = c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, ids []string) error {
		return c.showTaste(closet.GiveOpinion(ctx, verdict, choice(ids), ""))
	})
	return cmd
}

func (c *cli) warmthVerdictCommand(name, short string, verdict wardrobe.Verdict) *cobra.Command {
	var date wardrobe.Date
	cmd := &cobra.Command{
		Use:   name,
		Short: short,
		Args:  noArgs,
		RunE: c.inClosetOrSample(func(ctx context.Context, closet *app.Closet, _ []string) error {
			return c.showTaste(closet.GiveOpinion(ctx, verdict, app.OutfitChoice{}, date))
		}),
	}
	addDateFlag(cmd, &date, "the `day` on which you were (default today)")
	return cmd
}

func (c *cli) showTaste(taste app.LearnedTaste, err error) error {
	if err != nil {
		return err
	}
	return c.show(taste, func(*report.Terminal) {
		if taste.Wears+taste.Opinions == 0 {
			c.print("cli.nothing_learned")
			return
		}
		c.print("cli.learned_from", "wears", taste.Wears, "opinions", taste.Opinions)
		shift, unit := math.Abs(taste.ColderByC), "°C"
		if c.app.Settings().Units == wardrobe.US {
			shift, unit = math.Round(shift*9/5), "°F"
		}
		if taste.ColderByC > 0 {
			c.print("cli.runs_cold", "shift", shift, "unit", unit)
		} else if taste.ColderByC < 0 {
			c.print("cli.runs_warm", "shift", shift, "unit", unit)
		}
		c.printLeanings("cli.likes", taste.Likes)
		c.printLeanings("cli.dislikes", taste.Dislikes)
	})
}

func (c *cli) printLeanings(code string, leanings []app.Leaning) {
	var names []string
	for _, l := range leanings {
		names = append(names, l.Name)
	}
	if len(names) > 0 {
		c.print(code, "names", names)
	}
}
