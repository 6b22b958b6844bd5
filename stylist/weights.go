package stylist

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// This file has every weight of the score. A weight is a cost, unless it is a taboo.
const (
	// tabooAsCost is more than any sum of costs.
	tabooAsCost = 1000

	// A garment's numbers.
	perFormalityStepSquared = 0.5
	perStepOffOccasion      = 6
	perWarmthStepSquared    = 0.35
	coatFormalityFactor     = 0.5
	coatWarmthFactor        = 3
	mostByDate              = 0.8

	// Rain and wind. The last three rank the outer layers that are not waterproof.
	noWindCover      = 7
	soakingCoat      = 3
	looseWeaveInRain = 2
	noCoatInRain     = 2

	// Insulation, for each clo squared.
	tooColdOutdoors = 24
	tooColdIndoors  = 20
	tooWarmIndoors  = 15
	tooWarmAtPeak   = 20

	// Two garments. Each step of formality between them, past the free one, costs its square.
	freeFormalityGap = 1
	coatGapFactor    = 0.4
	coatColorFactor  = 0.5
	pinnedSetSplit   = 1
	twoPatterns      = 4

	// Color weighs little, since rules of color predict little of what people like.
	clashingColors = 1.8
	twoAccents     = 1
	repeatedColor  = 0.6
	mutedClash     = 0.4

	// What the owner's rules let go underneath.
	perUnderlayer         = 1
	perWarmStepUnderneath = 3
	twoMidLayersOnDress   = 4

	// The note, and the owner's taste: a dislike weighs more than a liking, which would
	// otherwise bring the same few garments back.
	unmetWish        = 15
	perLeaning       = 3
	perStrongDislike = 14
	notAFavorite     = 2

	// Variety among the outfits of one request. The first three are for a whole outfit.
	onlyShoesDiffer  = 40
	sameClothes      = 3
	thirdSameOutside = 3
	dressReuse       = 6
	sameTypeAsReuse  = 0.12
	seenAsReuse      = 0.25
)

// reuse is the cost of wearing a slot's garment in a second outfit of one request.
var reuse = [slotCount]float64{base: 4, bottom: 3, mid: 2.5, outer: 1.6, shoes: 1.3}

// rotation is the cost of a garment worn yesterday, in a part that fades within days and
// one that fades until the garment is neglected.
type rotation struct{ fast, slow float64 }

var topRotation, clothesRotation, otherRotation = rotation{4, 3.5}, rotation{2.5, 2.5}, rotation{0.4, 1.6}

// repetition is the cost of being an earlier outfit, of differing from it only in shoes,
// and of having its top and bottom.
type repetition struct{ same, butShoes, sameClothes float64 }

var seenAgain, wornAgain, turnedDownAgain = repetition{200, 40, 3}, repetition{14, 7, 3}, repetition{30, 12, 1.5}

// terms are the weights that depend on the day. Those that are zero today are left out.
type terms struct {
	// A garment that breaks the dressCode is scored by that in place of occasion.
	weather, dressCode, occasion []term
	pairs                        []pairTerm
	noCoat                       score
	tooWarmOutdoors              float64
}

func (d *day) newTerms() terms {
	weightless := func(t term) bool { return t.weight == score{} }
	return terms{
		weather: slices.DeleteFunc(slices.Concat(d.clothesTerms(), d.outerwearTerms(), d.wearerTerms()), weightless),
		dressCode: []term{
			{"sportswear", is(sporty).not(rainCover), tabooIf(d.Dressed())},
			{"loungewear", is(slouchy | tooCasual).not(sporty | rainCover), costIf(d.Dressed(), 10)},
		},
		occasion:        d.occasionTerms(),
		pairs:           slices.DeleteFunc(d.pairTerms(), func(t pairTerm) bool { return t.weight == 0 }),
		noCoat:          cost(min(0.9*below(15, d.dressFor), 12)),
		tooWarmOutdoors: clamp(d.dressFor+2, 3, 12),
	}
}

// below and above return by how many degrees a temperature is past a limit, or 0.
func below(limit, celsius float64) float64 { return excess(limit, celsius) }
func above(limit, celsius float64) float64 { return excess(celsius, limit) }

func (d *day) clothesTerms() []term {
	legs := anyOf(inBottom | onePiece)
	return []term{
		{"bare arms when cool", is(inBase | sleeveless), cost(min(0.3*below(sleevelessFromC, d.high), 6))},
		{"short sleeves when cool", is(inBase | shortSleeved), cost(min(0.18*below(15, d.high), 4))},
		{"summer fabric when cool", anyOf(inBase | inBottom).and(summery), cost(min(0.25*below(19, d.high), 4))},
		{"pullover when warm", is(inBase | pullover), cost(0.5 * above(19, d.high))},
		{"warm top when hot", is(inBase | warmth3), cost(min(0.4*above(23, d.high), 5))},
		{"warm bottom when hot", is(inBottom | warmth3), cost(min(0.2*above(25, d.high), 2))},
		{"jeans when hot", is(inBottom | denim).not(bareLegs | shorts), cost(min(0.7*above(27, d.high), 4))},
		{"winter legwear when warm", legs.and(warmth4), cost(min(0.7*above(17, d.high), 7))},
		{"one-piece", is(onePiece), cost(0.4)},
		{"thin one-piece in frost", is(onePiece).not(warmth4 | layered), cost(0.25 * below(wardrobe.FreezingC, d.low))},
		{"thin jumpsuit when cold", is(onePiece).not(warmth4 | layered | skirted), cost(min(below(3, d.low), 10))},
		{"shorts when cool", legs.and(shorts), cost(0.6*below(summerFromHighC, d.high) + 0.4*below(14, d.low))},
		{"bare legs when chilly", legs.and(legsShow), costIf(d.chill, 4+0.4*below(wardrobe.ChillyBelowLowC, d.low))},
		{"bare legs when mild", legs.and(legsShow), costIf(!d.chill, 0.25*below(16, d.dressFor))},
		{"shorts in frost", legs.and(shorts), tabooIf(d.frost)},
		{"bare legs in frost", legs.and(legsShow), tabooIf(d.frost)},
		{"skirt when cold", legs.and(skirted).not(shorts | legsShow), cost(0.15 * below(6, d.dressFor))},
		{"mid layer when warm", is(inMid).not(tailored | alwaysWorn), cost(0.4 * above(18, d.dressFor))},
		{"mid layer when hot", is(inMid).not(tailored | alwaysWorn), tabooIf(d.plainLow >= wardrobe.HotFromLowC)},
		{"fabric that rain spoils", is(spoils), cost(6)},
	}
}

func (d *day) outerwearTerms() []term {
	boots, lowShoes, hiking := is(inShoes|boot).not(open), is(inShoes).not(open|boot), d.kind == wardrobe.Outdoors
	return []term{
		{"coat when hot", is(inOuter), tabooIf(d.brief.Forecast.LowC >= wardrobe.HotFromLowC)},
		{"coat when warm", is(inOuter), costIf(!d.NeedsRainCover(), 0.5*above(16, d.dressFor))},
		{"raincoat when dry", is(inOuter | rainwear), costIf(!d.wet && !d.active(), 2)},
		{"smart coat when active", is(inOuter | formality3), costIf(d.active(), 4)},
		{"winter coat when mild", is(inOuter | warmth4).not(warmth5), cost(0.6 * above(14, d.high))},
		{"heaviest coat out of frost", is(inOuter | warmth5), cost(0.6 * above(7, d.high))},
		{"shoes that leak", is(inShoes).not(waterproof), costIf(d.wet, 1)},
		{"summer shoes in rain", is(inShoes | summery), costIf(d.wet, 1.5)},
		{"open shoes when cool", is(inShoes | open), cost(0.6*below(summerFromHighC, d.high) + when(d.chill, 5))},
		{"open shoes in cool rain", is(inShoes | open), tabooIf(d.wet && d.plainLow < 20)},
		{"boots when warm", boots, costIf(!hiking, 0.35*above(19, d.high))},
		{"winter boots when mild", boots.and(warmth4), costIf(!hiking, 0.3*above(16, d.high))},
		{"rain boots when dry", boots.and(rainwear), costIf(!d.wet, 5)},
		{"snow boots without snow", boots.and(snowwear), costIf(!d.snow, 0.6*above(-8, d.low))},
		{"low shoes when cold", lowShoes, cost(min(0.2*below(6, d.dressFor), 3))},
		{"low shoes in snow", lowShoes, costIf(d.snow, 3)},
		{"heels in frost", lowShoes.and(heeled), costIf(d.frost, 1.5+0.6*below(wardrobe.FreezingC, d.low))},
	}
}

func (d *day) wearerTerms() []term {
	cycling, walking, lowShoes := d.brief.Cycling, d.note.Walking, is(inShoes).not(open|boot)
	return []term{
		{"refused in the note", is(refused), score{taboos: 2}},
		{"dirty, though something clean suits", is(dirty), tabooIf(d.lastResort)},
		{"long and loose on a bicycle", is(flowing), costIf(cycling, 5)},
		{"skirt on a bicycle", is(skirted), costIf(cycling, 1.5)},
		{"heels on a bicycle", is(heeled), costIf(cycling, 4)},
		{"open shoes on a bicycle", is(open), costIf(cycling, 1.5)},
		{"heels for walking", is(inShoes | heeled), tabooIf(walking)},
		{"open shoes for walking", is(inShoes | open), costIf(walking, 1.5)},
		{"smart shoes for walking", lowShoes.and(formality3), costIf(walking, 0.7)},
		{"dressy shoes for walking", lowShoes.and(formality4), costIf(walking, 0.7)},
		{"formal shoes for walking", lowShoes.and(formality5), costIf(walking, 0.7)},
	}
}

func (d *day) occasionTerms() []term {
	const casualWear, notForSport = graphic | slouchy | trail, heeled | tailored | open | denim | festive
	switch d.kind {
	case wardrobe.Work:
		return []term{
			{"party wear", is(festive), cost(5)},
			{"revealing", is(revealing), cost(4)},
			{"shorts", is(shorts), cost(8)},
			{"casual wear", anyOf(casualWear), cost(2.5)},
			{"open shoes", is(open), cost(2)},
			{"bare arms", is(inBase | sleeveless), cost(0.7)},
			{"long and loose", is(flowing), cost(1.5)},
		}
	case wardrobe.Dinner:
		return []term{{"casual wear", anyOf(casualWear), cost(2.5)}, {"shorts", is(shorts), cost(3)}, {"suit", is(suiting), cost(1)}}
	case wardrobe.Formal:
		return []term{{"casual wear", anyOf(casualWear | denim | shorts), cost(6)}}
	case wardrobe.Sport:
		return []term{
			{"hinders movement", anyOf(notForSport), tabooIf(true)},
			{"everyday skirt", is(skirted).not(sporty | notForSport), tabooIf(true)},
			{"not sportswear", match{none: sporty}, cost(2)},
			{"everyday legwear or shoes", match{none: sporty | inBase | inMid | inOuter}, cost(4)},
			{"collar or boots", anyOf(collared | boot), cost(3)},
			{"revealing", is(revealing), cost(1.5)},
		}
	case wardrobe.Outdoors:
		return []term{
			{"dress clothes", anyOf(heeled | tailored | festive), tabooIf(true)},
			{"impractical cut", anyOf(skirted | onePiece | open).not(sporty), cost(4)},
			{"town shoes", is(inShoes).not(trail), cost(1.5)},
			{"town sandals", is(open).not(sporty | trail), cost(8)},
			{"denim", is(denim), cost(0.7 + when(d.wet, 2))},
		}
	}
	relaxed := d.formality < 2.8
	return []term{
		{"party wear", is(festive), cost(3)},
		{"suit", is(suiting), cost(3)},
		{"tailoring", is(tailored), costIf(relaxed, 1)},
		{"hiking wear", is(trail), cost(2)},
		{"heels", is(heeled), cost(when(relaxed, 2) + when(d.kind == wardrobe.Errands, 3))},
		{"sportswear", is(sporty).not(rainCover | inShoes), cost(1)},
	}
}

// pairTerms have the garment of the earlier slot first.
func (d *day) pairTerms() []pairTerm {
	trousers, jacket, oddTrousers := is(inBottom).not(skirted), is(inMid|tailored), is(inBottom|tailored).not(sameCloth)
	return []pairTerm{
		{"two patterns", anyOf(patterned | graphic), is(patterned), twoPatterns},
		{"pattern and graphic", is(patterned), is(graphic), 2},
		{"denim top and bottom", is(denim), is(inBottom | denim), 1.5},
		{"formal trousers without a jacket", trousers, is(inMid).not(tailored), when(d.wantsTailoring(), 4)},
		{"suit trousers without a jacket", trousers.and(suiting), is(inMid).not(tailored), when(d.wantsTailoring(), 3)},
		{"suit trousers with another jacket", oddTrousers.and(suiting), jacket, 6},
		{"suit jacket with other trousers", oddTrousers.not(suiting), jacket.and(suiting), 6},
		{"summer clothes under a winter coat", anyOf(shorts | summery), is(inOuter | warmth4), 4},
		{"denim under the same denim", is(denim | sameColor), is(inOuter | denim), 2},
		{"tailoring under a short jacket", jacket, anyOf(shortJacket | plainJacket).and(inOuter), 4},
		{"thick layer under a short jacket", is(inMid | warmth4), is(inOuter | shortJacket), 1},
		{"sportswear under a dressy coat", is(sporty), is(inOuter | formality4), 2},
		{"open shoes with winter clothes", is(warmth4), is(inShoes | open), 5},
		{"open shoes with a skirt when chilly", is(skirted).not(warmth4), is(inShoes | open), when(d.chill, 5)},
		{"boots with shorts", is(shorts), is(inShoes | boot), when(d.kind != wardrobe.Outdoors, 2.5)},
		{"laced shoes with a skirt", is(skirted), anyOf(sporty | laceUp).and(inShoes), 1.5},
		{"laced shoes with a formal skirt", is(skirted | formality5), anyOf(sporty | laceUp).and(inShoes), 4},
	}
}

// layerTerms are for a top or dress, and the mid layer over it.
var layerTerms = []pairTerm{
	{"vest over bare arms", anyOf(sleeveless | shortSleeved), is(sleeveless), 2},
	{"sweatshirt over smart clothes", anyOf(formality3 | onePiece), is(slouchy), 2},
	{"high neck as a layer", match{}, is(highNeck), 1.5},
	{"high neck over a collar", anyOf(collared | formality4), is(highNeck), 6},
	{"bulky layer over dressy clothes", is(formality4), is(warmth5), 1.5},
	{"suit jacket without a collar", match{none: collared}, is(suiting), 0.7},
	{"pullover over a dress", is(onePiece), is(knit), 1.5},
	{"pullover over a dressy dress", is(onePiece | formality4), is(knit), 3},
	{"layer over a winter dress", is(onePiece | warmth4), match{}, 1.5},
	{"two pullovers", is(pullover).not(onePiece), is(knit), 5},
	{"high neck under a pullover", is(pullover | highNeck).not(onePiece), is(knit).not(highNeck), -3},
	{"layer over a bulky pullover", anyOf(warmth4 | slouchy).and(pullover).not(onePiece), match{none: knit}, 3.5},
	{"cardigan over a pullover", is(pullover).not(onePiece | highNeck), match{none: knit | tailored}, 4},
}

// clashTerms and fabricTerms are tried with the two garments in either order.
var clashTerms = []pairTerm{
	{"sportswear with dress clothes", is(sporty), anyOf(tailored | heeled | festive), 7},
	{"loungewear with dress clothes", is(slouchy), anyOf(tailored | heeled | festive), 4},
	{"sportswear with smart clothes", is(sporty).not(inShoes), is(formality3).not(sporty), 1.5},
	{"shorts with tailoring or winter clothes", is(shorts), anyOf(tailored | warmth4), 3},
	{"hiking wear with a skirt or tailoring", is(trail), anyOf(skirted | tailored), 2.5},
}

var fabricTerms = []pairTerm{
	{"summer and winter fabrics", is(summery), is(wintry), 6},
	{"summer fabric with winter clothes", is(summery), is(warmth4).not(wintry | inOuter), 6},
	{"corduroy twice", is(corduroy), is(corduroy), 3},
}
