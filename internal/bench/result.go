package bench

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"wardrobe/internal/app"
	"wardrobe/internal/durable"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/stylist"
)

// How a request or a mode went.
const (
	statusOK           = "ok"
	statusFellBack     = "fallback"
	statusStoppedEarly = "stopped_early"
	statusFailed       = "failed"
	statusSkipped      = "skipped"
)

// Result is one benchmark.
type Result struct {
	app.Stamp
	Conditions Conditions          `json:"conditions"`
	Modes      wardrobe.List[Mode] `json:"modes"`
	// File is where it was saved, or empty if that failed.
	File string `json:"file"`
}

// Conditions are what the figures depend on.
type Conditions struct {
	// Model and Server are nil with no model. Server is also nil for the default one.
	Model         *string               `json:"model"`
	Server        *string               `json:"server"`
	Effort        string                `json:"effort"`
	PromptVersion string                `json:"prompt_version"`
	Scenarios     wardrobe.List[string] `json:"scenarios"`
	Reps          int                   `json:"reps"`
	PaceMS        int64                 `json:"pace_ms"`
	Stages        int                   `json:"stages"`
	Machine       string                `json:"machine"`
}

// Mode is how one route did. Counts, tokens, dollars and sizes are means for one
// request, and nil if nothing ran or any share of them was not reported.
type Mode struct {
	Name string `json:"name"`
	// Status is "ok" only if every request was. Otherwise it is "fallback",
	// "stopped_early" or "failed", whichever was worst, or "skipped"; Note says why.
	Status string `json:"status"`
	Note   string `json:"note"`
	// P50MS and P95MS are nil unless Status is ok: giving up is not speed.
	P50MS            *float64 `json:"p50_ms"`
	P95MS            *float64 `json:"p95_ms"`
	Calls            *float64 `json:"calls"`
	RoutingCalls     *float64 `json:"routing_calls"`
	WorkCalls        *float64 `json:"work_calls"`
	Hops             *float64 `json:"hops"`
	PromptTokens     *float64 `json:"prompt_tokens"`
	CompletionTokens *float64 `json:"completion_tokens"`
	CostUSD          *float64 `json:"cost_usd"`
	DropRate         *float64 `json:"drop_rate"`
	Outfits          *float64 `json:"outfits"`
	FilledIn         *float64 `json:"filled_in"`
	AnswerBytes      *float64 `json:"answer_bytes"`
	// Ran is the path of the first request that went as Status says.
	Ran      wardrobe.List[string] `json:"ran"`
	Requests wardrobe.List[Sample] `json:"requests"`
}

// Sample is one request.
type Sample struct {
	Scenario   string                       `json:"scenario"`
	Status     string                       `json:"status"`
	Note       string                       `json:"note"`
	DurationMS float64                      `json:"duration_ms"`
	Ran        wardrobe.List[string]        `json:"ran"`
	Calls      wardrobe.List[wardrobe.Call] `json:"calls"`
	Returned   int                          `json:"returned"`
	Dropped    int                          `json:"dropped"`
	// Outfits counts those in the answer, of which the built-in stylist added FilledIn to a model's.
	Outfits     int `json:"outfits"`
	FilledIn    int `json:"filled_in"`
	AnswerBytes int `json:"answer_bytes"`
}

func newResult(owner *app.App, o Options) Result {
	settings := owner.Settings()
	c := Conditions{
		Effort: settings.LLM.Effort, PromptVersion: stylist.PromptVersion(), Scenarios: o.Scenarios, Reps: o.Reps,
		PaceMS: o.Pace.Milliseconds(), Stages: len(pipeline.RecommendationStages()),
		Machine: fmt.Sprintf("%s/%s, %s, %s", runtime.GOOS, runtime.GOARCH, words.Text("number.core", "count", runtime.NumCPU()), runtime.Version()),
	}
	if model := settings.Models.Stylist; model != "" {
		c.Model = &model
		if u, err := url.Parse(settings.LLM.BaseURL); err == nil && u.Host != "" {
			c.Server = &u.Host
		}
	}
	return Result{Stamp: owner.Stamp(), Conditions: c}
}

func (r *Result) save(owner *app.App) error {
	dir := filepath.Join(owner.MeasurementsDir(), "benchmarks")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	reserved, err := os.CreateTemp(dir, r.StartedAt.Format("2006-01-02-150405")+"-*.json")
	if err != nil {
		return err
	}
	r.File = reserved.Name()
	text, err := json.MarshalIndent(r, "", "  ")
	if err = cmp.Or(reserved.Close(), err); err == nil {
		err = durable.WriteFile(r.File, append(text, '\n'))
	}
	if err != nil {
		r.File = ""
		_ = os.Remove(reserved.Name()) // it is empty
	}
	return err
}

func summarize(m mode, samples []Sample, planned int, ran bool) Mode {
	result := Mode{Name: m.name, Requests: samples}
	switch {
	case !ran:
		result.Status, result.Note = statusSkipped, words.Text("bench.no_model")
	case len(samples) == 0:
		result.Status, result.Note = statusStoppedEarly, words.Text("bench.interrupted")
	default:
		result.average(samples)
		result.grade(samples, planned)
	}
	return result
}

func (m *Mode) average(samples []Sample) {
	var sum Sample
	var hops, routing int
	for _, s := range samples {
		sum.Calls = append(sum.Calls, s.Calls...)
		sum.Returned += s.Returned
		sum.Dropped += s.Dropped
		sum.Outfits += s.Outfits
		sum.FilledIn += s.FilledIn
		sum.AnswerBytes += s.AnswerBytes
		hops += max(len(s.Ran)-1, 0)
	}
	for _, call := range sum.Calls {
		if call.Agent == agentRouter {
			routing++
		}
	}
	n, usage := len(samples), wardrobe.UsageOf(sum.Calls)
	m.Calls, m.RoutingCalls, m.WorkCalls = per(&usage.Calls, n), per(&routing, n), per(new(usage.Calls-routing), n)
	m.PromptTokens, m.CompletionTokens, m.CostUSD = per(usage.PromptTokens, n), per(usage.CompletionTokens, n), per(usage.CostUSD, n)
	m.Outfits, m.FilledIn, m.AnswerBytes = per(&sum.Outfits, n), per(&sum.FilledIn, n), per(&sum.AnswerBytes, n)
	m.Hops, m.DropRate = per(&hops, n), wardrobe.Rate(sum.Dropped, sum.Returned)
}

func per[T int | float64](total *T, n int) *float64 {
	if total == nil {
		return nil
	}
	return new(float64(*total) / float64(n))
}

// grade gives the mode its worst request's status, and times only if all went well.
func (m *Mode) grade(samples []Sample, planned int) {
	order := []string{statusOK, statusFellBack, statusStoppedEarly, statusFailed}
	worst := slices.MaxFunc(samples, func(a, b Sample) int { return slices.Index(order, a.Status) - slices.Index(order, b.Status) })
	m.Status, m.Ran = worst.Status, worst.Ran
	var times []float64
	for _, s := range samples {
		if s.Status == statusOK {
			times = append(times, s.DurationMS)
		}
	}
	switch {
	case m.Status != statusOK:
		m.Note = words.Text("bench.went_wrong", "failed", len(samples)-len(times), "requests", len(samples), "note", worst.Note)
	case len(samples) < planned:
		m.Status, m.Note = statusStoppedEarly, words.Text("bench.interrupted")
	default:
		spread := wardrobe.SpreadOf(times)
		m.P50MS, m.P95MS = spread.P50, spread.P95
	}
}
