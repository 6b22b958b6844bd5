package stylist

import (
	"math"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// Scores are costs, and never negative, which lets the search stop early. About 1
// is a matter of taste, and 5 is something that a friend would mention.
const (
	// taboo is what is worn only when the closet leaves no choice. It outweighs
	// any sum of ordinary costs, and is never accepted for the sake of variety.
	taboo = 1000
	// unwanted is what the note asks to avoid, which outranks our own taboos.
	unwanted = 2 * taboo
	// byDate is the most by which the date favors one garment over another.
	byDate = 0.8
)

// marks are the parts of a garment's rough cost.
type marks struct{ formality, warmth, cover, rotation, taste float64 }

// mark scores a garment by its plain fields, cheaply enough for any closet.
func (d *day) mark(p *guards.Piece, idealWarmth float64) marks {
	occasion := &d.brief.Occasion
	off := max(0, occasion.MinFormality-p.Formality, p.Formality-occasion.MaxFormality)
	m := marks{
		formality: 0.5*square(float64(p.Formality)-d.formality) + 6*float64(off),
		warmth:    0.35 * square(float64(p.Warmth)-idealWarmth),
		rotation:  d.rotationCost(p, idealWarmth), taste: d.tasteCost(p),
	}
	if p.Category == wardrobe.Outer {
		m.formality, m.warmth, m.cover = m.formality/2, 3*m.warmth, d.coverCost(p)
	}
	return m
}

func (d *day) roughCost(p *guards.Piece, idealWarmth float64) float64 {
	m := d.mark(p, idealWarmth)
	return m.formality + m.warmth + m.cover + m.rotation + m.taste + byDate*turn(d.brief.Date, p.ID)
}

// turn is a number from 0 to 1, fixed for a garment and a day, so that equally
// good garments take turns.
func turn(date wardrobe.Date, id string) float64 {
	const multiplier = 0x9E3779B97F4A7C15
	var h uint64
	for _, text := range [...]string{id, string(date)} {
		for i := range len(text) {
			h = (h + uint64(text[i])) * multiplier
			h ^= h >> 29
		}
	}
	return float64(h) / math.MaxUint64
}

// coverCost scores an outer layer, or nil for none, against rain and wind.
func (d *day) coverCost(p *guards.Piece) float64 {
	waterproof, windproof := p != nil && p.Waterproof, p != nil && p.Windproof
	cost := when(d.NeedsWindCover() && !windproof, 7)
	if !d.NeedsRainCover() {
		return cost
	}
	// A shell is no answer to a frozen day, nor a ski jacket to a warm shower.
	useless := waterproof && (d.brief.Forecast.HighC < 0 && p.Warmth < 4 || p.Warmth > d.brief.Constraints.WarmthMax+2)
	// Short of waterproof, a trench coat beats another close weave, that beats a loose one, and any beats nothing.
	soaks := d.low > 4 && (p == nil || p.Type != "trench coat")
	return cost + when(!waterproof || useless, taboo+when(d.low < 18, when(soaks, 3)+when(!windproof, 2)+when(p == nil, 2)))
}

// emptyCost scores leaving a slot empty, and is infinite where that is not allowed.
func (d *day) emptyCost(s slot, choices int) float64 {
	switch {
	case s == mid:
		return 0
	case choices > 0 && (s == shoes || d.NeedsOuter()):
		return math.Inf(1)
	case s == outer:
		return d.coverCost(nil) + min(0.9*excess(15, d.dressFor), 12)
	}
	return 0
}

// fineCost adds what the garment's cut and fabric mean for the day.
func (d *day) fineCost(o *option, hasTights bool) float64 {
	cost := d.occasionCost(o) + when(d.SpoilsInRain(o.Piece) != "", 6) + when(d.wishes.avoids(o.Garment), unwanted) +
		when(d.brief.Cycling, cyclingCost(o)) + when(d.lastResort && o.Dirty(), taboo)
	switch o.slot {
	case base:
		return cost + d.armsCost(o) + when(o.any(onePiece), d.legsCost(o, hasTights)+0.4)
	case bottom:
		return cost + d.legsCost(o, hasTights)
	case mid:
		return cost + when(!o.any(tailored) && !d.AlwaysWorn(o.Piece), 0.4*excess(d.dressFor, 18)+when(d.plainLow >= 22, taboo))
	case outer:
		return cost + d.coatCost(o)
	case shoes:
		return cost + d.feetCost(o)
	}
	return cost
}

// cyclingCost scores what catches in a chain, rides up, or slips off a pedal.
func cyclingCost(o *option) float64 {
	return when(o.any(flowing), 5) + when(o.any(skirted), 1.5) + when(o.any(heeled), 4) + when(o.any(open), 1.5)
}

func (d *day) coatCost(o *option) float64 {
	return when(d.brief.Forecast.LowC >= 22, taboo) + when(o.any(rainwear) && !d.wet && !d.active(), 2) +
		when(!d.NeedsRainCover(), 0.5*excess(d.dressFor, 16)) + when(d.active() && o.Formality >= 3, 4) +
		when(o.Warmth == 4, 0.6*excess(d.high, 14)) + when(o.Warmth == 5, 0.6*excess(d.high, 7))
}

func (d *day) armsCost(o *option) float64 {
	return when(o.any(sleeveless), min(0.3*excess(19, d.high), 6)) +
		when(o.any(shortSleeved), min(0.18*excess(15, d.high), 4)) +
		when(o.any(summery), min(0.25*excess(19, d.high), 4)) +
		when(o.any(pullover), 0.5*excess(d.high, 19)) +
		when(o.Warmth >= 3, min(0.4*excess(d.high, 23), 5))
}

func (d *day) legsCost(o *option, hasTights bool) float64 {
	cost := when(o.slot == bottom, when(o.any(summery), min(0.25*excess(19, d.high), 4))+when(o.Warmth >= 3, min(0.2*excess(d.high, 25), 2)))
	cost += when(o.slot == bottom && o.any(denim) && !o.any(bareLegs|shorts), min(0.7*excess(d.high, 27), 4))
	cost += when(o.Warmth >= 4, min(0.7*excess(d.high, 17), 7))
	// A thin one-piece takes nothing over the legs, and little under it.
	cost += when(o.any(onePiece) && o.Warmth < 4 && len(o.under) == 0, min(excess(3, d.low), 10)*when(!o.any(skirted), 1)+0.25*excess(0, d.low))
	switch {
	case o.any(shorts):
		return cost + 0.6*excess(22, d.high) + 0.4*excess(14, d.low) + when(d.frost, taboo)
	case o.any(bareLegs) && d.chill && (!hasTights || !o.any(skirted)):
		return cost + 4 + 0.4*excess(10, d.low) + when(d.frost, taboo)
	case o.any(bareLegs) && !d.chill:
		return cost + 0.25*excess(16, d.dressFor)
	case o.any(skirted):
		return cost + 0.15*excess(6, d.dressFor)
	}
	return cost
}

func (d *day) feetCost(o *option) float64 {
	cost := when(d.wet && !o.Waterproof, 1) + when(d.wet && o.any(summery), 1.5) + when(d.wishes.walking && o.any(heeled), taboo)
	switch {
	case o.any(open):
		return cost + 0.6*excess(22, d.high) + when(d.chill, 5) + when(d.wet && d.plainLow < 20, taboo) + when(d.wishes.walking, 1.5)
	case o.any(boot):
		return cost + when(d.kind != wardrobe.Outdoors, 0.35*excess(d.high, 19)+when(o.Warmth >= 4, 0.3*excess(d.high, 16))) +
			when(o.any(rainwear) && !d.wet, 5) + when(o.any(snowwear) && !d.snow, 0.6*excess(d.low, -8))
	}
	return cost + min(0.2*excess(6, d.dressFor), 3) + when(d.snow, 3) + when(d.frost && o.any(heeled), 1.5+0.6*excess(0, d.low)) +
		when(d.wishes.walking && o.Formality > 2, 0.7*float64(o.Formality-2))
}

func (d *day) occasionCost(o *option) float64 {
	rainCover := o.slot == outer && o.Waterproof && d.NeedsRainCover()
	if d.Dressed() && o.any(sporty) && !rainCover {
		return taboo
	}
	if d.Dressed() && o.any(slouchy) && o.Formality < d.brief.Occasion.MinFormality && !rainCover {
		return 10 // worse than showing a shirt twice, or one that is merely too casual
	}
	onTop := o.slot == base || o.slot == mid
	switch d.kind {
	case wardrobe.Work:
		return when(o.any(festive), 5) + when(o.any(revealing), 4) + when(o.any(shorts), 8) + when(o.any(graphic|slouchy|trail), 2.5) +
			when(o.any(open), 2) + when(o.any(sleeveless) && o.slot == base, 0.7) + when(o.any(flowing), 1.5)
	case wardrobe.Dinner:
		return when(o.any(graphic|slouchy|trail), 2.5) + when(o.any(shorts), 3) + when(o.any(suiting), 1)
	case wardrobe.Formal:
		return when(o.any(graphic|slouchy|trail|denim|shorts), 6)
	case wardrobe.Sport:
		return when(o.any(heeled|tailored|open|denim|festive) || o.any(skirted) && !o.any(sporty), taboo) +
			when(!o.any(sporty), 2) + when(!o.any(sporty) && !onTop && o.slot != outer, 4) + when(o.any(collared|boot), 3) +
			when(o.any(revealing), 1.5)
	case wardrobe.Outdoors:
		return when(o.any(heeled|tailored|festive), taboo) + when(o.any(skirted|onePiece|open) && !o.any(sporty), 4) +
			when(o.slot == shoes && !o.any(trail), 1.5) + when(o.any(denim), 0.7+when(d.wet, 2)) +
			when(o.any(open) && !o.any(sporty|trail), 8) // more than a lighter suitcase is worth
	}
	relaxed := d.formality < 2.8
	return when(o.any(festive), 3) + when(o.any(suiting), 3) + when(o.any(tailored) && relaxed, 1) + when(o.any(trail), 2) +
		when(o.any(heeled) && relaxed, 2) + when(o.any(heeled) && d.kind == wardrobe.Errands, 3) +
		when(o.any(sporty) && !rainCover && o.slot != shoes, 1)
}
