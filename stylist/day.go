package stylist

import (
	"strings"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// day has the facts of a request that the score depends on.
type day struct {
	*guards.Checker
	brief *wardrobe.Brief
	note  *lexicon.Note
	// kind is the occasion's, and formality what suits it best, the note considered.
	kind      string
	formality float64
	// low and high are how the day feels to this person at this activity, in °C.
	// An outfit is chosen for dressFor, which lies nearer the low.
	low, high, dressFor float64
	// plainLow is the low without the person's own warmth. Taboos depend on this one.
	plainLow float64
	habits
	// lastResort says that garments in the wash are usable although clean ones suit, because
	// the owner's rules leave no outfit without them.
	lastResort bool
	// frost and chill say that legs need cover, however active the person is.
	frost, chill bool
	// snow includes a wet day that never thaws, since typed weather cannot say what falls.
	wet, snow bool
	// The insulation wanted outdoors, the most that is comfortable in the warmest
	// hour, and the least that is in a room at this season.
	cloOutside, cloPeak, cloRoom float64
	terms                        terms
}

func newDay(brief *wardrobe.Brief, checker *guards.Checker, note *lexicon.Note) day {
	f := &brief.Forecast
	feelsLow, feelsHigh := f.Feels()
	var activity float64
	switch brief.Occasion.Kind {
	case wardrobe.Sport:
		activity = sportWarmsByC
	case wardrobe.Outdoors:
		activity = outdoorsWarmsByC
	}
	shift := activity + clamp(noteWarmsByC*note.Warmer-brief.Taste.ColderByC, -mostPersonalShiftC, mostPersonalShiftC)
	occasion := &brief.Occasion
	d := day{
		Checker: checker, brief: brief, note: note, kind: occasion.Kind,
		formality: clamp(occasion.Formality+note.Dressier, float64(occasion.MinFormality), float64(occasion.MaxFormality)),
		low:       feelsLow + shift, high: feelsHigh + shift, plainLow: feelsLow + activity, habits: newHabits(brief),
		frost: min(f.LowC, feelsLow) <= wardrobe.FreezingC, chill: min(f.LowC, feelsLow) < wardrobe.ChillyBelowLowC,
		wet: brief.Constraints.Waterproof, snow: brief.Constraints.Waterproof && (f.Snow || f.HighC < wardrobe.FreezingC),
	}
	d.dressFor = d.low + dressForShare*(d.high-d.low)
	d.cloOutside = cloOutdoors.at(d.dressFor)
	d.cloPeak = cloOutdoors.at(d.high) + spareCloAtPeak
	d.cloRoom = leastCloIndoors.at(d.high)
	d.cloOutside += when(d.dressFor < flatCurveBelowC, cloPerColderC*excess(activity, shift))
	return d
}

// active reports whether the person will be on the move.
func (d *day) active() bool { return d.kind == wardrobe.Sport || d.kind == wardrobe.Outdoors }

// wantsTailoring reports whether the day is formal enough for a jacket and tie.
func (d *day) wantsTailoring() bool { return d.formality >= tailoringFromFormality }

// idealWarmth returns the warmth, on the garment's scale, that best suits a slot.
// Whatever stays on indoors keeps near mild.
func (d *day) idealWarmth(slot wardrobe.Category) float64 {
	at := bestWarmth.at
	switch slot {
	case wardrobe.Outer, wardrobe.Accessory:
		return at(d.dressFor)
	case wardrobe.Mid, wardrobe.Shoes:
		return min(at(d.dressFor), warmestLayer)
	case wardrobe.Top:
		return min(at(d.high), warmestTop)
	}
	return min(at(d.low+bottomShare*(d.high-d.low)), warmestBottom)
}

func readNote(text string) lexicon.Note {
	const longest = 1000
	return lexicon.ReadNote(words.OneLine(strings.ReplaceAll(text, "\n", ";"), longest))
}
