package wardrobe

import "time"

// The stages of a recommendation, in order.
const (
	StageForecast    = "forecast"
	StageConstraints = "constraints"
	StageShortlist   = "shortlist"
	StageStylist     = "stylist"
	StageReport      = "report"
)

// RunStatus is how a run or one of its stages stands. A run is only ever ok or halted.
type RunStatus string

// The statuses. Fallback means that a built-in agent stood in for a model.
const (
	RunOK       RunStatus = "ok"
	RunFallback RunStatus = "fallback"
	RunHalted   RunStatus = "halted"
	RunPending  RunStatus = "pending"
)

// StageResult is how one stage of a run went.
type StageResult struct {
	Name       string    `json:"name"`
	Status     RunStatus `json:"status"`
	DurationMS int64     `json:"duration_ms"`
	// Note says why it fell back or halted.
	Note string `json:"note"`
}

// Report is everything that one recommendation produced and cost. In a halted
// run, what the pending stages would have given is nil or empty.
type Report struct {
	ID          string        `json:"id"`
	Status      RunStatus     `json:"status"`
	Date        Date          `json:"date"`
	Occasion    string        `json:"occasion"`
	Requested   int           `json:"requested"`
	Forecast    *Forecast     `json:"forecast"`
	Constraints *Constraints  `json:"constraints"`
	Outfits     List[Outfit]  `json:"outfits"`
	Findings    List[Finding] `json:"findings"`
	// Advice is what is worth saying though no guard objects: an umbrella in
	// warm rain, a note that was not understood, why there are too few outfits.
	Advice List[string] `json:"advice"`
	// Returned counts the outfits that the model proposed, in both calls.
	Returned  int               `json:"returned"`
	Dropped   List[Dropped]     `json:"dropped"`
	Calls     List[Call]        `json:"calls"`
	Stages    List[StageResult] `json:"stages"`
	Closet    string            `json:"closet"`
	StartedAt time.Time         `json:"started_at"`
}

// Dropped is a proposal that a guard refused.
type Dropped struct {
	Proposal
	Finding Finding `json:"finding"`
}
