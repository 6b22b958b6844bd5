package eval

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"slices"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// BuiltIn stands in a comparison for the built-in stylist, on the other eval's cases and closet.
const BuiltIn = "built-in"

// Comparison sets two evals side by side.
type Comparison struct {
	A Result `json:"a"`
	B Result `json:"b"`
	// Differences has each scorer at each stage but shown.
	Differences wardrobe.List[Difference] `json:"differences"`
	// Notes say what else differs between the two, besides the stylist.
	Notes wardrobe.List[string] `json:"notes"`
}

// Difference is one scorer in both evals.
type Difference struct {
	A Score `json:"a"`
	B Score `json:"b"`
	// Better is the id of the eval whose interval lies above the other's, or nil if they overlap.
	Better *string `json:"better"`
}

// Compare compares two saved evals, or one with BuiltIn. Only the latter makes
// calls: if the eval was judged, the judge that is named now reads the built-in outfits.
func (l Lab) Compare(ctx context.Context, idA, idB string) (Comparison, error) {
	if idA == BuiltIn {
		idA, idB = idB, idA
	}
	a, err := l.load(idA)
	if err != nil {
		return Comparison{}, err
	}
	var b *record
	if idB == BuiltIn {
		b, err = l.builtInBeside(ctx, a)
	} else {
		b, err = l.load(idB)
	}
	if err != nil {
		return Comparison{}, err
	}
	c := Comparison{A: l.result(a), B: l.result(b), Notes: l.App.Writer(l.Surface).SayAll(differences(a, b))}
	for i, score := range c.A.Scorers {
		d := Difference{A: score, B: c.B.Scorers[i]}
		if d.A.above(d.B.Interval) {
			d.Better = &a.ID
		} else if d.B.above(d.A.Interval) {
			d.Better = &b.ID
		}
		if score.Stage != stageShown {
			c.Differences = append(c.Differences, d)
		}
	}
	return c, nil
}

func (l Lab) builtInBeside(ctx context.Context, r *record) (*record, error) {
	builtIn, judge := r.asBuiltIn(), l.App.Settings().Models.Judge
	if r.JudgeModel == nil || judge == "" {
		return builtIn, nil
	}
	judges, err := l.newJudgeSet(ctx, judge)
	if err != nil {
		return nil, err
	}
	return builtIn, l.judgeAgain(ctx, judges, builtIn, r.Samples)
}

// differences says what differs between two evals besides the stylist.
func differences(a, b *record) (notes []wardrobe.Message) {
	if !slices.EqualFunc(a.Cases, b.Cases, func(x, y caseRecord) bool { return sameJSON(x.Case, y.Case) }) {
		notes = append(notes, wardrobe.Msg("eval.different_cases"))
	}
	if !sameJSON(a.Garments, b.Garments) {
		notes = append(notes, wardrobe.Msg("eval.different_garments"))
	}
	if a.Model != nil && b.Model != nil && a.PromptVersion != b.PromptVersion {
		notes = append(notes, wardrobe.Msg("eval.different_prompts"))
	}
	if a.JudgeModel != nil && b.JudgeModel != nil && (*a.JudgeModel != *b.JudgeModel || !maps.Equal(a.RubricVersions, b.RubricVersions)) {
		notes = append(notes, wardrobe.Msg("eval.different_judges"))
	}
	return notes
}

// sameJSON compares values as they are saved, so a list that an older eval lacks equals an empty one.
func sameJSON(a, b any) bool {
	textA, errA := json.Marshal(a)
	textB, errB := json.Marshal(b)
	return errA == nil && errB == nil && bytes.Equal(textA, textB)
}

// Sections puts the comparison in words.
func (c *Comparison) Sections() []wardrobe.Section {
	s := wardrobe.Section{
		Title:  words.Text("eval.comparison_title", "a", c.A.Stylist(), "a_id", c.A.ID, "b", c.B.Stylist(), "b_id", c.B.ID),
		Header: words.Columns("eval.comparison_columns", "a", c.A.ID, "b", c.B.ID),
		Notes:  append([]string{words.Text("eval.better_means")}, c.Notes...),
	}
	for _, d := range c.Differences {
		better := ""
		if d.Better != nil {
			better = *d.Better
		}
		s.Rows = append(s.Rows, []string{d.A.Name, d.A.Stage, d.A.String(), d.B.String(), better})
	}
	both := func(name string, write func(*Result) string) {
		s.Rows = append(s.Rows, []string{name, "", write(&c.A), write(&c.B)})
	}
	both(words.Text("eval.drop_rate"), func(r *Result) string { return tally(r.Dropped, r.Returned) })
	both(words.Text("eval.retry_rate"), func(r *Result) string { return tally(r.Retries, r.Asked) })
	both(words.Text("eval.per_request"), (*Result).perRequest)
	for _, r := range []*Result{&c.A, &c.B} {
		for _, note := range r.Notes {
			s.Notes = append(s.Notes, r.ID+": "+note)
		}
	}
	return []wardrobe.Section{s}
}

// perRequest is the stylist's mean time and cost, retries included and judges not.
func (res *Result) perRequest() string {
	if res.Asked == 0 {
		return words.Text("eval.no_call")
	}
	usage, n := res.Costs.stylist, float64(res.Asked)
	return words.Elapsed(float64(usage.DurationMS)/n) + ", " +
		words.Captured(usage.CostUSD, func(usd float64) string { return words.Dollars(usd / n) })
}
