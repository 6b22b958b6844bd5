package app

import (
	"context"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// FavoriteOutfit is a saved outfit, with those of its garments that still exist.
type FavoriteOutfit struct {
	wardrobe.Favorite
	Garments wardrobe.List[wardrobe.Garment] `json:"garments"`
	Missing  wardrobe.List[MissingPiece]     `json:"missing"`
	// Day is nil unless the outfit was judged against a day.
	Day *DayFit `json:"day,omitempty"`
}

// MissingPiece is a garment of a saved outfit that cannot be had by washing it.
type MissingPiece struct {
	ID string `json:"id"`
	// Garment is nil for one of which nothing is left but its id.
	Garment *wardrobe.Garment `json:"garment,omitempty"`
	// Reason is retired, lent, packed_away, wishlist or deleted.
	Reason string `json:"reason"`
	// Replacements has the best few that could take its place, where those were sought.
	Replacements wardrobe.List[wardrobe.Garment] `json:"replacements"`
}

// Fact says what became of the garment.
func (m MissingPiece) Fact() wardrobe.Message {
	if m.Garment == nil {
		return wardrobe.Msg("outfit.piece_unknown")
	}
	return wardrobe.Msg("outfit.piece_missing", "garment", m.Garment, "reason", m.Reason)
}

// Items returns the garments in their slots.
func (f FavoriteOutfit) Items() []wardrobe.Item { return guards.ArrangeGarments(f.Garments).Items() }

// withDeleted returns the garments, and the deleted ones whose records are left.
func (f FavoriteOutfit) withDeleted() []wardrobe.Garment {
	garments := slices.Clone(f.Garments)
	for _, m := range f.Missing {
		if m.Garment != nil && !slices.Contains(wardrobe.IDsOf(f.Garments), m.ID) {
			garments = append(garments, *m.Garment)
		}
	}
	return garments
}

// Favorites returns the saved outfits, oldest first. It seeks no replacements.
func (c *Closet) Favorites(ctx context.Context) (wardrobe.List[FavoriteOutfit], error) {
	return fromStore(ctx, c, func(s *store.Store) (wardrobe.List[FavoriteOutfit], error) { return readFavorites(ctx, s) })
}

func readFavorites(ctx context.Context, s *store.Store) ([]FavoriteOutfit, error) {
	favorites, err := s.Favorites(ctx)
	if err != nil || len(favorites) == 0 {
		return nil, err
	}
	all, err := s.Garments(ctx, wardrobe.AnyStatus)
	if err != nil {
		return nil, err
	}
	index := garmentIndex(wardrobe.ByID(all))
	deleted, err := s.DeletedFromFavorites(ctx)
	outfits := make([]FavoriteOutfit, len(favorites))
	for i, f := range favorites {
		outfits[i] = FavoriteOutfit{Favorite: f, Garments: index.outfit(f.GarmentIDs), Missing: missingPieces(f.GarmentIDs, index, deleted)}
	}
	return outfits, err
}

func missingPieces(ids []string, index garmentIndex, deleted []wardrobe.Garment) (missing []MissingPiece) {
	for _, id := range ids {
		m := MissingPiece{ID: id, Garment: index[id]}
		switch g := m.Garment; {
		case g == nil:
			m.Reason = "deleted"
			if i := slices.IndexFunc(deleted, func(g wardrobe.Garment) bool { return g.ID == id }); i >= 0 {
				m.Garment = &deleted[i]
			}
		case g.Status != wardrobe.Confirmed:
			m.Reason = string(g.Status)
		case g.Lent:
			m.Reason = string(wardrobe.FieldLent)
		case g.PackedAway:
			m.Reason = string(wardrobe.FieldPackedAway)
		default:
			continue
		}
		missing = append(missing, m)
	}
	return missing
}

func (c *Closet) favorite(ctx context.Context, id string) (FavoriteOutfit, error) {
	favorites, err := c.Favorites(ctx)
	if err != nil {
		return FavoriteOutfit{}, err
	}
	return findFavorite(favorites, id)
}

func findFavorite(favorites []FavoriteOutfit, id string) (FavoriteOutfit, error) {
	i := slices.IndexFunc(favorites, func(f FavoriteOutfit) bool { return f.ID == wardrobe.CleanID(id) })
	if i < 0 {
		return FavoriteOutfit{}, wardrobe.NotFound.Err("closet.no_favorite", "id", id)
	}
	return favorites[i], nil
}

// RemoveFavorite removes a saved outfit, and returns it.
func (c *Closet) RemoveFavorite(ctx context.Context, id string) (FavoriteOutfit, error) {
	favorite, err := c.favorite(ctx, id)
	if err != nil {
		return favorite, err
	}
	s, err := c.open(ctx)
	if err != nil {
		return favorite, err
	}
	return favorite, s.DeleteFavorite(ctx, favorite.ID)
}
