package app

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// OutfitChoice names an outfit in one of three ways: by its garments, as a
// favorite, or by its place in a run.
type OutfitChoice struct {
	GarmentIDs []string `json:"garment_ids"`
	Favorite   string   `json:"favorite"`
	// Outfit counts from 1. Of Run and Outfit, one may be left out: the latest
	// run and the first outfit are then meant.
	Run    string `json:"run"`
	Outfit int    `json:"outfit"`
}

// chosenOutfit is what an OutfitChoice names.
type chosenOutfit struct {
	// ids are in order, so that one outfit has one list.
	ids []string
	// date is the run's, if the outfit came from one.
	date wardrobe.Date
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
		chosen.ids = idsOfGarments(favorite.Garments)
	case byRun && !byIDs && !byFavorite:
		chosen, err = c.outfitOfRun(ctx, choice.Run, cmp.Or(choice.Outfit, 1))
	default:
		err = wardrobe.Errorf(wardrobe.Invalid, "name the outfit in one way: by garment ids, as a favorite, or by its number in a run")
	}
	if err != nil {
		return chosen, err
	}
	slices.SortFunc(chosen.ids, wardrobe.CompareIDs)
	return chosen, c.checkWearable(ctx, chosen.ids)
}

func (c *Closet) checkWearable(ctx context.Context, ids []string) error {
	if len(ids) == 0 || len(ids) > maxOutfitSize {
		return wardrobe.Errorf(wardrobe.Invalid, "an outfit has from 1 to %d garments, not %d", maxOutfitSize, len(ids))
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
			return wardrobe.Errorf(wardrobe.Conflict, "%s (%s) is still a draft; confirm it first", id, g.Name)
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
	if number < 1 || number > len(report.Outfits) {
		return chosenOutfit{}, wardrobe.Errorf(wardrobe.Invalid, "run %s has %s, so there is no outfit %d",
			report.ID, wardrobe.CountOf(len(report.Outfits), "outfit"), number)
	}
	return chosenOutfit{report.Outfits[number-1].GarmentIDs(), report.Date, report.Outfits[:number-1]}, nil
}

// runOrLatest returns the id given, or for "" that of the latest run that finished.
func (c *Closet) runOrLatest(ctx context.Context, id string) (string, error) {
	if id = strings.TrimSpace(id); id != "" {
		return id, nil
	}
	s, err := c.open(ctx)
	if err != nil {
		return "", err
	}
	if id, err = s.LatestFinishedRun(ctx); err == nil && id == "" {
		err = wardrobe.Errorf(wardrobe.NotFound, "the closet %q has no suggestions yet; ask for some with `wardrobe recommend`", c.name)
	}
	return id, err
}

// dayUpToTomorrow reads the day on which something was done, today if none is
// given. Tomorrow passes, since it may be that already where the person is.
func (c *Closet) dayUpToTomorrow(date wardrobe.Date) (wardrobe.Date, error) {
	day, err := c.app.ParseDay(cmp.Or(string(date), "today"))
	if today := c.app.Today(); err == nil && day > today.AddDays(1) {
		err = wardrobe.Errorf(wardrobe.Invalid, "%s has not come yet; today is %s", day, today)
	}
	return day, err
}

// garmentIndex finds garments of any status by id.
type garmentIndex map[string]*wardrobe.Garment

func indexGarments(ctx context.Context, s *store.Store) (garmentIndex, error) {
	all, err := s.Garments(ctx, "")
	index := make(garmentIndex, len(all))
	for i := range all {
		index[all[i].ID] = &all[i]
	}
	return index, err
}

// outfit returns the garments that still exist, in the order an outfit is listed.
func (index garmentIndex) outfit(ids []string) wardrobe.List[wardrobe.Garment] {
	var garments []wardrobe.Garment
	for _, category := range wardrobe.Categories() {
		for _, id := range ids {
			if g := index[id]; g != nil && g.Category == category {
				garments = append(garments, *g)
			}
		}
	}
	return garments
}

func idsOfGarments(garments []wardrobe.Garment) []string {
	ids := make([]string, len(garments))
	for i := range garments {
		ids[i] = garments[i].ID
	}
	return ids
}
