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
)

func (s *site) registerEvals() {
	paid := oneAtATime()
	s.handle("GET /evals", showEvals)
	s.handle("POST /evals", paid(runEval))
	s.handle("GET /evals/{id}", showEval)
	s.handle("GET /evals/rate", showItemToRate)
	s.handle("POST /evals/rate", saveRating)
	s.handle("GET /evals/pairs", showPair)
	s.handle("POST /evals/pairs", savePairChoice)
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
				return wardrobe.Errorf(wardrobe.Conflict, "a measurement is already running; look under Evals when it has finished")
			}
			defer busy.Unlock()
			return handler(v)
		}
	}
}

func (v *visit) lab() eval.Lab { return eval.Lab{App: v.app} }

func showEvals(v *visit) error {
	results, err := v.lab().List(v.closet.Name())
	if err != nil {
		return err
	}
	return v.show("Evals", evalsPage(results))
}

// runEval leads to an eval that stopped early too, since its page says why.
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
	return v.show("Eval "+result.ID, evalPage(&result))
}

// evalCostNote says what running an eval will cost, before it is asked for.
func (v *visit) evalCostNote() string {
	models := v.app.Settings().Models
	switch {
	case models.Stylist != "":
		return "Expect 18 calls to " + models.Stylist + " and its judge, and more for retries or cases of your own. Keep this page open meanwhile."
	case models.Judge != "":
		return "An eval scores the built-in stylist, with two calls to " + models.Judge + " for each case."
	}
	return "With no model named, an eval scores the built-in stylist. That is free."
}

func evalTitle(r *eval.Result) string {
	if r.Model == nil {
		return "Built-in stylist"
	}
	return *r.Model
}

func evalSubtitle(r *eval.Result) string {
	return fmt.Sprintf("%s · %s · %s closet", r.ID, r.StartedAt.Local().Format("Jan 2, 15:04"), r.Closet)
}

// shareOf rounds down, so that only a clean sweep reads 100%.
func shareOf(part, of int) string {
	if of == 0 {
		return "–"
	}
	return strconv.Itoa(100*part/of) + "%"
}

func partOf(part, of int) string { return fmt.Sprintf("%d of %d", part, of) }

// estimate is one row of an estimateChart.
type estimate struct {
	eval.Interval
	Label, Text string
}

func estimateOf(label string, part, of int, i eval.Interval) estimate {
	if i.Rate == nil {
		return estimate{Label: label, Text: "nothing to score"}
	}
	return estimate{i, label, fmt.Sprintf("%s (%.0f–%.0f%%)", partOf(part, of), 100**i.Low, 100**i.High)}
}

func scoreEstimate(label string, s eval.Score) estimate {
	e := estimateOf(label, s.Passed, s.Total, s.Interval)
	if s.Status == "not_run" {
		e.Text = "not run"
	}
	if s.Excused > 0 {
		e.Text += fmt.Sprintf(", %d excused", s.Excused)
	}
	if s.Unscored > 0 {
		e.Text += fmt.Sprintf(", %d unscored", s.Unscored)
	}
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
			judges = append(judges, scoreEstimate(capitalized(s.Name), s))
			continue
		}
		if !slices.ContainsFunc(checks, func(c scorerStages) bool { return c.name == s.Name }) {
			checks = append(checks, scorerStages{name: s.Name})
		}
		last := &checks[len(checks)-1]
		last.stages = append(last.stages, scoreEstimate(capitalized(s.Stage), s))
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
	name := labelOf(strings.ReplaceAll(c.Name, "-", " "))
	if c.Retry {
		return name + " (retries)"
	}
	return name
}
