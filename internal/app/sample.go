package app

import (
	"context"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
)

// SampleCloset names the closet that scenarios use unless another is named.
const SampleCloset = "sample"

// ScenarioForecast returns a scenario's weather, without the occasion that it fixes.
func ScenarioForecast(name string) (*wardrobe.Forecast, error) {
	scenario, err := seed.FindScenario(name)
	return &scenario.Forecast, err
}

// Seed adds the sample garments that the closet lacks, and returns them.
func (c *Closet) Seed(ctx context.Context) ([]wardrobe.Garment, error) {
	s, err := c.create(ctx)
	if err != nil {
		return nil, err
	}
	var added []wardrobe.Garment
	err = s.Atomically(ctx, func(s *store.Store) error {
		present, err := s.Origins(ctx, wardrobe.SourceSample)
		if err != nil {
			return err
		}
		for _, g := range seed.Garments() {
			if present[g.Name] != "" {
				continue
			}
			if g, err = s.AddGarmentFrom(ctx, g.Name, g); err != nil {
				return err
			}
			added = append(added, g)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return added, nil
}

// Unseed removes the sample garments, and returns them.
func (c *Closet) Unseed(ctx context.Context) ([]wardrobe.Garment, error) {
	all, err := c.Garments(ctx, "")
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, g := range all {
		if g.Source == wardrobe.SourceSample {
			ids = append(ids, g.ID)
		}
	}
	return c.Delete(ctx, ids)
}

// seedIfEmpty fills the sample closet, and leaves any other alone.
func (c *Closet) seedIfEmpty(ctx context.Context) error {
	if c.name != SampleCloset {
		return nil
	}
	all, err := c.Garments(ctx, "")
	if err == nil && len(all) == 0 {
		_, err = c.Seed(ctx)
	}
	return err
}
