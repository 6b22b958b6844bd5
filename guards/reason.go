package guards

import "wardrobe/internal/wardrobe"

// Objection returns what keeps an available garment out of the request's
// outfits, or is wrong with it for the day, or 0 if nothing does.
func (c *Checker) Objection(p *Piece) wardrobe.Reason {
	switch p.barred {
	case barredByOccasion:
		return wardrobe.OtherOccasions
	case barredByRule:
		return wardrobe.RuledOut
	case barredByPin:
		return wardrobe.Displaced
	case barredBySet:
		return wardrobe.SetIncomplete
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
