package app

import (
	"context"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// cleanIDs returns ids as they are stored, each once, in the order given.
func cleanIDs(ids []string) []string {
	seen := make(map[string]bool, len(ids))
	clean := make([]string, 0, len(ids))
	for _, id := range ids {
		if id = wardrobe.CleanID(id); !seen[id] {
			seen[id] = true
			clean = append(clean, id)
		}
	}
	return clean
}

// garmentIndex finds garments of any status by id.
type garmentIndex map[string]*wardrobe.Garment

func indexGarments(ctx context.Context, s *store.Store) (garmentIndex, error) {
	all, err := s.Garments(ctx, "")
	return wardrobe.ByID(all), err
}

// indexOnRecord is indexGarments with the deleted garments that days still name.
func indexOnRecord(ctx context.Context, s *store.Store) (garmentIndex, error) {
	index, err := indexGarments(ctx, s)
	if err != nil {
		return nil, err
	}
	deleted, err := s.GarmentsOnRecord(ctx)
	for i := range deleted {
		index[deleted[i].ID] = &deleted[i]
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
