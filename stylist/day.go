package stylist

import (
	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// day is the request as the built-in stylist weighs it.
type day struct {
	*guards.Checker
	brief  *wardrobe.Brief
	wishes *wishes
	// kind is the occasion's, and formality what suits it best, the note considered.
	kind      string
	formality float64
	// low and high are how the day feels to this person at this activity, in °C.
	// An outfit is chosen for dressFor, which lies nearer the low.
	low, high, dressFor float64
	// plainLow is the low without the person's own warmth, which lifts no taboo.
	plainLow float64
	habits
	// lastResort says that garments in the wash are on offer beside clean ones that would do.
	lastResort bool
	// frost and chill say that legs need cover, however active the person is.
	frost, chill bool
	// snow includes a wet day that never thaws, since typed weather cannot say what falls.
	wet, snow bool
	// The insulation wanted outdoors, the most that is comfortable in the warmest
	// hour, and the least that is in a room at this season.
	cloOutside, cloPeak, cloRoom float64
}

func newDay(brief *wardrobe.Brief, checker *guards.Checker, w *wishes) day {
	f := &brief.Forecast
	feelsLow, feelsHigh := f.Feels()
	var activity float64
	switch brief.Occasion.Kind {
	case wardrobe.Sport:
		activity = 6
	case wardrobe.Outdoors:
		activity = 1
	}
	shift := activity + clamp(w.warmerBy-brief.Taste.ColderByC, -8, 8)
	occasion := &brief.Occasion
	d := day{
		Checker: checker, brief: brief, wishes: w, kind: occasion.Kind,
		formality: clamp(occasion.Formality+w.dressier, float64(occasion.MinFormality), float64(occasion.MaxFormality)),
		low:       feelsLow + shift, high: feelsHigh + shift, plainLow: feelsLow + activity, habits: newHabits(brief),
		frost: min(f.LowC, feelsLow) <= 0, chill: min(f.LowC, feelsLow) < 10,
		wet: brief.Constraints.Waterproof, snow: brief.Constraints.Waterproof && (f.Snow || f.HighC < 0),
	}
	d.dressFor = d.low + 0.3*(d.high-d.low)
	d.cloOutside = cloFor(d.dressFor)
	d.cloPeak = cloFor(d.high) + 0.1
	d.cloRoom = interpolate(d.high, [][2]float64{{0, 0.85}, {8, 0.68}, {14, 0.48}, {22, 0}})
	// The curve is nearly flat in the cold, where someone who feels it wants most.
	d.cloOutside += when(d.dressFor < 5, 0.02*excess(activity, shift))
	return d
}

// active reports whether the person will be on the move.
func (d *day) active() bool { return d.kind == wardrobe.Sport || d.kind == wardrobe.Outdoors }

// wantsTailoring reports whether the day is formal enough for a jacket and tie.
func (d *day) wantsTailoring() bool { return d.formality >= 4.2 }

// cloFor returns the summed insulation of the garments that people wear at a
// temperature. From 0 to 25 °C it follows the UTCI clothing model, less underwear,
// and dips up to 0.15 clo under it around 20 °C, where a shirt and trousers will do.
// It is steeper in frost, where habit falls short of comfort.
func cloFor(celsius float64) float64 {
	return interpolate(celsius, [][2]float64{{-15, 1.7}, {0, 1.42}, {5, 1.27}, {10, 1.08}, {15, 0.82}, {20, 0.48}, {25, 0.28}, {30, 0.2}})
}

// idealWarmth returns the warmth, on the garment's scale, that best suits a slot.
// Whatever stays on indoors keeps near mild.
func (d *day) idealWarmth(slot wardrobe.Category) float64 {
	at := func(celsius float64) float64 {
		return interpolate(celsius, [][2]float64{{-5, 5}, {4, 4}, {13, 3}, {21, 2}, {28, 1}})
	}
	switch slot {
	case wardrobe.Outer, wardrobe.Accessory:
		return at(d.dressFor)
	case wardrobe.Mid, wardrobe.Shoes:
		return min(at(d.dressFor), 4.2)
	case wardrobe.Top:
		return min(at(d.high), 3.2)
	}
	return min(at((d.low+2*d.high)/3), 3.7)
}

// interpolate reads a curve through points in rising order, flat past its ends.
func interpolate(x float64, points [][2]float64) float64 {
	for i, p := range points {
		if x > p[0] {
			continue
		}
		if i == 0 {
			return p[1]
		}
		before := points[i-1]
		return before[1] + (p[1]-before[1])*(x-before[0])/(p[0]-before[0])
	}
	return points[len(points)-1][1]
}

func clamp(x, low, high float64) float64 { return min(max(x, low), high) }

func square(x float64) float64 { return x * x }

// excess returns how far x lies above limit, or 0.
func excess(x, limit float64) float64 { return max(0, x-limit) }

// when returns the cost if the condition holds, and otherwise 0.
func when(condition bool, cost float64) float64 {
	if condition {
		return cost
	}
	return 0
}
