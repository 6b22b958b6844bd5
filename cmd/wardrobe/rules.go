package main

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) rulesCommand() *cobra.Command {
	list := c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
		rules, err := closet.Rules(ctx)
		if err != nil {
			return err
		}
		return c.show(rules, func(t *report.Terminal) {
			if len(rules) == 0 {
				c.tell("cli.no_rules")
			}
			ruleTable(t, rules...)
		})
	})
	cmd := &cobra.Command{
		Use:   "rules",
		Short: "List or change your standing rules and your weekly routine",
		Example: `  wardrobe rules never shorts --occasion work
  wardrobe rules never g23 with g41
  wardrobe rules always headscarf
  wardrobe rules allow dress over trousers
  wardrobe rules routine --day weekdays=work --laundry-day sunday --cycling`,
		Args: noArgs,
		RunE: list,
	}
	cmd.AddCommand(
		&cobra.Command{Use: "list", Short: "List the rules", Args: noArgs, RunE: list},
		c.addRuleCommand(wardrobe.Never, "WHAT [with WHAT]", "Never wear something, or two things together"),
		c.addRuleCommand(wardrobe.Always, "WHAT", "Wear something in every outfit"),
		c.addRuleCommand(wardrobe.Allow, "WHAT over|under WHAT", "Allow a dress over a bottom or a top, or a knit under a blazer"),
		c.removeRuleCommand(), c.routineCommand(),
	)
	return cmd
}

func (c *cli) addRuleCommand(kind wardrobe.RuleKind, arguments, short string) *cobra.Command {
	var occasions []string
	cmd := &cobra.Command{
		Use:   string(kind) + " " + arguments,
		Short: short,
		Long:  short + `. WHAT is a garment's id or name, or words such as "shorts", "sleeveless" or "black boots".`,
		Args:  needs("cli.takes_garment_id", 1, 0),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			rule, err := closet.AddRule(ctx, wardrobe.Rule{Kind: kind, Subjects: []string{strings.Join(args, " ")}, Occasions: occasions})
			if err != nil {
				return err
			}
			if slices.ContainsFunc(rule.Matches, func(ids wardrobe.List[string]) bool { return len(ids) == 0 }) {
				c.tell("cli.rule_matches_nothing")
			}
			return c.show(rule, func(t *report.Terminal) { ruleTable(t, rule) })
		}),
	}
	cmd.Flags().StringSliceVar(&occasions, "occasion", nil, "only on this `occasion`; may be repeated")
	return cmd
}

func (c *cli) removeRuleCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "remove ID",
		Short: "Remove a rule",
		Args:  needs("cli.takes_one_rule_id", 1, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			rule, err := closet.RemoveRule(ctx, args[0])
			if err != nil {
				return err
			}
			return c.show(rule, func(*report.Terminal) { c.tell("cli.rule_removed", "id", rule.ID, "rule", rule.Text) })
		}),
	}
}

func ruleTable(t *report.Terminal, rules ...app.StandingRule) {
	rows := make([][]string, len(rules))
	for i, rule := range rules {
		ids := slices.Compact(slices.Sorted(slices.Values(slices.Concat(rule.Matches...))))
		rows[i] = []string{rule.ID, rule.Text, words.Text("number.garment", "count", len(ids))}
	}
	t.Table(nil, rows)
}
