package store

import (
	"context"
	"strings"
)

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
