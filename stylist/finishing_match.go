package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// leatherOf returns black or brown for shoes, a belt, a bag or a leather strap of such a color, and otherwise 0.
func leatherOf(p *guards.Piece) color {
	place := p.Place()
	hide := p.Material == "leather" || p.Material == "suede"
	if p.Category != wardrobe.Shoes && place != wardrobe.Waist && place != wardrobe.Bag && (place != wardrobe.Wrist || !hide) {
		return 0
	}
	switch main := p.MainColor(); {
	case main == "black":
		return black
	case main == "brown", main == "burgundy", main == "beige" && (hide || place == wardrobe.Waist):
		return brown
	}
	return 0
}

// metalOf returns yellow for gold and gray for silver, as the palette has them, and otherwise 0.
func metalOf(o *option) color {
	if isJewelry(o.Piece) || o.Place() == wardrobe.Wrist || o.Place() == wardrobe.Bag {
		for _, name := range o.Colors {
			if metal := colorsByName[name] & (yellow | gray); metal != 0 {
				return metal
			}
		}
	}
	return 0
}

func differ(a, b color) bool { return a != 0 && b != 0 && a != b }

// completes reports whether an accessory belongs with what is worn: the clothes have a place for
// it, its leather and metal agree with the others, and it is not one jewel too many.
func (d *day) completes(worn []*option, extra *option) bool {
	has := func(matches func(*option) bool) bool { return slices.ContainsFunc(worn, matches) }
	if has(func(o *option) bool {
		return differ(leatherOf(o.Piece), leatherOf(extra.Piece)) || differ(metalOf(o), metalOf(extra))
	}) {
		return false
	}
	switch place := extra.Place(); {
	case place == wardrobe.Waist:
		return takesBelt(worn)
	case place == wardrobe.Collar && has(func(o *option) bool { return o.Has(highNeck) || o.Place() == wardrobe.Neck }):
		return false
	case place == wardrobe.Wrist && !isJewelry(extra.Piece) && has(isTuxedo):
		return false
	case isJewelry(extra.Piece):
		jewels := countOf(worn, func(o *option) bool { return isJewelry(o.Piece) })
		return jewels == 0 || jewels == 1 && d.celebrates()
	}
	return true
}

func isTuxedo(o *option) bool { return o.Has(tailored) && o.Has(festive) }

// takesBelt reports whether the outfit has trousers with loops, and no dress, waistcoat, tuxedo, sandals or sportswear.
func takesBelt(worn []*option) bool {
	return slices.ContainsFunc(worn, hasBeltLoops) && !slices.ContainsFunc(worn, func(o *option) bool {
		return o.Has(onePiece) || isTuxedo(o) || o.slot == shoes && o.Has(open|sporty) && !o.Has(heeled|trail) ||
			o.slot == mid && o.Has(tailored) && o.Has(sleeveless)
	})
}

func hasBeltLoops(o *option) bool {
	if o.slot != bottom || o.Has(skirted|sporty|slouchy|flowing) || o.Formality < 2 {
		return false
	}
	return o.Has(denim|tailored|corduroy) || o.Has(shorts) && o.Formality > 2 ||
		slices.Contains([]string{"trousers", "chinos", "cargo pants"}, o.TypeInfo().Name)
}

// matchCost scores an accessory against the outfit. Metal and sunglasses go with any color.
func matchCost(worn []*option, extra *option) (amount float64) {
	if isJewelry(extra.Piece) || extra.Place() == wardrobe.Eyes || extra.Place() == wardrobe.Wrist {
		return 0
	}
	leather := leatherOf(extra.Piece)
	for _, o := range worn {
		switch {
		case o.slot == shoes && leather != 0 && leatherOf(o.Piece) == leather, o.slot == bottom && leather == black && o.color == black:
			amount -= matchingLeather
		case o.slot == shoes && o.color == black && extra.color == white:
			amount += whiteBagBlackShoes
		}
		// A pattern on a black bag is too quiet to clash with anything but party wear.
		if !isJewelry(o.Piece) && (leather != black || o.Has(festive)) {
			amount += accentCost(o, extra) + when(o.Has(festive) && o.slot == base && extra.Has(patterned|graphic), twoPatterns)
		}
	}
	return amount
}

// tieCost keeps the bow tie with the tuxedo.
func tieCost(worn []*option, tie *option) float64 {
	return when(tie.Place() == wardrobe.Collar && slices.ContainsFunc(worn, isTuxedo) != (lexicon.PurposeOf(tie.Garment) == lexicon.BowTie), wrongTie)
}

// withoutStrays returns a changed outfit's ids, less the unpinned accessories that went with it
// before and no longer do: the black belt, once the shoes are brown.
func (s *Stylist) withoutStrays(before, after []string) []string {
	belongs := func(ids []string, p *guards.Piece) bool {
		others := slices.DeleteFunc(s.checker.Known(ids), func(q *guards.Piece) bool { return q == p })
		return s.day.completes(optionsOf(guards.Arrange(others)), newOption(p, p.Category))
	}
	return slices.DeleteFunc(slices.Clone(after), func(id string) bool {
		p := s.checker.Piece(id)
		return p != nil && p.Is(wardrobe.Ornament) && !p.Pinned && !s.day.AlwaysWorn(p) &&
			slices.Contains(before, id) && !belongs(after, p) && belongs(before, p)
	})
}
