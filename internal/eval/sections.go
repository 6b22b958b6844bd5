package eval

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"wardrobe/internal/wardrobe"
)

// Sections puts the result in words.
func (res *Result) Sections() []wardrobe.Section {
	return []wardrobe.Section{
		{Title: fmt.Sprintf("Eval %s: %s", res.ID, res.Stylist()), Notes: append(res.about(), res.Notes...)},
		res.scorerSection(), res.judgeSection(), res.findingSection(),
		{Title: "Gaps in the closet, not held against the stylist", Notes: res.Gaps},
		costSection("Cost by case", res.Costs.ByCase), costSection("Cost by agent", res.Costs.ByAgent),
		costSection("Cost by check", res.Costs.ByCheck),
		{Notes: []string{fmt.Sprintf("In all: %s. The shortlist, the guards and the built-in stylist took %s.",
			res.Costs.Total.Summary(), wardrobe.Elapsed(float64(res.Costs.CodeMS)))}},
	}
}

func (res *Result) about() []string {
	lines := []string{
		fmt.Sprintf("%s on the closet %q, %s, %s, %s.", wardrobe.CountOf(res.Cases, "case"), res.Closet,
			wardrobe.CountOf(res.Trials, "trial"), wardrobe.CountOf(res.Samples, "sample"), wardrobe.CountOf(res.Calls, "call")),
		fmt.Sprintf("%s, prompt %s, rubrics %s and %s.", res.Build(), res.PromptVersion, res.RubricVersions[suitability], res.RubricVersions[faithfulness]),
	}
	if res.RescoredFrom != nil {
		lines = append(lines, "The outfits, and what the stylist cost, are those of "+*res.RescoredFrom+".")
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
		return "not run"
	}
	if s.Kind == kindJudge && s.Total+s.Unscored == 0 {
		return "nothing survived to be judged"
	}
	text := tally(s.Passed, s.Total)
	if s.Excused > 0 {
		text += fmt.Sprintf(", %d excused", s.Excused)
	}
	if s.Unscored > 0 {
		text += fmt.Sprintf(", %d unscored", s.Unscored)
	}
	return text
}

func (res *Result) scorerSection() wardrobe.Section {
	s := wardrobe.Section{
		Header: []string{"SCORER", "RAW", "GUARDED", "SHOWN"},
		Notes:  []string{"Raw is what the stylist said, guarded what survived, and shown what you would see. In parentheses: 95% Wilson intervals."},
	}
	for group := range slices.Chunk(res.Scorers[:len(res.Scorers)-len(judgeNames())], len(stages())) {
		s.Rows = append(s.Rows, []string{group[0].Name, group[0].String(), group[1].String(), group[2].String()})
	}
	return s
}

func (res *Result) judgeSection() wardrobe.Section {
	s := wardrobe.Section{Header: []string{"JUDGE", "PASSED"}}
	if len(res.Variation) > 0 {
		s.Header = append(s.Header, "MEAN", "STYLIST'S SD", "JUDGE'S SD")
		s.Notes = []string{"Judged by " + *res.JudgeModel + "; `wardrobe eval audit` shows whether it can be trusted."}
		if res.Trials < 2 || res.Samples < 2 {
			s.Notes = append(s.Notes, "Telling the stylist's variation from the judge's takes --trials 2 --samples 2 or more.")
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
	s := wardrobe.Section{Header: []string{"GUARD", "SEVERITY", "CAUSE", "COUNT"}}
	for _, f := range res.Findings {
		s.Rows = append(s.Rows, []string{f.Guard, string(f.Severity), string(f.Cause), strconv.Itoa(f.Count)})
	}
	if res.Asked > 0 {
		s.Notes = []string{fmt.Sprintf("Drop rate %s. Retry rate %s. %s. The built-in stylist filled in %s.", tally(res.Dropped, res.Returned),
			tally(res.Retries, res.Asked), wardrobe.CountOf(res.Warnings, "avoidable warning"), wardrobe.CountOf(res.FilledIn, "outfit"))}
	}
	return s
}

func costSection(title string, costs []Cost) wardrobe.Section {
	s := wardrobe.Section{Title: title, Header: []string{"", "CALLS", "TIME", "TOKENS IN", "TOKENS OUT", "COST"}}
	for _, c := range costs {
		if c.Retry {
			c.Name += " (retries)"
		}
		s.Rows = append(s.Rows, []string{
			c.Name, strconv.Itoa(c.Calls), wardrobe.Elapsed(float64(c.DurationMS)), wardrobe.Captured(c.PromptTokens, strconv.Itoa),
			wardrobe.Captured(c.CompletionTokens, strconv.Itoa), wardrobe.Captured(c.CostUSD, wardrobe.Dollars),
		})
	}
	return s
}
