package eval

import (
	"context"
	"fmt"
	"slices"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Audit is how the judges did on outfits whose faults are known.
type Audit struct {
	app.Stamp
	JudgeModel string                    `json:"judge_model"`
	Judges     wardrobe.List[JudgeAudit] `json:"judges"`
	wardrobe.Usage
	Notes wardrobe.List[string] `json:"notes"`
}

// JudgeAudit is one judge's part of an audit. A call that failed counts only as Unscored.
type JudgeAudit struct {
	Name          string `json:"name"`
	RubricVersion string `json:"rubric_version"`
	Planted       int    `json:"planted"`
	Caught        int    `json:"caught"`
	Sound         int    `json:"sound"`
	FailedSound   int    `json:"failed_sound"`
	Unscored      int    `json:"unscored"`
	// Verdict is "trusted", "unreliable", "no_better_than_chance" or "too_few_scored".
	Verdict string `json:"verdict"`
	// Faults has each kind of fault that was planted.
	Faults wardrobe.List[FaultAudit] `json:"faults"`
}

// FaultAudit is how often one kind of fault was caught.
type FaultAudit struct {
	Name    string `json:"name"`
	Planted int    `json:"planted"`
	Caught  int    `json:"caught"`
}

// Audit shows each judge sound outfits from the sample closet, and the same ones
// spoiled, one at a time. If no call gave a score, the audit comes with an error.
func (l Lab) Audit(ctx context.Context) (Audit, error) {
	judges, err := l.newJudgeSet(ctx, l.App.Settings().Models.Judge)
	if err != nil {
		return Audit{}, err
	}
	if judges.model == nil {
		return Audit{}, wardrobe.Invalid.Err("eval.no_judge")
	}
	probes, err := l.probes(ctx)
	if err != nil {
		return Audit{}, err
	}
	l.announce(len(probes), wardrobe.Msg("eval.expect_audit"))
	audit := Audit{Stamp: l.App.Stamp(), JudgeModel: judges.model.Name()}
	var verdicts []judgeResult
	for _, rubric := range judges.rubrics {
		judge := JudgeAudit{Name: rubric.judge, RubricVersion: rubric.version}
		for _, p := range probes {
			if p.judge != rubric.judge {
				continue
			}
			v, err := judges.ask(ctx, rubric, p.exhibit)
			if err != nil {
				return Audit{}, err
			}
			judge.count(p.fault, v.Score)
			verdicts = append(verdicts, v)
		}
		judge.Verdict = judge.verdict()
		audit.Judges = append(audit.Judges, judge)
	}
	return audit, audit.total(verdicts)
}

func (a *Audit) total(verdicts []judgeResult) error {
	var calls []wardrobe.Call
	var reasons []string
	for _, v := range verdicts {
		calls = append(calls, v.Calls...)
		if v.Score == nil {
			reasons = append(reasons, v.Reason)
		}
	}
	a.Usage, a.Notes = wardrobe.UsageOf(calls), words.Writer{}.SayAll(failures("eval.judge_calls_failed", reasons))
	if len(reasons) == len(verdicts) {
		return wardrobe.Unavailable.Err("eval.no_score", "model", a.JudgeModel, "reason", reasons[0])
	}
	return nil
}

func (j *JudgeAudit) count(fault string, score *float64) {
	if score == nil {
		j.Unscored++
		return
	}
	objected := int(indicator(!passes(*score)))
	if fault == "" {
		j.Sound++
		j.FailedSound += objected
		return
	}
	i := slices.IndexFunc(j.Faults, func(f FaultAudit) bool { return f.Name == fault })
	if i < 0 {
		i, j.Faults = len(j.Faults), append(j.Faults, FaultAudit{Name: fault})
	}
	j.Planted++
	j.Caught += objected
	j.Faults[i].Planted++
	j.Faults[i].Caught += objected
}

// verdict wants both rates to be good: a judge that fails everything catches everything.
func (j *JudgeAudit) verdict() string {
	const fewest, leastRight = 8, 0.8
	caught, falseAlarms := intervalOf(j.Caught, j.Planted), intervalOf(j.FailedSound, j.Sound)
	switch {
	case min(j.Planted, j.Sound) < fewest:
		return "too_few_scored"
	case *caught.Rate >= leastRight && 1-*falseAlarms.Rate >= leastRight:
		return "trusted"
	case caught.above(falseAlarms):
		return "unreliable"
	}
	return "no_better_than_chance"
}

// Sections puts the audit in words.
func (a *Audit) Sections() []wardrobe.Section {
	judges := wardrobe.Section{
		Title: words.Text("eval.title_audit", "model", a.JudgeModel), Header: words.Columns("eval.judge_audit_columns"), Notes: a.Notes,
	}
	faults := wardrobe.Section{Header: words.Columns("eval.fault_columns"), Notes: []string{words.Text("eval.in_all", "usage", words.Usage(a.Usage))}}
	for _, j := range a.Judges {
		judges.Rows = append(judges.Rows, []string{
			j.Name, tally(j.Caught, j.Planted), tally(j.FailedSound, j.Sound), fmt.Sprint(j.Unscored), words.Text("eval.audit_" + j.Verdict),
		})
		for _, f := range j.Faults {
			faults.Rows = append(faults.Rows, []string{f.Name, j.Name, fmt.Sprintf("%d/%d", f.Caught, f.Planted)})
		}
	}
	return []wardrobe.Section{judges, faults}
}
