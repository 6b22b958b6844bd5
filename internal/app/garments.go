package app

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Garments returns the garments with the given status, in id order. For "" that is all but the
// wishlist, and for Deleted those that Undelete can bring back.
func (c *Closet) Garments(ctx context.Context, status wardrobe.Status) ([]wardrobe.Garment, error) {
	return fromStore(ctx, c, func(s *store.Store) ([]wardrobe.Garment, error) {
		if status == wardrobe.Deleted {
			return s.DeletedGarments(ctx)
		}
		return s.Garments(ctx, status)
	})
}

// Garment returns one garment, or a NotFound error.
func (c *Closet) Garment(ctx context.Context, id string) (wardrobe.Garment, error) {
	return fromStore(ctx, c, func(s *store.Store) (wardrobe.Garment, error) { return s.Garment(ctx, wardrobe.CleanID(id)) })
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
		if err = settle(&garments[i], &wardrobe.Garment{}, c.app.Today()); err != nil {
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
	if err != nil || status == wardrobe.Draft || status == "" && g.Category == "" {
		return g, err
	}
	if g, err = withStatus(g, wardrobe.Confirmed); err != nil {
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
	revised, err := c.update(ctx, []string{id}, revision(edits, status))
	if err != nil {
		return wardrobe.Garment{}, err
	}
	return revised[0], nil
}

func revision(edits wardrobe.Edits, status wardrobe.Status) func(wardrobe.Garment) (wardrobe.Garment, error) {
	return func(g wardrobe.Garment) (wardrobe.Garment, error) {
		g, err := lexicon.Edit(g, edits)
		if err != nil {
			return g, err
		}
		return withStatus(g, status)
	}
}

func withStatus(g wardrobe.Garment, status wardrobe.Status) (wardrobe.Garment, error) {
	switch {
	case status == "" || status == g.Status:
		return g, nil
	case status == wardrobe.Confirmed || status == wardrobe.Wishlist:
		accepted, err := g.Confirm()
		if err == nil && g.Status != wardrobe.Retired {
			accepted.RetiredAs, accepted.RetiredOn, accepted.SoldFor = g.RetiredAs, g.RetiredOn, g.SoldFor // for settle to refuse
		}
		accepted.Status = status
		return accepted, err
	case status == wardrobe.Draft:
		return g, wardrobe.Conflict.Err("closet.not_a_draft_again", "id", g.ID, "status", g.Status)
	case g.Status == wardrobe.Draft:
		return g, wardrobe.Conflict.Err("closet.retire_draft", "id", g.ID)
	case g.Status == wardrobe.Wishlist:
		return g, wardrobe.Conflict.Err("garment.retire_wish", "name", g.Name)
	}
	g.Status = status
	return g, nil
}

// settle dates a change of status, and checks what a person changed against the day and the
// status. A value that was stored before is not checked again.
func settle(g, before *wardrobe.Garment, today wardrobe.Date) error {
	switch {
	case g.Status == wardrobe.Retired && before.Status != wardrobe.Retired:
		g.RetiredOn = cmp.Or(g.RetiredOn, &today)
	case g.Status == wardrobe.Confirmed && before.Status == wardrobe.Wishlist:
		g.Bought = cmp.Or(g.Bought, &today)
	}
	switch {
	case g.SoldFor != nil && before.SoldFor == nil && g.RetiredAs == "":
		g.RetiredAs = wardrobe.Sold
	case before.RetiredAs == wardrobe.Sold && g.RetiredAs != wardrobe.Sold && g.SoldFor == before.SoldFor:
		g.SoldFor = nil
	}
	for _, f := range append(wardrobe.RetirementFields(), wardrobe.FieldBought) {
		switch text := g.Text(f); {
		case text == "":
		case f != wardrobe.FieldBought && g.Status != wardrobe.Retired:
			return wardrobe.WithField(f, wardrobe.Conflict.Err("garment.not_retired", "name", g.Name))
		case f == wardrobe.FieldSoldFor && g.RetiredAs != wardrobe.Sold:
			return wardrobe.WithField(f, wardrobe.Invalid.Err("garment.not_sold"))
		case (f == wardrobe.FieldBought || f == wardrobe.FieldRetiredOn) && text != before.Text(f):
			if err := wardrobe.CheckPastDay(f, wardrobe.Date(text), today); err != nil {
				return err
			}
		}
	}
	return nil
}

// Edit sets fields of garments. Like the other changes to several garments, it
// returns those that it changed together with an error for those it could not.
func (c *Closet) Edit(ctx context.Context, ids []string, edits wardrobe.Edits) ([]wardrobe.Garment, error) {
	return c.update(ctx, ids, revision(edits, ""))
}

// Confirm accepts drafts, brings retired garments back, and takes those on the wishlist as bought.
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
	return c.RetireAs(ctx, ids, nil)
}

// RetireAs is Retire with edits, such as to the wardrobe.RetirementFields. The day is today unless they give one.
func (c *Closet) RetireAs(ctx context.Context, ids []string, edits wardrobe.Edits) ([]wardrobe.Garment, error) {
	return c.update(ctx, ids, revision(edits, wardrobe.Retired))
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
	today := c.app.Today()
	return c.eachGarment(ctx, ids, func(s *store.Store, g wardrobe.Garment) (wardrobe.Garment, error) {
		changed, err := change(g)
		if err == nil {
			err = settle(&changed, &g, today)
		}
		if err != nil {
			return g, err
		}
		return changed, updateKeepingRules(ctx, s, changed, g.Name)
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
