package app

import (
	"context"
	"encoding/json"
	"strings"

	"wardrobe/internal/pipeline"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Runs returns up to limit runs, the newest first.
func (c *Closet) Runs(ctx context.Context, limit int) ([]wardrobe.RunSummary, error) {
	s, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	runs, err := s.Runs(ctx, limit)
	for i := 0; err == nil && i < len(runs); i++ {
		if runs[i].Status == wardrobe.RunHalted {
			runs[i], err = c.summarizeHalted(ctx, runs[i].ID)
		}
	}
	return runs, err
}

// summarizeHalted summarizes a run from its checkpoints, since one that was killed was never tallied.
func (c *Closet) summarizeHalted(ctx context.Context, id string) (wardrobe.RunSummary, error) {
	report, err := c.Report(ctx, id, false)
	return report.Summary(), err
}

// Report returns a stored run, with its prompts and raw
// replies if withText.
func (c *Closet) Report(ctx context.Context, id string, withText bool) (wardrobe.Report, error) {
	s, run, req, err := c.storedRun(ctx, id)
	if err != nil {
		return wardrobe.Report{}, err
	}
	return c.restoreReport(ctx, s, run, req, withText)
}

// Stats totals the closet's runs and calls.
func (c *Closet) Stats(ctx context.Context) (wardrobe.Stats, error) {
	return fromStore(ctx, c, func(s *store.Store) (wardrobe.Stats, error) { return s.Stats(ctx) })
}

func (c *Closet) storedRun(ctx context.Context, id string) (s *store.Store, run store.Run, req Request, err error) {
	if s, err = c.open(ctx); err != nil {
		return nil, run, req, err
	}
	if run, err = s.Run(ctx, wardrobe.CleanID(id)); err != nil {
		return nil, run, req, err
	}
	if err := json.Unmarshal(run.Request, &req); err != nil {
		return nil, run, req, wardrobe.Internal.Err("request.unreadable_run", "run", id, "cause", err)
	}
	return s, run, req, nil
}

func (c *Closet) restoreReport(ctx context.Context, s *store.Store, run store.Run, req Request, withText bool) (wardrobe.Report, error) {
	state := &pipeline.Recommendation{Brief: req.outline()}
	progress := &pipeline.Progress{Checkpoints: run.Checkpoints}
	if err := state.Restore(progress); err != nil {
		return wardrobe.Report{}, err
	}
	return c.withRecord(ctx, s, run, state.Report(progress), withText)
}

// withRecord adds to a report what the store knows of its run. Every report leaves
// through here, and is written in the present units and garment names.
func (c *Closet) withRecord(ctx context.Context, s *store.Store, run store.Run, report wardrobe.Report, withText bool) (_ wardrobe.Report, err error) {
	report.ID, report.Closet, report.StartedAt = run.ID, c.name, run.StartedAt
	report.Calls, err = s.Calls(ctx, run.ID, withText)
	c.Writer(ctx, words.CommandLine).RewordReport(&report)
	return report, err
}

// runOrLatest returns the id given, or for "" that of the latest run that finished.
func (c *Closet) runOrLatest(ctx context.Context, id string) (string, error) {
	if id = strings.TrimSpace(id); id != "" {
		return id, nil
	}
	s, err := c.open(ctx)
	if err != nil {
		return "", err
	}
	if id, err = s.LatestFinishedRun(ctx); err == nil && id == "" {
		err = wardrobe.NotFound.Err("request.no_runs", "closet", c.name)
	}
	return id, err
}
