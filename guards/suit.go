package guards

import (
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// brokenSuit warns of the halves of two suits worn together, and of suit trousers alone at a black
// tie occasion, if the trousers' own jacket could be worn. It needs no set, which few closets record.
func (c *Checker) brokenSuit(t *trial) []objection {
	isSuit := func(p *Piece) bool { return p.Facts().Has(lexicon.Suiting) || p.Type == "tuxedo jacket" }
	trousers, jacket := t.look.First(wardrobe.Bottom), t.look.First(wardrobe.Mid)
	if trousers == nil || !isSuit(trousers) || trousers.MainColor() == "" {
		return nil
	}
	matches := func(p *Piece) bool {
		return p.Category == wardrobe.Mid && isSuit(p) && p.MainColor() == trousers.MainColor()
	}
	switch {
	case !c.offers(func(p *Piece) bool { return matches(p) && c.Tolerates(p) && !c.Taboo(p) }):
	case jacket == nil && c.code.Broad() == wardrobe.CodeBlackTie:
		return warn("", wardrobe.Msg("guard.jacket_missing", "occasion", OccasionMessage(c.brief.Occasion)))
	case jacket != nil && jacket.Type == "suit jacket" && jacket.MainColor() != "" && !matches(jacket) && (jacket.Set == "" || jacket.Set != trousers.Set):
		return warn("", wardrobe.Msg("guard.two_suits", "jacket", jacket, "trousers", trousers), jacket, trousers)
	}
	return nil
}
