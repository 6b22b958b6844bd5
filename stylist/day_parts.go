package stylist

import (
	"math"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// AdviceUnsure is the code of the advice that the occasion's words were not understood.
const AdviceUnsure = "occasion.unsure"

// otherPart is a part of the day with a dress code of its own, such as the gym before the office.
type otherPart struct {
	*Stylist
	// best is its own outfit. The stylist is nil, and best empty, if the closet has none.
	best     wardrobe.Outfit
	occasion wardrobe.Occasion
}

// otherParts prepares them on first use. Nobody changes clothes for a part that asks nothing of them.
func (s *Stylist) otherParts() []otherPart {
	if s.parts != nil {
		return s.parts
	}
	easy := []string{wardrobe.CodeCasual, wardrobe.CodeErrands, wardrobe.CodeHome, wardrobe.CodeTravel}
	for _, part := range s.brief.OtherParts {
		if slices.Contains(easy, part.Occasion.DressCode().Broad()) || workClothesWillDo(s.brief.Occasion, part.Occasion) {
			continue
		}
		brief := *s.brief
		brief.Occasion, brief.Adjustment, brief.Count = part.Occasion, part.Adjustment, 1
		brief.OtherParts, brief.Pinned, brief.Seen = nil, nil, nil
		p := otherPart{occasion: part.Occasion}
		if other, err := New(brief); err == nil { // the advice names a part that cannot be dressed
			if outfits := other.Fill(other.Review()).Outfits; len(outfits) > 0 {
				p.Stylist, p.best = other, outfits[0]
			}
		}
		s.parts = append(s.parts, p)
	}
	return s.parts
}

// workClothesWillDo reports whether a part of a working day asks only for smart clothes, and no smarter than work does.
func workClothesWillDo(main, part wardrobe.Occasion) bool {
	code := part.DressCode()
	return main.Kind == wardrobe.Work && main.Formality >= part.Formality && code.Is(wardrobe.Dressed) && !code.Is(wardrobe.Festive) && code.Broad() != wardrobe.CodeWorship && code.Broad() != wardrobe.CodeMourning
}

// sharedCodes returns, for a day with work in it, the dress codes of the parts that are about as formal
// as the main one. Nobody wants to change between the office and a dinner.
func sharedCodes(brief *wardrobe.Brief) (codes []*lexicon.DressCode) {
	for _, part := range brief.OtherParts {
		work := part.Occasion.Kind == wardrobe.Work || brief.Occasion.Kind == wardrobe.Work
		if work && part.Occasion.DressCode().Is(wardrobe.Dressed) && math.Abs(brief.Occasion.Formality-part.Occasion.Formality) <= sharedWithinFormality {
			codes = append(codes, lexicon.NewDressCode(&wardrobe.Brief{Date: brief.Date, Occasion: part.Occasion, Adjustment: part.Adjustment}))
		}
	}
	return codes
}

// sharedCost is what those codes hold against a garment.
func (d *day) sharedCost(p *guards.Piece) (amount float64) {
	for _, code := range d.sharedWith {
		fit := code.Judge(p.Garment, p.Facts(), false)
		amount += perAvoidedElsewhere*float64(fit.Avoided) + when(fit.Forbidden, forbiddenElsewhere)
	}
	return amount
}

func offOccasion(f wardrobe.Finding) bool { return f.Guard == "formality" || f.Guard == "dress_code" }

// needsChange reports whether the guards object to wearing the outfit to this part.
func (p otherPart) needsChange(outfit wardrobe.Outfit) bool {
	var clothes []string
	for _, item := range outfit.Items {
		if item.Slot != wardrobe.Accessory {
			clothes = append(clothes, item.Garment.ID)
		}
	}
	there, err := p.Recheck(wardrobe.Proposal{GarmentIDs: clothes}, wardrobe.SourceRules)
	return err != nil || slices.ContainsFunc(there.Warnings, offOccasion)
}

// change returns the clothes to change into for this part. The outfit's own coat and accessories do, unless the part is spent outside.
func (p otherPart) change(outfit wardrobe.Outfit) (garments []wardrobe.Garment) {
	code := p.occasion.DressCode()
	if code.Name == wardrobe.CodeSwimming || !p.needsChange(outfit) {
		return nil
	}
	indoors := code.Name == wardrobe.CodeGym || code.Is(wardrobe.Indoors) || code.Is(wardrobe.Dressed)
	for _, item := range p.best.Items {
		if forTheWay := item.Slot == wardrobe.Outer || item.Slot == wardrobe.Accessory; !indoors || !forTheWay {
			garments = append(garments, item.Garment)
		}
	}
	return garments
}

// withBring adds what the dress code has a person take along, and what the other parts of the day need.
func (s *Stylist) withBring(outfit wardrobe.Outfit) wardrobe.Outfit {
	bring := func(occasion string, garments []wardrobe.Garment) {
		before := len(outfit.Bring)
		for _, g := range garments {
			if !slices.Contains(outfit.GarmentIDs(), g.ID) && !slices.ContainsFunc(outfit.Bring, func(b wardrobe.Garment) bool { return b.ID == g.ID }) {
				outfit.Bring = append(outfit.Bring, g)
			}
		}
		if len(outfit.Bring) > before {
			outfit.BringFor = append(outfit.BringFor, occasion)
		}
	}
	bring(s.brief.Occasion.Name, append(s.checker.ToBring(outfit.Items), s.day.coverForArms(outfit)...))
	for _, p := range s.otherParts() {
		if p.Stylist != nil {
			bring(p.occasion.Name, append(p.change(outfit), p.best.Bring...))
		}
	}
	return outfit
}

// coverForArms returns the lightest layer to put on at the door of a place that asks for covered
// arms, unless the outfit surely has long sleeves. Few closets say what sleeves a dress has.
func (d *day) coverForArms(outfit wardrobe.Outfit) []wardrobe.Garment {
	sleeved := func(g *wardrobe.Garment) bool {
		upper := g.Category == wardrobe.Top && g.Type != "bodysuit" || g.Category == wardrobe.Mid || g.Category == wardrobe.Outer
		return upper && !lexicon.FactsOf(g).Has(sleeveless|shortSleeved)
	}
	if name := d.Code().Name; name != wardrobe.CodeModestWorship && name != wardrobe.CodeModestSightseeing || wears(outfit, sleeved) {
		return nil
	}
	var best *guards.Piece
	bulk := func(p *guards.Piece) float64 { return float64(p.Warmth) + when(p.Facts().Has(tailored|pullover), 1) }
	for _, p := range d.Usable() {
		if p.Category == wardrobe.Mid && sleeved(p.Garment) && !p.Dirty() && !d.Fit(p).Forbidden && !d.note.Refuses(p.Garment) && (best == nil || bulk(p) < bulk(best)) {
			best = p
		}
	}
	if best == nil {
		return nil
	}
	return []wardrobe.Garment{*best.Garment}
}

// occasionAdvice names whatever in the occasion was not understood or cannot be dressed for, and the customs that an outfit cannot show.
func (s *Stylist) occasionAdvice() (advice []wardrobe.Message) {
	if o := s.brief.Occasion; !o.Understood && o.Code != "" {
		advice = append(advice, wardrobe.Msg(AdviceUnsure, "words", o.Name, "name", o.Code))
	}
	advice = append(advice, customsOf(s.brief)...)
	if len(s.brief.Unread) > 0 {
		advice = append(advice, wardrobe.Msg("occasion.unread", "clauses", s.brief.Unread))
	}
	for _, p := range s.otherParts() {
		if p.Stylist == nil || slices.ContainsFunc(p.best.Warnings, offOccasion) {
			advice = append(advice, wardrobe.Msg("occasion.part_unmet", "words", p.occasion.Name))
		}
	}
	return advice
}
