package eval

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// Result is what an eval found.
type Result struct {
	Conditions
	Cases int `json:"cases"`
	// Calls counts those that this eval made: in one that was re-scored, the judges' only.
	Calls int `json:"calls"`
	// Returned counts the outfits that the model proposed, in both calls.
	Returned int      `json:"returned"`
	Dropped  int      `json:"dropped"`
	DropRate *float64 `json:"drop_rate"`
	// Asked counts the trials that called the model, and Retries those that called it twice.
	Asked     int      `json:"asked"`
	Retries   int      `json:"retries"`
	RetryRate *float64 `json:"retry_rate"`
	// Warnings counts those that the stylist could have avoided.
	Warnings int `json:"warnings"`
	// FilledIn counts the outfits that the built-in stylist added to the model's.
	FilledIn   int                                  `json:"filled_in"`
	SelfJudged bool                                 `json:"self_judged"`
	Scorers    wardrobe.List[Score]                 `json:"scorers"`
	Findings   wardrobe.List[wardrobe.FindingCount] `json:"findings"`
	// Gaps say what the closet lacked. They are not held against the stylist.
	Gaps      wardrobe.List[string]           `json:"gaps"`
	GapCodes  wardrobe.List[wardrobe.Message] `json:"gap_codes"`
	Variation wardrobe.List[Variation]        `json:"variation"`
	Costs     Costs                           `json:"costs"`
	// Notes are what a reader must know before trusting the figures.
	Notes     wardrobe.List[string]           `json:"notes"`
	NoteCodes wardrobe.List[wardrobe.Message] `json:"note_codes"`
}

// result scores an eval, and writes its gaps and notes in the present units and names.
func (l Lab) result(r *record) Result {
	res := Result{
		Conditions: r.Conditions, Cases: len(r.Cases), Scorers: r.deterministicScores(), Costs: r.costs(),
	}
	for _, judge := range judgeNames() {
		res.Scorers = append(res.Scorers, r.judgeScore(judge))
		if v := r.variation(judge); v.Mean != nil {
			res.Variation = append(res.Variation, v)
		}
	}
	for c, t := range r.eachTrial {
		res.countCalls(t)
		for _, f := range t.Findings {
			res.countFinding(c, f)
		}
	}
	slices.SortFunc(res.Findings, func(a, b wardrobe.FindingCount) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), b.Count-a.Count, cmp.Compare(a.Guard, b.Guard), cmp.Compare(a.Cause, b.Cause))
	})
	res.DropRate, res.RetryRate = wardrobe.Rate(res.Dropped, res.Returned), wardrobe.Rate(res.Retries, res.Asked)
	res.SelfJudged = len(res.Variation) > 0 && r.Model != nil && strings.EqualFold(*r.Model, *r.JudgeModel)
	w := l.writer(r.Closet)
	res.NoteCodes = r.notes(res.SelfJudged)
	res.Gaps, res.Notes = w.SayAll(res.GapCodes), w.SayAll(res.NoteCodes)
	if !r.StoppedCode.IsZero() {
		res.Stopped = new(w.Say(r.StoppedCode))
	}
	return res
}

func (res *Result) countCalls(t *trial) {
	for _, v := range t.Verdicts {
		res.Calls += len(v.Calls)
	}
	if res.RescoredFrom == nil {
		res.Calls += len(t.Calls)
	}
	if len(t.Calls) > 0 {
		res.Asked++
		res.Retries += len(t.Calls) - 1
		res.Returned += len(slices.Concat(t.Raw...))
		res.FilledIn += len(t.Shown) - len(t.Guarded)
	}
}

func (res *Result) countFinding(c *caseRecord, f wardrobe.Finding) {
	switch {
	case isGap(f):
		if gap := wardrobe.Msg("eval.gap", "case", c.Name, "finding", f.Fact()); !slices.ContainsFunc(res.GapCodes, gap.Equal) {
			res.GapCodes = append(res.GapCodes, gap)
		}
	case f.Cause == wardrobe.CauseRules && res.Model != nil: // a fill-in's
	case f.Severity == wardrobe.Drop:
		res.Dropped++
	default:
		res.Warnings++
	}
	for i := range res.Findings {
		if n := &res.Findings[i]; n.Guard == f.Guard && n.Severity == f.Severity && n.Cause == f.Cause {
			n.Count++
			return
		}
	}
	res.Findings = append(res.Findings, wardrobe.FindingCount{Guard: f.Guard, Severity: f.Severity, Cause: f.Cause, Count: 1})
}

func (r *record) variation(judge string) Variation {
	cases := make([][][]float64, len(r.Cases))
	for i, c := range r.Cases {
		for _, t := range c.Trials {
			if scores := t.scores(judge); len(scores) > 0 {
				cases[i] = append(cases[i], scores)
			}
		}
	}
	v := variationOf(cases)
	v.Judge = judge
	return v
}

func (r *record) notes(selfJudged bool) []wardrobe.Message {
	notes := slices.Clone(wardrobe.Messages(r.SkippedCodes, r.Skipped))
	switch {
	case !r.StoppedCode.IsZero():
		notes = append(notes, wardrobe.Msg("eval.stopped", "cause", r.StoppedCode))
	case r.Stopped != nil:
		notes = append(notes, wardrobe.Msg("eval.stopped", "cause", r.Stopped))
	}
	if r.JudgeModel == nil {
		notes = append(notes, wardrobe.Msg("eval.not_judged"))
	}
	if selfJudged {
		notes = append(notes, wardrobe.Msg("eval.self_judged", "model", r.Model))
	}
	var stylist, judges []string
	for _, t := range r.eachTrial {
		for _, call := range t.Calls {
			if call.Outcome != wardrobe.OutcomeOK {
				stylist = append(stylist, call.Error)
			}
		}
		for _, v := range t.Verdicts {
			if v.Score == nil {
				judges = append(judges, v.Reason)
			}
		}
	}
	return slices.Concat(notes, failures("eval.stylist_calls_failed", stylist), failures("eval.judge_calls_unscored", judges))
}

// failures gives the message with that code about failed calls, or none if there were none.
func failures(code string, reasons []string) []wardrobe.Message {
	if len(reasons) == 0 {
		return nil
	}
	return []wardrobe.Message{wardrobe.Msg(code, "count", len(reasons), "last", reasons[len(reasons)-1])}
}

// Overall counts the deterministic checks that passed at a stage: "raw", "guarded"
// or "shown". It adds grave faults to slight ones, so only its extremes say much.
func (res *Result) Overall(stage string) (passed, total int) {
	for _, s := range res.Scorers {
		if s.Kind == kindDeterministic && s.Stage == stage {
			passed, total = passed+s.Passed, total+s.Total
		}
	}
	return passed, total
}

// Weakest returns the deterministic scorer with the lowest pass rate at a stage,
// "raw", "guarded" or "shown", or nil if none had anything to score.
func (res *Result) Weakest(stage string) (weakest *Score) {
	for i, s := range res.Scorers {
		if s.Kind == kindDeterministic && s.Stage == stage && s.Rate != nil && (weakest == nil || *s.Rate < *weakest.Rate) {
			weakest = &res.Scorers[i]
		}
	}
	return weakest
}

// CheckMinPass refuses a pass mark that is not a rate.
func CheckMinPass(least float64) error {
	if least >= 0 && least <= 1 {
		return nil
	}
	return wardrobe.Invalid.Err("eval.bad_pass_rate", "rate", least)
}

// Reaches returns an error that names each scorer whose pass rate is under least.
// Stage shown does not count, since the fill-ins are not the model's.
func (res *Result) Reaches(least float64) error {
	var under []string
	for _, s := range res.Scorers {
		if s.Stage != stageShown && s.Rate != nil && *s.Rate < least {
			under = append(under, fmt.Sprintf("%s (%s, %d/%d)", s.Name, s.Stage, s.Passed, s.Total))
		}
	}
	if len(under) == 0 {
		return nil
	}
	return wardrobe.Conflict.Err("eval.under_pass_rate", "rate", least, "scorers", under)
}
