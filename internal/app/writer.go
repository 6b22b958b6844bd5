package app

import (
	"context"
	"sync"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Writer writes messages in the units that are set now.
func (a *App) Writer(surface words.Surface) words.Writer {
	return words.Writer{Units: a.Settings().Units, Surface: surface}
}

// Writer writes messages in the units that are set now, with the names that the closet's
// garments have now. It serves one request or command, since it reads each garment once.
func (c *Closet) Writer(ctx context.Context, surface words.Surface) words.Writer {
	var read sync.Map
	w := c.app.Writer(surface)
	w.Garment = func(id string) *wardrobe.Garment {
		if g, ok := read.Load(id); ok {
			return g.(*wardrobe.Garment)
		}
		g, err := c.Garment(ctx, id)
		if err != nil {
			return nil // it keeps the name that the message holds
		}
		read.Store(id, &g)
		return &g
	}
	return w
}
