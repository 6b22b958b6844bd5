// Package guards holds the checks that stand between an agent and the person.
// They are pure: no I/O and no clock. A guard drops or warns; none repairs an outfit.
package guards

import (
	"slices"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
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
		{"dress_code", (*Checker).dressCode},
		{"note", (*Checker).againstNote},
		{"comfort", (*Checker).uncomfortable},
		{"accessories", (*Checker).looseTie},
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
	// SkipRationale turns off the grounding guard, for an outfit whose rationale is built in.
	SkipRationale bool
}

// Result is what the guards found in one proposal.
type Result struct {
	// Drop is the first objection that drops it. When set, the rest is empty.
	Drop *wardrobe.Finding
	Look Arrangement
	// Rationale has the sentences of the proposal's that may be shown.
	Rationale string
	Warnings  []wardrobe.Finding
}

// trial is a proposal that is being checked.
type trial struct {
	Round
	wardrobe.Proposal
	// look has each known garment once, in its slot.
	look Arrangement
	// core is the look without what the owner's rules let go underneath.
	core Arrangement
}

// objection is the part of a finding that a guard decides. An empty cause means
// whoever chose the outfit.
type objection struct {
	severity wardrobe.Severity
	cause    wardrobe.Cause
	ids      []string
	message  wardrobe.Message
	question wardrobe.Field
	absence  wardrobe.Absence
}

// Check runs every guard over a proposal.
func (c *Checker) Check(proposal wardrobe.Proposal, round Round) Result {
	t := c.newTrial(proposal, round)
	result := Result{Look: t.look}
	for _, g := range outfitGuards() {
		for _, o := range g.check(c, t) {
			finding := c.finding(t, g.name, o)
			if o.severity == wardrobe.Drop {
				return Result{Drop: &finding}
			}
			result.Warnings = append(result.Warnings, finding)
		}
	}
	result.Rationale = t.Rationale
	return result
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

func (c *Checker) finding(t *trial, name string, o objection) wardrobe.Finding {
	if o.cause == "" {
		o.cause = wardrobe.CauseModel
		if t.Source == wardrobe.SourceRules {
			o.cause = wardrobe.CauseRules
		}
	}
	return wardrobe.Finding{
		Guard: name, Severity: o.severity, Cause: o.cause, Stage: wardrobe.StageStylist,
		Attempt: max(t.Attempt, 1), GarmentIDs: o.ids, Question: o.question, Absence: o.absence,
		Code: o.message.Code, Args: o.message.Args, Message: words.Writer{Units: c.brief.Units}.Say(o.message),
	}
}

func drop(message wardrobe.Message, pieces ...*Piece) []objection {
	return []objection{{severity: wardrobe.Drop, ids: idsOf(pieces), message: message}}
}

func warn(cause wardrobe.Cause, message wardrobe.Message, pieces ...*Piece) []objection {
	return []objection{{severity: wardrobe.Warn, cause: cause, ids: idsOf(pieces), message: message}}
}

func idsOf(pieces []*Piece) []string {
	ids := make([]string, len(pieces))
	for i, p := range pieces {
		ids[i] = p.ID
	}
	return ids
}

// Temperatures is the day's range of air temperature, as a part of other messages.
func (c *Checker) Temperatures() wardrobe.Message {
	return wardrobe.Msg("guard.temperatures", "low_c", c.brief.Forecast.LowC, "high_c", c.brief.Forecast.HighC)
}
