package eval

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/llm"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/seed"
	"wardrobe/stylist"
)

const maxRepeats = 100

// Options say what an eval runs.
type Options struct {
	// Closet names the owner's closet; empty means the sample garments.
	Closet string
	// Cases are files and folders to run in place of the usual cases.
	Cases []string
	// Trials repeats the stylist on each case, and Samples each judge on each answer.
	Trials, Samples int
	// BuiltIn measures the built-in stylist though a model is named.
	BuiltIn  bool
	NoJudges bool
}

// Run makes an eval and saves it. If it has to stop early, or the model never
// answers, what there is comes with the error; a result without an ID is empty.
func (l Lab) Run(ctx context.Context, o Options) (Result, error) {
	if err := cmp.Or(checkRepeats("trials", o.Trials), checkRepeats("samples", o.Samples)); err != nil {
		return Result{}, err
	}
	models := l.App.Settings().Models
	if o.BuiltIn {
		models.Stylist = ""
	}
	if o.NoJudges {
		models.Judge = ""
	}
	meter, err := l.App.Meter(ctx, models.Stylist)
	if err != nil {
		return Result{}, err
	}
	judges, err := l.newJudgeSet(ctx, models.Judge)
	if err != nil {
		return Result{}, err
	}
	cases, err := l.cases(o.Cases)
	if err != nil {
		return Result{}, err
	}
	closet, err := l.closet(ctx, o.Closet)
	if err != nil {
		return Result{}, err
	}
	r, err := prepare(ctx, closet, cases)
	if err != nil {
		return Result{}, err
	}
	r.Conditions = Conditions{
		Stamp: l.App.Stamp(), Closet: cmp.Or(o.Closet, app.SampleCloset), Model: named(models.Stylist),
		PromptVersion: stylist.PromptVersion(), Trials: o.Trials,
	}
	r.Owner = l.idOf(cmp.Or(l.App.ClosetName(), o.Closet, l.App.Settings().Closet))
	judges.recordIn(r, o.Samples)
	l.announce(r.expectedCalls())
	return l.conclude(r, r.runTrials(ctx, closet, meter, judges))
}

func checkRepeats(field string, n int) error {
	if n < 1 || n > maxRepeats {
		return wardrobe.WithField(field, wardrobe.Invalid.Err("eval.bad_number_of_"+field, "limit", maxRepeats, "asked", n))
	}
	return nil
}

func (r *record) expectedCalls() (calls int, detail wardrobe.Message) {
	answers := len(r.Cases) * r.Trials
	if r.Model != nil {
		calls = answers
	}
	if r.JudgeModel != nil {
		calls += answers * len(judgeNames()) * r.Samples
	}
	return calls, wardrobe.Msg("eval.expect_run", "cases", len(r.Cases), "trials", r.Trials, "by_model", r.Model != nil, "judged", r.JudgeModel != nil)
}

// closet returns the named closet as it is today. The sample garments are never
// stored, but have the ids that seeding gives them.
func (l Lab) closet(ctx context.Context, name string) (wardrobe.Brief, error) {
	c, err := l.App.Closet(cmp.Or(name, app.SampleCloset))
	if err != nil {
		return wardrobe.Brief{}, err
	}
	if name != "" && (name != app.SampleCloset || c.Exists()) {
		return c.BriefToday(ctx)
	}
	const anyDay = "2026-01-01" // fixed, so that evals made on different days compare
	garments := seed.Garments()
	for i := range garments {
		garments[i].ID = "g" + strconv.Itoa(i+1)
	}
	return wardrobe.Brief{Date: anyDay, Units: l.App.Settings().Units, Available: garments}, nil
}

// prepare has the built-in stylist answer each case, so that one which the closet
// cannot dress is skipped before anything is paid.
func prepare(ctx context.Context, closet wardrobe.Brief, cases []Case) (*record, error) {
	r := &record{Units: closet.Units, Garments: closet.Available, Rules: closet.Rules, Cycling: closet.Cycling}
	for _, c := range cases {
		state := c.recommendation(closet, nil)
		t, err := runTrial(ctx, state)
		switch {
		case err == nil:
			r.Cases = append(r.Cases, caseRecord{Case: c, Shortlist: state.Shortlisted(), BuiltIn: t})
		case wardrobe.KindOf(err) == wardrobe.Conflict:
			r.SkippedCodes = append(r.SkippedCodes, wardrobe.Msg("eval.case_skipped", "case", c.Name, "cause", err))
		default:
			return nil, err
		}
	}
	if len(r.Cases) == 0 {
		return nil, wardrobe.Conflict.Err("eval.no_case_fits", "first", r.SkippedCodes[0])
	}
	r.Skipped = words.Writer{Units: r.Units}.SayAll(r.SkippedCodes)
	return r, nil
}

func (c *Case) recommendation(closet wardrobe.Brief, model *llm.Model) *pipeline.Recommendation {
	day := pipeline.Day{Date: closet.Date, Forecast: c.Forecast}
	return &pipeline.Recommendation{
		Brief: c.brief(closet), Constraints: &c.Constraints, StylistModel: model,
		Day: func(context.Context) (pipeline.Day, error) { return day, nil },
	}
}

// runTrials goes through every case once before it repeats any, so that an eval
// that is stopped is not all about the first.
func (r *record) runTrials(ctx context.Context, closet wardrobe.Brief, meter *app.Meter, judges *judgeSet) error {
	var model *llm.Model
	if r.Model != nil {
		model = meter.Model(*r.Model)
	}
	for range r.Trials {
		for i := range r.Cases {
			c := &r.Cases[i]
			t, err := runTrial(ctx, c.recommendation(closet, model))
			t.Calls = meter.Take()
			if meter.Err() != nil {
				return meter.Err()
			}
			if err == nil {
				err = judges.judgeTrial(ctx, r, c, &t)
			}
			if err == nil || len(t.Calls) > 0 {
				c.Trials = append(c.Trials, t)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// conclude saves an eval, even one that was stopped: its calls were paid for.
func (l Lab) conclude(r *record, stop error) (Result, error) {
	answered, failure := false, ""
	for _, t := range r.eachTrial {
		if t.unanswered() {
			failure = t.Calls[0].Error
		} else {
			answered = true
		}
	}
	switch {
	case stop != nil && !answered && failure == "":
		return Result{}, stop
	case stop == nil && !answered:
		stop = wardrobe.Unavailable.Err("eval.never_answered", "model", r.Stylist(), "reason", failure)
	}
	if stop != nil {
		r.Stopped, r.StoppedCode = new(stop.Error()), wardrobe.MessageOf(stop)
	}
	if err := l.save(r); err != nil {
		return Result{}, errors.Join(stop, err)
	}
	return l.result(r), stop
}

// Rescore scores a saved eval's outfits again, with today's scorers, judge and
// rubrics and no stylist, and saves that as a new eval.
func (l Lab) Rescore(ctx context.Context, id string, samples int) (Result, error) {
	if err := checkRepeats("samples", samples); err != nil {
		return Result{}, err
	}
	r, err := l.load(id)
	if err != nil {
		return Result{}, err
	}
	judges, err := l.newJudgeSet(ctx, l.App.Settings().Models.Judge)
	if err != nil {
		return Result{}, err
	}
	r.RescoredFrom, r.Stamp = new(r.ID), l.App.Stamp()
	return l.conclude(r, l.judgeAgain(ctx, judges, r, samples))
}

// judgeAgain replaces an eval's verdicts.
func (l Lab) judgeAgain(ctx context.Context, judges *judgeSet, r *record, samples int) error {
	judges.recordIn(r, samples)
	answers := 0
	for _, t := range r.eachTrial {
		t.Verdicts = nil
		if len(t.Guarded) > 0 && judges.model != nil {
			answers++
		}
	}
	l.announce(answers*len(judges.rubrics)*samples, wardrobe.Msg("eval.expect_rescore"))
	for c, t := range r.eachTrial {
		if err := judges.judgeTrial(ctx, r, c, t); err != nil {
			return err
		}
	}
	return nil
}
