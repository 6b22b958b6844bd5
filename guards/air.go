package guards

import "wardrobe/internal/wardrobe"

// roomC is the least that a day spent indoors feels like, for choosing clothes.
const roomC = 15

// Air is the weather as it is met on an occasion, before any person's own warmth.
type Air struct {
	// Low and High are how the day feels at the occasion's activity, in °C.
	Low, High float64
	// Frost and Chill say that legs need cover, however active the person is.
	Frost, Chill bool
	// Snow includes a wet day that never thaws, since typed weather cannot say what falls.
	Wet, Snow bool
	// Sheltered says that the person does not go out.
	Sheltered bool
}

// Air returns the weather as it is met on this occasion.
func (c *Checker) Air() Air { return c.air }

func airOf(brief *wardrobe.Brief, code *wardrobe.DressCode) Air {
	low, high := brief.Forecast.Feels()
	if code.Is(wardrobe.Sheltered) {
		return Air{Low: max(low, roomC), High: max(high, roomC), Sheltered: true}
	}
	coldest := min(brief.Forecast.LowC, low)
	return Air{
		Low: low + code.WarmsByC, High: high + code.WarmsByC, Wet: brief.Constraints.Waterproof,
		Snow:  brief.Constraints.Waterproof && (brief.Forecast.Snow || brief.Forecast.HighC <= wardrobe.FreezingC),
		Frost: coldest <= wardrobe.FreezingC, Chill: coldest < wardrobe.ChillyBelowLowC,
	}
}
