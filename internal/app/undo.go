package app

import (
	"context"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// A Change is all that one action did to garments.
type Change = store.Change

// Undoable returns a context under which whatever edits, retires, deletes or restores
// garments, or changes their photos, is one change that Undo can take back for a day.
func Undoable(ctx context.Context) (context.Context, *Change) { return store.Undoable(ctx) }

// Undo takes back a change, or for "" the latest, and returns its garments as they are again.
// Those that have been changed since are left alone, and a Conflict error names them.
func (c *Closet) Undo(ctx context.Context, change string) ([]wardrobe.Garment, error) {
	if !c.Exists() {
		return nil, wardrobe.Conflict.Err("garment.nothing_to_undo", "named", change != "")
	}
	undone, err := fromStore(ctx, c, func(s *store.Store) (store.Undone, error) { return s.Undo(ctx, change) })
	switch {
	case err != nil:
		return nil, err
	case len(undone.Left) > 0:
		err = wardrobe.Conflict.Err("garment.changed_since", "count", len(undone.Left), "name", undone.Left[0].Name)
	case len(undone.Restored) == 0:
		err = wardrobe.Conflict.Err("garment.nothing_to_undo", "named", change != "")
	}
	return undone.Restored, err
}
