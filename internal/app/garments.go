package app

import (
	"context"
	"errors"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Garments returns the garments with the given status, or all for "", in id order.
func (c *Closet) Garments(ctx context.Context, status wardrobe.Status) ([]wardrobe.Garment, error) {
	return fromStore(ctx, c, func(s *store.Store) ([]wardrobe.Garment, error) { return s.Garments(ctx, status) })
}

// Garment returns one garment, or a NotFound error.
func (c *Closet) Garment(ctx context.Context, id string) (wardrobe.Garment, error) {
	return fromStore(ctx, c, func(s *store.Store) (wardrobe.Garment, error) { return s.Garment(ctx, cleanID(id)) })
}

// Add stores a garment that a person described, confirmed. One whose category
// cannot be told is kept as a draft.
func (c *Closet) Add(ctx context.Context, fields wardrobe.Edits) (wardrobe.Garment, error) {
	return c.AddAs(ctx, fields, "")
}

// AddAs is Add with the status chosen, unless it is "". Of a suit, it returns the jacket.
func (c *Closet) AddAs(ctx context.Context, fields wardrobe.Edits, status wardrobe.Status) (wardrobe.Garment, error) {
	added, err := c.AddPieces(ctx, fields, status)
	if err != nil {
		return wardrobe.Garment{}, err
	}
	return added[0], nil
}

// AddPieces is AddAs, and returns all that was stored: one garment, or the pieces of a suit.
func (c *Closet) AddPieces(ctx context.Context, fields wardrobe.Edits, status wardrobe.Status) ([]wardrobe.Garment, error) {
	pieces := lexicon.SuitPieces(fields, "")
	if pieces == nil {
		pieces = []wardrobe.Edits{fields}
	}
	garments := make([]wardrobe.Garment, len(pieces))
	for i, piece := range pieces {
		var err error
		if garments[i], err = newGarmentAs(piece, status); err != nil {
			return nil, err
		}
	}
	s, err := c.create(ctx)
	if err != nil {
		return nil, err
	}
	return garments, s.Atomically(ctx, func(s *store.Store) (err error) {
		if len(garments) > 1 && strings.TrimSpace(fields[wardrobe.FieldSet]) == "" {
			err = giveOwnSet(ctx, s, garments)
		}
		for i := 0; err == nil && i < len(garments); i++ {
			garments[i], err = s.AddGarment(ctx, garments[i])
		}
		return err
	})
}

func newGarmentAs(fields wardrobe.Edits, status wardrobe.Status) (wardrobe.Garment, error) {
	g, err := lexicon.NewGarment(fields)
	if err == nil && status != wardrobe.Draft && (status != "" || g.Category != "") {
		g, err = g.Confirm()
	}
	if err != nil {
		return g, err
	}
	return withStatus(g, status)
}

// giveOwnSet keeps the pieces of a new suit out of a set that the closet has already.
func giveOwnSet(ctx context.Context, s *store.Store, pieces []wardrobe.Garment) error {
	owned, err := s.Garments(ctx, "")
	set := lexicon.SetNamesOf(owned).Claim(pieces[0].Set)
	for i := range pieces {
		pieces[i].Set = set
	}
	return err
}

// Revise sets fields of one garment and then, unless it is "", its status. It does both or neither.
func (c *Closet) Revise(ctx context.Context, id string, edits wardrobe.Edits, status wardrobe.Status) (wardrobe.Garment, error) {
	revised, err := c.update(ctx, []string{id}, func(g wardrobe.Garment) (wardrobe.Garment, error) {
		g, err := lexicon.Edit(g, edits)
		if err != nil {
			return g, err
		}
		return withStatus(g, status)
	})
	if err != nil {
		return wardrobe.Garment{}, err
	}
	return revised[0], nil
}

func withStatus(g wardrobe.Garment, status wardrobe.Status) (wardrobe.Garment, error) {
	switch {
	case status == "" || status == g.Status:
		return g, nil
	case status == wardrobe.Confirmed:
		return g.Confirm()
	case status == wardrobe.Draft:
		return g, wardrobe.Conflict.Err("closet.not_a_draft_again", "id", g.ID, "status", g.Status)
	case g.Status == wardrobe.Draft:
		return g, wardrobe.Conflict.Err("closet.retire_draft", "id", g.ID)
	}
	g.Status = status
	return g, nil
}

// Edit sets fields of garments. Like the other changes to several garments, it
// returns those that it changed together with an error for those it could not.
func (c *Closet) Edit(ctx context.Context, ids []string, edits wardrobe.Edits) ([]wardrobe.Garment, error) {
	return c.update(ctx, ids, func(g wardrobe.Garment) (wardrobe.Garment, error) { return lexicon.Edit(g, edits) })
}

// Confirm accepts drafts, and brings retired garments back.
func (c *Closet) Confirm(ctx context.Context, ids []string) ([]wardrobe.Garment, error) {
	return c.update(ctx, ids, wardrobe.Garment.Confirm)
}

// ConfirmDrafts accepts every draft, or only those with nothing uncertain.
func (c *Closet) ConfirmDrafts(ctx context.Context, onlySure bool) ([]wardrobe.Garment, error) {
	drafts, err := c.Garments(ctx, wardrobe.Draft)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, g := range drafts {
		if !onlySure || len(g.Uncertain) == 0 {
			ids = append(ids, g.ID)
		}
	}
	return c.Confirm(ctx, ids)
}

// Retire takes garments out of use and keeps their records.
func (c *Closet) Retire(ctx context.Context, ids []string) ([]wardrobe.Garment, error) {
	return c.update(ctx, ids, func(g wardrobe.Garment) (wardrobe.Garment, error) { return withStatus(g, wardrobe.Retired) })
}

// Delete removes garments of any status. Undelete can bring them back for a week.
func (c *Closet) Delete(ctx context.Context, ids []string) ([]wardrobe.Garment, error) {
	return c.eachGarment(ctx, ids, func(s *store.Store, g wardrobe.Garment) (wardrobe.Garment, error) {
		return g, s.DeleteGarment(ctx, g.ID)
	})
}

// Undelete brings back garments that were deleted or rejected lately.
func (c *Closet) Undelete(ctx context.Context, ids []string) ([]wardrobe.Garment, error) {
	return c.eachID(ctx, ids, func(s *store.Store, id string) (wardrobe.Garment, error) { return s.UndeleteGarment(ctx, id) })
}

// Reject removes drafts.
func (c *Closet) Reject(ctx context.Context, ids []string) ([]wardrobe.Garment, error) {
	return c.eachGarment(ctx, ids, func(s *store.Store, g wardrobe.Garment) (wardrobe.Garment, error) {
		if g.Status != wardrobe.Draft {
			return g, wardrobe.Conflict.Err("closet.reject_confirmed", "id", g.ID)
		}
		return g, s.DeleteGarment(ctx, g.ID)
	})
}

func (c *Closet) update(ctx context.Context, ids []string, change func(wardrobe.Garment) (wardrobe.Garment, error)) ([]wardrobe.Garment, error) {
	return c.eachGarment(ctx, ids, func(s *store.Store, g wardrobe.Garment) (wardrobe.Garment, error) {
		changed, err := change(g)
		if err != nil {
			return g, err
		}
		return changed, s.UpdateGarment(ctx, changed)
	})
}

// eachGarment acts on garments in one transaction. A garment that is refused does not
// stop the rest; a fault of the machine undoes them all.
func (c *Closet) eachGarment(ctx context.Context, ids []string, act func(*store.Store, wardrobe.Garment) (wardrobe.Garment, error)) ([]wardrobe.Garment, error) {
	return c.eachID(ctx, ids, func(s *store.Store, id string) (wardrobe.Garment, error) {
		g, err := s.Garment(ctx, id)
		if err != nil {
			return g, err
		}
		return act(s, g)
	})
}

func (c *Closet) eachID(ctx context.Context, ids []string, act func(*store.Store, string) (wardrobe.Garment, error)) ([]wardrobe.Garment, error) {
	if !c.Exists() && len(ids) > 0 {
		return nil, wardrobe.NotFound.Err("closet.no_garment_empty", "id", ids[0], "closet", c.name)
	}
	s, err := c.open(ctx)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	var done []wardrobe.Garment
	var refusals []error
	err = s.Atomically(ctx, func(s *store.Store) error {
		for _, id := range cleanIDs(ids) {
			g, err := act(s, id)
			switch {
			case err == nil:
				done = append(done, g)
			case wardrobe.KindOf(err) == wardrobe.Internal:
				return wardrobe.Wrap(err, "closet.about", "subject", id)
			case !slices.ContainsFunc(refusals, func(e error) bool { return wardrobe.MessageOf(e).Equal(wardrobe.MessageOf(err)) }):
				refusals = append(refusals, err)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return done, errors.Join(refusals...)
}
