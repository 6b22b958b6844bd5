package stylist

import "wardrobe/internal/wardrobe"

// The limits that the built-in stylist alone uses. Those that it shares with the guards
// and the weather rules are in package wardrobe. Temperatures are in °C.
const (
	// How much warmer a note makes a day feel, and the most that it and a person's taste can move it.
	noteWarmsByC, mostPersonalShiftC = 4, 8
	// An evening indoors is dressed for a room at least this warm, with this much less on the way there.
	eveningRoomC, shortWalkClo = 17, 0.25
	// How far from the low to the high lies the temperature that an outfit is chosen for, and a bottom.
	dressForShare, bottomShare = 0.3, 2.0 / 3

	sunHatFromHighC     = 29
	oneLayerFromHighC   = 25
	swimFromHighC       = 25
	summerFromHighC     = 22
	sleevelessFromC     = 19
	warmRainFromC       = 18
	coldRainBelowC      = 12
	cyclingGlovesBelowC = 8
	hatOutdoorsBelowC   = 8
	scarfBelowC         = 5
	soaksAboveC         = 4
	anyScarfBelowC      = -5
	severeColdC         = -15

	// A rationale says to take a layer off if the day warms by this much, to this high.
	shedFromSwingC, shedFromHighC = 7, 16
	// It calls an outfit light or, from this low, warm if it is this many clo off.
	tooLightByClo, tooWarmByClo, tooWarmFromLowC = 0.45, 0.4, 18

	mostCloIndoors = 0.95
	spareCloAtPeak = 0.1
	// The curve of cloOutdoors is nearly flat below this, so feeling the cold adds clo by the degree.
	flatCurveBelowC, cloPerColderC = 5, 0.02

	// What stays on indoors is never ideal above these warmths.
	warmestTop, warmestBottom, warmestLayer = 3.2, 3.7, 4.2

	tailoringFromFormality = 4.2
	// One outfit serves two parts of a day that are this close in formality.
	sharedWithinFormality = 0.65
)

var (
	// cloOutdoors is the summed insulation of what people wear at a temperature. From 0 to
	// 25 °C it follows the UTCI clothing model, less underwear, and dips up to 0.15 clo under it
	// around 20 °C, where a shirt and trousers will do. It is steeper in frost, where habit
	// falls short of comfort.
	cloOutdoors = wardrobe.Curve{{-15, 1.7}, {0, 1.42}, {5, 1.27}, {10, 1.08}, {15, 0.82}, {20, 0.48}, {25, 0.28}, {30, 0.2}}
	// leastCloIndoors is the least that is comfortable in a room, by the day's high.
	leastCloIndoors = wardrobe.Curve{{0, 0.85}, {8, 0.68}, {14, 0.48}, {summerFromHighC, 0}}
	// bestWarmth is the warmth, on the garment's scale, that suits a temperature.
	bestWarmth = wardrobe.Curve{{-5, 5}, {4, 4}, {13, 3}, {21, 2}, {28, 1}}
)
