package app

import (
	"context"

	"wardrobe/catalog"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// DraftNotes returns, by id, what a person should know in reviewing a draft: why
// the recognizer stood in for the model, or where it disagreed with it.
func (c *Closet) DraftNotes(ctx context.Context) (map[string]string, error) {
	s, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	return s.DraftNotes(ctx)
}

// LikelyTypes returns the types that review offers as one choice, or none if
// neither type nor category is in doubt. Drafts with the same doubt get the same list.
func LikelyTypes(g wardrobe.Garment) []string { return catalog.LikelyTypes(g) }

// RestoreDraft undoes accepting or rejecting a draft, given the draft as it was.
func (c *Closet) RestoreDraft(ctx context.Context, draft wardrobe.Garment) error {
	s, err := c.open(ctx)
	if err != nil {
		return err
	}
	return s.Atomically(ctx, func(s *store.Store) error {
		if _, err := s.UndeleteGarment(ctx, draft.ID); err != nil {
			return err
		}
		return s.UpdateGarment(ctx, draft)
	})
}
