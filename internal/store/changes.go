package store

import (
	"context"
	"crypto/rand"
	"time"

	"wardrobe/internal/wardrobe"
)

// changeTime is how long a change can be undone. The files of a replaced photo are kept as long.
const changeTime = 24 * time.Hour

// A Change is all that one action did to stored garments.
type Change struct {
	id       string
	recorded bool
}

// ID returns what Undo takes, or "" if no garment was changed.
func (c *Change) ID() string {
	if !c.recorded {
		return ""
	}
	return c.id
}

type changeKey struct{}

// Undoable returns a context under which each update, deletion and undeletion of a
// garment is recorded, in its own transaction, as part of the change.
func Undoable(ctx context.Context) (context.Context, *Change) {
	change := &Change{id: rand.Text()}
	return context.WithValue(ctx, changeKey{}, change), change
}

// garmentState is a garment's whole row.
type garmentState struct {
	Garment wardrobe.Garment `json:"garment"`
	Deleted bool             `json:"deleted"`
}

// stateOf returns the zero state if there is no such row.
func (s *Store) stateOf(ctx context.Context, id string) (garmentState, error) {
	found, err := selectAll(ctx, s, func(st *garmentState) []any { return append(storedGarmentFields(&st.Garment), &st.Deleted) },
		"SELECT "+garmentColumns+", 'g' || id, deleted_at IS NOT NULL FROM garments WHERE id = ?", garmentRow(id))
	if len(found) == 0 {
		return garmentState{}, err
	}
	return found[0], nil
}

// writeGarment runs a statement that changes one garment, and records it if the context is Undoable.
func (s *Store) writeGarment(ctx context.Context, id, query string, args ...any) error {
	change, _ := ctx.Value(changeKey{}).(*Change)
	if change == nil {
		_, err := s.exec(ctx, query, args...)
		return err
	}
	return s.Atomically(ctx, func(s *Store) error {
		was, err := s.stateOf(ctx, id)
		if err != nil {
			return err
		}
		if _, err := s.exec(ctx, query, args...); err != nil {
			return err
		}
		return s.record(ctx, change, &was)
	})
}

func (s *Store) record(ctx context.Context, change *Change, was *garmentState) error {
	is, err := s.stateOf(ctx, was.Garment.ID)
	became := wardrobe.Digest(is)
	if err != nil || became == wardrobe.Digest(was) {
		return err
	}
	if !change.recorded {
		if err := s.forgetOldChanges(ctx); err != nil {
			return err
		}
	}
	change.recorded = true
	_, err = s.exec(ctx, `INSERT INTO garment_changes (change, made_at, garment_id, was, became) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET became = excluded.became`, change.id, s.now().UnixMilli(), garmentRow(was.Garment.ID), jsonColumn{was}, became)
	return err
}

func (s *Store) forgetOldChanges(ctx context.Context) error {
	_, err := s.exec(ctx, "DELETE FROM garment_changes WHERE made_at < ?", s.now().Add(-changeTime).UnixMilli())
	return err
}

// Undone is what came of an undo. Both lists are empty if there was nothing to undo.
type Undone struct {
	// Restored has garments as they are again, and Left those that were changed since and stay so.
	Restored, Left []wardrobe.Garment
}

// Undo takes back a change, or for "" the latest, and forgets it. The context must not be Undoable.
func (s *Store) Undo(ctx context.Context, id string) (undone Undone, err error) {
	type step struct {
		change, became string
		was            garmentState
	}
	err = s.Atomically(ctx, func(s *Store) error {
		if err := s.forgetOldChanges(ctx); err != nil {
			return err
		}
		steps, err := selectAll(ctx, s, func(st *step) []any { return []any{&st.change, &st.became, jsonColumn{&st.was}} },
			`SELECT change, became, was FROM garment_changes
			WHERE change = coalesce(nullif(?, ''), (SELECT change FROM garment_changes ORDER BY id DESC LIMIT 1)) ORDER BY id`, id)
		for i := 0; err == nil && i < len(steps); i++ {
			err = s.restore(ctx, steps[i].was, steps[i].became, &undone)
		}
		if err == nil && len(steps) > 0 {
			_, err = s.exec(ctx, "DELETE FROM garment_changes WHERE change = ?", steps[0].change)
		}
		return err
	})
	return undone, err
}

func (s *Store) restore(ctx context.Context, was garmentState, became string, undone *Undone) error {
	g := was.Garment
	is, err := s.stateOf(ctx, g.ID)
	if err != nil || wardrobe.Digest(is) != became {
		undone.Left = append(undone.Left, is.Garment)
		return err
	}
	if err := s.UpdateGarment(ctx, g); err != nil {
		return err
	}
	if was.Deleted {
		g.Status, err = wardrobe.Deleted, s.DeleteGarment(ctx, g.ID)
	} else {
		_, err = s.UndeleteGarment(ctx, g.ID)
	}
	undone.Restored = append(undone.Restored, g)
	return err
}
