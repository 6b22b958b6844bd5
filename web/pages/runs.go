package pages

import (
	"fmt"
	"strconv"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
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
	return v.show(words.Text("label.page_runs"), runsPage(runs, stats))
}

func showRun(v *visit) error {
	report, err := v.closet.Report(v.ctx, v.r.PathValue("id"), true)
	if err != nil {
		return err
	}
	v.words().RewordReport(&report)
	return v.show(words.Text("page.run", "id", report.ID), runPage(report))
}

func resumeRun(v *visit) error {
	report, err := v.closet.Resume(v.ctx, v.r.PathValue("id"), new(false))
	switch {
	case err == nil:
		return v.done("/runs/"+report.ID, words.Text("flash.run_finished"))
	case report.Status == wardrobe.RunHalted:
		return v.done("/runs/"+report.ID, words.Text("flash.run_halted"))
	}
	return err
}

func runTitle(date *wardrobe.Date, occasion string) string {
	if date == nil || *date == "" {
		return valueName(occasion)
	}
	return words.Text("page.run_title", "occasion", valueName(occasion), "date", date)
}

func runSubtitle(r wardrobe.RunSummary) string {
	return words.Text("page.run_subtitle",
		"id", r.ID, "outfits", r.Outfits, "drops", r.Drops, "warnings", r.Warnings, "calls", r.Calls, "cost", words.Cost(r.Usage))
}

func whole(n float64) string { return strconv.FormatFloat(n, 'f', 0, 64) }

func rateBars(s wardrobe.Stats) (bars []bar) {
	add := func(label string, part, of int) {
		if rate := wardrobe.Rate(part, of); rate != nil {
			bars = append(bars, bar{Label: label, Text: fmt.Sprintf("%.0f%% (%s)", 100**rate, partOf(part, of)), Value: *rate, Of: 1})
		}
	}
	add(words.Text("page.drop_rate"), s.Dropped, s.Returned)
	add(words.Text("page.retry_rate"), s.Retries, s.StylistRuns)
	add(words.Text("page.weather_call_rate"), s.WeatherRuns, s.Runs)
	add(words.Text("page.weather_change_rate"), s.WeatherChanged, s.WeatherRuns)
	return bars
}

func findingBars(s wardrobe.Stats) (bars []bar) {
	for _, f := range s.Findings {
		label := fmt.Sprintf("%s: %s, %s", identifierName(f.Guard), nameOf("label.severity_", f.Severity), nameOf("label.cause_", f.Cause))
		bars = append(bars, bar{Label: label, Text: strconv.Itoa(f.Count), Value: float64(f.Count), Tone: severityTone(f.Severity)})
	}
	return bars
}

func severityTone(s wardrobe.Severity) string {
	return map[wardrobe.Severity]string{wardrobe.Drop: "bad", wardrobe.Warn: "warn"}[s]
}

func statusTone(s wardrobe.RunStatus) string {
	return map[wardrobe.RunStatus]string{wardrobe.RunOK: "good", wardrobe.RunFallback: "warn", wardrobe.RunHalted: "bad"}[s]
}
