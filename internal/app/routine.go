package app

import (
	"context"

	"wardrobe/internal/wardrobe"
)

// Routine returns what holds for the owner week after week.
func (c *Closet) Routine(ctx context.Context) (wardrobe.Routine, error) {
	s, err := c.open(ctx)
	if err != nil {
		return wardrobe.Routine{}, err
	}
	routine, _, err := s.Habits(ctx)
	if routine.Occasions == nil {
		routine.Occasions = map[string]string{}
	}
	return routine, err
}
