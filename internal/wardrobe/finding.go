package wardrobe

import "strings"

// Severity is what a guard does when it fires. Only a drop can lead to another model call.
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
	// Code and Args are what was found, and Message is their text. A finding stored
	// before there were codes has only the text.
	Code    string `json:"code"`
	Args    Args   `json:"args"`
	Message string `json:"message"`
	// Question is the field of its one garment that the finding asks the owner about, if any.
	Question Field `json:"question,omitempty"`
	// Absence is why its one garment is not available, if that is what was found.
	Absence Absence `json:"absence,omitempty"`
}

// Fact returns what was found.
func (f Finding) Fact() Message {
	if f.Code == "" {
		return Verbatim(f.Message)
	}
	return Message{f.Code, f.Args}
}

// Same reports whether two findings say the same thing, whichever outfits they are about.
func (f Finding) Same(other Finding) bool {
	return f.Guard == other.Guard && f.Fact().Equal(other.Fact())
}

// Asks returns the field that a yes or no from the owner would settle, and what the
// finding states apart from its question. The field is empty if it asks nothing.
func (f Finding) Asks() (Field, Message) {
	if statement, ok := f.Args["statement"].(Message); ok {
		return f.Question, statement
	}
	// Findings stored before there were codes have their question only in the text.
	if statement, _, ok := strings.Cut(f.Message, "; "); ok && f.Code == "" && len(f.GarmentIDs) == 1 && strings.HasSuffix(f.Message, "?") {
		return Field(f.Guard), Verbatim(statement)
	}
	return "", f.Fact()
}
