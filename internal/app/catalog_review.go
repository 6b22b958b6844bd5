package app

import (
	"context"
	"maps"
	"slices"

	"wardrobe/catalog"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

type (
	// Review is a draft with the questions about it.
	Review = catalog.Review
	// Question is about one field of a draft.
	Question = catalog.Question
)

// DraftNotes returns the Notes of every draft's Review, by id.
func (c *Closet) DraftNotes(ctx context.Context) (map[string][]wardrobe.Message, error) {
	s, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	return s.DraftNotes(ctx)
}

// Reviews returns the questions about each of the drafts.
func (c *Closet) Reviews(ctx context.Context, drafts ...wardrobe.Garment) ([]Review, error) {
	s, err := c.open(ctx)
	if err != nil || len(drafts) == 0 {
		return nil, err
	}
	garments, err := s.Garments(ctx, "")
	if err != nil {
		return nil, err
	}
	sightings, err := s.Sightings(ctx)
	if err != nil {
		return nil, err
	}
	notes, err := c.DraftNotes(ctx)
	if err != nil {
		return nil, err
	}
	putOff, err := s.PutOffDrafts(ctx)
	if err != nil {
		return nil, err
	}
	reviewer, reviews := catalog.NewReviewer(garments, sightings), make([]Review, len(drafts))
	for i, draft := range drafts {
		reviews[i] = reviewer.Review(draft)
		reviews[i].Notes, reviews[i].PutOff = notes[draft.ID], slices.Contains(putOff, draft.ID)
	}
	return reviews, nil
}

// AnswerText returns one of a question's choices as the text of an edit.
func AnswerText(draft *wardrobe.Garment, f wardrobe.Field, choice string) string {
	return catalog.AnswerText(draft, f, choice)
}

// Outcome is what becomes of a draft in review.
type Outcome string

// The outcomes. With any other, the answers are stored and the draft stays one.
const (
	// Accept confirms the draft if it has a category.
	Accept Outcome = "accept"
	// AcceptIfSure confirms it if the answers leave nothing in doubt.
	AcceptIfSure Outcome = "accept_if_sure"
	Reject       Outcome = "reject"
	// PutOff leaves it a draft that review does not propose to accept again.
	PutOff Outcome = "later"
)

// A Decision is the owner's word on one draft.
type Decision struct {
	Answers wardrobe.Edits
	Outcome Outcome
}

// Decided has the drafts that Decide acted on, as they are now.
type Decided struct{ Accepted, Rejected, Left []wardrobe.Garment }

// Decide applies decisions, by garment id, in one transaction. One that is refused does not stop the rest.
func (c *Closet) Decide(ctx context.Context, decisions map[string]Decision) (Decided, error) {
	ids := slices.SortedFunc(maps.Keys(decisions), wardrobe.CompareIDs)
	changed, err := c.eachGarment(ctx, ids, func(s *store.Store, draft wardrobe.Garment) (wardrobe.Garment, error) {
		d := decisions[draft.ID]
		if draft.Status != wardrobe.Draft {
			return draft, wardrobe.Conflict.Err("review.already_reviewed", "garment", draft)
		}
		if d.Outcome == Reject {
			return draft, s.DeleteGarment(ctx, draft.ID)
		}
		g, err := catalog.Answer(draft, d.Answers)
		if err == nil && (d.Outcome == Accept && g.Category != "" || d.Outcome == AcceptIfSure && len(g.Uncertain) == 0) {
			g, err = g.Confirm()
		}
		if err == nil && d.Outcome == PutOff {
			err = s.PutOffDraft(ctx, g.ID)
		}
		if err != nil {
			return draft, err
		}
		return g, s.UpdateGarment(ctx, g)
	})
	var done Decided
	for _, g := range changed {
		switch {
		case decisions[g.ID].Outcome == Reject:
			done.Rejected = append(done.Rejected, g)
		case g.Status == wardrobe.Draft:
			done.Left = append(done.Left, g)
		default:
			done.Accepted = append(done.Accepted, g)
		}
	}
	return done, err
}
