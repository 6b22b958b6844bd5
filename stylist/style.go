package stylist

import (
	"iter"
	"strings"
	"unicode"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// style is a set of facts about a garment, packed for the search.
type style uint32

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
	// uncovered marks a dress that the rules allow only over something, where nothing will do.
	uncovered
)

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
	if p.Category == wardrobe.Dress {
		s |= onePiece
	}
	for _, text := range [...]string{p.Name, p.Type, p.Material} {
		for word := range words(text) {
			s |= styleOfWord(word)
		}
	}
	for word := range words(p.Pattern) {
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

func words(text string) iter.Seq[string] {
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
