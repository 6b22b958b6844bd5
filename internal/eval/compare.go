package eval

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"wardrobe/internal/wardrobe"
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
	c := Comparison{A: a.result(), B: b.result(), Notes: unlike(a, b)}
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
	jury, err := l.jury(ctx, judge)
	if err != nil {
		return nil, err
	}
	return builtIn, l.judgeAgain(ctx, jury, builtIn, r.Samples)
}

func unlike(a, b *record) (notes []string) {
	if !slices.EqualFunc(a.Cases, b.Cases, func(x, y caseRecord) bool { return reflect.DeepEqual(x.Case, y.Case) }) {
		notes = append(notes, "They ran different cases, so the rates do not measure the same thing.")
	}
	if !reflect.DeepEqual(a.Garments, b.Garments) {
		notes = append(notes, "They had different garments to choose from.")
	}
	if a.Model != nil && b.Model != nil && a.PromptVersion != b.PromptVersion {
		notes = append(notes, "The stylist's prompt changed between them.")
	}
	if a.JudgeModel != nil && b.JudgeModel != nil && (*a.JudgeModel != *b.JudgeModel || !maps.Equal(a.RubricVersions, b.RubricVersions)) {
		notes = append(notes, "Their judges or rubrics differ; `wardrobe eval rescore` puts both before the same ones.")
	}
	return notes
}

// Sections puts the comparison in words.
func (c *Comparison) Sections() []wardrobe.Section {
	s := wardrobe.Section{
		Title:  fmt.Sprintf("%s (%s) against %s (%s)", c.A.Stylist(), c.A.ID, c.B.Stylist(), c.B.ID),
		Header: []string{"SCORER", "STAGE", c.A.ID, c.B.ID, "BETTER"},
		Notes:  append([]string{"One is called better only where the 95% intervals do not overlap; more --trials narrow them."}, c.Notes...),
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
	both("drop rate", func(r *Result) string { return tally(r.Dropped, r.Returned) })
	both("retry rate", func(r *Result) string { return tally(r.Retries, r.Asked) })
	both("a request takes", (*Result).perRequest)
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
		return "no call"
	}
	usage, n := res.Costs.stylist, float64(res.Asked)
	return wardrobe.Elapsed(float64(usage.DurationMS)/n) + ", " +
		wardrobe.Captured(usage.CostUSD, func(usd float64) string { return wardrobe.Dollars(usd / n) })
}
