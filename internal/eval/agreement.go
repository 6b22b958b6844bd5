package eval

import (
	"context"
	"fmt"
	"slices"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// fewestRatings is where a 95% interval of agreement first spans under 35 points at any rate.
const fewestRatings = 30

// Summary is what the owner's ratings and choices show.
type Summary struct {
	Ratings int `json:"ratings"`
	// JudgeModel is the one that is named now, or nil.
	JudgeModel *string `json:"judge_model"`
	// Pending counts the calls that JudgeRatings would make.
	Pending     int                       `json:"pending"`
	Agreement   wardrobe.List[Agreement]  `json:"agreement"`
	Preferences wardrobe.List[Preference] `json:"preferences"`
}

// Agreement compares the owner with one judge under its present rubric. A
// statistic is nil where it is not defined, as when one side never varies.
type Agreement struct {
	Judge         string `json:"judge"`
	RubricVersion string `json:"rubric_version"`
	N             int    `json:"n"`
	// Agreed counts the outfits that both passed or both failed.
	Agreed int `json:"agreed"`
	Interval
	Kappa    *float64 `json:"kappa"`
	Spearman *float64 `json:"spearman"`
	TooFew   bool     `json:"too_few"`
}

func scoreKey(model string, r rubric) string { return r.judge + " " + r.version + " " + model }

func (l Lab) ratings(closet string) ([]rated, error) {
	all, err := readAll[rated](l.path(ratingsDir))
	owner := l.idOf(closet)
	return slices.DeleteFunc(all, func(r rated) bool { return l.ownerOf(r.Owner, r.Closet) != owner }), err
}

// JudgeRatings has the judges score each rated outfit, alone as the owner saw it,
// unless this model already has under this rubric. With no judge it does nothing.
// An Unavailable error tells of calls that failed; the other scores are kept.
func (l Lab) JudgeRatings(ctx context.Context, closet string) error {
	summary, err := l.Summary(closet)
	if err != nil || summary.Pending == 0 {
		return err
	}
	judges, err := l.newJudgeSet(ctx, *summary.JudgeModel)
	if err != nil {
		return err
	}
	ratings, err := l.ratings(closet)
	if err != nil {
		return err
	}
	l.announce(summary.Pending, wardrobe.Msg("eval.expect_ratings"))
	var reasons []string
	for i := range ratings {
		more, err := l.judgeRating(ctx, judges, &ratings[i])
		if err != nil {
			return err
		}
		reasons = append(reasons, more...)
	}
	if len(reasons) > 0 {
		return wardrobe.Unavailable.Err("eval.judge_calls_failed", "count", len(reasons), "last", reasons[len(reasons)-1])
	}
	return nil
}

// judgeRating returns the reasons of the calls that failed.
func (l Lab) judgeRating(ctx context.Context, judges *judgeSet, r *rated) (reasons []string, _ error) {
	if r.Scores == nil {
		r.Scores = map[string]float64{}
	}
	for _, rubric := range judges.rubrics {
		key := scoreKey(judges.model.Name(), rubric)
		if _, done := r.Scores[key]; done {
			continue
		}
		v, err := judges.ask(ctx, rubric, r.Item.Exhibit)
		if err != nil {
			return nil, err
		}
		if v.Score == nil {
			reasons = append(reasons, v.Reason)
			continue
		}
		r.Scores[key] = *v.Score
		if err := writeJSON(l.path(ratingsDir, r.Item.Key+".json"), r); err != nil {
			return nil, err
		}
	}
	return reasons, nil
}

// Summary reports on the ratings and choices made for a closet. It makes no call.
func (l Lab) Summary(closet string) (Summary, error) {
	ratings, err := l.ratings(closet)
	if err != nil {
		return Summary{}, err
	}
	rubrics, err := l.rubrics()
	if err != nil {
		return Summary{}, err
	}
	s := Summary{Ratings: len(ratings), JudgeModel: named(l.App.Settings().Models.Judge)}
	if s.JudgeModel != nil {
		for _, rubric := range rubrics {
			a := agreementOf(ratings, *s.JudgeModel, rubric)
			s.Agreement, s.Pending = append(s.Agreement, a), s.Pending+len(ratings)-a.N
		}
	}
	s.Preferences, err = l.preferences(closet)
	return s, err
}

func agreementOf(ratings []rated, model string, rubric rubric) Agreement {
	a := Agreement{Judge: rubric.judge, RubricVersion: rubric.version}
	var owner, judge []float64
	var ownerPassed, judgePassed []bool
	for _, r := range ratings {
		score, scored := r.Scores[scoreKey(model, rubric)]
		if !scored {
			continue
		}
		rating := float64(r.Rating.on(rubric.judge)-1) / (TopRating - 1)
		owner, judge = append(owner, rating), append(judge, score)
		ownerPassed, judgePassed = append(ownerPassed, passes(rating)), append(judgePassed, passes(score))
		a.N++
		if passes(rating) == passes(score) {
			a.Agreed++
		}
	}
	a.Interval, a.TooFew = intervalOf(a.Agreed, a.N), a.N < fewestRatings
	a.Kappa, a.Spearman = kappa(ownerPassed, judgePassed), spearman(owner, judge)
	return a
}

// Sections puts the summary in words.
func (s *Summary) Sections() []wardrobe.Section {
	pairs := wardrobe.Section{Title: words.Text("eval.pairs_title")}
	for _, p := range s.Preferences {
		pairs.Notes = append(pairs.Notes, p.String())
	}
	if len(s.Preferences) == 0 {
		pairs.Notes = []string{words.Text("eval.no_pairs")}
	}
	return []wardrobe.Section{s.agreementSection(), pairs}
}

func (s *Summary) agreementSection() wardrobe.Section {
	section := wardrobe.Section{Title: words.Text("eval.agreement_title"), Header: words.Columns("eval.agreement_columns")}
	switch {
	case s.Ratings == 0:
		section.Notes = []string{words.Text("eval.no_ratings")}
		return section
	case s.JudgeModel == nil:
		section.Notes = []string{words.Text("eval.ratings_without_judge", "count", s.Ratings)}
		return section
	}
	section.Notes = []string{words.Text("eval.ratings_against", "count", s.Ratings, "model", *s.JudgeModel)}
	for _, a := range s.Agreement {
		remark := ""
		if a.TooFew {
			remark = words.Text("eval.too_few_ratings", "least", fewestRatings)
		}
		section.Rows = append(section.Rows, []string{a.Judge, fmt.Sprint(a.N), tally(a.Agreed, a.N), decimal(a.Kappa), decimal(a.Spearman), remark})
	}
	if s.Pending > 0 {
		section.Notes = append(section.Notes, words.Text("eval.pending_scores", "count", s.Pending))
	}
	return section
}
