package app

import (
	"context"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// UndoneImport is what undoing an import did.
type UndoneImport struct {
	// Removed counts the garments that it had added or brought back, and Reverted those that it had changed.
	Removed  int `json:"removed"`
	Reverted int `json:"reverted"`
	// Wears counts the entries taken out of the wear log.
	Wears int `json:"wears"`
	// Kept has the garments that stay as they are, having been edited or used since.
	Kept wardrobe.List[wardrobe.Garment] `json:"kept"`
}

// Message says what was done.
func (u UndoneImport) Message() wardrobe.Message {
	names := someNames(u.Kept, func(g wardrobe.Garment) string { return g.Name })
	return wardrobe.Msg("sheet.undone", "removed", u.Removed, "reverted", u.Reverted, "wears", u.Wears, "kept", len(u.Kept), "names", names)
}

// LastImport returns the id of the import that UndoImport would undo, or "".
func (c *Closet) LastImport(ctx context.Context) (string, error) {
	return fromStore(ctx, c, func(s *store.Store) (string, error) { return s.LastImportID(ctx) })
}

// UndoImport undoes the latest import. If an id is given and is another's, the error is a Conflict.
func (c *Closet) UndoImport(ctx context.Context, id string) (undone UndoneImport, err error) {
	if !c.Exists() {
		return undone, wardrobe.NotFound.Err("sheet.no_import")
	}
	err = c.changeAndRelearn(ctx, func(s *store.Store, _ garmentIndex) error {
		last, err := s.LastImport(ctx)
		if err != nil {
			return err
		} else if id != "" && wardrobe.CleanID(id) != last.ID {
			return wardrobe.Conflict.Err("sheet.not_last_import")
		}
		for _, wear := range last.WearIDs {
			if err := s.DeleteWear(ctx, wear); err != nil {
				return err
			}
		}
		undone.Wears = len(last.WearIDs)
		staying, err := undone.revert(ctx, s, last.Garments)
		if err != nil {
			return err
		}
		return s.ForgetImport(ctx, last, staying)
	})
	return undone, err
}

// revert returns the ids of the garments that it keeps.
func (u *UndoneImport) revert(ctx context.Context, s *store.Store, imported []store.ImportedGarment) (kept []string, err error) {
	garments, err := s.Garments(ctx, wardrobe.AnyStatus)
	if err != nil {
		return nil, err
	}
	used, err := s.UsedIDs(ctx)
	now := wardrobe.ByID(garments)
	for i := 0; err == nil && i < len(imported); i++ {
		was := imported[i]
		switch g, isNew := now[was.ID], was.Before == nil; {
		case g == nil: // it has been deleted since
		case importDigest(*g, isNew) != was.Digest, isNew && used[g.ID]:
			u.Kept, kept = append(u.Kept, *g), append(kept, g.ID)
		case isNew:
			u.Removed++
			err = s.DiscardGarment(ctx, g.ID)
		case was.WasDeleted:
			u.Removed++
			if err = s.UpdateGarment(ctx, *was.Before); err == nil {
				err = s.DeleteGarment(ctx, g.ID)
			}
		default:
			u.Reverted++
			err = s.UpdateGarment(ctx, *was.Before)
		}
	}
	return kept, err
}

// importDigest returns a digest that changes when a garment is edited. Confirming a new garment does not change it.
func importDigest(g wardrobe.Garment, isNew bool) string {
	if isNew && (g.Status == wardrobe.Draft || g.Status == wardrobe.Confirmed) {
		g.Status, g.Uncertain = "", nil
	}
	return wardrobe.Digest(g)
}
