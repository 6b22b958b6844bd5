package store

import (
	"context"
	"strconv"
	"time"

	"wardrobe/internal/wardrobe"
)

// Run is a stored recommendation, from which it is shown or resumed.
type Run struct {
	ID        string
	StartedAt time.Time
	// Request is JSON, as it was given to StartRun.
	Request     []byte
	Checkpoints []wardrobe.Checkpoint
}

func runRow(id string) int64 { return rowID("r", id) }

// StartRun stores a new run, which counts as halted until TallyRun says otherwise.
func (s *Store) StartRun(ctx context.Context, request []byte, occasion string, requested int) (Run, error) {
	started := s.now().UnixMilli()
	id, err := s.addPruning(ctx, (*Store).pruneRuns, "INSERT INTO runs (started_at, request, occasion, requested) VALUES (?, ?, ?, ?)",
		started, string(request), occasion, requested)
	return Run{ID: "r" + strconv.FormatInt(id, 10), StartedAt: time.UnixMilli(started).UTC(), Request: request}, err
}

// SaveCheckpoint stores how a stage of a run stands, over what it last stored.
func (s *Store) SaveCheckpoint(ctx context.Context, runID string, c wardrobe.Checkpoint) error {
	_, err := s.exec(ctx, `INSERT OR REPLACE INTO checkpoints (run_id, stage, status, duration_ms, note, output)
		VALUES (?, ?, ?, ?, ?, ?)`, runRow(runID), c.Name, c.Status, c.DurationMS, codedText{&c.Note, &c.NoteCode}, []byte(c.Output))
	return err
}

// TallyRun stores the figures by which a finished or halted run is listed and counted.
func (s *Store) TallyRun(ctx context.Context, r wardrobe.Report) error {
	id := runRow(r.ID)
	changed := r.Constraints != nil && r.Constraints.Changed
	return s.Atomically(ctx, func(s *Store) error {
		_, err := s.exec(ctx, `UPDATE runs SET status = ?, date = nullif(?, ''), occasion = ?, outfits = ?, returned = ?,
			weather_changed = ? WHERE id = ?`, r.Status, r.Date, r.Occasion, len(r.Outfits), r.Returned, changed, id)
		if err != nil {
			return err
		}
		if _, err := s.exec(ctx, "DELETE FROM findings WHERE run_id = ?", id); err != nil {
			return err
		}
		for _, f := range r.Findings {
			if _, err := s.exec(ctx, "INSERT INTO findings VALUES (?, ?, ?, ?)", id, f.Guard, f.Severity, f.Cause); err != nil {
				return err
			}
		}
		return nil
	})
}

// Run returns one run with its checkpoints, or a NotFound error.
func (s *Store) Run(ctx context.Context, id string) (Run, error) {
	found, err := selectAll(ctx, s, func(r *Run) []any { return []any{&r.ID, timeColumn{&r.StartedAt}, &r.Request} },
		"SELECT 'r' || id, started_at, request FROM runs WHERE id = ?", runRow(id))
	if err != nil {
		return Run{}, err
	}
	if len(found) == 0 {
		return Run{}, s.noSuchRun(ctx, id)
	}
	run := found[0]
	run.Checkpoints, err = selectAll(ctx, s, checkpointFields,
		"SELECT stage, status, duration_ms, note, output FROM checkpoints WHERE run_id = ?", runRow(id))
	return run, err
}

func (s *Store) noSuchRun(ctx context.Context, id string) error {
	var pruned bool
	err := s.conn().QueryRowContext(ctx, "SELECT runs > 0 AND ? BETWEEN 1 AND (SELECT coalesce(max(id), 0) FROM runs) FROM pruned_runs", runRow(id)).Scan(&pruned)
	if err == nil && pruned {
		return wardrobe.NotFound.Err("store.run_pruned", "id", id, "kept", s.keep.runs)
	}
	return wardrobe.NotFound.Err("store.no_run", "id", id)
}

func checkpointFields(c *wardrobe.Checkpoint) []any {
	return []any{&c.Name, &c.Status, &c.DurationMS, codedText{&c.Note, &c.NoteCode}, (*[]byte)(&c.Output)}
}

// Runs returns up to limit runs, the newest first.
func (s *Store) Runs(ctx context.Context, limit int) ([]wardrobe.RunSummary, error) {
	fields := func(r *wardrobe.RunSummary) []any {
		return []any{&r.ID, &r.Status, timeColumn{&r.StartedAt}, &r.Date, &r.Occasion, &r.Requested, &r.Outfits, &r.Drops, &r.Warnings}
	}
	runs, err := selectAll(ctx, s, fields, `SELECT 'r' || id, status, started_at, date, occasion, requested, outfits,
			(SELECT count(*) FROM findings WHERE run_id = runs.id AND severity = 'drop'),
			(SELECT count(*) FROM findings WHERE run_id = runs.id AND severity = 'warn')
		FROM runs ORDER BY id DESC LIMIT ?`, limit)
	if err != nil {
		return nil, err
	}
	for i := range runs {
		calls, err := s.Calls(ctx, runs[i].ID, false)
		if err != nil {
			return nil, err
		}
		runs[i].Usage = wardrobe.UsageOf(calls)
	}
	return runs, nil
}

// LatestFinishedRun returns the id of the newest run that has outfits to wear, or "".
func (s *Store) LatestFinishedRun(ctx context.Context) (string, error) {
	ids, err := s.selectStrings(ctx,
		"SELECT 'r' || id FROM runs WHERE status = ? ORDER BY id DESC LIMIT 1", wardrobe.RunOK)
	if len(ids) == 0 {
		return "", err
	}
	return ids[0], err
}
