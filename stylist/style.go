package stylist

import (
	"iter"
	"strings"
	"unicode"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// style is a set of facts about a garment, packed for the search.
type style uint64

const (
	// These are traits, in the order in which styleOf lists them.
	pullover style = 1 << iota
	sleeveless
	shortSleeved
	collared
	shorts
	bareLegs
	skirted
	open
	boot
	heeled
	sporty
	tailored
	onePiece
	patterned
	// The rest are read from the garment's words.
	denim
	graphic
	festive
	revealing
	slouchy
	highNeck
	rainwear
	snowwear
	trail
	suiting
	shortJacket
	summery
	flowing
	laceUp
	corduroy
	wintry
	// uncovered basicScore a dress that the rules allow only over something, where nothing will do.
	uncovered
	// knit is a top, which as a mid layer is a pullover. plainJacket has no more exact type.
	knit
	plainJacket
	waterproof
	// These say that the garment's warmth or formality is at least the number.
	warmth3
	warmth4
	warmth5
	formality3
	formality4
	formality5
	// The slot that it is worn in, in the order of the slots.
	inBase
	inBottom
	inMid
	inOuter
	inShoes
	// What is true of it in this request. See styleScore and occasionScore.
	layered
	dirty
	refused
	spoils
	alwaysWorn
	legsShow
	tooCasual
	rainCover
	// What it shares with the other garment of a pair.
	sameColor
	sameCloth
)

func styleIf(condition bool, s style) style {
	if condition {
		return s
	}
	return 0
}

func (s style) any(of style) bool { return s&of != 0 }

func styleOf(p *guards.Piece) style {
	var s style
	for i, trait := range [...]wardrobe.Trait{
		wardrobe.Pullover, wardrobe.Sleeveless, wardrobe.ShortSleeved, wardrobe.Collared, wardrobe.Shorts, wardrobe.BareLegs,
		wardrobe.Skirted, wardrobe.Open, wardrobe.Boot, wardrobe.Heeled, wardrobe.Sporty, wardrobe.Tailored,
	} {
		if p.Is(trait) {
			s |= pullover << i
		}
	}
	s |= styleIf(p.Category == wardrobe.Dress, onePiece) | styleIf(p.Category == wardrobe.Top, knit) | styleIf(p.Type == "jacket", plainJacket) | styleIf(p.Waterproof, waterproof) |
		styleIf(p.Warmth >= 3, warmth3) | styleIf(p.Warmth >= 4, warmth4) | styleIf(p.Warmth >= 5, warmth5) |
		styleIf(p.Formality >= 3, formality3) | styleIf(p.Formality >= 4, formality4) | styleIf(p.Formality >= 5, formality5)
	for _, text := range [...]string{p.Name, p.Type, p.Material} {
		for word := range wordsOf(text) {
			s |= styleOfWord(word)
		}
	}
	for word := range wordsOf(p.Pattern) {
		said := styleOfWord(word)
		if s |= said; !said.any(graphic) && !isPlain(word) {
			s |= patterned
		}
		if word == "floral" && colorOf(p)&(black|navy|brown|red) == 0 {
			s |= summery
		}
	}
	return s
}

func wordsOf(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// isPlain knows the words in a pattern field that name no pattern to clash with.
func isPlain(word string) bool {
	switch word {
	case "solid", "plain", "none", "knit", "ribbed", "cable", "corduroy", "velvet", "satin", "heather", "textured", "quilted", "herringbone", "pinstripe":
		return true
	}
	return false
}

func styleOfWord(word string) style {
	switch word {
	case "denim", "jean", "jeans", "chambray":
		return denim | shortJacket
	case "logo", "graphic", "slogan":
		return graphic
	case "sequin", "sequins", "sequined", "glitter", "rhinestone", "bejeweled", "feather", "velvet", "satin", "cocktail", "gown", "tuxedo", "party":
		return festive
	case "cutout", "crop", "cropped", "strapless", "halter", "backless", "mini", "miniskirt", "tube", "bra":
		return revealing
	case "hoodie", "sweatshirt", "sweatpants", "joggers", "leggings", "fleece":
		return slouchy
	case "turtleneck", "mockneck", "thermal":
		return highNeck
	case "rain", "raincoat", "wellies", "wellingtons", "poncho":
		return rainwear
	case "snow", "ski":
		return snowwear
	case "hiking", "trail", "walking":
		return trail
	case "maxi", "kaftan":
		return flowing
	case "oxfords", "derbies", "brogues":
		return laceUp
	case "corduroy", "corduroys", "cord", "cords":
		return corduroy | wintry
	case "flannel", "tweed", "shearling":
		return wintry
	case "suit":
		return suiting
	case "bomber", "biker", "moto", "windbreaker":
		return shortJacket
	case "linen", "seersucker", "sundress", "espadrilles", "canvas":
		return summery
	}
	return 0
}
