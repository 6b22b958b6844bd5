package store

import (
	"context"
	"time"
)

// retention is how much of each kind of record a closet keeps.
type retention struct {
	// every is how many runs, calls or uploads pass between prunings.
	every int64
	// The rest count the newest rows that stay. texts are the calls that keep their prompts and replies.
	runs, calls, texts, uploads int64
}

func usualRetention() retention {
	return retention{every: 32, runs: 1000, calls: 5000, texts: 500, uploads: 5000}
}

const (
	// inUseTime is how long a run may still be resumed, shown on Today or sent.
	inUseTime = 7 * 24 * time.Hour
	// spendingTime covers today in every time zone.
	spendingTime = 48 * time.Hour
	// maxReplyKept is in bytes.
	maxReplyKept = 256 << 10
)

// addPruning inserts a row, and now and then prunes in the same transaction.
func (s *Store) addPruning(ctx context.Context, prune func(*Store, context.Context, int64) error, query string, args ...any) (id int64, err error) {
	err = s.Atomically(ctx, func(s *Store) error {
		if id, err = s.exec(ctx, query, args...); err != nil || id%s.keep.every != 0 {
			return err
		}
		return prune(s, ctx, id)
	})
	return id, err
}

// pruneRuns deletes old runs, having added them to the totals. The latest that
// finished stays, as do the recent ones that something may still ask for.
func (s *Store) pruneRuns(ctx context.Context, newest int64) error {
	recent := s.now().Add(-inUseTime).UnixMilli()
	var ids string
	err := s.tx.QueryRowContext(ctx, `SELECT json_group_array(id) FROM (
		SELECT id FROM runs WHERE id <= (SELECT id FROM runs WHERE id <= ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)
			AND id IS NOT (SELECT max(id) FROM runs WHERE status = 'ok')
			AND (started_at < ?3 OR status = 'ok'
				AND NOT EXISTS (SELECT 1 FROM answers WHERE run_id = runs.id)
				AND NOT EXISTS (SELECT 1 FROM deliveries WHERE run_id = runs.id))
		ORDER BY id LIMIT ?4)`, newest, s.keep.runs, recent, 4*s.keep.every).Scan(&ids)
	if err != nil {
		return cannotRead(err)
	}
	if ids != "[]" {
		if err := s.foldRuns(ctx, ids); err != nil {
			return err
		}
	}
	return s.execEach(ctx, []string{
		"DELETE FROM answers WHERE run_id IS NULL AND asked_at < ?",
		"DELETE FROM deliveries WHERE tried_at < ?",
	}, recent)
}

// foldRuns takes the ids as a JSON list. The runs' calls stay, and belong to no run.
func (s *Store) foldRuns(ctx context.Context, ids string) error {
	const chosen = "IN (SELECT value FROM json_each(?1))"
	return s.execEach(ctx, []string{
		"UPDATE pruned_runs SET (" + runTotalColumns + ") = (" + runTotals(chosen) + ")",
		`INSERT INTO finding_counts SELECT guard, severity, cause, count(*) FROM findings WHERE run_id ` + chosen + `
			GROUP BY 1, 2, 3 ON CONFLICT DO UPDATE SET count = count + excluded.count`,
		"DELETE FROM runs WHERE id " + chosen,
	}, ids)
}

// pruneCalls drops old prompts and replies, and then deletes old calls, having
// added them to the totals. Those of a stored run stay, as do today's.
func (s *Store) pruneCalls(ctx context.Context, newest int64) error {
	// Earlier prunings have dealt with the rows below this range.
	_, err := s.exec(ctx, "UPDATE calls SET prompt = '', reply = '' WHERE id > ?1 - ?2 AND id <= ?1", newest-s.keep.texts, s.keep.every)
	if err != nil {
		return err
	}
	const old = "id <= ?1 AND run_id IS NULL AND ended_at < ?2"
	return s.execEach(ctx, []string{
		"INSERT OR REPLACE INTO pruned_calls " + callTotals(old),
		"DELETE FROM calls WHERE " + old,
	}, newest-s.keep.calls, s.now().Add(-spendingTime).UnixMilli())
}

func (s *Store) pruneUploads(ctx context.Context, newest int64) error {
	_, err := s.exec(ctx, "DELETE FROM uploads WHERE id <= ? AND state <> 'waiting'", newest-s.keep.uploads)
	return err
}
