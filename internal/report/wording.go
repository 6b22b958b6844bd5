package report

import (
	"fmt"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// title is "Monday, March 9, 2026 · work".
func title(r wardrobe.Report) string {
	if r.Date == "" {
		return r.Occasion
	}
	return r.Date.Format("Monday, January 2, 2006") + " · " + r.Occasion
}

func runLine(r wardrobe.Report) string {
	return fmt.Sprintf("%s in the closet %q, %s", r.ID, r.Closet, r.Status)
}

// weatherSource says where and when the figures are for, or else where they came from.
func weatherSource(f *wardrobe.Forecast) string {
	var parts []string
	if f.Place != "" {
		parts = append(parts, f.Place)
	}
	if f.Hours != "" {
		parts = append(parts, "hours "+f.Hours)
	}
	if len(parts) == 0 {
		return map[string]string{"typed": "as typed", "scenario": "a made-up scenario"}[f.Source]
	}
	return strings.Join(parts, ", ")
}

func decidedBy(c *wardrobe.Constraints) string {
	if c.Source == wardrobe.SourceModel {
		return "An ambiguous day, judged by the model. "
	}
	return ""
}

func stylistName(source wardrobe.Source) string {
	if source == wardrobe.SourceModel {
		return "model"
	}
	return "built-in stylist"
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
		add(wardrobe.JoinWords(g.Colors, "and"))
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
	for _, f := range r.Findings {
		if f.Severity == wardrobe.Warn && f.Cause == wardrobe.CauseCloset && !slices.Contains(lines, f.Message) {
			lines = append(lines, f.Message)
		}
	}
	return append(lines, r.Advice...)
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
			lines = append(lines, fmt.Sprintf("Dropped in call %d (%s): %s", f.Attempt, f.Guard, f.Message))
		case f.Stage != wardrobe.StageStylist:
			lines = append(lines, fmt.Sprintf("Overruled (%s): %s", f.Guard, f.Message))
		}
	}
	for _, stage := range r.Stages {
		if note := stage.Explanation(); note != "" {
			lines = append(lines, note)
		}
	}
	fired, dropped := r.Summary(), "nothing dropped"
	if fired.Drops > 0 {
		dropped = fmt.Sprintf("%d of the model's %s dropped", fired.Drops, wardrobe.CountOf(r.Returned, "outfit"))
	}
	summary := dropped + ", " + wardrobe.CountOf(fired.Warnings, "warning")
	if len(r.Findings) == 0 && len(r.Outfits) > 0 {
		summary = "every outfit passed"
	}
	if slices.ContainsFunc(r.Calls, func(c wardrobe.Call) bool { return c.Retry }) {
		summary += ", one retry"
	}
	return append([]string{summary}, lines...)
}

// costs gives the total, then a line for each call.
func costs(r wardrobe.Report) []string {
	lines := []string{wardrobe.UsageOf(r.Calls).Summary()}
	for _, call := range r.Calls {
		lines = append(lines, callLine(call))
	}
	return lines
}

func callLine(c wardrobe.Call) string {
	who := string(c.Agent)
	if c.Retry {
		who += " retry"
	}
	line := fmt.Sprintf("%s (%s): %s", who, c.Model, c.Outcome)
	if c.Attempts > 1 {
		line += fmt.Sprintf(" after %d attempts", c.Attempts)
	}
	return line + ", " + wardrobe.UsageOf([]wardrobe.Call{c}).Figures()
}
