package eval

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Sections puts the result in words.
func (res *Result) Sections() []wardrobe.Section {
	return []wardrobe.Section{
		{Title: words.Text("eval.title", "id", res.ID, "stylist", res.Stylist()), Notes: append(res.about(), res.Notes...)},
		res.scorerSection(), res.judgeSection(), res.findingSection(),
		{Title: words.Text("eval.gaps_title"), Notes: res.Gaps},
		costSection(words.Text("eval.cost_by_case"), res.Costs.ByCase), costSection(words.Text("eval.cost_by_agent"), res.Costs.ByAgent),
		costSection(words.Text("eval.cost_by_check"), res.Costs.ByCheck),
		{Notes: []string{words.Text("eval.total", "usage", words.Usage(res.Costs.Total), "time", words.Elapsed(float64(res.Costs.CodeMS)))}},
	}
}

func (res *Result) about() []string {
	lines := []string{
		words.Text("eval.about", "cases", res.Cases, "closet", res.Closet, "trials", res.Trials, "samples", res.Samples, "calls", res.Calls),
		words.Text("eval.versions", "build", res.Build(), "prompt", res.PromptVersion, "suitability", res.RubricVersions[suitability], "faithfulness", res.RubricVersions[faithfulness]),
	}
	if res.RescoredFrom != nil {
		lines = append(lines, words.Text("eval.rescored_from", "id", res.RescoredFrom))
	}
	return lines
}

// tally is "5/6 (44–97%)".
func tally(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	low, high := wardrobe.Wilson(part, whole)
	return fmt.Sprintf("%d/%d (%.0f–%.0f%%)", part, whole, 100*low, 100*high)
}

func (s Score) String() string {
	if s.Status == "not_run" {
		return words.Text("eval.not_run")
	}
	if s.Kind == kindJudge && s.Total+s.Unscored == 0 {
		return words.Text("eval.nothing_judged")
	}
	return words.Text("eval.score", "tally", tally(s.Passed, s.Total), "excused", s.Excused, "unscored", s.Unscored)
}

func (res *Result) scorerSection() wardrobe.Section {
	s := wardrobe.Section{
		Header: words.Columns("eval.scorer_columns"),
		Notes:  []string{words.Text("eval.stages_mean")},
	}
	for group := range slices.Chunk(res.Scorers[:len(res.Scorers)-len(judgeNames())], len(stages())) {
		s.Rows = append(s.Rows, []string{group[0].Name, group[0].String(), group[1].String(), group[2].String()})
	}
	return s
}

func (res *Result) judgeSection() wardrobe.Section {
	s := wardrobe.Section{Header: words.Columns("eval.judge_columns")}
	if len(res.Variation) > 0 {
		s.Header = append(s.Header, words.Columns("eval.variation_columns")...)
		s.Notes = []string{words.Text("eval.judged_by", "model", res.JudgeModel)}
		if res.Trials < 2 || res.Samples < 2 {
			s.Notes = append(s.Notes, words.Text("eval.variation_needs"))
		}
	}
	for _, score := range res.Scorers[len(res.Scorers)-len(judgeNames()):] {
		row := []string{score.Name, score.String()}
		for _, v := range res.Variation {
			if v.Judge == score.Name {
				row = append(row, decimal(v.Mean), deviation(v.OfStylist), deviation(v.OfJudge))
			}
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

func decimal(x *float64) string {
	if x == nil {
		return "-"
	}
	return fmt.Sprintf("%.2f", *x)
}

func deviation(variance *float64) string {
	if variance == nil {
		return "-"
	}
	return decimal(new(math.Sqrt(*variance)))
}

func (res *Result) findingSection() wardrobe.Section {
	s := wardrobe.Section{Header: words.Columns("report.finding_columns")}
	for _, f := range res.Findings {
		s.Rows = append(s.Rows, []string{f.Guard, string(f.Severity), string(f.Cause), strconv.Itoa(f.Count)})
	}
	if res.Asked > 0 {
		s.Notes = []string{words.Text("eval.rates", "drops", tally(res.Dropped, res.Returned), "retries", tally(res.Retries, res.Asked), "warnings", res.Warnings, "filled", res.FilledIn)}
	}
	return s
}

func costSection(title string, costs []Cost) wardrobe.Section {
	s := wardrobe.Section{Title: title, Header: words.Columns("eval.cost_columns")}
	for _, c := range costs {
		if c.Retry {
			c.Name = words.Text("eval.retries_of", "name", c.Name)
		}
		s.Rows = append(s.Rows, []string{
			c.Name, strconv.Itoa(c.Calls), words.Elapsed(float64(c.DurationMS)), words.Captured(c.PromptTokens, strconv.Itoa),
			words.Captured(c.CompletionTokens, strconv.Itoa), words.Captured(c.CostUSD, words.Dollars),
		})
	}
	return s
}
