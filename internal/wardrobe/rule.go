package wardrobe

// RuleKind is what a standing rule does.
type RuleKind string

// The kinds of rule.
const (
	// Never with one subject forbids it; with two, forbids wearing them together.
	Never RuleKind = "never"
	// Always wants its subject in every outfit.
	Always RuleKind = "always"
)

// Rule is one of the owner's standing rules. Both stylists obey it, and only a
// pin overrides it.
type Rule struct {
	ID   string   `json:"id"`
	Kind RuleKind `json:"kind"`
	// Subjects are garment ids, or words that Garment.Matches understands.
	Subjects List[string] `json:"subjects"`
	// Occasions limits the rule; empty means that it always holds.
	Occasions List[string] `json:"occasions"`
}
