package pages

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"wardrobe/internal/eval"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (s *site) registerEvals() {
	paid := oneAtATime()
	s.handle("GET /evals", showEvals)
	s.handle("POST /evals", paid(runEval))
	s.handle("GET /evals/{id}", showEval)
	s.handle("GET /evals/rate", showItemToRate)
	s.handle("POST /evals/rate", withForm(saveRating))
	s.handle("GET /evals/pairs", showPair)
	s.handle("POST /evals/pairs", withForm(savePairChoice))
	s.handle("POST /evals/pairs/new", paid(makePairs))
	s.handle("GET /evals/verdict", showVerdict)
	s.handle("POST /evals/verdict", paid(judgeRatings))
}

// oneAtATime wraps handlers that call a model many times, so that a second tap does not pay twice.
func oneAtATime() func(func(*visit) error) func(*visit) error {
	var busy sync.Mutex
	return func(handler func(*visit) error) func(*visit) error {
		return func(v *visit) error {
			if !busy.TryLock() {
				return wardrobe.Conflict.Err("page.eval_running")
			}
			defer busy.Unlock()
			return handler(v)
		}
	}
}

func (v *visit) lab() eval.Lab { return eval.Lab{App: v.app, Surface: words.Page} }

func showEvals(v *visit) error {
	results, err := v.lab().List(v.closet.Name())
	if err != nil {
		return err
	}
	return v.show(words.Text("page.evals"), evalsPage(results))
}

// runEval redirects to the eval even if it stopped early, since its page says why.
func runEval(v *visit) error {
	result, err := v.lab().Run(v.ctx, eval.Options{Trials: 1, Samples: 1})
	if result.ID == "" {
		return err
	}
	return v.redirect("/evals/" + result.ID)
}

func showEval(v *visit) error {
	result, err := v.lab().Saved(v.r.PathValue("id"))
	if err != nil {
		return err
	}
	return v.show(words.Text("page.eval", "id", result.ID), evalPage(&result))
}

// evalCostNote says what running an eval will cost, before it is asked for.
func (v *visit) evalCostNote() string {
	models := v.app.Settings().Models
	switch {
	case models.Stylist != "":
		return words.Text("page.eval_cost", "model", models.Stylist)
	case models.Judge != "":
		return words.Text("page.eval_judge_cost", "model", models.Judge)
	}
	return words.Text("page.eval_free")
}

func evalTitle(r *eval.Result) string {
	if r.Model == nil {
		return nameOf("label.stylist_", wardrobe.SourceRules)
	}
	return *r.Model
}

func evalSubtitle(r *eval.Result) string {
	return words.Text("page.eval_subtitle", "id", r.ID, "time", r.StartedAt.Local(), "closet", r.Closet)
}

// shareOf rounds down, so that 100% means all.
func shareOf(part, of int) string {
	if of == 0 {
		return "–"
	}
	return strconv.Itoa(100*part/of) + "%"
}

// estimate is one row of an estimateChart.
type estimate struct {
	eval.Interval
	Label, Text string
}

func estimateOf(label string, part, of int, i eval.Interval) estimate {
	if i.Rate == nil {
		return estimate{Label: label, Text: words.Text("page.nothing_to_score")}
	}
	return estimate{i, label, fmt.Sprintf("%s (%.0f–%.0f%%)", partOf(part, of), 100**i.Low, 100**i.High)}
}

func scoreEstimate(label string, s eval.Score) estimate {
	e := estimateOf(label, s.Passed, s.Total, s.Interval)
	if s.Status == "not_run" {
		e.Text = words.Text("page.not_run")
	}
	e.Text = words.Text("page.score", "score", e.Text, "excused", s.Excused, "unscored", s.Unscored)
	return e
}

func axisPosition(rate float64) string { return fmt.Sprintf("%.1f%%", 100*rate) }

// scorerStages is one deterministic scorer at each stage.
type scorerStages struct {
	name   string
	stages []estimate
}

func splitScorers(r *eval.Result) (checks []scorerStages, judges []estimate) {
	for _, s := range r.Scorers {
		if s.Kind == "judge" {
			judges = append(judges, scoreEstimate(valueName(s.Name), s))
			continue
		}
		if !slices.ContainsFunc(checks, func(c scorerStages) bool { return c.name == s.Name }) {
			checks = append(checks, scorerStages{name: s.Name})
		}
		last := &checks[len(checks)-1]
		last.stages = append(last.stages, scoreEstimate(valueName(s.Stage), s))
	}
	return checks, judges
}

func twoDecimals(x *float64) string {
	if x == nil {
		return "–"
	}
	return fmt.Sprintf("%.2f", *x)
}

func standardDeviation(variance *float64) string {
	if variance == nil {
		return twoDecimals(nil)
	}
	return twoDecimals(new(math.Sqrt(*variance)))
}

func costName(c eval.Cost) string {
	name := identifierName(strings.ReplaceAll(c.Name, "-", " "))
	if c.Retry {
		return words.Text("page.retries_of", "name", name)
	}
	return name
}
