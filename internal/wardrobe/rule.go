package wardrobe

import "slices"

// RuleKind is what a standing rule does.
type RuleKind string

// The kinds of rule.
const (
	// Never with one subject forbids it; with two, forbids wearing them together.
	Never RuleKind = "never"
	// Always wants its subject in every outfit.
	Always RuleKind = "always"
	// Allow lets its two subjects be layered where an outfit has room for one: a
	// dress over a bottom or a top, or one mid layer over another.
	Allow RuleKind = "allow"
)

// Rule is one of the owner's standing rules. Both stylists obey it, and only a
// pin overrides it.
type Rule struct {
	ID   string   `json:"id"`
	Kind RuleKind `json:"kind"`
	// Subjects are garment ids, or words that a Matcher understands.
	Subjects List[string] `json:"subjects"`
	// Occasions limits the rule; empty means that it always holds.
	Occasions List[string] `json:"occasions"`
}

// HoldsOn reports whether the rule is in force on an occasion.
func (r *Rule) HoldsOn(o Occasion) bool {
	return len(r.Occasions) == 0 || slices.ContainsFunc(r.Occasions, o.GoesBy)
}

// NameOf returns the name of the garment whose id a rule's subject is, or else the subject.
func (b *Brief) NameOf(subject string) string {
	for i := range b.Available {
		if b.Available[i].ID == subject {
			return b.Available[i].Name
		}
	}
	for i := range b.Absent {
		if b.Absent[i].Garment.ID == subject {
			return b.Absent[i].Garment.Name
		}
	}
	return subject
}
