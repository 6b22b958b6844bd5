// Package stylist chooses outfits for one request. A model may propose them from
// a shortlist, and a built-in search supplies the rest. Both answer to the guards.
package stylist

import (
	"math"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// Stylist serves one request. It is not safe for concurrent use.
type Stylist struct {
	brief   *wardrobe.Brief
	checker *guards.Checker
	wishes  wishes
	day     day
	rack    *rack
	// best has the built-in stylist's answer when no other outfit is accepted.
	best []guards.Look
	// ceiling is the cost at which an outfit breaks more taboos than the best one.
	ceiling   float64
	shortlist []*guards.Piece
}

// New prepares a request. It returns an Invalid error for a count or pins that
// cannot be met, and a Conflict error that says what is missing if no outfit
// can be made.
func New(brief wardrobe.Brief) (*Stylist, error) {
	if brief.Count < 1 || brief.Count > wardrobe.MaxCount {
		return nil, wardrobe.Errorf(wardrobe.Invalid, "ask for 1 to %d outfits, not %d", wardrobe.MaxCount, brief.Count)
	}
	s := &Stylist{brief: &brief, checker: guards.NewChecker(&brief), wishes: readNote(brief.Note), ceiling: math.Inf(1)}
	if err := s.checkRequest(); err != nil {
		return nil, err
	}
	s.day = newDay(s.brief, s.checker, &s.wishes)
	s.rack = newRack(&s.day)
	if s.best = s.compose(nil, brief.Count); len(s.best) == 0 && s.checker.OpenReserve() {
		s.day.lastResort = true
		s.rack = newRack(&s.day)
		s.best = s.compose(nil, brief.Count)
	}
	if len(s.best) == 0 {
		return nil, wardrobe.Errorf(wardrobe.Conflict, "no outfit keeps all of your rules today; relax a rule, or pin a garment to override one")
	}
	s.shortlist = s.chooseShortlist()
	return s, nil
}

// Selection is how the choice of outfits stands. It survives a trip through JSON.
type Selection struct {
	Outfits []wardrobe.Outfit  `json:"outfits"`
	Dropped []wardrobe.Dropped `json:"dropped"`
	// Findings has every drop, and the warnings of the outfits kept. One that the
	// closet caused is there once, however many outfits repeat it.
	Findings []wardrobe.Finding `json:"findings"`
	// Returned counts the model's proposals, and Rounds the replies they came in.
	Returned int      `json:"returned"`
	Rounds   int      `json:"rounds"`
	Advice   []string `json:"advice"`
}

const (
	maxRounds = 2
	// What is kept of a model's text, in bytes, and of a dropped list of ids.
	maxRationale  = 600
	maxID         = 40
	maxDroppedIDs = 30
)

// Review runs the guards over the proposals of the first call, and of the second
// if there was one. Every proposal is checked, and the first that pass are kept.
func (s *Stylist) Review(rounds ...[]wardrobe.Proposal) Selection {
	sel, sent := Selection{Rounds: len(rounds)}, s.sent()
	for i, proposals := range rounds {
		sel.Returned += len(proposals)
		for _, proposal := range proposals {
			proposal.Rationale = guards.Plain(proposal.Rationale, maxRationale)
			s.admit(&sel, proposal, guards.Round{Source: wardrobe.SourceModel, Attempt: i + 1, Sent: sent, Accepted: sel.Outfits})
		}
	}
	return sel
}

// sent returns the ids that the model may choose from.
func (s *Stylist) sent() map[string]bool {
	sent := make(map[string]bool, len(s.shortlist))
	for _, p := range s.shortlist {
		sent[p.ID] = true
	}
	return sent
}

// laterRound is the setting for checking a chosen outfit again. As in Review, a
// model is not faulted for leaving out a garment that it was not offered.
func (s *Stylist) laterRound(source wardrobe.Source, chosen []string, accepted []wardrobe.Outfit) guards.Round {
	round := guards.Round{Source: source, Accepted: accepted}
	if source == wardrobe.SourceModel {
		round.Sent = s.sent()
		for _, id := range chosen {
			round.Sent[id] = true
		}
	}
	return round
}

// NeedsRetry reports whether the model has earned its one further call:
// something was dropped, and fewer outfits remain than were asked for.
func (s *Stylist) NeedsRetry(sel Selection) bool {
	return sel.Rounds < maxRounds && len(sel.Dropped) > 0 && len(sel.Outfits) < s.brief.Count
}

// Fill makes up any shortfall with the built-in stylist's outfits, as far as the
// closet allows, and sets the advice.
func (s *Stylist) Fill(sel Selection) Selection {
	sel.Outfits, sel.Findings = slices.Clone(sel.Outfits), slices.Clone(sel.Findings)
	looks := s.best
	if len(sel.Outfits) > 0 {
		looks = s.compose(sel.Outfits, s.brief.Count-len(sel.Outfits))
	}
	for _, look := range looks {
		proposal := wardrobe.Proposal{GarmentIDs: look.IDs(), Rationale: s.day.explain(look, len(sel.Outfits))}
		s.admit(&sel, proposal, guards.Round{Source: wardrobe.SourceRules, Accepted: sel.Outfits})
	}
	sel.Advice = s.advise(sel.Outfits)
	return sel
}

func (s *Stylist) admit(sel *Selection, proposal wardrobe.Proposal, round guards.Round) {
	verdict := s.checker.Check(proposal, round)
	if verdict.Drop != nil {
		sel.Findings = append(sel.Findings, *verdict.Drop)
		if round.Source == wardrobe.SourceModel {
			sel.Dropped = append(sel.Dropped, wardrobe.Dropped{Proposal: bounded(proposal), Finding: *verdict.Drop})
		}
		return
	}
	if len(sel.Outfits) >= s.brief.Count {
		return
	}
	outfit := wardrobe.Outfit{Items: verdict.Look.Items(), Rationale: proposal.Rationale, Source: round.Source, Warnings: verdict.Warnings}
	for _, warning := range verdict.Warnings {
		if warning.Guard == guards.Grounding {
			outfit.Rationale = s.day.explain(verdict.Look, len(sel.Outfits))
		}
		told := func(f wardrobe.Finding) bool { return f.Guard == warning.Guard && f.Message == warning.Message }
		if warning.Cause != wardrobe.CauseCloset || !slices.ContainsFunc(sel.Findings, told) {
			sel.Findings = append(sel.Findings, warning)
		}
	}
	sel.Outfits = append(sel.Outfits, outfit)
}

func bounded(proposal wardrobe.Proposal) wardrobe.Proposal {
	ids := make([]string, min(len(proposal.GarmentIDs), maxDroppedIDs))
	for i := range ids {
		ids[i] = guards.Plain(proposal.GarmentIDs[i], maxID)
	}
	proposal.GarmentIDs = ids
	return proposal
}

// Verify returns an error if there is nothing to show, or too much, or anything
// that the guards would drop.
func (s *Stylist) Verify(outfits []wardrobe.Outfit) error {
	if len(outfits) == 0 || len(outfits) > s.brief.Count {
		return wardrobe.Errorf(wardrobe.Internal, "%d outfits were chosen where 1 to %d were wanted", len(outfits), s.brief.Count)
	}
	for i, outfit := range outfits {
		proposal := wardrobe.Proposal{GarmentIDs: outfit.GarmentIDs()}
		if drop := s.checker.Check(proposal, s.laterRound(outfit.Source, proposal.GarmentIDs, outfits[:i])).Drop; drop != nil {
			return wardrobe.Errorf(wardrobe.Conflict, "outfit %d no longer passes the %s check, so ask for new outfits: %s", i+1, drop.Guard, drop.Message)
		}
	}
	return nil
}
