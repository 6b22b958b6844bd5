package guards

import "wardrobe/internal/wardrobe"

// Objection returns why an available garment cannot be used or does not suit the day.
// It returns 0 if there is no such reason.
func (c *Checker) Objection(p *Piece) wardrobe.Reason {
	if p.barred != 0 {
		return p.barred
	}
	switch suits, off := c.SuitsWeather(p), c.OffOccasion(p); {
	case !suits && c.tooWarm(p):
		return wardrobe.TooWarm
	case !suits:
		return wardrobe.TooLight
	case off < 0:
		return wardrobe.TooCasual
	case off > 0:
		return wardrobe.TooDressy
	}
	return 0
}
