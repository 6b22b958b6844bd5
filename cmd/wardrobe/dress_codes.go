package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) dressCodesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "dress-codes",
		Short: "List the dress codes, teach them your words, and adjust them",
		Args:  noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			codes, err := closet.DressCodes(ctx)
			if err != nil {
				return err
			}
			return c.showDressCodes(codes, codes...)
		}),
	}
	cmd.AddCommand(c.readOccasionsCommand(), c.teachCommand(), c.forgetWordsCommand(), c.adjustCodeCommand())
	return cmd
}

func (c *cli) showDressCodes(result any, codes ...app.OwnDressCode) error {
	var rows [][]string
	for _, code := range codes {
		rows = append(rows, []string{
			code.Name, words.Text("occasion.formality", "least", code.MinFormality, "most", code.MaxFormality),
			strings.Join(code.Words, ", "), strings.Join(c.writer().SayAll(code.Changes()), "; "),
		})
	}
	return c.show(result, func(t *report.Terminal) { t.Table(words.Columns("occasion.columns"), rows) })
}

// changingCode runs a command that changes one dress code, and shows that code.
func (c *cli) changingCode(change func(context.Context, *app.Closet, []string) (app.OwnDressCode, error)) func(*cobra.Command, []string) error {
	return c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
		code, err := change(ctx, closet, args)
		if err != nil {
			return err
		}
		return c.showDressCodes(code, code)
	})
}

func (c *cli) teachCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "teach WORDS CODE",
		Short:   "Make your own words mean a dress code",
		Example: `  wardrobe dress-codes teach standup "business casual"`,
		Args:    needs("occasion.takes_words_and_code", 2, 2),
		RunE: c.changingCode(func(ctx context.Context, closet *app.Closet, args []string) (app.OwnDressCode, error) {
			return closet.Teach(ctx, args[0], args[1])
		}),
	}
}

func (c *cli) forgetWordsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "forget WORDS",
		Short: "Forget words that you taught",
		Args:  needs("occasion.takes_words", 1, 1),
		RunE: c.changingCode(func(ctx context.Context, closet *app.Closet, args []string) (app.OwnDressCode, error) {
			return closet.Forget(ctx, args[0])
		}),
	}
}

func (c *cli) adjustCodeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "adjust CODE",
		Short: "Change how formal a dress code is, and what it allows and forbids",
		Example: `  wardrobe dress-codes adjust "business casual" --allow jeans,sneakers --forbid sleeveless
  wardrobe dress-codes adjust worship --formality 2
  wardrobe dress-codes adjust worship --reset`,
		Args: needs("occasion.takes_code", 1, 1),
	}
	flags := cmd.Flags()
	formality := flags.Int("formality", 0, "how formal it is, from 1 to 5; 0 is as usual")
	allow := flags.StringSlice("allow", nil, "`garments` that it allows, by id or in words; none clears them")
	forbid := flags.StringSlice("forbid", nil, "`garments` that it forbids, by id or in words; none clears them")
	reset := flags.Bool("reset", false, "undo your earlier changes")
	cmd.RunE = c.changingCode(func(ctx context.Context, closet *app.Closet, args []string) (app.OwnDressCode, error) {
		code, err := closet.DressCode(ctx, args[0])
		if err != nil {
			return code, err
		}
		a := code.Adjustment
		if *reset {
			a = wardrobe.Adjustment{}
		}
		if flags.Changed("formality") {
			a.Formality = formality
		}
		if flags.Changed("allow") {
			a.Allow = *allow
		}
		if flags.Changed("forbid") {
			a.Forbid = *forbid
		}
		return closet.AdjustDressCode(ctx, code.Name, a)
	})
	return cmd
}
