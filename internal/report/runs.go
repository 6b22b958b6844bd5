package report

import (
	"fmt"

	"wardrobe/internal/wardrobe"
)

const unknown = "unknown"

// Runs writes a table of runs.
func (t *Terminal) Runs(runs []wardrobe.RunSummary) {
	var rows [][]string
	for _, r := range runs {
		date, cost := "", unknown
		if r.Date != nil {
			date = string(*r.Date)
		}
		if r.CostUSD != nil {
			cost = wardrobe.Dollars(*r.CostUSD)
		}
		rows = append(rows, []string{
			r.ID, r.StartedAt.Local().Format("2006-01-02 15:04"), string(r.Status), date, r.Occasion,
			fmt.Sprintf("%d of %d", r.Outfits, r.Requested), fmt.Sprint(r.Drops), fmt.Sprint(r.Warnings), fmt.Sprint(r.Calls), cost,
		})
	}
	t.Table([]string{"ID", "STARTED", "STATUS", "FOR", "OCCASION", "OUTFITS", "DROPS", "WARNINGS", "CALLS", "COST"}, rows)
}

// Stats writes what the checks did and what the models cost.
func (t *Terminal) Stats(s wardrobe.Stats) {
	t.table(nil, [][]string{
		{t.faint("Runs"), fmt.Sprintf("%d, of which %d halted", s.Runs, s.Halted)},
		{t.faint("Drop rate"), share(s.Dropped, s.Returned, "outfits from a model")},
		{t.faint("Retry rate"), share(s.Retries, s.StylistRuns, "runs with a model stylist")},
		{t.faint("Weather model called"), share(s.WeatherRuns, s.Runs, "runs")},
		{t.faint("Changed the rules' answer"), share(s.WeatherChanged, s.WeatherRuns, "runs that called it")},
	})
	if len(s.Findings) > 0 {
		var rows [][]string
		for _, f := range s.Findings {
			rows = append(rows, []string{f.Guard, string(f.Severity), string(f.Cause), fmt.Sprint(f.Count)})
		}
		t.line()
		t.Table([]string{"GUARD", "SEVERITY", "CAUSE", "COUNT"}, rows)
	}
	for _, a := range s.Agents {
		t.agent(a)
	}
}

func share(part, whole int, of string) string {
	if whole == 0 {
		return "no " + of + " yet"
	}
	return fmt.Sprintf("%.0f%% (%d of %d %s)", 100*float64(part)/float64(whole), part, whole, of)
}

func (t *Terminal) agent(a wardrobe.AgentStats) {
	count := func(n float64) string { return fmt.Sprintf("%.0f", n) }
	row := func(name string, s wardrobe.Spread, write func(float64) string) []string {
		known := fmt.Sprintf("%d of %d", s.Known, a.Calls)
		figure := func(n *float64) string {
			if n == nil {
				return unknown
			}
			return write(*n)
		}
		return []string{name, figure(s.P50), figure(s.P95), figure(s.Total), known}
	}
	t.line()
	t.line(t.bold(fmt.Sprintf("%s (%s)", a.Agent, a.Model)),
		fmt.Sprintf(": %s, %d failed, %s", wardrobe.CountOf(a.Calls, "call"), a.Failed, wardrobe.CountOf(a.Attempts, "attempt")))
	t.Table([]string{"", "P50", "P95", "TOTAL", "KNOWN FOR"}, [][]string{
		row("time", a.DurationMS, wardrobe.Elapsed),
		row("tokens in", a.PromptTokens, count),
		row("tokens out", a.CompletionTokens, count),
		row("cost", a.CostUSD, wardrobe.Dollars),
	})
	if a.Pruned > 0 {
		t.line(t.faint("The percentiles leave out " + wardrobe.CountOf(a.Pruned, "older call") + "."))
	}
}
