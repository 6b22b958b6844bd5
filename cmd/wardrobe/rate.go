package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/eval"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) rateCommand() *cobra.Command {
	var (
		limit              int
		pairsOnly, summary bool
	)
	cmd := &cobra.Command{
		Use:   "rate",
		Short: "Rate outfits yourself, to test the judges and the model",
		Long: "Rate outfits from saved evals on the judges' two questions, then choose between blind pairs from your closet, " +
			"one outfit the model's and one the built-in stylist's. Each answer is kept as you give it.",
		Args: noArgs,
		RunE: c.inLab(func(ctx context.Context, lab eval.Lab, _ []string) error {
			if limit < 1 {
				return wardrobe.Invalid.Err("cli.bad_limit")
			}
			r := rater{cli: c, lab: lab, closet: lab.App.ClosetName(), limit: limit}
			if !summary {
				if err := r.interview(ctx, pairsOnly); err != nil && !errors.Is(err, io.EOF) {
					return err
				}
			}
			return r.showSummary(ctx)
		}),
	}
	cmd.Flags().IntVar(&limit, "limit", 10, "the most outfits, and the most pairs, to show")
	cmd.Flags().BoolVar(&pairsOnly, "pairs", false, "show only blind pairs")
	cmd.Flags().BoolVar(&summary, "summary", false, "ask nothing; check the present judge and rubrics against your ratings")
	cmd.MarkFlagsMutuallyExclusive("pairs", "summary")
	return cmd
}

// rater puts questions on standard error. Its methods return io.EOF when the person is done.
type rater struct {
	*cli
	lab    eval.Lab
	closet string
	limit  int
	lines  <-chan string
}

func (r *rater) interview(ctx context.Context, pairsOnly bool) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r.lines = readLines(ctx, r.stdin)
	if !pairsOnly {
		if err := r.rateOutfits(ctx); err != nil {
			return err
		}
	}
	return r.choosePairs(ctx)
}

// ask returns one of the answers, or "" for a skip.
func (r *rater) ask(ctx context.Context, question string, answers ...string) (string, error) {
	question = words.Text("cli.question", "question", question, "answers", answers)
	for {
		line, err := r.prompt(ctx, r.lines, question)
		switch answer := strings.ToLower(line); {
		case err != nil:
			return "", err
		case answer == "q":
			fmt.Fprintln(r.stderr)
			return "", io.EOF
		case answer == "" || slices.Contains(answers, answer):
			return answer, nil
		}
	}
}

func (r *rater) present(e eval.Exhibit) {
	fmt.Fprintln(r.stderr)
	report.NewTerminal(r.stderr, r.writer()).Sections(e.Sections()...)
	fmt.Fprintln(r.stderr)
}

func (r *rater) rateOutfits(ctx context.Context) error {
	var shown []string
	for range r.limit {
		item, err := r.lab.NextItem(r.closet, shown...)
		if item == nil {
			if err == nil && shown == nil {
				r.tell("cli.nothing_to_rate")
			}
			return err
		}
		shown = append(shown, item.Key)
		r.present(item.Exhibit)
		if err := r.rateOutfit(ctx, item.Key); err != nil {
			return err
		}
	}
	return nil
}

func (r *rater) rateOutfit(ctx context.Context, key string) error {
	var scores [2]int
	for i, question := range []string{eval.SuitabilityQuestion(), eval.FaithfulnessQuestion()} {
		answer, err := r.ask(ctx, words.Text("cli.rating_scale", "question", question), "1", "2", "3", "4", "5")
		if answer == "" {
			return err
		}
		scores[i], _ = strconv.Atoi(answer) // it is one of the five
	}
	return r.lab.Rate(r.closet, key, eval.Rating{Suitability: scores[0], Faithfulness: scores[1]})
}

func (r *rater) choosePairs(ctx context.Context) error {
	if err := r.offerPairs(ctx); err != nil {
		return err
	}
	var shown []string
	for range r.limit {
		pair, err := r.lab.NextPair(r.closet, shown...)
		if pair == nil {
			if err == nil && shown == nil {
				r.tell("cli.no_pairs", "closet", r.closet)
			}
			return err
		}
		shown = append(shown, pair.Key)
		r.present(pair.Exhibit)
		answer, err := r.ask(ctx, words.Text("cli.which_of_pair"), string(eval.ChooseA), string(eval.ChooseB), string(eval.ChooseSame))
		if answer != "" {
			err = r.lab.Choose(r.closet, pair.Key, eval.Choice(answer))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// offerPairs asks before it spends anything on a model that has not dressed this closet yet.
func (r *rater) offerPairs(ctx context.Context) error {
	if can, err := r.lab.CanMakePairs(ctx, r.closet); !can || err != nil {
		return err
	}
	answer, err := r.ask(ctx, words.Text("cli.offer_pairs"), "y", "n")
	if answer != "y" {
		return err
	}
	defer r.spin(words.Text("cli.spin_asking", "model", r.app.Settings().Models.Stylist))()
	return r.lab.MakePairs(ctx, r.closet)
}

func (r *rater) showSummary(ctx context.Context) error {
	stop := r.spin(words.Text("cli.spin_asking_the_judges"))
	judged := r.lab.JudgeRatings(ctx, r.closet)
	stop()
	summary, err := r.lab.Summary(r.closet)
	if err != nil {
		return err
	}
	return cmp.Or(r.showSections(summary, summary.Sections()...), judged)
}
