package guards

import (
	"math"
	"slices"

	"wardrobe/internal/wardrobe"
)

// The limits of summed insulation, in clo, by how the day feels. They lie well outside what
// the built-in stylist aims for, so that only what is plainly wrong is past them. A T-shirt
// and jeans are 0.32, a sweater and jeans 0.56, and those under a peacoat 1.16.
var (
	leastAtLow = wardrobe.Curve{{-25, 1.3}, {-15, 1.12}, {-5, 0.95}, {0, 0.82}, {5, 0.54}, {10, 0.31}, {13, 0.2}, {16, 0}}
	// leastAtHigh is for a day that never warms. Long sleeves and trousers pass it, and a T-shirt does not.
	leastAtHigh = wardrobe.Curve{{12, 0.38}, {14, 0.34}, {15, 0}}
	mostAtLow   = wardrobe.Curve{{5, 2.5}, {14, 1.35}, {18, 0.95}, {22, 0.75}, {26, 0.62}}
	// mostAtHigh is for what cannot be taken off.
	mostAtHigh = wardrobe.Curve{{15, 1.5}, {22, 0.78}, {26, 0.55}, {28, 0.52}}
)

const (
	// A mid and an outer layer together are too much from this high, if the low is at least this.
	twoLayersFromHighC, twoLayersFromLowC = 25, 13
	// shortWalkC is how much milder the way to an evening indoors is taken to be.
	shortWalkC = 4
)

// Layers is an outfit's insulation in clo, without its shoes and accessories.
type Layers struct {
	// Clothes is what stays on: a top and a bottom, or a dress.
	Clothes, Mid, Outer float64
	// Tailored and RainCover say that the mid and the outer layer are not worn for their warmth.
	Tailored, RainCover bool
}

// Discomfort is how an outfit as a whole is wrong for the temperature, or 0.
type Discomfort uint8

// The discomforts. Each is a taboo.
const (
	TooCold Discomfort = iota + 1
	TooWarm
)

// comfortLimits are the curves' values on one day.
type comfortLimits struct {
	least, most, mostKeptOn float64
	twoLayersAtMost         bool
}

func (c *Checker) findComfortLimits() comfortLimits {
	low, high := c.air.Low, c.air.High
	var milder float64
	if c.code.Is(wardrobe.Indoors) {
		milder = shortWalkC
	}
	limits := comfortLimits{least: max(leastAtLow.At(low+milder), leastAtHigh.At(high+milder)), most: math.Inf(1), mostKeptOn: math.Inf(1)}
	// An owner whose rules add layers wears them whatever the heat.
	if !c.alwaysLayered() {
		low, high = low-c.code.WarmsByC, high-c.code.WarmsByC
		limits.most, limits.mostKeptOn = mostAtLow.At(low), mostAtHigh.At(high)
		limits.twoLayersAtMost = high >= twoLayersFromHighC && low >= twoLayersFromLowC
	}
	return limits
}

func (c *Checker) alwaysLayered() bool {
	return len(c.Layering) > 0 || c.offers(func(p *Piece) bool { return isInsulating(p) && c.AlwaysWorn(p) })
}

func isInsulating(p *Piece) bool {
	return p.Category != wardrobe.Accessory && p.Category != wardrobe.Shoes
}

// Discomfort judges summed insulation at the coldest hour, with everything on, and
// at the warmest, with the layers off.
func (c *Checker) Discomfort(l Layers) Discomfort {
	if l.Clothes+l.Mid+l.Outer < c.comfort.least {
		return TooCold
	}
	if l.RainCover {
		l.Outer = 0
	}
	threeLayers := l.Mid > 0 && l.Outer > 0
	if l.Tailored {
		l.Mid = 0
	}
	if l.Clothes+l.Mid+l.Outer > c.comfort.most || l.Clothes > c.comfort.mostKeptOn || threeLayers && c.comfort.twoLayersAtMost {
		return TooWarm
	}
	return 0
}

func (c *Checker) layersOf(look Arrangement) (l Layers) {
	for _, w := range look {
		switch w.Slot {
		case wardrobe.Top, wardrobe.Bottom, wardrobe.Dress:
			l.Clothes += w.Clo()
		case wardrobe.Mid:
			l.Mid, l.Tailored = l.Mid+w.Clo(), l.Tailored || w.Is(wardrobe.Tailored)
		case wardrobe.Outer:
			l.Outer, l.RainCover = l.Outer+w.Clo(), c.isRainCover(w.Piece)
		}
	}
	return l
}

// uncomfortable warns of what is wrong for the weather though the warmth guard lets each
// garment through: a garment's taboos, and the outfit's summed warmth.
func (c *Checker) uncomfortable(t *trial) []objection {
	objections := c.weatherTaboos(t)
	// A warning that one garment is wrong for the temperature, or that there is no coat, says enough.
	if len(c.warmth(t)) > 0 || slices.ContainsFunc(t.look, func(w Worn) bool { return c.Taboos(w, true).Has(LayerInHeat) }) {
		return objections
	}
	if discomfort := c.Discomfort(c.layersOf(t.look)); discomfort != 0 {
		cause := c.causeOfDiscomfort(discomfort)
		return append(objections, warn(cause, wardrobe.Msg("guard.summed_warmth", "too_warm", discomfort == TooWarm,
			"temperatures", c.Temperatures(), "unavoidable", cause == wardrobe.CauseCloset))...)
	}
	return append(objections, c.bareArms(t)...)
}

func (c *Checker) weatherTaboos(t *trial) []objection {
	const ofWeather = BareInFrost | OpenInRain | LayerInHeat | WoolensInWarmth | SunHatInCold
	var objections []objection
	var woolens []*Piece
	for _, w := range t.look {
		broken := c.Taboos(w, t.look.legsCovered(w)) & ofWeather
		if broken == 0 || !c.SuitsWeather(w.Piece) {
			continue
		}
		if broken == WoolensInWarmth && !w.Pinned {
			woolens = append(woolens, w.Piece)
			continue
		}
		hasTights := c.offers(func(p *Piece) bool { return p.Place() == wardrobe.Legs && !c.Taboo(p) })
		cause := c.causeOf(w.Piece, func(p *Piece) bool { return !c.Taboos(Worn{p.Category, p}, hasTights).Has(ofWeather) })
		if cause == wardrobe.CauseCloset && w.Slot == wardrobe.Mid {
			cause = "" // a pullover can be left off
		}
		objections = append(objections, warn(cause, wardrobe.Msg("guard.against_weather", "garment", w, "bare", broken == BareInFrost,
			"rain", broken == OpenInRain, "cold", broken == SunHatInCold, "temperatures", c.Temperatures(), "excuse", excuse(cause, w.Piece)), w.Piece)...)
	}
	if woolens != nil {
		objections = append(objections, warn("", wardrobe.Msg("guard.woolens", "garments", woolens, "temperatures", c.Temperatures()), woolens...)...)
	}
	return objections
}

func (c *Checker) bareArms(t *trial) []objection {
	base := t.look.First(wardrobe.Top)
	if base == nil {
		base = t.look.First(wardrobe.Dress)
	}
	if base == nil || !c.NeedsLayerOver(base) || t.look.First(wardrobe.Mid) != nil {
		return nil
	}
	var cause wardrobe.Cause
	if !c.offers(c.couldLayer) {
		cause = c.causeOf(base, func(p *Piece) bool { return !c.NeedsLayerOver(p) })
	}
	return warn(cause, wardrobe.Msg("guard.bare_arms", "garment", base, "temperatures", c.Temperatures(), "excuse", excuse(cause, base)), base)
}

func (c *Checker) couldLayer(p *Piece) bool {
	return (p.Category == wardrobe.Mid && c.Tolerates(p) || isPullover(p) && c.TakesAsMid(p)) && !c.Taboo(p)
}

// causeOfDiscomfort tries the warmest, or the lightest, garments that break no taboo.
func (c *Checker) causeOfDiscomfort(discomfort Discomfort) wardrobe.Cause {
	extreme := map[wardrobe.Category]float64{}
	take := func(slot wardrobe.Category, clo float64) {
		if sofar, ok := extreme[slot]; !ok || clo > sofar == (discomfort == TooCold) {
			extreme[slot] = clo
		}
	}
	for _, p := range c.usable {
		if !p.Pinned && (!c.Tolerates(p) || c.Taboo(p) || c.OffOccasion(p) != 0) {
			continue
		}
		layer := p.Category == wardrobe.Mid || p.Category == wardrobe.Outer
		if !layer || p.Pinned || discomfort == TooCold {
			take(p.Category, p.Clo())
		}
	}
	best := Layers{Clothes: extreme[wardrobe.Top] + extreme[wardrobe.Bottom], Mid: extreme[wardrobe.Mid], Outer: extreme[wardrobe.Outer]}
	if dress, ok := extreme[wardrobe.Dress]; ok && (extreme[wardrobe.Top]*extreme[wardrobe.Bottom] == 0 || dress > best.Clothes == (discomfort == TooCold)) {
		best.Clothes = dress
	}
	switch {
	case c.Discomfort(best) != discomfort:
		return ""
	case slices.ContainsFunc(c.pins, isInsulating):
		return wardrobe.CauseRequest
	}
	return wardrobe.CauseCloset
}
