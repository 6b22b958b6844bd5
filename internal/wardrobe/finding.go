package wardrobe

// Severity is what a guard does when it fires. Only a drop can buy another call.
type Severity string

// The severities.
const (
	Drop Severity = "drop"
	Warn Severity = "warn"
)

// Cause says who could have prevented a finding.
type Cause string

// The causes.
const (
	// CauseCloset means that no garment available to the run would have done.
	CauseCloset Cause = "closet"
	// CauseRequest means that a pinned garment brought it about.
	CauseRequest Cause = "request"
	CauseModel   Cause = "model"
	CauseRules   Cause = "rules"
)

// Finding is one guard's objection.
type Finding struct {
	Guard    string   `json:"guard"`
	Severity Severity `json:"severity"`
	Cause    Cause    `json:"cause"`
	Stage    string   `json:"stage"`
	// Attempt is 2 for the stylist's retry and 1 otherwise.
	Attempt    int          `json:"attempt"`
	GarmentIDs List[string] `json:"garment_ids"`
	// Message is a sentence for the person, in their units.
	Message string `json:"message"`
}
