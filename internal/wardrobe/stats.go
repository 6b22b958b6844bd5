package wardrobe

import (
	"math"
	"slices"
	"time"
)

// RunSummary is a run as it is listed.
type RunSummary struct {
	ID        string    `json:"id"`
	Status    RunStatus `json:"status"`
	StartedAt time.Time `json:"started_at"`
	// Date is nil if the run halted before it knew the place's day.
	Date      *Date  `json:"date"`
	Occasion  string `json:"occasion"`
	Requested int    `json:"requested"`
	Outfits   int    `json:"outfits"`
	Drops     int    `json:"drops"`
	Warnings  int    `json:"warnings"`
	Usage
}

// Summary returns the report as it is listed.
func (r *Report) Summary() RunSummary {
	s := RunSummary{
		ID: r.ID, Status: r.Status, StartedAt: r.StartedAt, Occasion: r.Occasion, Requested: r.Requested,
		Outfits: len(r.Outfits), Usage: UsageOf(r.Calls),
	}
	if r.Date != "" {
		s.Date = new(r.Date)
	}
	for _, f := range r.Findings {
		if f.Severity == Drop {
			s.Drops++
		} else {
			s.Warnings++
		}
	}
	return s
}

// Usage totals model calls. A total is nil if any call's share of it is unknown.
type Usage struct {
	Calls            int      `json:"calls"`
	DurationMS       int64    `json:"duration_ms"`
	PromptTokens     *int     `json:"prompt_tokens"`
	CompletionTokens *int     `json:"completion_tokens"`
	CostUSD          *float64 `json:"cost_usd"`
	Known            Known    `json:"known"`
}

// Known totals the calls that did report a figure, which is the least that all of them used.
type Known struct {
	// Counted is how many calls reported their tokens, and Priced how many have a cost.
	Counted          int     `json:"counted_calls"`
	PromptTokens     int     `json:"prompt_tokens"`
	CompletionTokens int     `json:"completion_tokens"`
	Priced           int     `json:"priced_calls"`
	CostUSD          float64 `json:"cost_usd"`
}

func (k *Known) add(call Call) {
	if call.PromptTokens != nil && call.CompletionTokens != nil {
		k.Counted++
		k.PromptTokens += *call.PromptTokens
		k.CompletionTokens += *call.CompletionTokens
	}
	if call.CostUSD != nil {
		k.Priced++
		k.CostUSD += *call.CostUSD
	}
}

// UsageOf totals the calls. No calls cost a known zero.
func UsageOf(calls []Call) Usage {
	u := Usage{Calls: len(calls), PromptTokens: new(0), CompletionTokens: new(0), CostUSD: new(0.0)}
	for _, call := range calls {
		u.DurationMS += call.DurationMS
		u.PromptTokens = addKnown(u.PromptTokens, call.PromptTokens)
		u.CompletionTokens = addKnown(u.CompletionTokens, call.CompletionTokens)
		u.CostUSD = addKnown(u.CostUSD, call.CostUSD)
		u.Known.add(call)
	}
	return u
}

func addKnown[T int | float64](a, b *T) *T {
	if a == nil || b == nil {
		return nil
	}
	return new(*a + *b)
}

// Stats totals what the checks did and what the models cost in one closet.
// A rate is nil when there is nothing to divide by.
type Stats struct {
	Runs   int `json:"runs"`
	Halted int `json:"halted"`
	// Returned counts the outfits that models proposed, and Dropped those refused.
	Returned int      `json:"returned"`
	Dropped  int      `json:"dropped"`
	DropRate *float64 `json:"drop_rate"`
	// StylistRuns called the model stylist, and Retries called it a second time.
	StylistRuns int      `json:"stylist_runs"`
	Retries     int      `json:"retries"`
	RetryRate   *float64 `json:"retry_rate"`
	// WeatherRuns called the weather model; in WeatherChanged it changed the rules' answer.
	WeatherRuns    int                `json:"weather_runs"`
	WeatherChanged int                `json:"weather_changed"`
	Findings       List[FindingCount] `json:"findings"`
	Agents         List[AgentStats]   `json:"agents"`
}

// Cost totals the calls of every agent. Only its calls and its cost are set.
func (s Stats) Cost() (u Usage) {
	for _, a := range s.Agents {
		u.Calls, u.Known.Priced = u.Calls+a.Calls, u.Known.Priced+a.CostUSD.Known
		if a.CostUSD.Total != nil {
			u.Known.CostUSD += *a.CostUSD.Total
		}
	}
	if u.Known.Priced == u.Calls {
		u.CostUSD = new(u.Known.CostUSD)
	}
	return u
}

// FindingCount is how often a guard fired with one severity and cause.
type FindingCount struct {
	Guard    string   `json:"guard"`
	Severity Severity `json:"severity"`
	Cause    Cause    `json:"cause"`
	Count    int      `json:"count"`
}

// AgentStats describes the calls that one agent made to one model.
type AgentStats struct {
	Agent  Agent  `json:"agent"`
	Model  string `json:"model"`
	Calls  int    `json:"calls"`
	Failed int    `json:"failed"`
	// Pruned counts the calls that are in the totals but no longer in the percentiles.
	Pruned int `json:"pruned"`
	// Attempts counts HTTP requests, re-sends included.
	Attempts         int    `json:"attempts"`
	DurationMS       Spread `json:"duration_ms"`
	PromptTokens     Spread `json:"prompt_tokens"`
	CompletionTokens Spread `json:"completion_tokens"`
	CostUSD          Spread `json:"cost_usd"`
}

// Spread describes one figure over the calls that reported it. With none, all
// but Known are nil; so are the percentiles if all those calls have been pruned.
type Spread struct {
	Known int      `json:"known"`
	Total *float64 `json:"total"`
	P50   *float64 `json:"p50"`
	P95   *float64 `json:"p95"`
}

// SpreadOf sums the values and takes their percentiles by nearest rank.
func SpreadOf(values []float64) Spread {
	if len(values) == 0 {
		return Spread{}
	}
	sorted := slices.Sorted(slices.Values(values))
	rank := func(p float64) *float64 { return &sorted[int(math.Ceil(p*float64(len(sorted))/100))-1] }
	var total float64
	for _, v := range sorted {
		total += v
	}
	return Spread{Known: len(sorted), Total: &total, P50: rank(50), P95: rank(95)}
}

// Rate returns part over whole, or nil if the whole is zero.
func Rate(part, whole int) *float64 {
	if whole == 0 {
		return nil
	}
	return new(float64(part) / float64(whole))
}
