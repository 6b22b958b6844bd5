package store

import (
	"context"
	"time"

	"wardrobe/internal/wardrobe"
)

// callColumns and callFields list the same things in the same order; the prompt
// and the reply follow them.
const callColumns = `agent, model, served_by, outcome, error, attempts, retry, duration_ms,
	prompt_tokens, completion_tokens, cost_usd`

func callFields(c *wardrobe.Call) []any {
	return []any{
		&c.Agent, &c.Model, &c.ServedBy, &c.Outcome, codedText{&c.Error, &c.ErrorCode}, &c.Attempts, &c.Retry, &c.DurationMS,
		&c.PromptTokens, &c.CompletionTokens, &c.CostUSD, &c.Prompt, &c.Reply,
	}
}

// AddCall stores a model call. runID is empty for one made outside a recommendation.
func (s *Store) AddCall(ctx context.Context, runID string, c wardrobe.Call) error {
	c.Reply = wardrobe.Shorten(c.Reply, maxReplyKept)
	args := append(callFields(&c), s.now().UnixMilli())
	_, err := s.addPruning(ctx, (*Store).pruneCalls, "INSERT INTO calls ("+callColumns+", prompt, reply, ended_at, run_id) VALUES ("+
		placeholders(len(args))+", nullif(?, 0))", append(args, runRow(runID))...)
	return err
}

// Calls returns a run's calls in the order made, with their prompts and replies if withText.
func (s *Store) Calls(ctx context.Context, runID string, withText bool) ([]wardrobe.Call, error) {
	text := "'', ''"
	if withText {
		text = "prompt, reply"
	}
	return selectAll(ctx, s, callFields, "SELECT "+callColumns+", "+text+" FROM calls WHERE run_id = ? ORDER BY id", runRow(runID))
}

// SpentSince returns the known cost, in dollars, of the calls that ended at or after t.
func (s *Store) SpentSince(ctx context.Context, t time.Time) (dollars float64, err error) {
	err = s.conn().QueryRowContext(ctx, "SELECT total(cost_usd) FROM calls WHERE ended_at >= ?", t.UnixMilli()).Scan(&dollars)
	return dollars, err
}
