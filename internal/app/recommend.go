package app

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"path/filepath"

	"github.com/gofrs/flock"

	"wardrobe/internal/config"
	"wardrobe/internal/durable"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Recommend suggests outfits and stores the run. If the run halts, the report
// so far comes with a *pipeline.HaltError, and Resume can finish it. A request
// that is refused outright starts no run and has no report.
func (c *Closet) Recommend(ctx context.Context, req Request) (wardrobe.Report, error) {
	return c.recommend(ctx, req, func(string) error { return nil })
}

// recommend gives started the id of a run that may call a model, before it does.
func (c *Closet) recommend(ctx context.Context, req Request, started func(runID string) error) (wardrobe.Report, error) {
	req, err := c.checked(ctx, req)
	if err != nil {
		return wardrobe.Report{}, err
	}
	brief, err := c.prepare(ctx, req)
	if err != nil {
		return wardrobe.Report{}, err
	}
	s, err := c.create(ctx)
	if err != nil {
		return wardrobe.Report{}, err
	}
	if models := c.modelsFor(req); models.Weather == "" && models.Stylist == "" {
		return c.recommendAtOnce(ctx, s, req, brief)
	}
	run, err := startRun(ctx, s, req, brief)
	if err != nil {
		return wardrobe.Report{}, err
	}
	release, err := c.claim(run.ID)
	if err != nil {
		return wardrobe.Report{}, err
	}
	defer release()
	if err := started(run.ID); err != nil {
		return wardrobe.Report{}, err
	}
	return c.advance(ctx, s, run, req, brief)
}

// recommendAtOnce makes a whole run and then stores it in one transaction. It is for a
// run that pays for nothing, and so has nothing to resume after a crash.
func (c *Closet) recommendAtOnce(ctx context.Context, s *store.Store, req Request, brief wardrobe.Brief) (wardrobe.Report, error) {
	state, progress := c.newRecommendation(req, brief), &pipeline.Progress{Strict: req.Strict}
	halt := c.app.route(ctx, progress, state)
	ctx = context.WithoutCancel(ctx)
	report := state.Report(progress)
	err := s.Atomically(ctx, func(s *store.Store) error {
		run, err := startRun(ctx, s, req, brief)
		if err != nil {
			return err
		}
		for _, checkpoint := range progress.Checkpoints {
			if err := s.SaveCheckpoint(ctx, run.ID, checkpoint); err != nil {
				return err
			}
		}
		// The outfits were worded a moment ago, so they are not worded again.
		outfits := report.Outfits
		report.Outfits = nil
		if report, err = c.withRecord(ctx, s, run, report, false); err != nil {
			return err
		}
		report.Outfits = outfits
		return s.TallyRun(ctx, report)
	})
	if err != nil {
		return wardrobe.Report{}, err
	}
	return report, halt
}

func (c *Closet) newRecommendation(req Request, brief wardrobe.Brief) *pipeline.Recommendation {
	return &pipeline.Recommendation{Brief: brief, Day: func(ctx context.Context) (pipeline.Day, error) { return c.app.day(ctx, req.When) }}
}

func startRun(ctx context.Context, s *store.Store, req Request, brief wardrobe.Brief) (store.Run, error) {
	stored, err := json.Marshal(req)
	if err != nil {
		return store.Run{}, err
	}
	return s.StartRun(ctx, stored, brief.Occasion.Name, req.Count)
}

// claim keeps a run from being advanced, and paid for, twice at once. The claim
// ends with the process, so a killed run can be resumed.
func (c *Closet) claim(runID string) (release func(), err error) {
	releaseFolder := durable.Hold(c.Dir())
	lock := flock.New(filepath.Join(c.Dir(), durable.TempPrefix+runID+".lock"))
	if held, err := lock.TryLock(); !held {
		releaseFolder()
		return nil, cmp.Or(durable.Plainly(err), wardrobe.Conflict.Err("request.run_in_progress", "run", runID))
	}
	return func() {
		durable.RemoveLock(lock)
		releaseFolder()
	}, nil
}

// Resume finishes a halted or killed run under the same id, with today's closet
// and models. strict, unless nil, replaces the request's own. A finished run is
// returned as it is.
func (c *Closet) Resume(ctx context.Context, id string, strict *bool) (wardrobe.Report, error) {
	_, run, _, err := c.storedRun(ctx, id)
	if err != nil {
		return wardrobe.Report{}, err
	}
	release, err := c.claim(run.ID)
	if err != nil {
		return wardrobe.Report{}, err
	}
	defer release()
	return c.resumeClaimed(ctx, run.ID, strict)
}

// resumeClaimed reads the run afresh: it may have got further before it was claimed.
func (c *Closet) resumeClaimed(ctx context.Context, id string, strict *bool) (wardrobe.Report, error) {
	s, run, req, err := c.storedRun(ctx, id)
	if err != nil {
		return wardrobe.Report{}, err
	}
	if report, err := c.restoreReport(ctx, s, run, req, false); err != nil || report.Status == wardrobe.RunOK {
		// A run killed just after its last stage has not been counted yet.
		if err == nil {
			err = s.TallyRun(ctx, report)
		}
		return report, err
	}
	if strict != nil {
		req.Strict = *strict
	}
	brief, err := c.prepare(ctx, req)
	if err != nil {
		return wardrobe.Report{}, err
	}
	return c.advance(ctx, s, run, req, brief)
}

func (c *Closet) modelsFor(req Request) config.Models {
	if req.BuiltIn {
		return config.Models{}
	}
	return c.app.Settings().Models
}

// prepare makes the checks that must come before any call.
func (c *Closet) prepare(ctx context.Context, req Request) (wardrobe.Brief, error) {
	models := c.modelsFor(req)
	if err := c.app.checkBudget(models.Weather, models.Stylist); err != nil {
		return wardrobe.Brief{}, err
	}
	return c.brief(ctx, req)
}

// advance takes a stored run as far as it goes.
func (c *Closet) advance(ctx context.Context, s *store.Store, run store.Run, req Request, brief wardrobe.Brief) (wardrobe.Report, error) {
	models := c.modelsFor(req)
	state := c.newRecommendation(req, brief)
	state.WeatherModel = c.model(models.Weather, run.ID).Remembering(c.app.cache(), &c.app.weatherQuestions)
	state.StylistModel = c.model(models.Stylist, run.ID)
	if state.StylistModel != nil && !brief.Occasion.Understood {
		routine, err := c.Routine(ctx)
		if err != nil {
			return wardrobe.Report{}, err
		}
		state.Adjustments = routine.Adjustments
	}
	progress := &pipeline.Progress{
		Checkpoints: run.Checkpoints,
		Strict:      req.Strict,
		Save: func(ctx context.Context, checkpoint wardrobe.Checkpoint) error {
			return s.SaveCheckpoint(ctx, run.ID, checkpoint)
		},
	}
	halt := c.app.route(ctx, progress, state)
	ctx = context.WithoutCancel(ctx)
	report, err := c.withRecord(ctx, s, run, state.Report(progress), false)
	if err == nil {
		err = s.TallyRun(ctx, report)
	}
	if err == nil {
		err = c.offerToToday(ctx, s, req, report)
	}
	if errors.Is(halt, wardrobe.ErrDiskFull) {
		return report, halt // the tally would only say it again
	}
	return report, errors.Join(halt, err)
}
