// Package stylist chooses outfits for one request. A model may propose them from
// a shortlist, and a built-in search supplies the rest. The guards check both.
package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Stylist serves one request. It is not safe for concurrent use.
type Stylist struct {
	parts   []otherPart
	brief   *wardrobe.Brief
	checker *guards.Checker
	note    *lexicon.Note
	day     day
	pool    *pool
	// best has the built-in stylist's answer when no other outfit is accepted.
	best []guards.Arrangement
	// ceiling is the score from which an outfit breaks more taboos than the best one.
	ceiling   score
	shortlist []*guards.Piece
}

// New prepares a request. It returns an Invalid error for a count or pins that
// cannot be met, and a Conflict error that says what is missing if no outfit
// can be made.
func New(brief wardrobe.Brief) (*Stylist, error) {
	if brief.Count < 1 || brief.Count > wardrobe.MaxCount {
		return nil, wardrobe.WithField("count", wardrobe.Invalid.Err("stylist.count", "most", wardrobe.MaxCount, "requested", brief.Count))
	}
	s := &Stylist{brief: &brief, checker: guards.NewChecker(&brief), ceiling: impossible}
	if err := s.checkRequest(); err != nil {
		return nil, err
	}
	s.note, s.day = s.checker.Note(), newDay(s.brief, s.checker)
	s.pool = newPool(&s.day)
	if s.best = s.compose(nil, brief.Count); len(s.best) == 0 && s.checker.OpenReserve() {
		s.day.lastResort = true
		s.pool = newPool(&s.day)
		s.best = s.compose(nil, brief.Count)
	}
	if len(s.best) == 0 {
		return nil, wardrobe.Conflict.Err("stylist.rules_conflict")
	}
	s.offerSaved()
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
	Returned    int                `json:"returned"`
	Rounds      int                `json:"rounds"`
	Advice      []string           `json:"advice"`
	AdviceCodes []wardrobe.Message `json:"advice_codes"`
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
			proposal.Rationale = words.OneLine(proposal.Rationale, maxRationale)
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

// NeedsRetry reports whether the model gets its one further call:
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
		s.admit(&sel, wardrobe.Proposal{GarmentIDs: look.IDs()}, guards.Round{Source: wardrobe.SourceRules, Accepted: sel.Outfits, SkipRationale: true})
	}
	sel.AdviceCodes = s.advise(sel.Outfits)
	sel.Advice = s.writer().SayAll(sel.AdviceCodes)
	return sel
}

func (s *Stylist) admit(sel *Selection, proposal wardrobe.Proposal, round guards.Round) {
	result := s.checker.Check(proposal, round)
	if result.Drop != nil {
		sel.Findings = append(sel.Findings, *result.Drop)
		if round.Source == wardrobe.SourceModel {
			sel.Dropped = append(sel.Dropped, wardrobe.Dropped{Proposal: bounded(proposal), Finding: *result.Drop})
		}
		return
	}
	if len(sel.Outfits) >= s.brief.Count {
		return
	}
	for _, warning := range result.Warnings {
		if warning.Cause != wardrobe.CauseCloset || !slices.ContainsFunc(sel.Findings, warning.Same) {
			sel.Findings = append(sel.Findings, warning)
		}
	}
	sel.Outfits = append(sel.Outfits, s.outfit(result, round.Source, len(sel.Outfits)))
}

// outfit makes an outfit of a proposal that passed the guards. It has the built-in
// rationale if the guards left none.
func (s *Stylist) outfit(result guards.Result, source wardrobe.Source, place int) wardrobe.Outfit {
	outfit := wardrobe.Outfit{Items: result.Look.Items(), Rationale: result.Rationale, Source: source, Warnings: result.Warnings}
	if outfit.Rationale == "" {
		outfit.RationaleCodes = s.rationale(result.Look, place)
		outfit.Rationale = s.writer().Paragraph(outfit.RationaleCodes)
	}
	return s.withBring(outfit)
}

func isGrounding(f wardrobe.Finding) bool { return f.Guard == guards.Grounding }

func (s *Stylist) writer() words.Writer { return words.Writer{Units: s.brief.Units} }

func bounded(proposal wardrobe.Proposal) wardrobe.Proposal {
	ids := make([]string, min(len(proposal.GarmentIDs), maxDroppedIDs))
	for i := range ids {
		ids[i] = words.OneLine(proposal.GarmentIDs[i], maxID)
	}
	proposal.GarmentIDs = ids
	return proposal
}

// Verify returns an error if there is nothing to show, or too much, or anything
// that the guards would drop.
func (s *Stylist) Verify(outfits []wardrobe.Outfit) error {
	if len(outfits) == 0 || len(outfits) > s.brief.Count {
		return wardrobe.Internal.Err("stylist.wrong_number", "count", len(outfits), "requested", s.brief.Count)
	}
	for i, outfit := range outfits {
		round := s.laterRound(outfit.Source, outfit.GarmentIDs(), outfits[:i])
		round.SkipRationale = true
		if drop := s.checker.Check(wardrobe.Proposal{GarmentIDs: outfit.GarmentIDs()}, round).Drop; drop != nil {
			return wardrobe.Conflict.Err("stylist.no_longer_passes", "number", i+1, "guard", drop.Guard, "finding", drop.Fact())
		}
	}
	return nil
}
