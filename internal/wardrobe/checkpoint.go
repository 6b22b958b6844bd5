package wardrobe

import "encoding/json"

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
