package stylist

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// This file has every weight of the score. The taboos are in package guards.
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

	// The dress code: each reason to avoid a garment, each of the first few to want it, and its special day.
	perAvoided            = 2.5
	perWanted, mostWanted = 1.3, 3
	specialDay            = 6
	// The code of another part of the day, to which the same clothes are worn.
	perAvoidedElsewhere, forbiddenElsewhere = 2, 12

	// Accessories that finish an outfit. One that goes with it as poorly as worstTouch is left out.
	touchFormality     = 0.3
	repeatedTouch      = 1.5
	matchingLeather    = 0.5
	whiteBagBlackShoes = 3
	bagForTheEvening   = 1
	worstTouch         = 2.5
	wrongTie           = 10

	// Rain and wind. The last four rank the outer layers that are not waterproof.
	noWindCover      = 7
	soakingCoat      = 3
	thinCoatInRain   = 7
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
	twoLeathers    = 3

	// What the owner's rules let go underneath.
	perUnderlayer         = 1
	perWarmStepUnderneath = 3
	twoMidLayersOnDress   = 4

	// The note, and the owner's taste: a dislike weighs more than a liking, which would
	// otherwise bring the same few garments back.
	unmetWish            = 15
	nearColor            = 4
	strayColor           = 14
	hiddenWish           = 8
	forbiddenOverRefused = 6
	wishedTie            = 6
	perLeaning           = 3
	perStrongDislike     = 14
	notAFavorite         = 2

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
	weather, occasion       []term
	pairs                   []pairTerm
	noCoat, tooWarmOutdoors float64
}

func (d *day) newTerms() terms {
	weightless := func(t term) bool { return t.weight == 0 }
	return terms{
		weather:         slices.DeleteFunc(slices.Concat(d.clothesTerms(), d.outerwearTerms(), d.wearerTerms()), weightless),
		occasion:        slices.DeleteFunc(d.occasionTerms(), weightless),
		pairs:           slices.DeleteFunc(d.pairTerms(), func(t pairTerm) bool { return t.weight == 0 }),
		noCoat:          when(!d.Air().Sheltered, min(0.9*below(15, d.dressFor), 12)+when(d.chill && d.eveningIndoors(), 5)),
		tooWarmOutdoors: clamp(d.dressFor+2, 3, 12),
	}
}

// below and above return by how many degrees a temperature is past a limit, or 0.
func below(limit, celsius float64) float64 { return excess(limit, celsius) }
func above(limit, celsius float64) float64 { return excess(celsius, limit) }

// exposure is how much the cold outside matters: less, to clothes that are chosen for a room.
func (d *day) exposure() float64 { return 1 - when(d.eveningIndoors(), 0.6) }

func (d *day) clothesTerms() []term {
	legs := anyOf(inBottom | onePiece)
	exposure := d.exposure()
	return []term{
		{"bare arms when cool", is(inBase | sleeveless), min(0.3*below(sleevelessFromC, d.room), 6)},
		{"short sleeves when cool", is(inBase | shortSleeved), min(0.18*below(15, d.room), 4)},
		{"summer fabric when cool", anyOf(inBase | inBottom).and(summery), min(0.25*below(19, d.high), 4)},
		{"winter fabric when warm", is(wintry).not(inOuter | inShoes), min(0.8*above(20, d.high), 6)},
		{"pullover when warm", is(inBase | pullover), 0.5 * above(19, d.high)},
		{"warm top when hot", is(inBase | warmth3), min(0.4*above(23, d.high), 5)},
		{"warm bottom when hot", is(inBottom | warmth3), min(0.2*above(25, d.high), 2)},
		{"jeans when hot", is(inBottom | denim).not(bareLegs | shorts), min(0.7*above(27, d.high), 4)},
		{"winter legwear when warm", legs.and(warmth4), min(0.7*above(17, d.high), 7)},
		{"one-piece", is(onePiece), 0.4},
		{"thin one-piece in frost", is(onePiece).not(warmth4 | layered), exposure * 0.25 * below(wardrobe.FreezingC, d.low)},
		{"thin jumpsuit when cold", is(onePiece).not(warmth4 | layered | skirted), exposure * min(below(3, d.low), 10)},
		{"shorts when cool", legs.and(shorts), 0.6*below(summerFromHighC, d.high) + 0.4*below(14, d.low)},
		{"swimwear when cool", is(onePiece | shorts | sporty), 2*below(swimFromHighC, d.high) + below(18, d.low) + when(d.wet, 8)},
		{"bare legs when chilly", legs.and(legsShow), when(d.chill, 4+0.4*below(wardrobe.ChillyBelowLowC, d.low))},
		{"bare legs when mild", legs.and(legsShow), when(!d.chill, exposure*0.25*below(16, d.dressFor))},
		{"skirt when cold", legs.and(skirted).not(shorts | legsShow), exposure * 0.15 * below(6, d.dressFor)},
		{"mid layer when warm", is(inMid).not(tailored | alwaysWorn), 0.4 * above(18, d.dressFor)},
		{"summer trousers in rain", is(inBottom | summery), when(d.NeedsRainCover(), 2.5)},
		{"fabric that rain spoils", is(spoils), 6},
	}
}

func (d *day) outerwearTerms() []term {
	boots, lowShoes, hiking := is(inShoes|boot).not(open), is(inShoes).not(open|boot), d.onRoughGround()
	return []term{
		{"coat when warm", is(inOuter), when(!d.NeedsRainCover(), 0.5*above(16, d.dressFor))},
		{"raincoat when dry", is(inOuter | rainwear), when(!d.wet, 2+when(!d.NeedsWindCover(), 1.5))},
		{"smart coat when active", is(inOuter | formality3), when(d.active(), 4)},
		{"winter coat when mild", is(inOuter | warmth4).not(warmth5), 0.6 * above(14, d.high)},
		{"heaviest coat out of frost", is(inOuter | warmth5), 0.6 * above(7, d.high)},
		{"shoes that leak", is(inShoes).not(waterproof), when(d.wet, 1+when(d.plainLow < coldRainBelowC, 3))},
		{"low shoes in cold rain", lowShoes.not(waterproof), when(d.wet && d.plainLow < coldRainBelowC, 1.5+when(!d.Dressed(), 2.5))},
		{"pale shoes in rain", is(inShoes | pale).not(waterproof), when(d.wet, 2)},
		{"summer shoes in rain", is(inShoes | summery), when(d.wet, 1.5)},
		{"open shoes when cool", is(inShoes | open), 0.6*below(summerFromHighC, d.high) + when(d.chill, 5)},
		{"boots when warm", boots, when(!hiking, 0.35*above(19, d.high))},
		{"winter boots when mild", boots.and(warmth4), when(!hiking, 0.3*above(16, d.high))},
		{"rain boots when dry", boots.and(rainwear), when(!d.wet, 5)},
		{"snow boots without snow", boots.and(snowwear), when(!d.snow, 0.6*above(-8, d.low))},
		{"low shoes when cold", lowShoes, d.exposure() * min(0.2*below(6, d.dressFor), 3)},
		{"low shoes in snow", lowShoes, when(d.snow, 3)},
		{"heels in frost", lowShoes.and(heeled), when(d.frost, d.exposure()*1.5+0.6*below(wardrobe.FreezingC, d.low))},
	}
}

func (d *day) wearerTerms() []term {
	cycling, walking, lowShoes := d.Cycling(), d.onFoot(), is(inShoes).not(open|boot)
	return []term{
		{"long and loose on a bicycle", is(flowing), when(cycling, 5)},
		{"long coat on a bicycle", is(inOuter | formality4), when(cycling, 8)},
		{"skirt on a bicycle", is(skirted), when(cycling, 1.5)},
		{"heels on a bicycle", is(heeled), when(cycling, 4)},
		{"open shoes on a bicycle", is(open), when(cycling, 1.5)},
		{"heavy cloth on a bicycle in rain", is(inBottom | wintry), when(cycling && d.wet, 4)},
		{"jeans for comfort", is(inBottom | denim), when(d.note.Comfy, 3.5)},
		{"heels for comfort", is(heeled), when(d.note.Comfy, 3.5)},
		{"open shoes for walking", is(inShoes | open).not(trail | sporty), when(walking, 6)},
		{"heels for walking", is(heeled), when(walking, 8)},
		{"a pattern in an outfit of one color", anyOf(patterned | graphic), when(d.note.WantsOneColor(), 6)},
		{"smart shoes for walking", lowShoes.and(formality3), when(walking, 0.7)},
		{"dressy shoes for walking", lowShoes.and(formality4), when(walking, 0.7)},
		{"formal shoes for walking", lowShoes.and(formality5), when(walking, 0.7)},
	}
}

// occasionTerms add to the dress code what depends on the day's formality or weather.
func (d *day) occasionTerms() []term {
	everyday := !d.Dressed() && !d.active()
	return []term{
		{"loungewear when dressed", is(slouchy | tooCasual).not(sporty | rainCover), when(d.Dressed(), 8)},
		{"tailoring when relaxed", is(tailored), when(everyday && d.formality < 2.8, 1)},
		{"sportswear in town", is(sporty).not(rainCover | inShoes), when(everyday && !d.Air().Sheltered && !d.note.Comfy, 1)},
		{"wet denim outdoors", is(denim), when(d.active() && d.wet, 2)},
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
		{"business without a jacket", is(inBase), is(inMid).not(tailored), when(d.wantsTailoring() && d.kind == wardrobe.Work, 10)},
		{"a jacket that makes no suit", anyOf(inBottom | onePiece).not(sameCloth), jacket, when(d.wantsTailoring() && d.kind == wardrobe.Work, 5)},
		{"nothing under a pullover when moving", is(inBase | pullover).not(highNeck), is(inMid | nothing), when(d.Code().Is(wardrobe.Moving), 10)},
		{"summer trousers with a knit", is(inBottom | summery), is(inMid).not(tailored | nothing), 2.5},
		{"short sleeves with winter trousers", is(inBase | shortSleeved), is(inBottom | wintry), 2},
		{"a shirt or polo without a jacket", anyOf(collared | shortSleeved).and(inBase).not(onePiece), is(inMid).not(tailored), when(d.wantsTailoring() || d.Code().Is(wardrobe.Polished), 5)},
		{"suit trousers without a jacket", trousers.and(suiting), is(inMid).not(tailored), 3 + when(d.Code().Is(wardrobe.Sober), 4)},
		{"suit trousers with another jacket", oddTrousers.and(suiting), jacket, 6},
		{"suit jacket with other trousers", oddTrousers.not(suiting), jacket.and(suiting), 6},
		{"suit jacket with casual trousers", trousers.not(tailored | sameCloth), jacket.and(suiting), 4},
		{"short sleeves alone when cold", anyOf(sleeveless | shortSleeved).and(inBase).not(onePiece), is(inMid | nothing), min(below(10, d.room), 8)},
		{"T-shirt alone in winter", is(inBase | shortSleeved).not(formality3), is(inMid | nothing), min(1.5*below(13, d.high), 10)},
		{"polo alone in winter", is(inBase | shortSleeved | formality3).not(onePiece), is(inMid | nothing), min(below(13, d.high), 9)},
		{"thin shirt alone in winter", is(inBase | collared).not(warmth3), is(inMid | nothing), min(0.8*below(14, d.high), 5)},
		{"summer clothes under a winter coat", anyOf(shorts | summery), is(inOuter | warmth4), 4},
		{"denim under the same denim", is(denim | sameColor), is(inOuter | denim), 2},
		{"tailoring under a short jacket", jacket, anyOf(shortJacket | plainJacket).and(inOuter), 4},
		{"a suit under an everyday coat", jacket.and(suiting), is(inOuter).not(formality4 | waterproof | nothing), 8},
		{"thick layer under a short jacket", is(inMid | warmth4), is(inOuter | shortJacket), 1},
		{"sportswear under a dressy coat", is(sporty), is(inOuter | formality4), 2},
		{"open shoes with winter clothes", is(warmth4), is(inShoes | open), 5},
		{"open shoes with a skirt when chilly", is(skirted).not(warmth4), is(inShoes | open), when(d.chill, 5)},
		{"boots with shorts", is(shorts), is(inShoes | boot), when(!d.onRoughGround(), 2.5)},
		{"stiff shoes with summer trousers", is(inBottom | summery), is(inShoes | laceUp), 1.2},
		{"formal shoes with summer trousers", is(inBottom | summery), is(inShoes | formality5), 3},
		{"laced shoes with a skirt", is(skirted), anyOf(sporty | laceUp).and(inShoes), 1.5},
		{"laced shoes with a formal skirt", is(skirted | formality5), anyOf(sporty | laceUp).and(inShoes), 4},
	}
}

// layerTerms are for a top or dress, and the mid layer over it.
var layerTerms = []pairTerm{
	{"vest over bare arms", anyOf(sleeveless | shortSleeved), is(sleeveless), 2},
	{"vest over a dress", is(onePiece), is(sleeveless), 4},
	{"cardigan over a polo", is(shortSleeved | formality3).not(onePiece), match{none: knit | tailored | slouchy}, 1.5},
	{"sweatshirt over summer clothes", is(summery), is(slouchy), 4},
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
