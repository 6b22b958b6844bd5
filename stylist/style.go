package stylist

import (
	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// style is what the search knows of a garment: the facts that the lexicon reads, and these.
type style = lexicon.Facts

const (
	onePiece = lexicon.FirstFreeFact << iota
	// uncovered marks a dress that the rules allow only over another garment, when there is none.
	uncovered
	// knit is a top, which as a mid layer is a pullover. plainJacket has no more exact type.
	knit
	plainJacket
	waterproof
	pale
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
	// What is true of it in this request. See styleScore and occasionCost.
	layered
	spoils
	alwaysWorn
	legsShow
	tooCasual
	rainCover
	// What it shares with the other garment of a pair.
	sameColor
	sameCloth
	// nothing is a slot that is left empty.
	nothing
)

func styleIf(condition bool, s style) style {
	if condition {
		return s
	}
	return 0
}

func styleOf(p *guards.Piece) style {
	const dark = black | navy | brown | red
	s := p.Facts()
	return s | styleIf(s.Has(lexicon.Floral) && colorOf(p)&dark == 0, summery) |
		styleIf(p.Category == wardrobe.Dress, onePiece) | styleIf(p.Category == wardrobe.Top, knit) | styleIf(p.Type == "jacket", plainJacket) | styleIf(p.Waterproof, waterproof) |
		styleIf(colorOf(p)&(white|beige) != 0, pale) |
		styleIf(p.Warmth >= 3, warmth3) | styleIf(p.Warmth >= 4, warmth4) | styleIf(p.Warmth >= 5, warmth5) |
		styleIf(p.Formality >= 3, formality3) | styleIf(p.Formality >= 4, formality4) | styleIf(p.Formality >= 5, formality5)
}

// The lexicon's facts, under names that keep the tables of weights readable.
const (
	pullover, sleeveless, shortSleeved, collared = lexicon.Pullover, lexicon.Sleeveless, lexicon.ShortSleeved, lexicon.Collared
	shorts, bareLegs, skirted, flowing           = lexicon.Shorts, lexicon.BareLegs, lexicon.Skirted, lexicon.Flowing
	open, boot, heeled, laceUp                   = lexicon.Open, lexicon.Boot, lexicon.Heeled, lexicon.LaceUp
	sporty, tailored, suiting, slouchy           = lexicon.Sporty, lexicon.Tailored, lexicon.Suiting, lexicon.Slouchy
	patterned, graphic, festive, revealing       = lexicon.Patterned, lexicon.Graphic, lexicon.Festive, lexicon.Revealing
	denim, corduroy, summery, wintry             = lexicon.Denim, lexicon.Corduroy, lexicon.Summery, lexicon.Wintry
	rainwear, snowwear, trail                    = lexicon.Rainwear, lexicon.Snowwear, lexicon.Trail
	highNeck, shortJacket                        = lexicon.HighNeck, lexicon.ShortJacket
)
