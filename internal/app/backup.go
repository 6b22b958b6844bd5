package app

import (
	"context"
	"io"

	"wardrobe/internal/wardrobe"
)

// Archived says what a backup holds.
type Archived struct {
	Garments int `json:"garments"`
	// Files counts the picture files; a photo may have several.
	Files int `json:"files"`
}

// Backup writes the closet's database and photos as one zip archive. The closet
// may be in use meanwhile. One that does not exist is NotFound, and nothing is written.
func (c *Closet) Backup(ctx context.Context, w io.Writer) (Archived, error) {
	if !c.Exists() {
		return Archived{}, wardrobe.NotFound.Err("closet.nothing_to_back_up", "closet", c.name)
	}
	s, err := c.open(ctx)
	if err != nil {
		return Archived{}, err
	}
	garments, err := s.Garments(ctx, wardrobe.AnyStatus)
	if err != nil {
		return Archived{}, err
	}
	files, err := s.Backup(ctx, c.Dir(), w)
	return Archived{len(garments), files}, err
}
