package app

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"wardrobe/internal/pipeline"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Runs returns up to limit runs, the newest first.
func (c *Closet) Runs(ctx context.Context, limit int) ([]wardrobe.RunSummary, error) {
	s, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	return s.Runs(ctx, limit)
}

// Report returns a stored run as it was reported, with its prompts and raw
// replies if withText.
func (c *Closet) Report(ctx context.Context, id string, withText bool) (wardrobe.Report, error) {
	s, run, req, err := c.storedRun(ctx, id)
	if err != nil {
		return wardrobe.Report{}, err
	}
	return restoreReport(ctx, s, run, req, withText)
}

// Stats totals the closet's runs and calls.
func (c *Closet) Stats(ctx context.Context) (wardrobe.Stats, error) {
	s, err := c.open(ctx)
	if err != nil {
		return wardrobe.Stats{}, err
	}
	return s.Stats(ctx)
}

func (c *Closet) storedRun(ctx context.Context, id string) (s *store.Store, run store.Run, req Request, err error) {
	if s, err = c.open(ctx); err != nil {
		return nil, run, req, err
	}
	if run, err = s.Run(ctx, strings.ToLower(id)); err != nil {
		return nil, run, req, err
	}
	if err := json.Unmarshal(run.Request, &req); err != nil {
		return nil, run, req, fmt.Errorf("the request of run %s cannot be read: %w", id, err)
	}
	return s, run, req, nil
}

func restoreReport(ctx context.Context, s *store.Store, run store.Run, req Request, withText bool) (wardrobe.Report, error) {
	state := &pipeline.Recommendation{Brief: req.outline()}
	progress := &pipeline.Progress{Checkpoints: run.Checkpoints}
	if err := state.Restore(progress); err != nil {
		return wardrobe.Report{}, err
	}
	return withRecord(ctx, s, run, state.Report(progress), withText)
}

// withRecord adds to a report what the store knows of its run.
func withRecord(ctx context.Context, s *store.Store, run store.Run, report wardrobe.Report, withText bool) (_ wardrobe.Report, err error) {
	report.ID, report.StartedAt = run.ID, run.StartedAt
	report.Calls, err = s.Calls(ctx, run.ID, withText)
	return report, err
}
