package app

import (
	"context"
	"slices"

	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

// Alternative is an outfit with one piece changed, which has passed the guards.
type Alternative = stylist.Alternative

// Find returns the suggestion with that key, the model's included.
func (s *Suggestions) Find(ctx context.Context, key string) (Suggestion, error) {
	answer, err := s.ModelAnswer(ctx)
	if err != nil {
		return Suggestion{}, err
	}
	for _, suggestion := range slices.Concat(s.Outfits, answer.Outfits) {
		if suggestion.Key() == key {
			return suggestion, nil
		}
	}
	return Suggestion{}, wardrobe.NotFound.Err("request.outfit_gone")
}

// Alternatives returns one of the suggestion's items, and what could be worn in its place.
func (s Suggestion) Alternatives(garmentID string) (wardrobe.Item, []Alternative, error) {
	i := slices.Index(s.GarmentIDs(), garmentID)
	if i < 0 {
		return wardrobe.Item{}, nil, wardrobe.NotFound.Err("request.garment_gone")
	}
	builtIn, err := stylist.New(*s.brief)
	if err != nil {
		return wardrobe.Item{}, nil, err
	}
	return s.Items[i], builtIn.Alternatives(s.Outfit, s.Items[i]), nil
}

// Swap puts other garments in a suggestion's place, unless the guards drop them.
func (s *Suggestions) Swap(ctx context.Context, old Suggestion, garmentIDs []string) error {
	builtIn, err := stylist.New(*old.brief)
	if err != nil {
		return err
	}
	outfit, err := builtIn.Recheck(wardrobe.Proposal{GarmentIDs: garmentIDs}, old.Source)
	if err != nil {
		return err
	}
	return s.store.SaveSwap(ctx, old.RunID, old.Position, outfit.GarmentIDs())
}
