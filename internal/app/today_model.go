package app

import (
	"context"
	"slices"

	"wardrobe/internal/pipeline"
	"wardrobe/internal/store"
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

// modelQuestion is question for the model stylist. Its answer outlives a change of
// the closet or the weather, after which it is checked again and not paid for again.
func (c *Closet) modelQuestion(ctx context.Context, req Request) (string, error) {
	routine, err := c.Routine(ctx)
	if err != nil {
		return "", err
	}
	return c.question(req, req.read(&routine).Occasion.Code, c.app.Settings().Models.Stylist)
}

// modelRunFor returns the id of the model's run for a checked request, finished or not, or "".
func (c *Closet) modelRunFor(ctx context.Context, req Request) (string, error) {
	question, err := c.modelQuestion(ctx, req)
	if err != nil {
		return "", err
	}
	answer, err := fromStore(ctx, c, func(s *store.Store) (store.Answer, error) { return s.Answer(ctx, question) })
	return answer.RunID, err
}

// offerToToday makes a run with a model's outfits the answer to its request, unless that has
// one already. So Today does not pay for what a command or the daily message has paid for.
func (c *Closet) offerToToday(ctx context.Context, s *store.Store, req Request, run wardrobe.Report) error {
	if !hasModelOutfits(run) {
		return nil
	}
	req.Date = run.Date
	question, err := c.modelQuestion(ctx, req)
	if err != nil {
		return err
	}
	answer, err := s.Answer(ctx, question)
	if err != nil {
		return err
	}
	if answer.RunID != "" {
		if earlier, err := c.Report(ctx, answer.RunID, false); err != nil || hasModelOutfits(earlier) {
			return err
		}
	}
	return s.SaveAnswer(ctx, question, store.Answer{RunID: run.ID})
}

func hasModelOutfits(run wardrobe.Report) bool {
	return run.Status == wardrobe.RunOK && slices.ContainsFunc(run.Outfits, func(o wardrobe.Outfit) bool { return o.Source == wardrobe.SourceModel })
}

// ModelAnswer returns what the model has said so far. It makes no call.
func (s *Suggestions) ModelAnswer(ctx context.Context) (ModelAnswer, error) {
	a := s.closet.app
	if a.Settings().Models.Stylist == "" {
		return ModelAnswer{State: ModelOff}, nil
	}
	question, err := s.closet.modelQuestion(ctx, s.request)
	if err != nil {
		return ModelAnswer{}, err
	}
	// With the lock held, no run can start between looking for one and reading its record.
	a.modelRuns.starting.Lock()
	defer a.modelRuns.starting.Unlock()
	if a.modelRuns.find(question) != nil {
		return ModelAnswer{State: ModelThinking}, nil
	}
	answer, err := s.store.Answer(ctx, question)
	if err != nil || answer.RunID == "" {
		return ModelAnswer{State: ModelNotAsked}, err
	}
	return s.readModelRun(ctx, answer.RunID)
}

func (s *Suggestions) readModelRun(ctx context.Context, runID string) (ModelAnswer, error) {
	run, err := s.closet.Report(ctx, runID, false)
	if err != nil || !hasModelOutfits(run) {
		return ModelAnswer{State: ModelFailed, Report: run}, err
	}
	brief := s.brief
	if s.sameWeatherAs(run) {
		brief.Constraints = *run.Constraints
	}
	outfits, err := s.current(ctx, run, &brief, wardrobe.SourceModel)
	return ModelAnswer{State: ModelAnswered, Report: run, Outfits: slices.DeleteFunc(outfits, s.wasTurnedDown)}, err
}

// sameWeatherAs reports whether the rules read the day as they did for an earlier
// run. While they do, the weather model's reading in that run stands.
func (s *Suggestions) sameWeatherAs(run wardrobe.Report) bool {
	return sameNeeds(weather.Rules(*run.Forecast, s.brief.Units), s.brief.Constraints)
}

// Failure says why an answer has no outfits to show. It is zero for one that has some, or has not ended.
func (m ModelAnswer) Failure() wardrobe.Message {
	switch {
	case m.State == ModelAnswered && len(m.Outfits) == 0:
		return wardrobe.Msg("today.model_outdated")
	case m.State != ModelFailed:
		return wardrobe.Message{}
	case m.Report.Status != wardrobe.RunOK:
		return wardrobe.Msg("today.model_interrupted")
	}
	for _, stage := range m.Report.Stages {
		if cause := stage.NoteCode; stage.Name == wardrobe.StageStylist && !cause.IsZero() && cause.Code != pipeline.TooFew {
			return wardrobe.Msg("today.model_failed", "cause", cause)
		}
	}
	if m.Report.Returned > 0 {
		return wardrobe.Msg("today.model_all_dropped")
	}
	return wardrobe.Msg("today.model_gave_none")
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
	question, err := s.closet.modelQuestion(ctx, s.request)
	if err != nil {
		return err
	}
	a.modelRuns.starting.Lock()
	defer a.modelRuns.starting.Unlock()
	earlier, err := s.store.Answer(ctx, question)
	if err != nil || earlier.RunID != "" && !again || a.modelRuns.find(question) != nil {
		return err
	}
	a.modelRuns.start(ctx, question, func(ctx context.Context) error { return s.runModel(ctx, question, earlier.RunID) })
	return nil
}

// runModel finishes the earlier run if it was cut off, so that what it paid for is used. A new
// run is the question's answer before it makes any call, and so whoever finishes it.
func (s *Suggestions) runModel(ctx context.Context, question, earlier string) error {
	if earlier != "" {
		run, err := s.closet.Report(ctx, earlier, false)
		if err != nil {
			return err
		}
		if run.Status != wardrobe.RunOK {
			// One that halts again, as when its shortlist has left the closet, gives way to a new run.
			run, err = s.closet.Resume(ctx, earlier, new(false))
			if run.Status != wardrobe.RunHalted || ctx.Err() != nil {
				return err
			}
		}
	}
	_, err := s.closet.recommend(ctx, s.settled, func(runID string) error {
		return s.store.SaveAnswer(ctx, question, store.Answer{RunID: runID})
	})
	return err
}

// AwaitModel returns when the model is not thinking about this request, or ctx ends.
func (s *Suggestions) AwaitModel(ctx context.Context) {
	question, _ := s.closet.modelQuestion(ctx, s.request) // no run has the empty question
	if t := s.closet.app.modelRuns.find(question); t != nil {
		select {
		case <-t.done:
		case <-ctx.Done():
		}
	}
}

func sameNeeds(a, b wardrobe.Constraints) bool {
	return a.WarmthMin == b.WarmthMin && a.WarmthMax == b.WarmthMax && a.Waterproof == b.Waterproof && a.Windproof == b.Windproof
}
