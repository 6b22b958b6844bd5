package store

import "context"

// Answer reports whether a question has been asked, and returns the run that
// answered it. The id is empty if that run has not ended.
func (s *Store) Answer(ctx context.Context, question string) (runID string, asked bool, err error) {
	found, err := s.selectStrings(ctx,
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
