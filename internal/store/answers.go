package store

import "context"

// Answer is the run that answers a question.
type Answer struct {
	RunID string
	// Basis is the caller's record of what the run rests on. It may be empty.
	Basis string
}

// Answer returns the zero Answer for a question that has none.
func (s *Store) Answer(ctx context.Context, question string) (Answer, error) {
	found, err := selectAll(ctx, s, func(a *Answer) []any { return []any{&a.RunID, &a.Basis} },
		"SELECT 'r' || run_id, basis FROM answers WHERE question = ? AND run_id NOTNULL", question)
	if len(found) == 0 {
		return Answer{}, err
	}
	return found[0], err
}

// SaveAnswer stores the answer to a question, in place of any earlier one.
func (s *Store) SaveAnswer(ctx context.Context, question string, a Answer) error {
	_, err := s.exec(ctx, "INSERT OR REPLACE INTO answers (question, asked_at, run_id, basis) VALUES (?, ?, nullif(?, 0), ?)",
		question, s.now().UnixMilli(), runRow(a.RunID), a.Basis)
	return err
}

// OverlookedWears returns the ids that any answer's basis lists under "overlooked".
func (s *Store) OverlookedWears(ctx context.Context) ([]string, error) {
	return s.selectStrings(ctx, "SELECT DISTINCT value FROM answers, json_each(nullif(basis, ''), '$.overlooked') WHERE value NOTNULL")
}
