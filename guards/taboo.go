package guards

import (
	"math/bits"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// Taboos is a set of reasons for which a garment is worn only if the closet leaves no
// choice. The built-in stylist counts them, and a guard warns of each.
type Taboos uint8

// The taboos.
const (
	// Forbidden is by the dress code, and Refused by the note.
	Forbidden Taboos = 1 << iota
	Refused
	HeelsForWalking
	BareInFrost
	OpenInRain
	LayerInHeat
	WoolensInWarmth
	SunHatInCold
)

// Limits of the taboos, in °C as the day feels at its activity.
const (
	openInRainFromLowC = 20
	// Woolens are out from this low, or from this high unless the day starts chilly.
	woolensUntilLowC, woolensUntilHighC = 16, 24
	// Hats and gloves are also out on a mild day, from this low and high together.
	woolensMildLowC, woolensMildHighC = 12, 18
	// From this high a pullover needs something under it, and a coat needs rain or a start below this low.
	pulloverUntilHighC, coatUntilLowC = 27, 19
	sunHatTabooBelowHighC             = 10
	bareArmsFromHighC                 = 6
)

// Has reports whether the set has any of the given taboos.
func (t Taboos) Has(some Taboos) bool { return t&some != 0 }

// Count returns how many taboos there are. The person's own refusal counts twice.
func (t Taboos) Count() int { return bits.OnesCount8(uint8(t)) + bits.OnesCount8(uint8(t&Refused)) }

func (t Taboos) when(condition bool) Taboos {
	if condition {
		return t
	}
	return 0
}

// Taboos returns those that a garment breaks in its slot. legsCovered says that
// tights, or a bottom under a dress, are worn with it.
func (c *Checker) Taboos(w Worn, legsCovered bool) Taboos {
	facts, air := w.Facts(), &c.air
	t := Forbidden.when(c.Fit(w.Piece).Forbidden) | Refused.when(c.note.Refuses(w.Garment))
	day := &c.brief.Forecast
	switch w.Slot {
	case wardrobe.Top:
		t |= LayerInHeat.when(day.HighC >= pulloverUntilHighC && facts.Has(lexicon.Pullover) && !facts.Has(lexicon.Sleeveless|lexicon.ShortSleeved) &&
			w.Warmth >= wardrobe.MildWarmth && !c.AlwaysWorn(w.Piece))
	case wardrobe.Bottom, wardrobe.Dress:
		t |= BareInFrost.when(air.Frost && (facts.Has(lexicon.Shorts) || facts.Has(lexicon.BareLegs) && !legsCovered))
	case wardrobe.Mid:
		t |= LayerInHeat.when(air.Low >= wardrobe.HotFromLowC && !facts.Has(lexicon.Tailored) && !c.AlwaysWorn(w.Piece))
	case wardrobe.Outer:
		hot := day.LowC >= wardrobe.HotFromLowC || day.LowC >= coatUntilLowC && day.HighC >= pulloverUntilHighC && !air.Wet
		t |= LayerInHeat.when(hot && !c.AlwaysWorn(w.Piece))
	case wardrobe.Shoes:
		t |= HeelsForWalking.when(c.note.Walking && facts.Has(lexicon.Heeled)) |
			OpenInRain.when(air.Wet && air.Low < openInRainFromLowC && facts.Has(lexicon.Open))
	case wardrobe.Accessory:
		if !c.AlwaysWorn(w.Piece) {
			warm := air.Low >= woolensUntilLowC || air.High >= woolensUntilHighC && air.Low >= wardrobe.ChillyBelowLowC ||
				w.Place() != wardrobe.Neck && w.Place() != wardrobe.Legs && day.LowC >= woolensMildLowC && air.Low >= woolensMildLowC && air.High >= woolensMildHighC
			t |= WoolensInWarmth.when(warm && !air.Chill && facts.Has(lexicon.Warming) && w.Warmth >= wardrobe.ColdWarmth && w.Place() != wardrobe.Feet) |
				SunHatInCold.when(air.High < sunHatTabooBelowHighC && w.Place() == wardrobe.Head && facts.Has(lexicon.Shading) && w.Warmth == 1)
		}
	}
	return t
}

// Taboo reports whether a garment breaks a taboo, whatever it is worn with.
func (c *Checker) Taboo(p *Piece) bool { return c.Taboos(Worn{p.Category, p}, true) != 0 }

// NeedsLayerOver reports whether a top or a dress is taboo without a mid layer, because
// the day stays cold and it leaves the arms bare. An evening indoors is exempt.
func (c *Checker) NeedsLayerOver(p *Piece) bool {
	return c.air.High < bareArmsFromHighC && p.Facts().Has(lexicon.Sleeveless|lexicon.ShortSleeved) && !c.code.Is(wardrobe.Indoors)
}

// legsCovered reports whether the look has something under a garment that leaves the legs bare.
func (l Arrangement) legsCovered(over Worn) bool {
	for _, w := range l {
		if w.Place() == wardrobe.Legs && over.Is(wardrobe.Skirted) || over.Slot == wardrobe.Dress && w.Slot == wardrobe.Bottom && !w.Is(wardrobe.BareLegs) {
			return true
		}
	}
	return false
}

// causeOf returns the cause of a warning about a garment, where any garment that satisfies w would pass.
func (c *Checker) causeOf(p *Piece, w want) wardrobe.Cause {
	switch {
	case p.Pinned:
		return wardrobe.CauseRequest
	case !c.replaceable(p, w):
		return wardrobe.CauseCloset
	}
	return ""
}

// excuse returns why an unsuitable garment is worn anyway, or nothing if it could have been avoided.
func excuse(cause wardrobe.Cause, p *Piece) wardrobe.Message {
	switch cause {
	case wardrobe.CauseRequest:
		return wardrobe.Msg("guard.asked_for", "garment", p)
	case wardrobe.CauseCloset:
		return wardrobe.Msg("guard.nothing_better")
	}
	return wardrobe.Message{}
}
