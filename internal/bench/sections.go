package bench

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// fewestForP95 is how many requests it takes for the 95th percentile not to be the slowest.
const fewestForP95 = 20

// Sections puts the result in words, with a column for each mode that ran.
func (r *Result) Sections() []wardrobe.Section {
	c := r.Conditions
	title, requests := words.Text("bench.title", "model", c.Model), c.Reps*len(c.Scenarios)
	about := wardrobe.Section{Title: title, Notes: []string{
		words.Text("bench.about", "count", requests, "scenarios", strings.Join(c.Scenarios, ", "), "pace", c.PaceMS),
		fmt.Sprintf("%s; %s.", r.Build(), c.Machine),
	}}
	paths := wardrobe.Section{Title: words.Text("bench.paths_title")}
	notes := []string{words.Text("bench.rules_differ")}
	for _, m := range r.Modes {
		if len(m.Ran) > 0 {
			paths.Rows = append(paths.Rows, []string{m.Name, strings.Join(m.Ran, " > ")})
		}
		if m.Status != statusOK && m.Status != statusSkipped {
			notes = append(notes, words.Text("bench.no_times", "mode", m.Name, "note", m.Note))
		}
	}
	if c.Model == nil {
		notes = append(notes, words.Text("bench.only_rules"))
	} else if requests < fewestForP95 {
		notes = append(notes, words.Text("bench.few_requests", "least", fewestForP95))
	}
	notes = append(notes, r.routingCost()...)
	if r.File != "" {
		notes = append(notes, words.Text("bench.saved", "file", r.File))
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
	return []string{words.Text("bench.routing_cost", "stages", r.Conditions.Stages, "calls", number(*supervisor.RoutingCalls), "hops", number(*supervisor.Hops), "own_calls", number(*ours.RoutingCalls), "own_hops", number(*ours.Hops))}
}

func (r *Result) figures() wardrobe.Section {
	s := wardrobe.Section{Header: []string{words.Text("bench.per_request")}}
	for _, label := range words.Columns("bench.figures") {
		s.Rows = append(s.Rows, []string{label})
	}
	for _, m := range r.Modes {
		if len(m.Requests) == 0 {
			continue
		}
		s.Header = append(s.Header, m.Name)
		cells := m.column()
		for i := range min(len(cells), len(s.Rows)) {
			s.Rows[i] = append(s.Rows[i], cells[i])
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
		m.Status, orDash(m.P50MS, words.Elapsed), orDash(m.P95MS, words.Elapsed), number(*m.RoutingCalls), number(*m.WorkCalls), number(*m.Hops),
		words.Captured(m.PromptTokens, number), words.Captured(m.CompletionTokens, number), words.Captured(m.CostUSD, words.Dollars),
		orDash(m.DropRate, func(rate float64) string { return number(100*rate) + "%" }), number(*m.Outfits), number(*m.FilledIn), number(math.Round(*m.AnswerBytes)),
	}
}

// number writes a mean to at most one decimal.
func number(n float64) string { return strconv.FormatFloat(math.Round(n*10)/10, 'f', -1, 64) }
