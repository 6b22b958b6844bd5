// Package bench sends the same requests through the real HTTP handler by five
// routes, to show what routing costs. Three of the routes exist only here.
package bench

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/config"
	"wardrobe/internal/llm"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/seed"
)

const (
	modeRules = "rules"
	maxReps   = 1000
)

// DefaultScenarios have weather that is not ambiguous, so every mode does the same work on them.
func DefaultScenarios() []string { return []string{"mild-office", "rainy-errands", "cold-dinner"} }

// Options say what a benchmark runs.
type Options struct {
	// Handler makes the product's HTTP handler for an app.
	Handler   func(*app.App) http.Handler
	Scenarios []string
	// Reps is how often each mode answers each scenario.
	Reps int
	// Pace is the pause before each request that calls a model.
	Pace time.Duration
	// Announce, unless nil, is told how many calls to expect before any is made.
	Announce func(wardrobe.Message)
}

func (o *Options) check() error {
	switch {
	case o.Reps < 1 || o.Reps > maxReps:
		return wardrobe.Invalid.Err("bench.bad_reps", "limit", maxReps, "reps", o.Reps)
	case o.Pace < 0:
		return wardrobe.Invalid.Err("bench.bad_pace", "pace", o.Pace)
	case len(o.Scenarios) == 0:
		return wardrobe.Invalid.Err("bench.no_scenario")
	}
	for _, name := range o.Scenarios {
		if _, err := seed.FindScenario(name); err != nil {
			return err
		}
	}
	return nil
}

// bench is one benchmark in progress.
type bench struct {
	Options
	handler http.Handler
	meter   *app.Meter
	// The models are nil if no stylist is named.
	stylist, weather *llm.Model
	// current is the request being handled. Requests are sent one at a time.
	current *routedRequest
}

// Run measures every mode and saves the result. The requests go to the sample
// closet of a scratch app, and the calls to the owner's ledger. If it is
// interrupted, what there is comes with the error.
func Run(ctx context.Context, owner *app.App, o Options) (Result, error) {
	if err := o.check(); err != nil {
		return Result{}, err
	}
	models := owner.Settings().Models
	if models.Stylist == "" {
		models = config.Models{}
	}
	meter, err := owner.Meter(ctx, models.Stylist, models.Weather)
	if err != nil {
		return Result{}, err
	}
	b := bench{Options: o, meter: meter, stylist: meter.Model(models.Stylist), weather: meter.Model(models.Weather)}
	dir, err := os.MkdirTemp("", "wardrobe-bench-")
	if err != nil {
		return Result{}, err
	}
	defer os.RemoveAll(dir)
	// It has no model of its own: each route is lent the meter's.
	scratch, err := app.New(config.Source{Data: dir, NoModel: true, Getenv: func(string) string { return "" }}, owner.Stamp().Version, owner.Now, app.WithRoute(b.route))
	if err != nil {
		return Result{}, err
	}
	defer scratch.Close()
	b.handler = o.Handler(scratch)
	if warmUp := b.send(ctx, modes()[0], o.Scenarios[0]); warmUp.Status != statusOK {
		return Result{}, cmp.Or(ctx.Err(), wardrobe.Internal.Err("bench.server_failed", "note", warmUp.Note))
	}
	result := newResult(owner, o)
	samples, stop := b.measure(ctx)
	for _, m := range modes() {
		result.Modes = append(result.Modes, summarize(m, samples[m.name], o.Reps*len(o.Scenarios), b.runs(m)))
	}
	err = result.save(owner) // it sets File, so it comes before result is read
	return result, errors.Join(stop, err)
}

func (b *bench) runs(m mode) bool { return m.name == modeRules || b.stylist != nil }

// measure takes the modes in turn, and starts each round with another, so that a
// server's cache or changing load favors none.
func (b *bench) measure(ctx context.Context) (map[string][]Sample, error) {
	var running []mode
	calls := 0
	for _, m := range modes() {
		if b.runs(m) {
			running, calls = append(running, m), calls+m.routing+m.work
		}
	}
	rounds := b.Reps * len(b.Scenarios)
	if b.Announce != nil {
		b.Announce(wardrobe.Msg("bench.expect", "calls", calls*rounds, "requests", rounds, "modes", len(running)))
	}
	samples := map[string][]Sample{}
	for round := range rounds {
		for i := range running {
			m := running[(round+i)%len(running)]
			if err := b.pause(ctx, m); err != nil {
				return samples, err
			}
			samples[m.name] = append(samples[m.name], b.send(ctx, m, b.Scenarios[round%len(b.Scenarios)]))
			if err := b.meter.Err(); err != nil {
				return samples, err
			}
		}
	}
	return samples, ctx.Err()
}

func (b *bench) pause(ctx context.Context, m mode) error {
	if m.name != modeRules {
		select {
		case <-time.After(b.Pace):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// route is the scratch app's route: that of the current request's mode.
func (b *bench) route(ctx context.Context, p *pipeline.Progress, r *pipeline.Recommendation) error {
	j := b.current
	j.progress, j.state = p, r
	if j.mode.name != modeRules {
		r.StylistModel, r.WeatherModel = b.stylist, b.weather
	}
	if j.err = j.mode.route(j, ctx); j.err != nil {
		return &wardrobe.Error{Kind: wardrobe.Unavailable, Message: wardrobe.MessageOf(j.err)}
	}
	return nil
}

// send times one request through the handler.
func (b *bench) send(ctx context.Context, m mode, scenario string) Sample {
	j := &routedRequest{mode: m, turnsLeft: m.maxTurns}
	b.current = j
	body, _ := json.Marshal(map[string]string{"scenario": scenario}) // it has only strings
	request := httptest.NewRequestWithContext(ctx, http.MethodPost, "http://127.0.0.1/api/v1/closets/"+app.SampleCloset+"/recommendations", bytes.NewReader(body))
	request.RemoteAddr = "127.0.0.1:1"
	request.Header.Set("Content-Type", "application/json")
	response := httptest.NewRecorder()

	started := time.Now()
	b.handler.ServeHTTP(response, request)
	s := Sample{Scenario: scenario, DurationMS: float64(time.Since(started).Microseconds()) / 1000, Ran: j.trace, Calls: b.meter.Take()}
	s.Status, s.Note = s.read(m, response, j.err)
	return s
}

// read takes the figures from a response, and says how the request went.
func (s *Sample) read(m mode, response *httptest.ResponseRecorder, routeErr error) (status, note string) {
	var report wardrobe.Report
	switch {
	case errors.Is(routeErr, errOutOfTurns):
		return statusStoppedEarly, routeErr.Error()
	case routeErr != nil:
		return statusFailed, routeErr.Error()
	case len(s.Ran) == 0, response.Code != http.StatusCreated, json.Unmarshal(response.Body.Bytes(), &report) != nil:
		return statusFailed, words.Text("bench.bad_response", "status", response.Code, "body", fmt.Sprintf("%.200s", response.Body))
	}
	s.Returned, s.Dropped, s.Outfits, s.AnswerBytes = report.Returned, len(report.Dropped), len(report.Outfits), response.Body.Len()
	for _, outfit := range report.Outfits {
		if m.name != modeRules && outfit.Source != wardrobe.SourceModel {
			s.FilledIn++
		}
	}
	for _, stage := range report.Stages {
		if stage.Status != wardrobe.RunOK {
			return statusFellBack, stage.Note
		}
	}
	if s.FilledIn == s.Outfits {
		return statusFellBack, words.Text("bench.no_outfit")
	}
	return statusOK, ""
}
