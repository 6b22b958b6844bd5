package bench

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"wardrobe/internal/wardrobe"
)

// fewestForP95 is how many requests it takes for the 95th percentile not to be the slowest.
const fewestForP95 = 20

// Sections puts the result in words, with a column for each mode that ran.
func (r *Result) Sections() []wardrobe.Section {
	c := r.Conditions
	title, requests := "Bench: no model", c.Reps*len(c.Scenarios)
	if c.Model != nil {
		title = "Bench: " + *c.Model
	}
	about := wardrobe.Section{Title: title, Notes: []string{
		fmt.Sprintf("%s for each mode (%s), %d ms apart.", wardrobe.CountOf(requests, "request"), strings.Join(c.Scenarios, ", "), c.PaceMS),
		fmt.Sprintf("%s; %s.", r.Build(), c.Machine),
	}}
	paths := wardrobe.Section{Title: "What ran"}
	notes := []string{"rules does different work: it searches the closet and asks no model, so it is a floor, not a rival."}
	for _, m := range r.Modes {
		if len(m.Ran) > 0 {
			paths.Rows = append(paths.Rows, []string{m.Name, strings.Join(m.Ran, " > ")})
		}
		if m.Status != statusOK && m.Status != statusSkipped {
			notes = append(notes, fmt.Sprintf("%s has no times: %s.", m.Name, m.Note))
		}
	}
	if c.Model == nil {
		notes = append(notes, "With no model, only rules runs; name one with --model.")
	} else if requests < fewestForP95 {
		notes = append(notes, fmt.Sprintf("With under %d requests, p95 is simply the slowest.", fewestForP95))
	}
	notes = append(notes, r.routingCost()...)
	if r.File != "" {
		notes = append(notes, "Saved as "+r.File)
	}
	return []wardrobe.Section{about, r.figures(), paths, {Notes: notes}}
}

// routingCost compares the counts of the supervisor and the pipeline, if both went well.
func (r *Result) routingCost() []string {
	byName := map[string]Mode{}
	for _, m := range r.Modes {
		byName[m.Name] = m
	}
	ours, supervisor := byName["pipeline"], byName["supervisor"]
	if ours.Status != statusOK || supervisor.Status != statusOK {
		return nil
	}
	return []string{fmt.Sprintf("Over %d stages the supervisor paid %s routing calls and %s hops, against the pipeline's %s and %s.",
		r.Conditions.Stages, number(*supervisor.RoutingCalls), number(*supervisor.Hops), number(*ours.RoutingCalls), number(*ours.Hops))}
}

func (r *Result) figures() wardrobe.Section {
	s := wardrobe.Section{Header: []string{"PER REQUEST"}}
	labels := []string{
		"status", "p50", "p95", "routing calls", "work calls", "hops", "tokens in", "tokens out", "cost", "drop rate", "outfits", "filled in", "answer bytes",
	}
	for _, label := range labels {
		s.Rows = append(s.Rows, []string{label})
	}
	for _, m := range r.Modes {
		if len(m.Requests) == 0 {
			continue
		}
		s.Header = append(s.Header, m.Name)
		for i, cell := range m.column() {
			s.Rows[i] = append(s.Rows[i], cell)
		}
	}
	return s
}

func (m *Mode) column() []string {
	orDash := func(figure *float64, write func(float64) string) string {
		if figure == nil {
			return "-"
		}
		return write(*figure)
	}
	return []string{
		m.Status, orDash(m.P50MS, wardrobe.Elapsed), orDash(m.P95MS, wardrobe.Elapsed), number(*m.RoutingCalls), number(*m.WorkCalls), number(*m.Hops),
		wardrobe.Captured(m.PromptTokens, number), wardrobe.Captured(m.CompletionTokens, number), wardrobe.Captured(m.CostUSD, wardrobe.Dollars),
		orDash(m.DropRate, func(rate float64) string { return number(100*rate) + "%" }), number(*m.Outfits), number(*m.FilledIn), number(math.Round(*m.AnswerBytes)),
	}
}

// number writes a mean to at most one decimal.
func number(n float64) string { return strconv.FormatFloat(math.Round(n*10)/10, 'f', -1, 64) }
