package store

import (
	"context"
	"strings"
)

// Answer reports whether a question has been asked, and returns the run that
// answered it. The id is empty if that run has not ended.
func (s *Store) Answer(ctx context.Context, question string) (runID string, asked bool, err error) {
	found, err := selectAll(ctx, s, func(id *string) []any { return []any{id} },
		"SELECT coalesce('r' || run_id, '') FROM answers WHERE question = ?", question)
	if err != nil || len(found) == 0 {
		return "", false, err
	}
	return found[0], true, nil
}

// SaveAnswer stores the run that answers a question or, for an empty id, that it has been asked.
func (s *Store) SaveAnswer(ctx context.Context, question, runID string) error {
	_, err := s.exec(ctx, "INSERT OR REPLACE INTO answers VALUES (?, ?, nullif(?, 0))", question, s.now().UnixMilli(), runRow(runID))
	return err
}

// Swaps returns the garment ids of a run's changed outfits, by position.
func (s *Store) Swaps(ctx context.Context, runID string) (map[int][]string, error) {
	type swap struct {
		position int
		ids      string
	}
	rows, err := selectAll(ctx, s, func(row *swap) []any { return []any{&row.position, &row.ids} },
		"SELECT position, garment_ids FROM swaps WHERE run_id = ?", runRow(runID))
	swaps := make(map[int][]string, len(rows))
	for _, row := range rows {
		swaps[row.position] = strings.Split(row.ids, "|")
	}
	return swaps, err
}

// SaveSwap stores the garments that stand in for one outfit of a run.
func (s *Store) SaveSwap(ctx context.Context, runID string, position int, garmentIDs []string) error {
	_, err := s.exec(ctx, "INSERT OR REPLACE INTO swaps VALUES (?, ?, ?)", runRow(runID), position, strings.Join(garmentIDs, "|"))
	return err
}
