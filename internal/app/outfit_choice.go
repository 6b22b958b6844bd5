package app

import (
	"cmp"
	"context"
	"slices"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// OutfitChoice names an outfit in one of three ways: by its garments, as a
// favorite, or by its place in a run.
type OutfitChoice struct {
	GarmentIDs []string `json:"garment_ids"`
	Favorite   string   `json:"favorite"`
	// Outfit counts from 1. Of Run and Outfit, one may be left out: the latest
	// run and its leading outfit are then meant.
	Run    string `json:"run"`
	Outfit int    `json:"outfit"`
}

// IsZero reports whether the choice names nothing.
func (o OutfitChoice) IsZero() bool {
	return len(o.GarmentIDs) == 0 && o.Favorite == "" && o.Run == "" && o.Outfit == 0
}

// ChosenGarments returns the garments that a choice names, in the order an outfit is listed.
func (c *Closet) ChosenGarments(ctx context.Context, choice OutfitChoice) ([]wardrobe.Garment, error) {
	chosen, err := c.choose(ctx, choice)
	if err != nil {
		return nil, err
	}
	index, err := fromStore(ctx, c, func(s *store.Store) (garmentIndex, error) { return indexGarments(ctx, s) })
	return index.outfit(chosen.ids), err
}

// chosenOutfit is what an OutfitChoice names.
type chosenOutfit struct {
	// ids are in order, so that one outfit has one list.
	ids []string
	// bring is the change of clothes that goes with it, for the parts of the day that bringFor names.
	bring, bringFor []string
	// run is the one that it came from, if any.
	run wardrobe.Report
	// earlier has the outfits that the run listed before it.
	earlier []wardrobe.Outfit
}

// choose finds the garments of a choice. It refuses all of them if one is
// unknown or a draft.
func (c *Closet) choose(ctx context.Context, choice OutfitChoice) (chosen chosenOutfit, err error) {
	byIDs, byFavorite, byRun := len(choice.GarmentIDs) > 0, choice.Favorite != "", choice.Run != "" || choice.Outfit != 0
	switch {
	case byIDs && !byFavorite && !byRun:
		chosen.ids = cleanIDs(choice.GarmentIDs)
	case byFavorite && !byIDs && !byRun:
		var favorite FavoriteOutfit
		favorite, err = c.favorite(ctx, choice.Favorite)
		chosen.ids = wardrobe.IDsOf(favorite.Garments)
	case byRun && !byIDs && !byFavorite:
		chosen, err = c.outfitOfRun(ctx, choice.Run, choice.Outfit)
	default:
		err = wardrobe.Invalid.Err("closet.outfit_named_twice")
	}
	if err != nil {
		return chosen, err
	}
	slices.SortFunc(chosen.ids, wardrobe.CompareIDs)
	return chosen, c.checkWearable(ctx, chosen.ids)
}

func (c *Closet) checkWearable(ctx context.Context, ids []string) error {
	if len(ids) == 0 || len(ids) > maxOutfitSize {
		return wardrobe.WithField("garment_ids", wardrobe.Invalid.Err("closet.bad_outfit_size", "limit", maxOutfitSize, "size", len(ids)))
	}
	s, err := c.open(ctx)
	if err != nil {
		return err
	}
	for _, id := range ids {
		g, err := s.Garment(ctx, id)
		if err != nil {
			return err
		}
		if g.Status == wardrobe.Draft {
			return wardrobe.Conflict.Err("closet.wear_draft", "id", id, "name", g.Name)
		}
		if g.Status == wardrobe.Wishlist {
			return wardrobe.Conflict.Err("garment.wear_wish", "name", g.Name)
		}
	}
	return nil
}

func (c *Closet) outfitOfRun(ctx context.Context, runID string, number int) (chosenOutfit, error) {
	runID, err := c.runOrLatest(ctx, runID)
	if err != nil {
		return chosenOutfit{}, err
	}
	report, err := c.Report(ctx, runID, false)
	if err != nil {
		return chosenOutfit{}, err
	}
	shown := report.Shown()
	i := slices.IndexFunc(shown, func(o wardrobe.Numbered) bool { return o.Number == number || number == 0 })
	if i < 0 {
		return chosenOutfit{}, wardrobe.WithField("outfit", wardrobe.Invalid.Err("closet.no_such_outfit", "run", report.ID, "count", len(shown), "number", cmp.Or(number, 1)))
	}
	outfit := shown[i].Outfit
	return chosenOutfit{ids: outfit.GarmentIDs(), bring: wardrobe.IDsOf(outfit.Bring), bringFor: outfit.BringFor, run: report, earlier: report.ShownOutfits()[:i]}, nil
}
