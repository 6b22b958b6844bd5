package app

import (
	"context"
	"slices"

	"wardrobe/internal/wardrobe"
)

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
	t, known := wardrobe.LookupType(value)
	if field == wardrobe.FieldType && draft.Doubts(wardrobe.FieldCategory) {
		edits[wardrobe.FieldCategory] = string(draft.Category)
		if known {
			edits[wardrobe.FieldCategory] = string(t.Category)
		}
	}
	g, err := draft.Edit(edits)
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
