package app

import (
	"context"
	"maps"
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

// carriedSwaps places in a new run the swaps of the last one that still pass the guards. Each takes
// the place of the outfit that it was made from, if the run has that, and otherwise keeps its position.
func (s *Suggestions) carriedSwaps(last shown, run wardrobe.Report) (map[int][]string, error) {
	if len(last.swaps) == 0 {
		return nil, nil
	}
	brief := s.brief
	brief.Forecast, brief.Constraints, brief.Seen = *run.Forecast, *run.Constraints, nil
	builtIn, err := stylist.New(brief)
	if err != nil {
		return nil, err
	}
	carried := map[int][]string{}
	for _, was := range slices.Sorted(maps.Keys(last.swaps)) {
		ids, original := last.swaps[was], last.run.Outfits[was].GarmentIDs()
		if _, err := builtIn.Recheck(wardrobe.Proposal{GarmentIDs: ids}, wardrobe.SourceRules); err != nil || wardrobe.SameGarments(ids, original) {
			continue
		}
		places := []int{positionOf(run, ids), positionOf(run, original), was}
		for i := range run.Outfits {
			places = append(places, i)
		}
		if i := slices.IndexFunc(places, func(at int) bool { return at >= 0 && at < len(run.Outfits) && carried[at] == nil }); i >= 0 {
			carried[places[i]] = ids
		}
	}
	return carried, nil
}

func positionOf(run wardrobe.Report, ids []string) int {
	return slices.IndexFunc(run.Outfits, func(o wardrobe.Outfit) bool { return wardrobe.SameGarments(o.GarmentIDs(), ids) })
}
