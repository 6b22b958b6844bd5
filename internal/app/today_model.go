package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// ModelState is how far the model stylist has got with a request.
type ModelState string

// The states. Failed covers an answer that was cut off by a restart.
const (
	ModelOff      ModelState = "off"
	ModelNotAsked ModelState = "not asked"
	ModelThinking ModelState = "thinking"
	ModelAnswered ModelState = "answered"
	ModelFailed   ModelState = "failed"
)

// ModelAnswer is the model stylist's part of some Suggestions.
type ModelAnswer struct {
	State ModelState
	// Report is empty until a run has ended.
	Report wardrobe.Report
	// Outfits has those of the model's own that still pass the guards.
	Outfits []Suggestion
}

// modelQuestion leaves out the closet and the figures of a fetched forecast: a
// change in those has the answer checked again, not paid for again. So does the
// case of the occasion's letters.
func (s *Suggestions) modelQuestion() (string, error) {
	request := s.request
	request.Occasion = strings.ToLower(request.Occasion)
	return digest(s.closet.name, request, s.brief.Occasion.Code, s.settled.Forecast.Place, s.closet.app.Settings().Models.Stylist)
}

// ModelAnswer returns what the model has said so far. It makes no call.
func (s *Suggestions) ModelAnswer(ctx context.Context) (ModelAnswer, error) {
	a := s.closet.app
	if a.Settings().Models.Stylist == "" {
		return ModelAnswer{State: ModelOff}, nil
	}
	question, err := s.modelQuestion()
	if err != nil || a.modelRuns.find(question) != nil {
		return ModelAnswer{State: ModelThinking}, err
	}
	runID, asked, err := s.store.Answer(ctx, question)
	switch {
	case err != nil || !asked:
		return ModelAnswer{State: ModelNotAsked}, err
	case runID != "":
		return s.readModelRun(ctx, runID)
	case a.modelRuns.find(question) != nil: // it began just now
		return ModelAnswer{State: ModelThinking}, nil
	}
	return ModelAnswer{State: ModelFailed}, nil
}

func (s *Suggestions) readModelRun(ctx context.Context, runID string) (ModelAnswer, error) {
	run, err := s.closet.Report(ctx, runID, false)
	fromModel := func(o wardrobe.Outfit) bool { return o.Source == wardrobe.SourceModel }
	if err != nil || run.Status != wardrobe.RunOK || !slices.ContainsFunc(run.Outfits, fromModel) {
		return ModelAnswer{State: ModelFailed, Report: run}, err
	}
	// The weather model's reading stands as long as the rules would read the day as they did then.
	brief := s.brief
	if sameNeeds(weather.Rules(*run.Forecast, brief.Units), brief.Constraints) {
		brief.Constraints = *run.Constraints
	}
	outfits, err := s.current(ctx, run, &brief, wardrobe.SourceModel)
	return ModelAnswer{State: ModelAnswered, Report: run, Outfits: outfits}, err
}

// AskModel starts the model's run in the background. Unless again, it does
// nothing for a request that has been asked before, whatever came of it.
func (s *Suggestions) AskModel(ctx context.Context, again bool) error {
	a := s.closet.app
	models := a.Settings().Models
	if models.Stylist == "" {
		return nil
	}
	if err := a.checkBudget(models.Weather, models.Stylist); err != nil {
		return err
	}
	question, err := s.modelQuestion()
	if err != nil {
		return err
	}
	a.modelRuns.starting.Lock()
	defer a.modelRuns.starting.Unlock()
	if _, asked, err := s.store.Answer(ctx, question); err != nil || asked && !again || a.modelRuns.find(question) != nil {
		return err
	}
	a.modelRuns.start(ctx, question, func(ctx context.Context) error {
		if err := s.store.SaveAnswer(ctx, question, ""); err != nil {
			return err
		}
		run, err := s.closet.Recommend(ctx, s.settled)
		return errors.Join(err, s.store.SaveAnswer(context.WithoutCancel(ctx), question, run.ID))
	})
	return nil
}

// AwaitModel returns when the model is not thinking about this request, or ctx ends.
func (s *Suggestions) AwaitModel(ctx context.Context) {
	question, _ := s.modelQuestion() // no run has the empty question
	if t := s.closet.app.modelRuns.find(question); t != nil {
		select {
		case <-t.done:
		case <-ctx.Done():
		}
	}
}

// modelRuns holds the model runs that are going on in the background.
type modelRuns struct {
	// starting makes looking for a run and starting one a single step.
	starting sync.Mutex
	runs     sync.Map // of *modelRun, by question
}

type modelRun struct {
	cancel context.CancelFunc
	done   chan struct{}
}

func (t *modelRuns) find(question string) *modelRun {
	run, _ := t.runs.Load(question)
	found, _ := run.(*modelRun)
	return found
}

func (t *modelRuns) start(ctx context.Context, question string, work func(context.Context) error) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	run := &modelRun{cancel, make(chan struct{})}
	t.runs.Store(question, run)
	go func() {
		defer close(run.done)
		defer t.runs.Delete(question)
		defer cancel()
		defer func() {
			if cause := recover(); cause != nil {
				slog.Error("the model's run panicked", "error", fmt.Sprint(cause))
			}
		}()
		if err := work(ctx); err != nil && ctx.Err() == nil {
			slog.Error("the model's run failed", "error", err)
		}
	}()
}

// stop cancels the runs, and waits until each has been stored as halted.
func (t *modelRuns) stop() {
	t.runs.Range(func(question, _ any) bool {
		if run := t.find(fmt.Sprint(question)); run != nil {
			run.cancel()
			<-run.done
		}
		return true
	})
}
