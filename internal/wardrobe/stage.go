package wardrobe

import "encoding/json"

// The stages of a recommendation, in order.
const (
	StageForecast    = "forecast"
	StageConstraints = "constraints"
	StageShortlist   = "shortlist"
	StageStylist     = "stylist"
	StageReport      = "report"
)

// The stages of cataloguing a photo, in order.
const (
	StageDecode   = "decode"
	StageDescribe = "describe"
	StageValidate = "validate"
	StageHold     = "hold"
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
	Note     string  `json:"note"`
	NoteCode Message `json:"note_code,omitzero"`
}

// Checkpoint is how a stage of a run stands, with its output, from which the
// run can resume.
type Checkpoint struct {
	StageResult
	// Output is nil if the stage has produced nothing. In a stage that is pending
	// or halted it is the work already paid for.
	Output json.RawMessage
}

// Done reports whether a resumed run may skip the stage.
func (c Checkpoint) Done() bool { return c.Status == RunOK || c.Status == RunFallback }
