// Package guards holds the checks that stand between an agent and the person.
// They are pure: no I/O and no clock. A guard drops or warns; none repairs.
package guards

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// A guard returns its objections to an outfit, or none.
type guard struct {
	name  string
	check func(*Checker, *trial) []objection
}

// outfitGuards returns the guards in the order they run. Each may rely on the
// outfit having passed those above it.
func outfitGuards() []guard {
	return []guard{
		{"unknown_id", (*Checker).unknownID},
		{"incomplete", (*Checker).incomplete},
		{"slots", (*Checker).slots},
		{"duplicate", (*Checker).duplicate},
		{"pinned", (*Checker).pinned},
		{"owner_rule", (*Checker).ownerRule},
		{"warmth", (*Checker).warmth},
		{"laundry", (*Checker).laundry},
		{"waterproof", (*Checker).waterproof},
		{"windproof", (*Checker).windproof},
		{"formality", (*Checker).formality},
		{"wet_fabric", (*Checker).wetFabric},
		{"no_shoes", (*Checker).noShoes},
		{Grounding, (*Checker).grounding},
	}
}

// Round is the setting in which a proposal was made.
type Round struct {
	Source wardrobe.Source
	// Attempt is 2 for the stylist's retry and 1 otherwise.
	Attempt int
	// Sent has the ids that the stylist could choose from; nil means any available.
	Sent map[string]bool
	// Accepted has the outfits kept so far.
	Accepted []wardrobe.Outfit
}

// Verdict is what the guards make of one proposal.
type Verdict struct {
	// Drop is the first objection that drops it. When set, the rest is empty.
	Drop     *wardrobe.Finding
	Look     Look
	Warnings []wardrobe.Finding
}

// trial is a proposal on its way through the guards.
type trial struct {
	Round
	wardrobe.Proposal
	// look has each known garment once, in its slot.
	look Look
	// core is the look without what the owner's rules let go underneath.
	core Look
}

// objection is a finding before it is told where it arose. With no cause, it
// is the fault of whoever chose the outfit.
type objection struct {
	severity wardrobe.Severity
	cause    wardrobe.Cause
	ids      []string
	message  string
}

// Check runs every guard over a proposal.
func (c *Checker) Check(proposal wardrobe.Proposal, round Round) Verdict {
	t := c.newTrial(proposal, round)
	verdict := Verdict{Look: t.look}
	for _, g := range outfitGuards() {
		for _, o := range g.check(c, t) {
			finding := t.finding(g.name, o)
			if o.severity == wardrobe.Drop {
				return Verdict{Drop: &finding}
			}
			verdict.Warnings = append(verdict.Warnings, finding)
		}
	}
	return verdict
}

func (c *Checker) newTrial(proposal wardrobe.Proposal, round Round) *trial {
	pieces := c.Known(proposal.GarmentIDs)
	return &trial{Round: round, Proposal: proposal, look: Arrange(pieces), core: Arrange(c.Core(pieces))}
}

// Known returns the garments among the ids that the request has, each once.
func (c *Checker) Known(ids []string) []*Piece {
	var pieces []*Piece
	for _, id := range ids {
		if p := c.Piece(id); p != nil && !slices.Contains(pieces, p) {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

func (t *trial) finding(name string, o objection) wardrobe.Finding {
	if o.cause == "" {
		o.cause = wardrobe.CauseModel
		if t.Source == wardrobe.SourceRules {
			o.cause = wardrobe.CauseRules
		}
	}
	return wardrobe.Finding{
		Guard: name, Severity: o.severity, Cause: o.cause, Stage: wardrobe.StageStylist,
		Attempt: max(t.Attempt, 1), GarmentIDs: o.ids, Message: o.message,
	}
}

func drop(pieces []*Piece, format string, args ...any) []objection {
	return []objection{{wardrobe.Drop, "", idsOf(pieces), sentence(format, args...)}}
}

func warn(cause wardrobe.Cause, pieces []*Piece, format string, args ...any) []objection {
	return []objection{{wardrobe.Warn, cause, idsOf(pieces), sentence(format, args...)}}
}
