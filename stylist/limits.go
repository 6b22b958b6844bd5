package stylist

// The limits that the built-in stylist alone uses. Those that it shares with the guards
// and the weather rules are in package wardrobe. Temperatures are in °C.
const (
	// Steps of the warmth scale.
	mildWarmth, coldWarmth = 3, 4
	mostExtraWarmthForRain = 2

	// How much warmer a day feels at an activity, and the most that a note and a
	// person's taste can move it.
	sportWarmsByC, outdoorsWarmsByC, noteWarmsByC, mostPersonalShiftC = 6, 1, 4, 8
	// How far from the low to the high lies the temperature that an outfit is chosen for, and a bottom.
	dressForShare, bottomShare = 0.3, 2.0 / 3

	sunHatFromHighC     = 29
	oneLayerFromHighC   = 25
	summerFromHighC     = 22
	sleevelessFromC     = 19
	warmRainFromC       = 18
	cyclingGlovesBelowC = 8
	scarfBelowC         = 5
	soaksAboveC         = 4
	severeColdC         = -15
	// umbrellaFailsKPH is Beaufort 6, at which an umbrella becomes hard to use.
	umbrellaFailsKPH = 39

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

	dressyFromFormality, tailoringFromFormality = 4, 4.2
)

var (
	// cloOutdoors is the summed insulation of what people wear at a temperature. From 0 to
	// 25 °C it follows the UTCI clothing model, less underwear, and dips up to 0.15 clo under it
	// around 20 °C, where a shirt and trousers will do. It is steeper in frost, where habit
	// falls short of comfort.
	cloOutdoors = curve{{-15, 1.7}, {0, 1.42}, {5, 1.27}, {10, 1.08}, {15, 0.82}, {20, 0.48}, {25, 0.28}, {30, 0.2}}
	// leastCloIndoors is the least that is comfortable in a room, by the day's high.
	leastCloIndoors = curve{{0, 0.85}, {8, 0.68}, {14, 0.48}, {summerFromHighC, 0}}
	// bestWarmth is the warmth, on the garment's scale, that suits a temperature.
	bestWarmth = curve{{-5, 5}, {4, 4}, {13, 3}, {21, 2}, {28, 1}}
)

// A curve runs through points in rising order, and is flat past its ends.
type curve [][2]float64

func (c curve) at(x float64) float64 {
	for i, p := range c {
		if x > p[0] {
			continue
		}
		if i == 0 {
			return p[1]
		}
		before := c[i-1]
		return before[1] + (p[1]-before[1])*(x-before[0])/(p[0]-before[0])
	}
	return c[len(c)-1][1]
}
