package app

import (
	"context"
	"maps"
	"slices"

	"wardrobe/internal/wardrobe"
)

// Sets returns the confirmed garments of each set, in the order of the sets' names.
func (c *Closet) Sets(ctx context.Context) (sets [][]wardrobe.Garment, _ error) {
	now, err := c.situation(ctx)
	byKey := map[string][]wardrobe.Garment{}
	for i := range now.Garments {
		if key := wardrobe.SetKey(now.Garments[i].Set); key != "" {
			byKey[key] = append(byKey[key], now.Garments[i])
		}
	}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		sets = append(sets, byKey[key])
	}
	return sets, err
}

// OthersInSet returns the garments, other than those with these ids, that are in the set of that name.
func (c *Closet) OthersInSet(ctx context.Context, name string, ids []string) ([]wardrobe.Garment, error) {
	key, ids := wardrobe.SetKey(name), cleanIDs(ids)
	if key == "" {
		return nil, nil
	}
	all, err := c.Garments(ctx, wardrobe.Confirmed)
	return slices.DeleteFunc(all, func(g wardrobe.Garment) bool { return wardrobe.SetKey(g.Set) != key || slices.Contains(ids, g.ID) }), err
}

// SetJoined tells of the set that edits to some garments put them in, if it had pieces already. Otherwise it is zero.
func (c *Closet) SetJoined(ctx context.Context, edited []wardrobe.Garment, edits wardrobe.Edits) (wardrobe.Message, error) {
	others, err := c.OthersInSet(ctx, edits[wardrobe.FieldSet], wardrobe.IDsOf(edited))
	if len(others) == 0 || len(edited) == 0 {
		return wardrobe.Message{}, err
	}
	return wardrobe.Msg("outfit.set_joined", "name", others[0].Set, "garments", others), err
}

// MakeSet puts garments into a set. It refuses one that is in another set and, unless
// join is true, a name that is in use.
func (c *Closet) MakeSet(ctx context.Context, name string, ids []string, join bool) error {
	others, err := c.OthersInSet(ctx, name, ids)
	if err != nil {
		return err
	}
	if len(others) > 0 && !join {
		return wardrobe.WithField("name", wardrobe.Conflict.Err("outfit.set_taken", "name", others[0].Set, "garments", others))
	}
	if len(others) > 0 {
		name = others[0].Set
	}
	for _, id := range ids {
		g, err := c.Garment(ctx, id)
		if err != nil {
			return err
		}
		left, err := c.OthersInSet(ctx, g.Set, ids)
		if err != nil {
			return err
		}
		if len(left) > 0 && wardrobe.SetKey(g.Set) != wardrobe.SetKey(name) {
			return wardrobe.Conflict.Err("outfit.in_other_set", "garment", g, "name", g.Set)
		}
	}
	_, err = c.Edit(ctx, ids, wardrobe.Edits{wardrobe.FieldSet: name})
	return err
}
