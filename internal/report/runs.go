package report

import (
	"fmt"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Runs writes a table of runs.
func (t *Terminal) Runs(runs []wardrobe.RunSummary) {
	var rows [][]string
	for _, r := range runs {
		var date string
		if r.Date != nil {
			date = string(*r.Date)
		}
		rows = append(rows, []string{
			r.ID, r.StartedAt.Local().Format("2006-01-02 15:04"), string(r.Status), date, r.Occasion,
			words.Text("report.part_of", "part", r.Outfits, "whole", r.Requested), fmt.Sprint(r.Drops), fmt.Sprint(r.Warnings), fmt.Sprint(r.Calls), words.Cost(r.Usage),
		})
	}
	t.Table(words.Columns("report.run_columns"), rows)
}

// Stats writes what the checks did and what the models cost.
func (t *Terminal) Stats(s wardrobe.Stats) {
	t.table(nil, [][]string{
		{t.faint(words.Text("report.label_runs")), words.Text("report.runs_halted", "runs", s.Runs, "halted", s.Halted)},
		{t.faint(words.Text("report.label_drop_rate")), share(s.Dropped, s.Returned, wardrobe.Msg("report.of_model_outfits"))},
		{t.faint(words.Text("report.label_retry_rate")), share(s.Retries, s.StylistRuns, wardrobe.Msg("report.of_stylist_runs"))},
		{t.faint(words.Text("report.label_weather_calls")), share(s.WeatherRuns, s.Runs, wardrobe.Msg("report.of_runs"))},
		{t.faint(words.Text("report.label_weather_changes")), share(s.WeatherChanged, s.WeatherRuns, wardrobe.Msg("report.of_weather_runs"))},
		{t.faint(words.Text("report.label_cost")), words.Text("report.total_cost", "cost", words.Cost(s.Cost()), "missing", words.Unpriced(s.Cost()))},
	})
	if len(s.Findings) > 0 {
		var rows [][]string
		for _, f := range s.Findings {
			rows = append(rows, []string{f.Guard, string(f.Severity), string(f.Cause), fmt.Sprint(f.Count)})
		}
		t.line()
		t.Table(words.Columns("report.finding_columns"), rows)
	}
	for _, a := range s.Agents {
		t.agent(a)
	}
}

func share(part, whole int, of wardrobe.Message) string {
	return words.Text("report.share", "part", part, "whole", whole, "percent", 100*float64(part)/float64(max(whole, 1)), "of", of)
}

func (t *Terminal) agent(a wardrobe.AgentStats) {
	count := func(n float64) string { return fmt.Sprintf("%.0f", n) }
	row := func(name string, s wardrobe.Spread, write func(float64) string) []string {
		known := words.Text("report.part_of", "part", s.Known, "whole", a.Calls)
		figure := func(n *float64) string {
			if n == nil {
				return words.Text("report.unknown")
			}
			return write(*n)
		}
		return []string{name, figure(s.P50), figure(s.P95), figure(s.Total), known}
	}
	t.line()
	t.line(t.bold(fmt.Sprintf("%s (%s)", a.Agent, a.Model)),
		words.Text("report.agent_calls", "calls", a.Calls, "failed", a.Failed, "attempts", a.Attempts))
	t.Table(words.Columns("report.spread_columns"), [][]string{
		row(words.Text("report.label_time"), a.DurationMS, words.Elapsed),
		row(words.Text("report.label_tokens_in"), a.PromptTokens, count),
		row(words.Text("report.label_tokens_out"), a.CompletionTokens, count),
		row(words.Text("report.label_dollars"), a.CostUSD, words.Dollars),
	})
	if a.Pruned > 0 {
		t.line(t.faint(words.Text("report.pruned_calls", "count", a.Pruned)))
	}
}
