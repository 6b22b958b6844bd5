package store

import (
	"context"
	"slices"

	"wardrobe/internal/wardrobe"
)

// Stats totals the closet's runs and calls.
func (s *Store) Stats(ctx context.Context) (wardrobe.Stats, error) {
	var st wardrobe.Stats
	err := s.conn().QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE status = 'halted'),
			coalesce(sum(returned), 0), coalesce(sum(weather_changed), 0),
			(SELECT count(*) FROM findings WHERE severity = 'drop'),
			(SELECT count(DISTINCT run_id) FROM calls WHERE agent = 'stylist'),
			(SELECT count(DISTINCT run_id) FROM calls WHERE agent = 'stylist' AND retry),
			(SELECT count(DISTINCT run_id) FROM calls WHERE agent = 'weather')
		FROM runs`).Scan(&st.Runs, &st.Halted, &st.Returned, &st.WeatherChanged, &st.Dropped, &st.StylistRuns, &st.Retries, &st.WeatherRuns)
	if err != nil {
		return st, err
	}
	st.DropRate = wardrobe.Rate(st.Dropped, st.Returned)
	st.RetryRate = wardrobe.Rate(st.Retries, st.StylistRuns)
	st.Findings, err = selectAll(ctx, s,
		func(f *wardrobe.FindingCount) []any { return []any{&f.Guard, &f.Severity, &f.Cause, &f.Count} },
		`SELECT guard, severity, cause, count(*)
			FROM (SELECT guard, severity, cause FROM findings UNION ALL SELECT guard, severity, cause FROM photo_findings)
			GROUP BY 1, 2, 3 ORDER BY 2, 4 DESC, 1, 3`)
	if err != nil {
		return st, err
	}
	st.Agents, err = s.agentStats(ctx)
	return st, err
}

func (s *Store) agentStats(ctx context.Context) ([]wardrobe.AgentStats, error) {
	calls, err := selectAll(ctx, s, callFields, "SELECT "+callColumns+", '', '' FROM calls ORDER BY agent, model")
	var all []wardrobe.AgentStats
	for len(calls) > 0 {
		first := calls[0]
		end := slices.IndexFunc(calls, func(c wardrobe.Call) bool { return c.Agent != first.Agent || c.Model != first.Model })
		if end < 0 {
			end = len(calls)
		}
		all = append(all, describeCalls(calls[:end]))
		calls = calls[end:]
	}
	return all, err
}

// describeCalls takes the calls of one agent to one model.
func describeCalls(calls []wardrobe.Call) wardrobe.AgentStats {
	a := wardrobe.AgentStats{Agent: calls[0].Agent, Model: calls[0].Model, Calls: len(calls)}
	var times, prompts, completions, costs []float64
	for _, c := range calls {
		a.Attempts += c.Attempts
		if c.Outcome != wardrobe.OutcomeOK {
			a.Failed++
		}
		times = append(times, float64(c.DurationMS))
		prompts = appendKnown(prompts, c.PromptTokens)
		completions = appendKnown(completions, c.CompletionTokens)
		costs = appendKnown(costs, c.CostUSD)
	}
	a.DurationMS, a.CostUSD = wardrobe.SpreadOf(times), wardrobe.SpreadOf(costs)
	a.PromptTokens, a.CompletionTokens = wardrobe.SpreadOf(prompts), wardrobe.SpreadOf(completions)
	return a
}

func appendKnown[T int | float64](values []float64, v *T) []float64 {
	if v == nil {
		return values
	}
	return append(values, float64(*v))
}
