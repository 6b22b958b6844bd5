package app

import (
	"context"
	"slices"
	"unicode/utf8"

	"wardrobe/guards"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

const maxFavoriteName = 80

// FavoriteOutfit is a favorite, with those of its garments that still exist.
type FavoriteOutfit struct {
	wardrobe.Favorite
	Garments wardrobe.List[wardrobe.Garment] `json:"garments"`
}

// Items returns the garments in their slots.
func (f FavoriteOutfit) Items() []wardrobe.Item {
	pieces := make([]*guards.Piece, len(f.Garments))
	for i := range f.Garments {
		pieces[i] = &guards.Piece{Garment: &f.Garments[i]}
	}
	return guards.Arrange(pieces).Items()
}

// Favorites returns the favorite outfits, oldest first.
func (c *Closet) Favorites(ctx context.Context) (wardrobe.List[FavoriteOutfit], error) {
	s, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	index, err := indexGarments(ctx, s)
	if err != nil {
		return nil, err
	}
	favorites, err := s.Favorites(ctx)
	var outfits []FavoriteOutfit
	for _, f := range favorites {
		outfits = append(outfits, FavoriteOutfit{f, index.outfit(f.GarmentIDs)})
	}
	return outfits, err
}

func (c *Closet) favorite(ctx context.Context, id string) (FavoriteOutfit, error) {
	favorites, err := c.Favorites(ctx)
	if err != nil {
		return FavoriteOutfit{}, err
	}
	i := slices.IndexFunc(favorites, func(f FavoriteOutfit) bool { return f.ID == cleanID(id) })
	if i < 0 {
		return FavoriteOutfit{}, wardrobe.NotFound.Err("closet.no_favorite", "id", id)
	}
	return favorites[i], nil
}

// AddFavorite keeps an outfit, under a name if one is given. Keeping it again only renames it.
func (c *Closet) AddFavorite(ctx context.Context, outfit OutfitChoice, name string) (kept FavoriteOutfit, err error) {
	if name = singleLine(name); utf8.RuneCountInString(name) > maxFavoriteName {
		return kept, wardrobe.WithField("name", wardrobe.Invalid.Err("closet.name_too_long", "limit", maxFavoriteName))
	}
	chosen, err := c.choose(ctx, outfit)
	if err != nil {
		return kept, err
	}
	err = c.changeAndRelearn(ctx, func(s *store.Store, index garmentIndex) (err error) {
		kept.Garments = index.outfit(chosen.ids)
		kept.Favorite, err = s.SaveFavorite(ctx, wardrobe.Favorite{Name: name, GarmentIDs: chosen.ids})
		return err
	})
	return kept, err
}

// RemoveFavorite removes a favorite, and returns it.
func (c *Closet) RemoveFavorite(ctx context.Context, id string) (FavoriteOutfit, error) {
	favorite, err := c.favorite(ctx, id)
	if err != nil {
		return favorite, err
	}
	return favorite, c.changeAndRelearn(ctx, func(s *store.Store, _ garmentIndex) error { return s.DeleteFavorite(ctx, favorite.ID) })
}
