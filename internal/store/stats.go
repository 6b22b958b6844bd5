package store

import (
	"context"

	"wardrobe/internal/wardrobe"
)

const runTotalColumns = "runs, halted, returned, weather_changed, dropped, stylist_runs, retries, weather_runs"

// runTotals selects runTotalColumns for the pruned runs together with the stored
// ones whose ids pass a test, such as "IN (1, 2)".
func runTotals(test string) string {
	callers := "SELECT count(DISTINCT run_id) FROM calls WHERE run_id " + test
	return `SELECT p.runs + r.runs, p.halted + r.halted, p.returned + r.returned, p.weather_changed + r.changed,
			p.dropped + (SELECT count(*) FROM findings WHERE run_id ` + test + ` AND severity = 'drop'),
			p.stylist_runs + (` + callers + ` AND agent = 'stylist'),
			p.retries + (` + callers + ` AND agent = 'stylist' AND retry),
			p.weather_runs + (` + callers + ` AND agent = 'weather')
		FROM pruned_runs p, (SELECT count(*) AS runs, count(*) FILTER (WHERE status = 'halted') AS halted,
			coalesce(sum(returned), 0) AS returned, coalesce(sum(weather_changed), 0) AS changed FROM runs WHERE id ` + test + `) r`
}

// callTotals selects the rows of pruned_calls, with the stored calls that meet a condition added in.
func callTotals(where string) string {
	return `SELECT agent, model, sum(calls), sum(failed), sum(attempts), total(duration_ms), total(prompt_tokens), sum(prompt_known),
			total(completion_tokens), sum(completion_known), total(cost_usd), sum(cost_known)
		FROM (SELECT * FROM pruned_calls UNION ALL
			SELECT agent, model, 1, outcome <> 'ok', attempts, duration_ms, prompt_tokens, prompt_tokens NOTNULL,
				completion_tokens, completion_tokens NOTNULL, cost_usd, cost_usd NOTNULL FROM calls WHERE ` + where + `)
		GROUP BY agent, model ORDER BY agent, model`
}

// Stats totals the closet's runs and calls, pruned ones included. Percentiles
// cover only the calls that are still stored.
func (s *Store) Stats(ctx context.Context) (wardrobe.Stats, error) {
	var st wardrobe.Stats
	err := s.conn().QueryRowContext(ctx, runTotals("NOTNULL")).
		Scan(&st.Runs, &st.Halted, &st.Returned, &st.WeatherChanged, &st.Dropped, &st.StylistRuns, &st.Retries, &st.WeatherRuns)
	if err != nil {
		return st, err
	}
	st.DropRate = wardrobe.Rate(st.Dropped, st.Returned)
	st.RetryRate = wardrobe.Rate(st.Retries, st.StylistRuns)
	st.Findings, err = selectAll(ctx, s,
		func(f *wardrobe.FindingCount) []any { return []any{&f.Guard, &f.Severity, &f.Cause, &f.Count} },
		`SELECT guard, severity, cause, sum(count)
			FROM (SELECT * FROM finding_counts UNION ALL SELECT guard, severity, cause, 1 FROM findings)
			GROUP BY 1, 2, 3 ORDER BY 2, 4 DESC, 1, 3`)
	if err != nil {
		return st, err
	}
	st.Agents, err = s.agentStats(ctx)
	return st, err
}

func (s *Store) agentStats(ctx context.Context) ([]wardrobe.AgentStats, error) {
	all, err := selectAll(ctx, s, func(a *wardrobe.AgentStats) []any {
		return []any{
			&a.Agent, &a.Model, &a.Calls, &a.Failed, &a.Attempts, &a.DurationMS.Total, &a.PromptTokens.Total, &a.PromptTokens.Known,
			&a.CompletionTokens.Total, &a.CompletionTokens.Known, &a.CostUSD.Total, &a.CostUSD.Known,
		}
	}, callTotals("true"))
	for i := 0; err == nil && i < len(all); i++ {
		all[i].DurationMS.Known = all[i].Calls
		err = s.addPercentiles(ctx, &all[i])
	}
	return all, err
}

func (s *Store) addPercentiles(ctx context.Context, a *wardrobe.AgentStats) error {
	calls, err := selectAll(ctx, s, func(c *[4]*float64) []any { return []any{&c[0], &c[1], &c[2], &c[3]} },
		"SELECT duration_ms, prompt_tokens, completion_tokens, cost_usd FROM calls WHERE agent = ? AND model = ?", a.Agent, a.Model)
	a.Pruned = max(a.Calls-len(calls), 0)
	for column, spread := range []*wardrobe.Spread{&a.DurationMS, &a.PromptTokens, &a.CompletionTokens, &a.CostUSD} {
		var known []float64
		for _, call := range calls {
			if call[column] != nil {
				known = append(known, *call[column])
			}
		}
		stored := wardrobe.SpreadOf(known)
		spread.P50, spread.P95 = stored.P50, stored.P95
		if spread.Known == 0 {
			*spread = wardrobe.Spread{}
		}
	}
	return err
}
