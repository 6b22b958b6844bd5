package app

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

const maxFavoriteName = 80

// OutfitLabels are what the owner says of a saved outfit. One that is nil stays as it is.
type OutfitLabels struct {
	Name *string
	// Tags and Occasions are read as a garment's are, so one text may hold several.
	Tags, Occasions []string
}

func (l OutfitLabels) applyTo(f *wardrobe.Favorite) error {
	if l.Name != nil {
		if f.Name = singleLine(*l.Name); utf8.RuneCountInString(f.Name) > maxFavoriteName {
			return wardrobe.WithField("name", wardrobe.Invalid.Err("closet.name_too_long", "limit", maxFavoriteName))
		}
	}
	read, err := lexicon.NewGarment(wardrobe.Edits{
		wardrobe.FieldName: "outfit", wardrobe.FieldTags: strings.Join(l.Tags, ","), wardrobe.FieldOccasions: strings.Join(l.Occasions, ","),
	})
	if l.Tags != nil {
		f.Tags = read.Tags
	}
	if l.Occasions != nil {
		f.Occasions = read.Occasions
	}
	return err
}

// SaveOutfit keeps an outfit. Saving one again only changes its labels.
func (c *Closet) SaveOutfit(ctx context.Context, outfit OutfitChoice, labels OutfitLabels) (FavoriteOutfit, error) {
	if outfit.Favorite != "" && len(outfit.GarmentIDs) == 0 && outfit.Run == "" && outfit.Outfit == 0 {
		return c.ChangeOutfit(ctx, outfit.Favorite, OutfitChange{OutfitLabels: labels})
	}
	chosen, err := c.choose(ctx, outfit)
	if err != nil {
		return FavoriteOutfit{}, err
	}
	return c.storeFavorite(ctx, func(all []FavoriteOutfit) (wardrobe.Favorite, error) {
		f := wardrobe.Favorite{GarmentIDs: chosen.ids}
		if same := FavoriteOf(all, chosen.ids); same != nil {
			f = same.Favorite
		}
		return f, labels.applyTo(&f)
	})
}

// FavoriteOf returns the saved outfit that has just these garments or, failing that, has just these left. It is nil if none does.
func FavoriteOf(favorites []FavoriteOutfit, ids []string) (found *FavoriteOutfit) {
	for i := range favorites {
		switch f := &favorites[i]; {
		case wardrobe.SameGarments(f.GarmentIDs, ids):
			return f
		case found == nil && len(f.Missing) > 0 && wardrobe.SameGarments(wardrobe.IDsOf(f.Garments), ids):
			found = f
		}
	}
	return found
}

// OutfitChange is a change to a saved outfit. What is nil stays as it is.
type OutfitChange struct {
	OutfitLabels
	GarmentIDs []string
	// Replace has new garments by the ids of old ones. An empty id only takes the old one out.
	Replace map[string]string
}

func (change OutfitChange) applyTo(f *wardrobe.Favorite) error {
	if change.GarmentIDs != nil {
		f.GarmentIDs = change.GarmentIDs
	}
	f.GarmentIDs = cleanIDs(f.GarmentIDs)
	var added []string
	for old, replacement := range change.Replace {
		i := slices.Index(f.GarmentIDs, wardrobe.CleanID(old))
		if i < 0 {
			return wardrobe.Conflict.Err("outfit.not_in_outfit", "id", old)
		}
		if f.GarmentIDs = slices.Delete(f.GarmentIDs, i, i+1); replacement != "" {
			added = append(added, replacement)
		}
	}
	f.GarmentIDs = slices.SortedFunc(slices.Values(cleanIDs(append(f.GarmentIDs, added...))), wardrobe.CompareIDs)
	if n := len(f.GarmentIDs); n == 0 || n > maxOutfitSize {
		return wardrobe.WithField("garment_ids", wardrobe.Invalid.Err("closet.bad_outfit_size", "limit", maxOutfitSize, "size", n))
	}
	return change.OutfitLabels.applyTo(f)
}

// ChangeOutfit changes a saved outfit. It checks only the garments that are added, so one that lost a garment can be changed.
func (c *Closet) ChangeOutfit(ctx context.Context, id string, change OutfitChange) (FavoriteOutfit, error) {
	if _, err := c.favorite(ctx, id); err != nil {
		return FavoriteOutfit{}, err // before the closet is made
	}
	return c.storeFavorite(ctx, func(all []FavoriteOutfit) (wardrobe.Favorite, error) {
		before, err := findFavorite(all, id)
		f := before.Favorite
		if err = cmp.Or(err, change.applyTo(&f)); err != nil {
			return f, err
		}
		if same := FavoriteOf(all, f.GarmentIDs); same != nil && same.ID != f.ID && len(same.GarmentIDs) == len(f.GarmentIDs) {
			return f, wardrobe.Conflict.Err("outfit.saved_already", "id", same.ID, "name", same.Name)
		}
		if added := slices.DeleteFunc(slices.Clone(f.GarmentIDs), func(id string) bool { return slices.Contains(before.GarmentIDs, id) }); len(added) > 0 {
			return f, c.checkWearable(ctx, added)
		}
		return f, nil
	})
}

// storeFavorite stores the outfit that decide makes of those there are, in one transaction.
func (c *Closet) storeFavorite(ctx context.Context, decide func([]FavoriteOutfit) (wardrobe.Favorite, error)) (FavoriteOutfit, error) {
	s, err := c.create(ctx)
	if err != nil {
		return FavoriteOutfit{}, err
	}
	var f wardrobe.Favorite
	err = s.Atomically(ctx, func(s *store.Store) error {
		all, err := readFavorites(ctx, s)
		if err != nil {
			return err
		}
		if f, err = decide(all); err == nil {
			f, err = s.SaveFavorite(ctx, f)
		}
		return err
	})
	if err != nil {
		return FavoriteOutfit{}, err
	}
	return c.SavedOutfit(ctx, f.ID)
}
