package wardrobe

// The limits at which weather changes what is worn, for the weather rules, the guards
// and the stylist alike. Temperatures are of the air.
const (
	// HotFromLowC is the low from which nobody wants a jacket, even in rain.
	HotFromLowC = 22
	// MildFromLowC is the low from which wind calls for no windproof layer.
	MildFromLowC = 15
	// ChillyBelowLowC is the low under which bare legs need cover.
	ChillyBelowLowC = 10
	// FreezingC is the low at which there is frost, and the high under which rain is snow.
	FreezingC = 0

	// CoatWelcomeBelowHighC is the high under which a coat that is too warm beats having none.
	CoatWelcomeBelowHighC = 15
	// ShortsFromHighC is the least high for shorts and open shoes.
	ShortsFromHighC = 12
	// CoatNeededBelowHighC is the high under which an outfit must have an outer layer.
	CoatNeededBelowHighC = 8

	// RainPossibleFromPct is the least chance of rain that is worth a thought.
	RainPossibleFromPct = 20
)

// Steps of a garment's warmth scale, which runs from 1 (hot) to 5 (freezing).
const (
	MildWarmth = 3
	ColdWarmth = 4
)
