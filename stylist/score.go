package stylist

import (
	"cmp"
	"math"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// score is how poorly something suits the day. It is never negative, which lets the search
// stop early. Scores compare by taboos first: a taboo is broken only if the closet leaves
// no choice. A cost of about 1 is a matter of taste, and 5 is plain to see.
type score struct{ taboos, cost float64 }

// impossible is the score of what must not be worn at all.
var impossible = score{math.Inf(1), math.Inf(1)}

func cost(amount float64) score { return score{cost: amount} }

// costIf returns a cost if the condition holds, and tabooIf one taboo.
func costIf(condition bool, amount float64) score { return cost(when(condition, amount)) }
func tabooIf(condition bool) score                { return score{taboos: when(condition, 1)} }

func (s score) plus(t score) score  { return score{s.taboos + t.taboos, s.cost + t.cost} }
func (s score) minus(t score) score { return score{s.taboos - t.taboos, s.cost - t.cost} }
func (s score) half() score         { return score{s.taboos / 2, s.cost / 2} }
func (s score) less(t score) bool {
	return s.taboos < t.taboos || s.taboos == t.taboos && s.cost < t.cost
}
func (s score) isTaboo() bool { return s.taboos >= 1 }

func (s score) compare(t score) int {
	return cmp.Or(cmp.Compare(s.taboos, t.taboos), cmp.Compare(s.cost, t.cost))
}

// total is the score as one number, for those who weigh outfits against other things.
func (s score) total() float64 { return s.taboos*tabooAsCost + s.cost }

// A match selects garments by their style. The zero match selects all.
type match struct{ any, all, none style }

func anyOf(s style) match         { return match{any: s} }
func is(s style) match            { return match{all: s} }
func (m match) and(s style) match { return match{m.any, m.all | s, m.none} }
func (m match) not(s style) match { return match{m.any, m.all, m.none | s} }
func (m match) holds(s style) bool {
	return s&m.all == m.all && s&m.none == 0 && (m.any == 0 || s&m.any != 0)
}

// A term adds its weight to the cost of each garment that it matches. It cannot make a
// taboo: the guards define those, so that they warn of every one.
type term struct {
	name    string
	garment match
	weight  float64
}

// A pairTerm adds its weight for two garments that are worn together.
type pairTerm struct {
	name   string
	a, b   match
	weight float64
}

func sum(terms []term, s style) (total float64) {
	for i := range terms {
		if terms[i].garment.holds(s) {
			total += terms[i].weight
		}
	}
	return total
}

func sumPair(terms []pairTerm, a, b style) (total float64) {
	for i := range terms {
		if t := &terms[i]; t.b.holds(b) && t.a.holds(a) {
			total += t.weight
		}
	}
	return total
}

// basicScore has the terms that depend only on a garment's numbers and history. They are
// cheap enough to work out for a whole closet.
type basicScore struct {
	formality, warmth, rotation, taste float64
	cover                              score
}

func (d *day) basicScore(p *guards.Piece, idealWarmth float64) basicScore {
	occasion := &d.brief.Occasion
	off := max(0, occasion.MinFormality-p.Formality, p.Formality-occasion.MaxFormality)
	if off > 0 && d.Exempt(p) {
		off = 0
	}
	b := basicScore{
		formality: perFormalityStepSquared*square(float64(p.Formality)-d.formality) + perStepOffOccasion*float64(off),
		warmth:    perWarmthStepSquared * square(float64(p.Warmth)-idealWarmth),
		rotation:  d.rotationCost(p, idealWarmth), taste: d.tasteCost(p),
	}
	if d.Special(p) {
		b.formality, b.rotation = 0, 0
	}
	if p.Category == wardrobe.Outer {
		b.formality, b.warmth, b.cover = coatFormalityFactor*b.formality, coatWarmthFactor*b.warmth, d.coverScore(p)
	}
	return b
}

func (d *day) roughScore(p *guards.Piece, idealWarmth float64) score {
	b := d.basicScore(p, idealWarmth)
	return b.cover.plus(cost(b.formality + b.warmth + b.rotation + b.taste + mostByDate*dateHash(d.brief.Date, p.ID)))
}

// dateHash is a number from 0 to 1, fixed for a garment and a day, so that equally
// good garments take turns.
func dateHash(date wardrobe.Date, id string) float64 {
	const multiplier, shift = 0x9E3779B97F4A7C15, 29
	var h uint64
	for _, text := range [...]string{id, string(date)} {
		for i := range len(text) {
			h = (h + uint64(text[i])) * multiplier
			h ^= h >> shift
		}
	}
	return float64(h) / math.MaxUint64
}

// coverScore scores an outer layer, or nil for none, against rain and wind.
func (d *day) coverScore(p *guards.Piece) score {
	windproof := p != nil && p.Windproof
	s := costIf(d.NeedsWindCover() && !windproof, noWindCover)
	if !d.NeedsRainCover() || d.KeepsDry(p) {
		return s
	}
	soaks := d.low > soaksAboveC && !mayShedRain(p)
	surely := soaks && !d.active() && (p == nil || p.Warmth < wardrobe.ColdWarmth)
	amount := when(soaks, soakingCoat) + when(surely, thinCoatInRain) + when(!windproof, looseWeaveInRain) + when(p == nil, noCoatInRain)
	return s.plus(score{1, when(d.low < warmRainFromC, amount)})
}

// mayShedRain reports whether an outer layer, or nil for none, is likely to keep off some rain though it is not marked waterproof.
func mayShedRain(p *guards.Piece) bool {
	return p != nil && (p.Type == "trench coat" || p.Assumes(wardrobe.FieldWaterproof) && p.Facts().Has(lexicon.ShedsRain))
}

// emptyScore scores leaving a slot empty.
func (d *day) emptyScore(s slot, choices int) score {
	switch {
	case s != mid && choices > 0 && (s == shoes || d.NeedsOuter()):
		return impossible
	case s == outer:
		return d.coverScore(nil).plus(cost(d.terms.noCoat))
	}
	return score{}
}

// styleScore scores a garment's cut and fabric for the weather and the occasion.
func (d *day) styleScore(o *option, hasTights bool) score {
	covered := !o.Has(bareLegs) || d.chill && hasTights && o.Has(skirted)
	s := o.styleInSlot() | styleIf(len(o.under) > 0, layered) | styleIf(d.SpoilsInRain(o.Piece) != "", spoils) |
		styleIf(d.AlwaysWorn(o.Piece), alwaysWorn) | styleIf(!covered && !o.Has(shorts), legsShow)
	broken := d.Taboos(o.worn(), covered)
	// Asked for all black at a funeral, a charcoal suit is nearer than black jeans. The guard still says that it is not black.
	nearSuit := o.Has(tailored) && d.Code().Is(wardrobe.Sober) && d.note.RefusesOnlyShade(o.Garment)
	if nearSuit {
		broken &^= guards.Refused
	}
	taboos := float64(broken.Count()) + when(o.Dirty() && d.lastResort, 1)
	if d.note.BarelyRefuses(o.Garment) {
		taboos-- // it weighs less than shoes that the dress code forbids
	}
	stray := when(o.slot < shoes && d.note.StraysFromColors(o.Garment), strayColor) + when(nearSuit && o.slot == bottom, nearColor)
	forbiddenShoes := when(o.slot == shoes && broken.Has(guards.Forbidden), forbiddenOverRefused)
	return score{taboos, d.occasionCost(o) + sum(d.terms.weather, s) + forbiddenShoes + stray}
}

// occasionCost is what the dress code holds against a garment, short of forbidding it.
func (d *day) occasionCost(o *option) float64 {
	s := o.styleInSlot() | styleIf(o.Formality < d.brief.Occasion.MinFormality && !d.Exempt(o.Piece), tooCasual) |
		styleIf(o.Waterproof && (o.slot == outer && d.NeedsRainCover() || o.slot == shoes && d.wet), rainCover)
	avoided := perAvoided * float64(d.Fit(o.Piece).Avoided)
	if !d.Dressed() && (s.Has(rainCover) || o.slot == outer && d.NeedsRainCover() && !d.active() && mayShedRain(o.Piece)) {
		avoided = 0
	}
	return avoided + sum(d.terms.occasion, s) + d.sharedCost(o.Piece)
}

// appeal is how much the dress code prefers a garment to one of which it says nothing.
func (d *day) appeal(p *guards.Piece) float64 {
	wanted := d.Fit(p).Wanted
	return perWanted*float64(min(wanted, mostWanted)) + when(wanted > 0 && d.Special(p) && d.Fit(p).Avoided == 0, specialDay)
}

// pairScore scores two choices worn together, of which a has the earlier slot.
func (d *day) pairScore(a, b *option) score {
	total := setScore(a, b).plus(setScore(b, a))
	sa, sb := a.styleInSlot(), b.styleInSlot()
	if a.Piece == nil || b.Piece == nil {
		bareArms := a.slot == base && b.slot == mid && len(a.under) == 0 && d.NeedsLayerOver(a.Piece)
		return total.plus(tabooIf(bareArms)).plus(cost(sumPair(d.terms.pairs, sa, sb|styleIf(b.Piece == nil, nothing))))
	}
	if a.Piece == b.Piece || d.KeepsApart(a.Piece, b.Piece) || inWrongOrder(a, b) || d.clashesUnder(a, b) || d.clashesUnder(b, a) {
		return impossible
	}
	sa |= styleIf(a.color == b.color, sameColor) | styleIf(a.Set == b.Set && (a.Set != "" || a.color == b.color && a.Material == b.Material), sameCloth)
	amount := sumPair(d.terms.pairs, sa, sb) + underCost(a, b) + underCost(b, a) + fabricCost(a, b)
	gap := square(excess(math.Abs(float64(a.Formality-b.Formality)), freeFormalityGap))
	if a.slot == outer || b.slot == outer {
		amount += coatGapFactor*gap + coatColorFactor*colorCost(a, b)
	} else {
		amount += gap + colorCost(a, b) + bothWays(clashTerms, a, b)
	}
	if a.slot == base && b.slot == mid {
		amount += sumPair(layerTerms, sa, sb) + when(b.Has(knit) && d.hidesWish(a, b), hiddenWish)
	}
	return total.plus(cost(amount))
}

// hidesWish reports whether a pullover would cover the garment that the note asked for.
func (d *day) hidesWish(under, over *option) bool {
	return slices.ContainsFunc(d.note.Wanted, func(w lexicon.Wish) bool { return w.Matches(under.Garment) && !w.Matches(over.Garment) })
}

// inWrongOrder reports whether two pullovers are the top and the mid layer the wrong way round.
func inWrongOrder(top, layer *option) bool {
	return top.slot == base && layer.slot == mid && top.Has(pullover) && !top.Has(onePiece) && layer.Has(knit) && !guards.GoesUnder(top.Piece, layer.Piece)
}

// setScore keeps a set together. Pinning one of its garments frees that one.
func setScore(a, b *option) score {
	displacesBottom := b.Has(onePiece) && a.setSlots&(1<<bottom) != 0 && b.Set != a.Set
	displacesPartner := a.setSlots&(1<<b.slot) != 0 && (b.Piece == nil || b.Set != a.Set)
	switch {
	case !displacesBottom && !displacesPartner:
		return score{}
	case a.Pinned:
		return cost(pinnedSetSplit)
	}
	return tabooIf(true)
}

func fabricCost(a, b *option) float64 {
	if a.slot == shoes || b.slot == shoes || a.Set != "" && a.Set == b.Set {
		return 0
	}
	return bothWays(fabricTerms, a, b)
}

func bothWays(terms []pairTerm, a, b *option) float64 {
	return sumPair(terms, a.styleInSlot(), b.styleInSlot()) + sumPair(terms, b.styleInSlot(), a.styleInSlot())
}

// indoorCost scores the insulation that stays on: in a room, and, with the mid
// layer off too, in the warmest hour.
func (d *day) indoorCost(clothes, midLayer float64) float64 {
	room := clothes + midLayer
	return tooWarmAtPeak*square(excess(clothes, d.cloPeak)) + tooWarmIndoors*square(excess(room, mostCloIndoors)) + tooColdIndoors*square(excess(d.cloRoom, room))
}

// outdoorScore is outdoorCost, with a taboo if the guards find the outfit too cold or too warm.
func (d *day) outdoorScore(clothes float64, layer, coat *option) score {
	layers := guards.Layers{
		Clothes: clothes, Mid: layer.clo, Outer: coat.clo,
		Tailored: layer.Has(tailored), RainCover: coat.Has(waterproof) && d.NeedsRainCover(),
	}
	return score{when(d.Discomfort(layers) != 0, 1), d.outdoorCost(clothes + layer.clo + coat.clo)}
}

// outdoorCost scores the whole outfit's insulation. Too little is worse than too
// much, since a layer can be opened, and in the cold few mind being warm.
func (d *day) outdoorCost(clo float64) float64 {
	if clo < d.cloOutside {
		return tooColdOutdoors * square(d.cloOutside-clo)
	}
	return d.terms.tooWarmOutdoors * square(clo-d.cloOutside)
}

func clamp(x, low, high float64) float64 { return min(max(x, low), high) }

func square(x float64) float64 { return x * x }

// excess returns how far x lies above limit, or 0.
func excess(x, limit float64) float64 { return max(0, x-limit) }

// when returns the amount if the condition holds, and otherwise 0.
func when(condition bool, amount float64) float64 {
	if condition {
		return amount
	}
	return 0
}
