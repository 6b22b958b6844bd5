package pages

import (
	"fmt"
	"strconv"
	"strings"

	"wardrobe/internal/wardrobe"
)

const (
	defaultRuns = 20
	maxRuns     = 500
)

func (s *site) registerRuns() {
	s.handle("GET /runs", showRuns)
	s.handle("GET /runs/{id}", showRun)
	s.handle("POST /runs/{id}/resume", resumeRun)
}

func showRuns(v *visit) error {
	limit := defaultRuns
	if v.r.FormValue("show") == "more" {
		limit = maxRuns
	}
	runs, err := v.closet.Runs(v.ctx, limit)
	if err != nil {
		return err
	}
	stats, err := v.closet.Stats(v.ctx)
	if err != nil {
		return err
	}
	return v.show("Runs", runsPage(runs, stats))
}

func showRun(v *visit) error {
	report, err := v.closet.Report(v.ctx, v.r.PathValue("id"), true)
	if err != nil {
		return err
	}
	return v.show("Run "+report.ID, runPage(report, v.units()))
}

func resumeRun(v *visit) error {
	report, err := v.closet.Resume(v.ctx, v.r.PathValue("id"), new(false))
	switch {
	case err == nil:
		return v.done("/runs/"+report.ID, "The run is finished.")
	case report.Status == wardrobe.RunHalted:
		return v.done("/runs/"+report.ID, "The run halted again.")
	}
	return err
}

func runTitle(date *wardrobe.Date, occasion string) string {
	if date == nil || *date == "" {
		return capitalized(occasion)
	}
	return capitalized(occasion) + ", " + date.Format("Mon, Jan 2")
}

func runSubtitle(r wardrobe.RunSummary) string {
	parts := []string{r.ID, wardrobe.CountOf(r.Outfits, "outfit")}
	if r.Drops > 0 {
		parts = append(parts, fmt.Sprintf("%d dropped", r.Drops))
	}
	if r.Warnings > 0 {
		parts = append(parts, wardrobe.CountOf(r.Warnings, "warning"))
	}
	if r.Calls == 0 {
		parts = append(parts, "no model")
	} else {
		parts = append(parts, wardrobe.CountOf(r.Calls, "call"), "cost "+known(r.CostUSD, wardrobe.Dollars))
	}
	return strings.Join(parts, " · ")
}

func whole(n float64) string { return strconv.FormatFloat(n, 'f', 0, 64) }

func rateBars(s wardrobe.Stats) (bars []bar) {
	add := func(label string, part, of int) {
		if rate := wardrobe.Rate(part, of); rate != nil {
			bars = append(bars, bar{Label: label, Text: fmt.Sprintf("%.0f%% (%d of %d)", 100**rate, part, of), Value: *rate, Of: 1})
		}
	}
	add("Model outfits dropped", s.Dropped, s.Returned)
	add("Stylist runs retried", s.Retries, s.StylistRuns)
	add("Runs that called the weather model", s.WeatherRuns, s.Runs)
	add("Weather calls that changed the answer", s.WeatherChanged, s.WeatherRuns)
	return bars
}

func findingBars(s wardrobe.Stats) (bars []bar) {
	for _, f := range s.Findings {
		label := fmt.Sprintf("%s: %s, %s", labelOf(f.Guard), severityName(f.Severity), causeName(f.Cause))
		bars = append(bars, bar{Label: label, Text: strconv.Itoa(f.Count), Value: float64(f.Count), Tone: severityTone(f.Severity)})
	}
	return bars
}

func severityName(s wardrobe.Severity) string {
	return map[wardrobe.Severity]string{wardrobe.Drop: "dropped", wardrobe.Warn: "warned"}[s]
}

func severityTone(s wardrobe.Severity) string {
	return map[wardrobe.Severity]string{wardrobe.Drop: "bad", wardrobe.Warn: "warn"}[s]
}

func causeName(c wardrobe.Cause) string {
	if c == wardrobe.CauseRules {
		return "from the built-in stylist"
	}
	return "from the " + string(c)
}

func statusTone(s wardrobe.RunStatus) string {
	return map[wardrobe.RunStatus]string{wardrobe.RunOK: "good", wardrobe.RunFallback: "warn", wardrobe.RunHalted: "bad"}[s]
}

// totalCost is nil if any call's cost is unknown.
func totalCost(s wardrobe.Stats) (calls int, cost *float64) {
	cost = new(0.0)
	for _, a := range s.Agents {
		calls += a.Calls
		if cost == nil || a.CostUSD.Known < a.Calls {
			cost = nil
		} else {
			*cost += *a.CostUSD.Total
		}
	}
	return calls, cost
}
