package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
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
	// room is the temperature for which what stays on is chosen: the high, unless the evening is spent indoors.
	room float64
	// plainLow is the low without the person's own warmth. Taboos depend on this one.
	plainLow float64
	habits
	// lastResort says that garments in the wash are usable although clean ones suit, because
	// the owner's rules leave no outfit without them.
	lastResort bool
	// frost and chill say that legs need cover, however active the person is.
	frost, chill bool
	wet, snow    bool
	// sharedWith has the dress codes of the other parts of the day to which the same clothes are worn.
	sharedWith []*lexicon.DressCode
	// The insulation wanted outdoors, the most that is comfortable in the warmest
	// hour, and the least that is in a room at this season.
	cloOutside, cloPeak, cloRoom float64
	terms                        terms
}

func newDay(brief *wardrobe.Brief, checker *guards.Checker) day {
	air, note, occasion := checker.Air(), checker.Note(), &brief.Occasion
	shift := clamp(noteWarmsByC*note.Warmer-brief.Taste.ColderByC, -mostPersonalShiftC, mostPersonalShiftC)
	d := day{
		Checker: checker, brief: brief, note: note, kind: occasion.Kind,
		formality: clamp(occasion.Formality+note.Dressier, float64(occasion.MinFormality), float64(occasion.MaxFormality)),
		low:       air.Low + shift, high: air.High + shift, plainLow: air.Low, habits: newHabits(brief),
		frost: air.Frost, chill: air.Chill, wet: air.Wet, snow: air.Snow,
		sharedWith: sharedCodes(brief),
	}
	d.dressFor = d.low + dressForShare*(d.high-d.low)
	d.room = d.high
	d.cloOutside = cloOutdoors.At(d.dressFor)
	d.cloPeak = cloOutdoors.At(d.high) + spareCloAtPeak
	d.cloRoom = leastCloIndoors.At(d.high)
	d.cloOutside += when(d.dressFor < flatCurveBelowC, cloPerColderC*excess(0, shift))
	if d.eveningIndoors() {
		// Only a celebration is dressed wholly for the room; a dinner is still dressed for its season.
		d.room += excess(eveningRoomC+shift, d.high) * (0.5 + when(checker.Code().Is(wardrobe.Festive), 0.5))
		d.cloRoom = leastCloIndoors.At(d.room)
		d.cloOutside -= shortWalkClo * clamp(below(eveningRoomC, d.dressFor)/10, 0, 1)
	}
	return d
}

// active reports whether the person will be on the move.
func (d *day) active() bool { return d.kind == wardrobe.Sport || d.kind == wardrobe.Outdoors }

// onRoughGround reports whether boots are at home in any weather, as on a hike and not at a picnic.
func (d *day) onRoughGround() bool {
	return d.kind == wardrobe.Outdoors && d.Code().Is(wardrobe.Moving)
}

// onFoot reports whether the note or the occasion says that there is much walking.
func (d *day) onFoot() bool {
	return d.note.Walking && !d.note.Cycling ||
		slices.ContainsFunc(d.brief.OtherParts, func(p wardrobe.DayPart) bool { return p.Occasion.Code == wardrobe.CodeSightseeing })
}

// eveningIndoors reports whether the clothes are for nothing but an evening in a room.
func (d *day) eveningIndoors() bool {
	return d.Code().Is(wardrobe.Indoors) && d.Code().Is(wardrobe.Evening) &&
		!slices.ContainsFunc(d.sharedWith, func(other *lexicon.DressCode) bool { return !other.Is(wardrobe.Evening) })
}

// wantsTailoring reports whether the day is formal enough for a jacket and tie.
func (d *day) wantsTailoring() bool { return d.formality >= tailoringFromFormality }

// idealWarmth returns the warmth, on the garment's scale, that best suits a slot.
// Whatever stays on indoors keeps near mild.
func (d *day) idealWarmth(slot wardrobe.Category) float64 {
	at := bestWarmth.At
	switch slot {
	case wardrobe.Outer, wardrobe.Accessory:
		return at(d.dressFor)
	case wardrobe.Mid, wardrobe.Shoes:
		return min(at(d.dressFor), warmestLayer)
	case wardrobe.Top:
		return min(at(d.room), warmestTop)
	}
	return min(at(d.room-(1-bottomShare)*(d.high-d.low)), warmestBottom)
}
