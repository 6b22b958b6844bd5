package report

import (
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// title is "Monday, March 9, 2026 · work".
func title(r wardrobe.Report) string {
	return words.Text("report.title", "date", r.Date, "occasion", r.Occasion)
}

func runLine(r wardrobe.Report) string {
	return words.Text("report.run", "id", r.ID, "closet", r.Closet, "status", r.Status)
}

// weatherSource says where and when the figures are for, or else where they came from.
func weatherSource(f *wardrobe.Forecast) string {
	return words.Text("report.weather_source", "place", f.Place, "hours", f.Hours, "source", f.Source)
}

func reasonOf(c *wardrobe.Constraints) string {
	return words.Text("report.reason", "by_model", c.Source == wardrobe.SourceModel, "reason", c.Reason)
}

func stylistName(source wardrobe.Source) string {
	return words.Text("report.stylist", "by_model", source == wardrobe.SourceModel)
}

// details lists what a garment's name does not say of its looks and make, so
// that garments of one name can be told apart.
func details(g wardrobe.Garment) string {
	name := strings.ToLower(g.Name)
	var parts []string
	add := func(part string) {
		if part != "" && !strings.Contains(name, strings.ToLower(part)) {
			parts = append(parts, part)
		}
	}
	if len(g.Colors) > 0 && !slices.Contains(lexicon.ParseColors(g.Name), g.Colors[0]) {
		add(words.List(lexicon.ColorNames(&g)))
	}
	if g.Pattern != "solid" {
		add(g.Pattern)
	}
	add(g.Brand)
	return strings.Join(parts, ", ")
}

// headsUp returns the warnings that are about the day or the closet and not
// about one outfit, followed by the advice.
func headsUp(r wardrobe.Report) []string {
	var lines []string
	var said []wardrobe.Finding
	for _, f := range r.Findings {
		if f.Severity == wardrobe.Warn && f.Cause == wardrobe.CauseCloset && !slices.ContainsFunc(said, f.Same) {
			said, lines = append(said, f), append(lines, f.Message)
		}
	}
	return append(lines, r.Advice...)
}

// heading names an outfit of a report.
func heading(o wardrobe.Numbered) string {
	if o.Instead {
		return words.Text("report.instead", "number", o.Number)
	}
	return words.Text("report.outfit", "number", o.Number)
}

// ownWarnings leaves out what headsUp has said once for all outfits.
func ownWarnings(o wardrobe.Outfit) []string {
	var lines []string
	for _, f := range o.Warnings {
		if f.Cause != wardrobe.CauseCloset {
			lines = append(lines, f.Message)
		}
	}
	return lines
}

// checks says what the guards did and which stages did not go as planned. The
// first line is the summary.
func checks(r wardrobe.Report) []string {
	var lines []string
	for _, f := range r.Findings {
		switch {
		case f.Severity == wardrobe.Drop:
			lines = append(lines, words.Text("report.dropped", "attempt", f.Attempt, "guard", f.Guard, "finding", f.Message))
		case f.Stage != wardrobe.StageStylist:
			lines = append(lines, words.Text("report.overruled", "guard", f.Guard, "finding", f.Message))
		}
	}
	for _, stage := range r.Stages {
		if note := words.Stage(stage); note != "" {
			lines = append(lines, note)
		}
	}
	fired := r.Summary()
	summary := words.Text("report.checks", "passed", len(r.Findings) == 0 && len(r.Outfits) > 0, "drops", fired.Drops, "returned", r.Returned,
		"warnings", fired.Warnings, "retried", slices.ContainsFunc(r.Calls, func(c wardrobe.Call) bool { return c.Retry }))
	return append([]string{summary}, lines...)
}

// costs gives the total, then a line for each call.
func costs(r wardrobe.Report) []string {
	lines := []string{words.Usage(wardrobe.UsageOf(r.Calls))}
	for _, call := range r.Calls {
		lines = append(lines, callLine(call))
	}
	return lines
}

func callLine(c wardrobe.Call) string {
	return words.Text("report.call", "agent", c.Agent, "retry", c.Retry, "model", c.Model, "outcome", c.Outcome, "attempts", c.Attempts,
		"figures", words.UsageFigures(wardrobe.UsageOf([]wardrobe.Call{c})))
}
