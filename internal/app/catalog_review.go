package app

import (
	"context"
	"slices"

	"wardrobe/catalog"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// DraftNotes returns, by id, what a person should know in reviewing a draft: why
// the recognizer stood in for the model, or where it disagreed with it.
func (c *Closet) DraftNotes(ctx context.Context) (map[string][]wardrobe.Message, error) {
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

// SettleDoubt gives drafts one value for a field, or for "" approves the value
// that each has. Those with no doubt left are confirmed.
func (c *Closet) SettleDoubt(ctx context.Context, ids []string, field wardrobe.Field, value string) ([]wardrobe.Garment, error) {
	return c.update(ctx, ids, func(draft wardrobe.Garment) (wardrobe.Garment, error) {
		if draft.Status != wardrobe.Draft {
			return draft, wardrobe.Errorf(wardrobe.Conflict, "%q has been reviewed already", draft.Name)
		}
		g, err := answered(draft, field, value)
		if err != nil || len(g.Uncertain) > 0 {
			return g, err
		}
		return g.Confirm()
	})
}

func answered(draft wardrobe.Garment, field wardrobe.Field, value string) (wardrobe.Garment, error) {
	if value == "" {
		value = draft.Text(field)
	}
	edits := wardrobe.Edits{field: value}
	t, known := lexicon.LookupType(value)
	if field == wardrobe.FieldType && draft.Doubts(wardrobe.FieldCategory) {
		edits[wardrobe.FieldCategory] = string(draft.Category)
		if known {
			edits[wardrobe.FieldCategory] = string(t.Category)
		}
	}
	g, err := lexicon.Edit(draft, edits)
	if err != nil {
		return g, err
	}
	switch {
	case field != wardrobe.FieldType || !known:
	case t.Name == "jacket" || t.Name == "shoes":
		// These may be for any weather.
		if g.Assumes(wardrobe.FieldWarmth) {
			g.Doubt(wardrobe.FieldWarmth)
		}
	case g.Assumes(wardrobe.FieldWarmth):
		g.Uncertain = slices.DeleteFunc(slices.Clone(g.Uncertain), func(f wardrobe.Field) bool { return f == wardrobe.FieldWarmth })
	}
	return g, nil
}
